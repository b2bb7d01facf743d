import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'tests/e2e',
  // `npm run test:install` runs these.
  testIgnore: '**/e2e/install/**',
  testMatch: '*.spec.ts',
  globalSetup: './tests/support/e2e/global-setup.ts',
  tsconfig: './tsconfig.json',
  // Windows on one display take the focus from each other.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
})
