import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { resolve } from 'node:path'
import { runInThisContext } from 'node:vm'
import { build, type Plugin, type Rolldown } from 'vite'
import { alias } from './vite.aliases.mts'
import { createPlayerAppPlugin } from './vite.player-app.mts'

const getPageInputs = (getPath: (page: string) => string): Record<string, string> =>
  Object.fromEntries(['master', 'projector', 'print'].map((page) => [page, resolve(getPath(page))]))

/** Makes `import text from './entry.ts?query'` bundle that entry alone, and export `transformCode` of the bundle. */
function createBundleQueryPlugin(query: string, transformCode: (code: string) => string): Plugin {
  return {
    name: `bundled-as-${query}`,
    enforce: 'pre',
    load: {
      filter: { id: new RegExp(`\\?${query}$`) },
      async handler(id) {
        const [bundle] = (await build({
          configFile: false,
          logLevel: 'silent',
          resolve: { alias },
          build: { write: false, lib: { entry: id.replace(`?${query}`, ''), formats: ['iife'], name: 'entry' } },
        })) as Rolldown.RolldownOutput[]
        return `export default ${JSON.stringify(transformCode(bundle.output[0].code))}`
      },
    },
  }
}

const playerAppPlugin = createPlayerAppPlugin()

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [playerAppPlugin],
    build: { externalizeDeps: false, rolldownOptions: { input: { index: resolve('main/index.ts') } } },
  },
  preload: {
    resolve: { alias },
    build: { externalizeDeps: false, rolldownOptions: { input: getPageInputs((page) => `main/preload/${page}.ts`) } },
  },
  renderer: {
    root: 'renderer',
    cacheDir: resolve('.cache/vite'),
    resolve: { alias },
    plugins: [
      react(),
      playerAppPlugin,
      createBundleQueryPlugin('script', (code) => code),
      createBundleQueryPlugin('result', (code) =>
        JSON.stringify(runInThisContext(`(() => { ${code}; return entry })()`)),
      ),
    ],
    build: {
      minify: true,
      license: { fileName: 'licences.md' },
      reportCompressedSize: false,
      // Pages load from the disk, not over a network.
      chunkSizeWarningLimit: 2000,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: getPageInputs((page) => `renderer/${page}.html`) },
    },
  },
})
