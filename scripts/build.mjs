import { globSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ensurePackages } from './packages.mjs'
import { OUTPUT_TO_STDERR, projectDirectory, runScript } from './run.mjs'

const BUILD_INPUTS = ['{main,renderer,shared,assets,docs}/**', 'package-lock.json', 'electron.vite.config.ts']

const getModifiedTime = (path) => statSync(join(projectDirectory, path), { throwIfNoEntry: false })?.mtimeMs ?? 0

/** Installs the packages and builds the app, each only if it is out of date. */
export function ensureBuild() {
  ensurePackages()
  const buildTime = getModifiedTime('out/renderer/master.html')
  if (globSync(BUILD_INPUTS, { cwd: projectDirectory }).every((path) => getModifiedTime(path) < buildTime)) return
  console.error('Building…')
  runScript('build', OUTPUT_TO_STDERR)
}
