import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureBuild } from './build.mjs'
import { ensureElectron } from './electron.mjs'
import { runPackageBinary } from './run.mjs'

ensureBuild()
ensureElectron()

// Where Electron's own download cannot be reached, neither can the tools that make installers.
const runtimeDirectory = process.env.ELECTRON_OVERRIDE_DIST_PATH
function getUnpackedBuildArgs() {
  console.error('Electron is not the official download, so this makes the unpacked app only.')
  const version = readFileSync(join(runtimeDirectory, 'version'), 'utf8').trim().replace(/^v/, '')
  return ['--dir', `-c.electronDist=${runtimeDirectory}`, `-c.electronVersion=${version}`]
}
runPackageBinary('electron-builder', [
  '--publish',
  'never',
  ...(runtimeDirectory ? getUnpackedBuildArgs() : []),
  ...process.argv.slice(2),
])
