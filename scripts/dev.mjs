import { ensureElectron } from './electron.mjs'
import { ensurePackages } from './packages.mjs'
import { isRootUser, runPackageBinary } from './run.mjs'
import { getSandboxInstructions } from './sandbox.mjs'

ensurePackages()
const executable = ensureElectron()
process.env.ELECTRON_EXEC_PATH = executable
// Printed in advance, because electron-vite does not report the signal that ended Electron.
const sandboxInstructions = !isRootUser && getSandboxInstructions(executable)
if (sandboxInstructions) console.error(sandboxInstructions)
runPackageBinary('electron-vite', ['dev', '--watch', ...(isRootUser ? ['--noSandbox'] : []), ...process.argv.slice(2)])
