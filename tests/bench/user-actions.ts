// Measures typical user actions in the real app, in milliseconds.
import type { Page } from '@playwright/test'
import { createHistory, type History } from '@shared/history/history'
import { getAllArmies, getPlayerName } from '@shared/model/players'
import { formatHexLabel } from '@shared/model/hexes'
import { getMovementRange } from '@shared/rules/map/movement'
import { getButton, openScreen, clickButton } from '../support/e2e/controls'
import { writeCampaign, type AppDriver } from '../support/e2e/app-driver'
import { RIFLES, createRosterJson, createRosterXml } from '../support/formats/rosters'
import { measureFileInput, measureClick, measureExport, measureFill } from './gestures'
import type { BenchmarkResults, CampaignSize, Timings } from './results'
import { runWithApp } from './windows'

/** `history` must be in an orders phase. A failed group of actions loses only its own remaining rows. */
export async function measureUserActions(results: BenchmarkResults, size: CampaignSize, history: History) {
  const timings = results.actions[size]
  await results.runStep(`${size} set-up`, () =>
    runWithApp(async (app) => {
      const page = await app.openCampaign(createHistory(history.first))
      timings['Set up automatically'] = await measureClick(getButton(page, 'Set up for me'))
    }),
  )
  await runWithApp(async (app) => {
    const page = await app.launch()
    await app.stubOpenDialog(writeCampaign(app.getTempPath('Bench.campaign'), history))
    timings.Open = await measureClick(getButton(page, 'Open…'))
    const groups = {
      orders: () => measureOrders(timings, page, history),
      screens: () => measureScreens(timings, page),
      exports: () => measureExports(timings, app),
      battle: () => measureBattle(timings, page),
      imports: () => measureArmyListImports(timings, page),
      history: () => measureHistory(timings, page, history),
    }
    for (const [groupName, measureGroup] of Object.entries(groups)) {
      await results.runStep(`${size} ${groupName}`, measureGroup)
      // A failed group can leave a dialog open.
      if (await page.getByRole('dialog').first().isVisible()) await page.keyboard.press('Escape')
    }
  })
}

async function measureOrders(timings: Timings, page: Page, { campaign }: History) {
  const chat = getAllArmies(campaign).map(
    (army) =>
      `${getPlayerName(campaign, army.player)}: ${army.name} to ${formatHexLabel(getMovementRange(campaign, army).march[0] ?? army.hex)}`,
  )
  timings['Show the orders import'] = await measureClick(getButton(page, 'Paste or import'))
  timings['Paste every order from chat'] = await measureFill(
    page.getByRole('dialog').getByRole('textbox'),
    chat.join('\n'),
  )
  timings['Accept them'] = await measureClick(getButton(page, `Accept ${chat.length} orders`))
  timings['Process orders'] = await measureClick(getButton(page, 'Process orders'))
  timings['Propose pairings'] = await measureClick(getButton(page, /^Propose/))
  timings.Undo = await measureClick(getButton(page, 'Undo'))
  timings.Redo = await measureClick(getButton(page, 'Redo'))
  await clickButton(page, 'Close challenges')
}

async function measureScreens(timings: Timings, page: Page) {
  for (const screen of ['Forces', 'Battles', 'Inbox', 'History', 'Settings', 'Map', 'Reports']) {
    const entry = getButton(page.getByRole('navigation'), screen)
    // Hovering preloads the screen's code, as it does for a user.
    await entry.hover()
    await page.waitForTimeout(150)
    timings[`Show ${screen}`] = await measureClick(entry)
  }
}

