import { existsSync, lstatSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { OUTPUT_TO_STDERR, projectDirectory, runProgram } from './run.mjs'

const INSTALL_COMMAND = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error'

const readLockedPackages = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {})

/** Installs the packages in the lock file of `directory`, unless every one is installed at its locked version. */
export function ensurePackages(directory = projectDirectory) {
  const installed = readLockedPackages(join(directory, 'node_modules', '.package-lock.json'))
  const isUpToDate = Object.entries(readLockedPackages(join(directory, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  )
  if (isUpToDate) return
  // `npm ci` would delete the packages of the checkout that the link points to.
  if (lstatSync(join(directory, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    return console.error('node_modules differs from the lock file, but is a symbolic link, so it is not reinstalled.')
  }
  console.error('Installing packages…')
  // npm is a batch file on Windows, so it needs a shell. The command is constant and contains no path.
  runProgram(INSTALL_COMMAND, [], { ...OUTPUT_TO_STDERR, cwd: directory, shell: true })
}
