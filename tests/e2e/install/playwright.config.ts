import { resolve } from 'node:path'
import config from '../../../playwright.config'

export default {
  ...config,
  testDir: '.',
  testIgnore: [],
  globalSetup: resolve('tests/support/e2e/global-setup.ts'),
  tsconfig: resolve('tsconfig.json'),
  timeout: 900_000,
}
