import { defineConfig } from 'vitest/config'
import { alias } from './vite.aliases.mts'

export default defineConfig({
  resolve: { alias },
  cacheDir: '.cache/vitest',
  test: {
    include: ['tests/unit/**/*.test.{ts,tsx}'],
    setupFiles: ['tests/support/freeze-state.ts'],
    exclude: ['**/node_modules/**'],
    // The rules hold no state between tests, and loading them once is several times quicker.
    isolate: false,
    testTimeout: 120_000,
  },
})