async function measureExports(timings: Timings, app: AppDriver) {
  const { page } = app
  await openScreen(page, 'Reports')
  timings['Turn report PDF'] = await measureExport(app, 'report.pdf', getButton(page, 'Export turn report'))
  const documents = page.getByRole('region', { name: 'Documents' }).locator('section')
  const getFirstEntry = (title: string) =>
    documents
      .filter({ has: page.getByRole('heading', { name: title }) })
      .getByRole('button')
      .first()
  for (const [name, entry] of [
    ['Battle brief PDF', getFirstEntry('Battle briefs')],
    ['Dossier PDF', getFirstEntry('Private dossiers')],
    ['Chronicle PDF', documents.getByRole('button', { name: 'Chronicle' })],
  ] as const) {
    await measureClick(entry)
    timings[name] = await measureExport(app, `${name}.pdf`, getButton(page, 'Save PDF'))
  }
  timings['Map PNG'] = await measureExport(app, 'map.png', getButton(page, 'Save the map as PNG'))
  timings['Turn page'] = await measureExport(app, 'page.html', getButton(page, 'Export turn page'))
  for (const name of ['Standings', 'Battles', 'Rosters']) {
    await clickButton(page, 'Export CSV')
    timings[`${name} CSV`] = await measureExport(app, `${name}.csv`, page.getByRole('menuitem', { name }))
  }
  await app.stubOpenDialog(app.tempDirectory)
  timings['Export everything'] = await measureClick(getButton(page, 'Export everything for this turn'))
  await clickButton(page, 'Done')
}

async function measureBattle(timings: Timings, page: Page) {
  await openScreen(page, 'Map')
  timings['Show a result form'] = await measureClick(getButton(page, 'Enter results'))
  await page
    .getByRole('radio', { name: /^Player/ })
    .first()
    .check()
  timings['Record the result'] = await measureClick(getButton(page, 'Record result'))
  const promptDurations = []
  const first = page.locator('[data-prompt] [data-first]:enabled')
  while ((await first.count()) > 0) promptDurations.push(await measureClick(first))
  if (promptDurations.length === 0) throw new Error('The battle result opened no prompts')
  timings['Slowest roll or choice after it'] = Math.max(...promptDurations)
}

async function measureArmyListImports(timings: Timings, page: Page) {
  const units = Array.from({ length: 30 }, (_, index) => ({ ...RIFLES, name: `Rifles ${index}` }))
  const dialog = page.getByRole('dialog')
  const file = dialog.locator('input[type=file]')
  await openScreen(page, 'Forces')
  await clickButton(page, 'Import army list')
  timings['Preview a 30-unit BattleScribe list'] = await measureFileInput(file, 'list.ros', createRosterXml(units))
  await clickButton(dialog, 'Back')
  timings['Preview a 30-unit New Recruit list'] = await measureFileInput(file, 'list.json', createRosterJson(units))
  timings['Import it'] = await measureClick(getButton(dialog, /^Import/))
}

async function measureHistory(timings: Timings, page: Page, { entries }: History) {
  await openScreen(page, 'History')
  const slider = page.getByRole('slider', { name: 'Point in the history' })
  timings['Jump to the middle of the timeline'] = await measureFill(slider, String(entries.length >> 1))
  timings['Step back one entry'] = await measureClick(getButton(page, 'Earlier entry'))
  await measureFill(slider, String(entries.findIndex(({ commands }) => commands.some(isPlayedResult))))
  await clickButton(page, 'Correct…')
  const score = page
    .getByRole('dialog')
    .getByLabel(/^Score of/)
    .first()
  await score.fill(String(Number(await score.inputValue()) + 1))
  await score.blur()
  let correctionMs = await measureClick(getButton(page, 'Show what would change'))
  const waive = getButton(page, 'Waive by decree')
  while (await waive.isVisible()) correctionMs += await measureClick(waive)
  timings['Correct the first result'] = correctionMs
  timings['Accept the correction'] = await measureClick(getButton(page, 'Accept the correction'))
}

/** A score that can be raised without changing the winner. */
function isPlayedResult(command: any) {
  return command.type === 'crusadeResult' && command.outcome.winner === 0 && command.outcome.scores.length > 0
}
