import react from '@vitejs/plugin-react'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { build, type Plugin, type Rolldown } from 'vite'
import { alias } from './vite.aliases.mts'

const MODULE_ID = 'virtual:player-app'

/** Modules that the player app replaces. Each replacement says why. */
const REPLACEMENTS = [
  { find: /^.*\/util\/image-url$/, replacement: resolve('renderer/player/image-url.ts') },
  { find: /^.*\/ui\/StoryText$/, replacement: resolve('renderer/player/ui/PlainStory.tsx') },
]

async function buildPlayerAppHtml(): Promise<string> {
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'silent',
    resolve: {
      alias: [...REPLACEMENTS, ...Object.entries(alias).map(([find, replacement]) => ({ find, replacement }))],
    },
    plugins: [react()],
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      lib: { entry: resolve('renderer/player/main.tsx'), formats: ['iife'], name: 'playerApp' },
      // Without this, a parser stays in the bundle although only unused functions import it.
      rolldownOptions: {
        treeshake: { moduleSideEffects: (id) => !/army-list|fast-xml-parser|read-excel-file/.test(id) },
      },
    },
  })) as Rolldown.RolldownOutput[]
  const [script, ...assets] = bundle.output
  const css = assets.map((asset) => (asset.type === 'asset' ? asset.source : '')).join('')
  // Either sequence would change where the HTML parser ends the script.
  const code = script.code.replace(/<(?=\/script|!--)/gi, '\\x3c')
  return readFileSync('renderer/player/shell.html', 'utf8')
    .replace('</head>', () => `<style>${css}</style></head>`)
    .replace(/<\/body>\s*<\/html>\s*$/, () => `<script>${code}</script></body></html>`)
}

/** Makes `virtual:player-app` export the player app as one self-contained HTML string. Builds share one bundle. */
export function createPlayerAppPlugin(): Plugin {
  let html: Promise<string> | undefined
  return {
    name: 'player-app',
    resolveId: { filter: { id: new RegExp(`^${MODULE_ID}$`) }, handler: () => `\0${MODULE_ID}` },
    load: {
      filter: { id: new RegExp(`^\0${MODULE_ID}$`) },
      handler: async () => `export default ${JSON.stringify(await (html ??= buildPlayerAppHtml()))}`,
    },
  }
}
