import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test, type AppDriver } from '../../support/e2e/app-driver'
import { readPdf } from '../../support/e2e/pdf'

function runNpm(cwd: string, ...args: string[]) {
  execFileSync('npm', args, { cwd, stdio: 'inherit' })
}

function installPackage(app: AppDriver, source: string) {
  const homeDirectory = app.getTempPath('home')
  mkdirSync(homeDirectory)
  writeFileSync(join(homeDirectory, 'package.json'), '{}')
  runNpm(homeDirectory, 'install', '--no-audit', '--no-fund', '--loglevel=error', source)
  return join(homeDirectory, 'node_modules', '.bin', 'hexmarshal')
}

const INSTALL_METHODS: Record<string, (app: AppDriver) => string> = {
  'the packaged Linux app'(app) {
    runNpm('.', 'run', '-s', 'package', '--', '--dir')
    cpSync('dist/linux-unpacked', app.getTempPath('app'), { recursive: true })
    return app.getTempPath('app/hexmarshal')
  },
  'the packed tarball'(app) {
    runNpm('.', 'pack', '--loglevel=error', '--pack-destination', app.tempDirectory)
    return installPackage(app, app.getTempPath(readdirSync(app.tempDirectory).find((name) => name.endsWith('.tgz'))!))
  },
  'the last commit, from a git URL'(app) {
    const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim()
    return installPackage(app, `git+${pathToFileURL(resolve('.'))}#${commit}`)
  },
}

for (const [methodName, install] of Object.entries(INSTALL_METHODS)) {
  test(`${methodName} opens the sample and exports its report`, async ({ app }) => {
    app.executablePath = install(app)
    const page = await app.openSample()
    const pdf = await app.captureExport('report.pdf', () =>
      page.getByRole('button', { name: 'Export turn report' }).first().click(),
    )
    const { text } = await readPdf(pdf)
    const { players } = (await app.readSavedHistory()).campaign
    for (const { name } of Object.values(players)) expect(text).toContain(name)
    await app.restart()
    await app.quit()
  })
}
