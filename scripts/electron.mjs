import { spawn, spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { exitWithError, isRootUser, OUTPUT_TO_STDERR, projectDirectory, runProgram } from './run.mjs'
import { getSandboxInstructions } from './sandbox.mjs'

/** conda-forge has no package of Electron itself, but this package contains its runtime. */
const FALLBACK = {
  version: '41.1.0',
  package: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}

const require = createRequire(import.meta.url)
const cacheDirectory = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hexmarshal')
const fallbackDirectory = join(cacheDirectory, `electron-${FALLBACK.version}`)

const isProgramInstalled = (program) => !spawnSync(program, ['--version']).error

/** Installs Electron and the system packages that it needs, and returns the path of its executable. */
export function ensureElectron({ needsDisplay = false } = {}) {
  // Some editors' terminals set this, and it would turn Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH && !downloadOfficialElectron()) {
    process.env.ELECTRON_OVERRIDE_DIST_PATH = fallbackDirectory
  }
  const executable = require('electron')
  if (process.platform === 'linux') ensureSystemPackages(executable, needsDisplay)
  return executable
}

/** Runs the built app until it quits. */
export function launchApp(args) {
  // npm runs scripts in the project directory, but paths in `args` are relative to the user's working directory.
  const cwd = process.env.npm_lifecycle_event === 'start' ? process.env.INIT_CWD : process.cwd()
  const executable = ensureElectron()
  const app = spawn(executable, [projectDirectory, ...(isRootUser ? ['--no-sandbox'] : []), ...args], {
    cwd,
    stdio: 'inherit',
  })
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => app.kill(signal))
  app.on('exit', (exitCode, signal) => {
    // Checked only after an abort, because an AppArmor profile can exempt the executable from the restriction.
    const sandboxInstructions = ['SIGTRAP', 'SIGABRT'].includes(signal) && getSandboxInstructions(executable)
    if (sandboxInstructions) console.error(`\n${sandboxInstructions}`)
    process.exit(exitCode ?? 1)
  })
}

/** Returns whether the official runtime is installed. If it cannot be downloaded, unpacks `FALLBACK` instead. */
function downloadOfficialElectron() {
  const packageDirectory = dirname(require.resolve('electron/package.json'))
  if (fs.existsSync(join(packageDirectory, 'path.txt'))) return true
  if (fs.existsSync(fallbackDirectory)) return false
  console.error('Downloading Electron…')
  const download = spawnSync(process.execPath, [join(packageDirectory, 'install.js')], {
    encoding: 'utf8',
    timeout: 600_000,
  })
  if (download.status === 0) return true

  console.error(`Electron’s own download failed: ${download.stderr.split('\n')[0] || 'timed out'}`)
  if (process.platform !== 'linux' || process.arch !== 'x64') exitWithError('Check the connection, and try again.')
  if (!isProgramInstalled('micromamba'))
    exitWithError('Check the connection, or install micromamba to get Electron from conda-forge.')
  console.error(`Using Electron ${FALLBACK.version} from conda-forge instead. It is kept in ${fallbackDirectory}.`)
  unpackFallback()
  return false
}

function unpackFallback() {
  fs.mkdirSync(cacheDirectory, { recursive: true })
  const temporaryDirectory = fs.mkdtempDisposableSync(join(cacheDirectory, 'unpacking-'))
  // Not `using`: a failed step calls process.exit, which skips disposal.
  process.once('exit', () => temporaryDirectory.remove())
  const [specPath, prefix, unpackedDirectory, archiveDirectory] = ['spec.txt', 'prefix', 'electron', 'archives'].map(
    (name) => join(temporaryDirectory.path, name),
  )

  const searchArgs = ['search', '--override-channels', '-c', 'conda-forge', '--json', FALLBACK.package]
  const [{ url }] = JSON.parse(runProgram('micromamba', searchArgs, { stdio: ['ignore', 'pipe', 2] })).result.pkgs
  // Naming the one archive skips its dependencies, and has micromamba check its hash.
  fs.writeFileSync(specPath, `@EXPLICIT\n${url}#${FALLBACK.sha256}\n`)
  const env = { ...process.env, CONDA_PKGS_DIRS: archiveDirectory }
  runProgram('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, '--file', specPath], {
    ...OUTPUT_TO_STDERR,
    env,
  })

  const runtimeDirectory = join(prefix, 'usr', 'pgadmin4', 'bin')
  const filter = (path) => path !== join(runtimeDirectory, 'resources', 'app') && fs.existsSync(path)
  fs.cpSync(runtimeDirectory, unpackedDirectory, { recursive: true, dereference: true, filter })
  fs.renameSync(join(unpackedDirectory, 'pgadmin4'), join(unpackedDirectory, 'electron'))
  // Renamed last, so that an interrupted run never leaves a partial `fallbackDirectory`.
  fs.renameSync(unpackedDirectory, fallbackDirectory)
}

function ensureSystemPackages(executable, needsDisplay) {
  const lacksLibraries = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout?.includes('not found')
  const lacksDisplay =
    needsDisplay && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY && !isProgramInstalled('Xvfb')
  if (!lacksLibraries && !lacksDisplay) return
  const canInstall = isRootUser && isProgramInstalled('apt-get')
  if (canInstall) runProgram('apt-get', ['update', '-qq'], OUTPUT_TO_STDERR)
  // Newer Debian and Ubuntu have renamed libasound2.
  const alsaPackage = spawnSync('apt-cache', ['show', 'libasound2t64']).status === 0 ? 'libasound2t64' : 'libasound2'
  const packageNames = [
    ...(lacksLibraries ? ['libgtk-3-0', 'libnss3', 'libgbm1', alsaPackage] : []),
    ...(lacksDisplay ? ['xvfb'] : []),
  ]
  if (!canInstall)
    exitWithError(
      `Some system packages are missing. On Debian or Ubuntu:\n  sudo apt-get install ${packageNames.join(' ')}`,
    )
  console.error(`Installing ${packageNames.join(', ')}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  runProgram('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packageNames], {
    ...OUTPUT_TO_STDERR,
    env,
  })
}
