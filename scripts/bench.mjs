import { join } from 'node:path'
import { ensureBuild } from './build.mjs'
import { ensureDisplay } from './display.mjs'
import { ensureElectron } from './electron.mjs'
import { ensurePackages } from './packages.mjs'
import { projectDirectory, runProgram } from './run.mjs'

const peersDirectory = join(projectDirectory, 'tests', 'bench', 'peers')
ensureBuild()
ensurePackages(peersDirectory)
const { build } = await import('vite')
const input = ['bare.html', 'hexgrid.html'].map((page) => join(peersDirectory, page))
await build({
  root: peersDirectory,
  base: './',
  configFile: false,
  logLevel: 'error',
  build: { outDir: 'out', rolldownOptions: { input } },
})

ensureElectron({ needsDisplay: true })
const stopDisplay = await ensureDisplay()
// boardgame.io checks its state after each move unless it is in production.
runProgram(process.execPath, ['--import', 'tsx', 'tests/bench/bench.ts', ...process.argv.slice(2)], {
  env: { ...process.env, NODE_ENV: 'production' },
})
stopDisplay()
