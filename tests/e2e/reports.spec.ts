import type { Page } from '@playwright/test'
import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { getActivePlayers, getPlayerArmies } from '@shared/model/players'
import { createTurnView } from '@shared/views/public/public-view'
import { formatHexLabel } from '@shared/model/hexes'
import { getDestinations } from '@shared/rules/map/movement'
import { createSampleHistory } from '@shared/sample'
import {
  createEdgeCaseCampaign,
  CYRILLIC,
  MARKUP,
  PRIVATE_MARKERS,
  addPrivateData,
} from '../support/views/report-campaigns'
import { simulateCampaign } from '../support/random/random-player'
import { selectOption, expectAccessible, openScreen, clickButton } from '../support/e2e/controls'
import { expect, test, type AppDriver } from '../support/e2e/app-driver'
import { readPdf } from '../support/e2e/pdf'
import { appendCommands } from '@shared/history/append-commands'

const selectDocument = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Documents' }).getByRole('button', { name }).last().click()

/** Saves the selected document, and asserts the properties common to all PDFs. */
async function saveAndReadPdf(app: AppDriver) {
  const pdf = await readPdf(await app.captureExport('saved.pdf', () => clickButton(app.page, 'Save PDF')))
  pdf.pages.forEach((page, index) => expect(page).toContain(`Page ${index + 1} of ${pdf.pages.length}`))
  expect(pdf.outline.length).toBeGreaterThan(2)
  expect(
    pdf.outline.filter((title) => /^(.{4,})\1$/.test(title) && !/^(.)\1+$/.test(title)),
    'doubled',
  ).toEqual([])
  expect(pdf.fonts.length).toBeGreaterThan(1)
  expect(pdf.fonts.filter(({ name, embedded }) => !embedded || !/^(Barlow|NotoSans)/.test(name))).toEqual([])
  expect(pdf.hasRasterisedContent, 'borders and text are vectors').toBe(false)
  expect(pdf.text).not.toMatch(/undefined|NaN|\[object/)
  return pdf
}

test('each document of an earlier turn has what that turn had', async ({ app }) => {
  const history = createSampleHistory()
  const view = createTurnView(history, 4)
  const page = await app.openCampaign(history)
  await openScreen(page, 'Reports')
  await selectOption(page, 'Turn', 'Turn 4')
  await expect(page.getByRole('region', { name: 'Preview: Turn 4 report' })).toContainText(view.story)
  await expectAccessible(page)

  const report = await saveAndReadPdf(app)
  expect(report.millimetres).toEqual([210, 297])
  expect(report.outline).toEqual(
    expect.arrayContaining([
      'standings',
      'mentioned in dispatches',
      'the rolls',
      'victory points by turn',
      'moves',
      'battles',
      'hexes that changed hands',
      'roster news',
      'decrees',
      'next: turn 5',
    ]),
  )
  const rolls = view.events.filter(({ roll }) => roll && roll.result !== 'Passed').map(({ text }) => text)
  for (const expectedText of [view.story, ...view.battles.map(({ result }) => result!), ...rolls, 'Tue 9 Mar, 20:00'])
    expect(report.text.replaceAll(' ', '')).toContain(expectedText.replace(/\s/g, ''))
  expect(report.text).not.toMatch(/Holds|Passed/)

  await page.getByRole('radio', { name: 'Letter' }).check()
  await selectDocument(page, view.battles[0]!.title)
  const brief = await saveAndReadPdf(app)
  expect([brief.pages.length, brief.millimetres]).toEqual([1, [216, 279]])
  for (const side of view.battles[0]!.sides) expect(brief.text).toContain(side.name)
  expect(brief.text).toMatch(/\d XP to next rank.*Agendas achieved Out of Action tests New honours and scars/)
  expect(brief.text).not.toContain(view.battles[0]!.result)

  await selectDocument(page, 'Chronicle')
  const chronicle = await saveAndReadPdf(app)
  expect(chronicle.outline.filter((title) => /^turn \d/.test(title))).toEqual(['turn 1', 'turn 2', 'turn 3', 'turn 4'])
  expect(chronicle.outline).toEqual(
    expect.arrayContaining(['awards so far', ...getActivePlayers(view).map(({ name }) => name.toLowerCase())]),
  )
  expect(chronicle.text).toContain(history.campaign.turnRecords[0]!.story)

  await selectDocument(page, view.players.p1!.name)
  const dossier = await saveAndReadPdf(app)
  const army = getPlayerArmies(view, 'p1')[0]!
  const units = view.forces
    .filter(({ player }) => player === 'p1')
    .flatMap((force) => force.units.map(({ name }) => name))
  for (const expectedText of [
    history.campaign.objectives.p1!.title,
    army.name,
    formatHexLabel(getDestinations(view, army)[0]!),
    ...units,
  ])
    expect(dossier.text).toContain(expectedText)
})

test('exporting everything keeps each secret from everyone but its owner', async ({ app }) => {
  const history = addPrivateData(createSampleHistory())
  const page = await app.openCampaign(history)
  await openScreen(page, 'Reports')
  const parent = app.getTempPath('exports')
  mkdirSync(parent)
  await app.stubOpenDialog(parent)
  await clickButton(page, 'Export everything for this turn')
  await expect(page.getByRole('dialog')).toContainText(/Saved \d+ files/, { timeout: 180_000 })

  const outputDirectory = join(parent, readdirSync(parent)[0]!)
  const [shared, secret] = ['For everyone', 'Private, one for each player']
  expect(readdirSync(outputDirectory).sort()).toEqual([shared, secret])
  const readFileText = async (subdirectory: string, name: string) => {
    const bytes = readFileSync(join(outputDirectory, subdirectory, name))
    return name.endsWith('.pdf') ? (await readPdf(bytes)).text : bytes.toString('latin1')
  }
  const names = readdirSync(join(outputDirectory, shared))
  expect(new Set(names.map((name) => name.split('.').at(-1)))).toEqual(new Set(['pdf', 'png', 'txt', 'html', 'csv']))
  for (const name of names) expect(await readFileText(shared, name), name).not.toMatch(/(SEED|NOTE|AIM)MARK/)
  expect(await readFileText(shared, 'Turn 5 so far.pdf')).toContain('No army has moved yet')
  for (const { id, name } of getActivePlayers(history.campaign)) {
    const dossier = await readFileText(secret, `Turn 5 private dossier, ${name}.pdf`)
    expect(new Set(dossier.match(/(SEED|NOTE|AIM)MARK\w*/g))).toEqual(new Set([PRIVATE_MARKERS.objective(id)]))
  }

  await clickButton(page, 'Done')
  await clickButton(page, 'Summary for chat')
  await clickButton(page, 'Copy')
  await expect
    .poll(() => app.electronApp.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe(readFileSync(join(outputDirectory, shared, 'Turn 5 summary.txt'), 'utf8'))
})

test('dossiers that are printed together and would share a file name are all kept', async ({ app }) => {
  const sample = createSampleHistory()
  const players = getActivePlayers(sample.campaign)
  const renamings = players.map(
    ({ id }, index) => ({ type: 'editPlayer', player: id, details: { name: `Red${'/:*?|<>'[index]}Host` } }) as const,
  )
  const page = await app.openCampaign(addPrivateData(appendCommands(sample, renamings, 0)))
  await openScreen(page, 'Reports')
  await app.stubOpenDialog(app.tempDirectory)
  await clickButton(page, 'Export everything for this turn')
  await expect(page.getByRole('dialog')).toContainText(/Saved \d+ files/, { timeout: 180_000 })

  const directoryName = readdirSync(app.tempDirectory).find((name) => name.endsWith('Turn 5'))!
  const outputDirectory = join(app.tempDirectory, directoryName, 'Private, one for each player')
  const secrets = []
  for (const name of readdirSync(outputDirectory)) {
    secrets.push(
      [...new Set((await readPdf(readFileSync(join(outputDirectory, name)))).text.match(/AIMMARK\w*/g))].join(),
    )
  }
  expect(secrets.sort()).toEqual(players.map(({ id }) => PRIVATE_MARKERS.objective(id)).sort())
})

for (const paper of ['A4', 'Letter']) {
  test(`long names, Cyrillic, 60 units and many worlds fit on ${paper}`, async ({ app }) => {
    const history = createEdgeCaseCampaign()
    const page = await app.openCampaign(history)
    await openScreen(page, 'Reports')
    await page.getByRole('radio', { name: paper }).check()

    const report = await saveAndReadPdf(app)
    expect(report.text).toContain(MARKUP)
    expect(report.text).toContain(CYRILLIC)
    const { map } = history.campaign
    const planets = map.worlds.filter(({ id }) => map.hexes.filter(({ world }) => world === id).length > 1)
    expect(planets.length).toBeGreaterThan(1)
    for (const { name } of planets) {
      expect(
        report.pages.filter((text) =>
          planets.every((other) => text.includes(other.name.toUpperCase()) === (other.name === name)),
        ),
        name,
      ).toHaveLength(1)
    }

    const preview = page.getByRole('region', { name: /^Preview/ })
    await preview.press('PageDown')
    await expect(preview.getByRole('heading', { name: planets.at(-1)!.name, exact: true })).toBeAttached()

    await selectDocument(page, `${CYRILLIC} v`)
    const brief = await saveAndReadPdf(app)
    expect(brief.pages).toHaveLength(1)
    const previewPage = preview.locator('> div')
    expect(((await previewPage.boundingBox())!.height * 25.4) / 96, 'the preview is one page too').toBeLessThan(298)
    expect(brief.text).toMatch(/Agenda XP.*Отделение 60/)

    await selectDocument(page, CYRILLIC)
    const dossier = await saveAndReadPdf(app)
    // A card that split would leave its name on one page and its figures on the next.
    // The random answers can make a hero emerge, with a name and points of their own.
    const cardTitles = createTurnView(history, 2)
      .forces.find(({ player }) => player === 'p1')!
      .units.map(({ name, points }) => `${name} ${points} points`)
    const titleCounts = dossier.pages.map((text) => cardTitles.filter((title) => text.includes(title)).length)
    expect(titleCounts).toEqual(dossier.pages.map((text) => text.match(/Kills \d/g)?.length ?? 0))
    expect(cardTitles.filter((title) => !dossier.text.includes(title))).toEqual([])
  })
}

test('a league has no map, and its last report has the final standings', async ({ app }) => {
  const page = await app.openCampaign(simulateCampaign({ seed: 'league', preset: 'league', players: 5 }))
  await openScreen(page, 'Reports')
  await expect(page.getByRole('button', { name: 'Save the map as PNG' })).toHaveCount(0)
  const report = await saveAndReadPdf(app)
  expect(report.outline).toContain('final standings')
  await expect(page.getByRole('img', { name: /map/i })).toHaveCount(0)
  expect(report.text).toMatch(/(wins|share) the campaign/i)
})
