import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

export const projectDirectory = dirname(import.meta.dirname)

/** Chromium refuses to start its sandbox as root. */
export const isRootUser = process.getuid?.() === 0

/** Spawn options for set-up steps, which keep stdout free for the command that follows them. */
export const OUTPUT_TO_STDERR = { stdio: ['ignore', 2, 2] }

export function exitWithError(message) {
  console.error(message)
  process.exit(1)
}

/** Runs `program` in the project directory and returns its piped stdout. Exits with its status if it fails. */
export function runProgram(program, args, options = {}) {
  const { status, error, stdout } = spawnSync(program, args, {
    cwd: projectDirectory,
    stdio: 'inherit',
    encoding: 'utf8',
    ...options,
  })
  if (error) exitWithError(`Could not run ${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
  return stdout
}

/** Runs the package.json script `name`, without its `pre` script. */
export function runScript(name, options) {
  return runProgram(process.execPath, ['--run', name], options)
}

/**
 * Runs the executable of the package `name` with Node. Its wrapper in node_modules/.bin is a batch file on Windows, and
 * the shell that a batch file needs would split `args` at spaces.
 */
export function runPackageBinary(name, args, options) {
  const packageDirectory = join(projectDirectory, 'node_modules', name)
  const { bin } = JSON.parse(readFileSync(join(packageDirectory, 'package.json'), 'utf8'))
  return runProgram(process.execPath, [join(packageDirectory, bin[name] ?? bin), ...args], options)
}
