import { ensureElectron } from './electron.mjs'
import { ensurePackages } from './packages.mjs'
import { exitWithError, runPackageBinary, runScript } from './run.mjs'

/** Each step is `run SCRIPT` for a package.json script, or a package's executable and its arguments. */
const SUITES = {
  all: {
    steps: [
      'run lint',
      'run typecheck',
      'run layers',
      'prettier --check --log-level warn .',
      'knip',
      'vitest run',
      'run build',
      'playwright test',
    ],
  },
  kills: {
    env: { WRITER_KILLS: '200', APP_KILLS: '20', FUZZ_RUNS: '5000' },
    steps: ['vitest run kill.test fuzz.test', 'run build', 'playwright test faults --grep killed'],
  },
  install: { steps: ['playwright test --config tests/e2e/install'] },
}

const suiteName = process.argv[2] ?? 'all'
if (!Object.hasOwn(SUITES, suiteName)) {
  exitWithError(`Unknown test suite "${suiteName}". Expected one of: ${Object.keys(SUITES).join(', ')}.`)
}
const { env, steps } = SUITES[suiteName]
Object.assign(process.env, env)
ensurePackages()
ensureElectron({ needsDisplay: true })
for (const step of steps) {
  console.log(`\n> ${step}`)
  const [command, ...args] = step.split(' ')
  if (command === 'run') runScript(args[0])
  else runPackageBinary(command, args)
}
