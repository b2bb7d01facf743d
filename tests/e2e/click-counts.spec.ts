import type { Locator, Page } from '@playwright/test'
import { buildPairingCommands } from '@shared/game/command-batches'
import { createUnitDetails } from '@shared/rules/crusade/units'
import { getHex } from '@shared/model/hexes'
import { readFileSync } from 'node:fs'
import { createLeague, createTraits } from '../support/crusade/crusade-driver'
import { createTestCampaign, createPlayedOutcome } from '../support/campaign-driver'
import { getButton, expectAccessible, expectPhase, openScreen, clickButton } from '../support/e2e/controls'
import { expect, test } from '../support/e2e/app-driver'
import { readPdf } from '../support/e2e/pdf'

const PLAYERS = ['p1', 'p2', 'p3', 'p4', 'p5', 'p6']
const getWinnerRadio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true })
const getPreviousBattleGroup = (page: Page) => page.getByRole('group', { name: 'The battle before' })
const getHeading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true })

/** Ash, Cog and Player 5 have no points, so they challenge first, and each has an army in a neighbour's city. */
function createThreeFrontCampaign() {
  const worlds = { a: '1* 2c 2*', b: '3* 4c 4*', c: '5* 6c 6*' }
  const driver = createTestCampaign(worlds, [['a_2'], ['a_3'], ['b_2'], ['b_3'], ['c_2'], ['c_3']], 'crusadeMap')
  for (const force of PLAYERS) {
    const details = { ...createUnitDetails(`Rifles of ${force}`), points: 100, keywords: ['Infantry'] }
    driver.dispatch({ type: 'addCrusadeUnit', force, unit: `rifles-${force}`, details })
  }
  return driver
}

function createPairedCampaign() {
  const driver = createThreeFrontCampaign().dispatch({ type: 'processOrders' })
  return driver.dispatch(...buildPairingCommands(driver.campaign), { type: 'closeChallenges' })
}

test('a routine Crusade turn of three battles takes the clicks that the manual says', async ({ app }) => {
  const page = await app.openCampaign(createThreeFrontCampaign().history)
  await app.resizeViewport(1280, 720)
  await page.evaluate(() => {
    const counts = Object.assign(window, { clicks: 0, keys: 0 })
    addEventListener('pointerdown', () => counts.clicks++, true)
    addEventListener('keydown', () => counts.keys++, true)
  })
  async function clickVisible(control: Locator) {
    await expect(control).toBeInViewport()
    await control.click()
  }

  for (const name of ['Process orders', 'Propose the rest', 'Close challenges', 'Enter results'])
    await clickVisible(getButton(page, name))
  for (const attacker of ['Ash', 'Cog', 'Player 5']) {
    await clickVisible(getWinnerRadio(page, attacker))
    await clickVisible(getButton(page, 'Record result'))
    await clickVisible(getButton(page, /^Conquer/))
    // Enters fixed dice, since the app's dice might select a row that opens a choice.
    for (const [tableName, row] of [
      ['Spoils of war', /Their finest hour/],
      ['Inglorious defeats', /Wounded/],
    ] as const) {
      await clickVisible(getButton(page.locator('[data-prompt=dice]', { hasText: tableName }), row))
    }
    if (attacker !== 'Player 5')
      await expect(getPreviousBattleGroup(page)).toContainText(new RegExp(`Victory for ${attacker}.*Wounded`))
  }
  await clickVisible(getButton(page, 'On to the report'))
  const { text } = await readPdf(
    await app.captureExport('report.pdf', () => clickVisible(getButton(page, 'Save the PDF'))),
  )
  await clickVisible(getButton(page, 'Start turn 2'))
  await expect(page.getByText('Turn 2 of 12')).toBeVisible()

  expect(await page.evaluate('({ clicks, keys })')).toEqual({ clicks: 22, keys: 0 })
  expect(readFileSync('docs/running.md', 'utf8')).toContain('22 clicks')
  for (const name of ['ash', 'cog', 'player 5']) expect(text.toLowerCase()).toContain(`victory for ${name}`)
  const { campaign } = await app.readSavedHistory()
  expect(['a_2', 'b_2', 'c_2'].map((hex) => getHex(campaign, hex).owner)).toEqual(['p1', 'p3', 'p5'])
  // Five starting requisition points plus one per battle, and one XP for taking part.
  expect(PLAYERS.map((force) => campaign.crusade.forces[force])).toMatchObject(
    PLAYERS.map((force, index) => ({
      requisitionPoints: 6,
      victories: index % 2 === 0 ? 1 : 0,
      units: { [`rifles-${force}`]: { xp: 1 } },
    })),
  )
})

test('the focus follows the turn, and a re-roll or an undo goes back to the battle before', async ({ app }) => {
  const page = await app.openCampaign(createThreeFrontCampaign().history)
  async function pressKeyOn(focused: Locator, name: string) {
    await expect(focused).toBeFocused()
    await page.keyboard.press(name)
  }
  await expect(getHeading(page, 'Orders')).toBeFocused()
  for (const phase of ['Orders', 'Challenges']) {
    await expectPhase(page, phase)
    await page.keyboard.press('ControlOrMeta+Enter')
  }
  await pressKeyOn(getButton(page, 'Close challenges'), 'Enter')
  await pressKeyOn(getButton(page, 'Enter results'), 'Enter')
  await pressKeyOn(getWinnerRadio(page, 'Ash'), 'Space')
  await page.keyboard.press('ControlOrMeta+Enter')
  await pressKeyOn(getButton(page, /^Conquer/), 'Enter')
  for (const face of ['2', '4']) await pressKeyOn(getButton(page, 'Roll'), face)
  await expect(getWinnerRadio(page, 'Cog')).toBeFocused()
  await expectAccessible(page, 'The battle before')

  await clickButton(getPreviousBattleGroup(page), 'Re-roll')
  await expect(getHeading(page, 'Ash v Blue')).toBeVisible()
  await pressKeyOn(getButton(page, 'Roll'), '5')
  await expect(getPreviousBattleGroup(page)).toContainText('Terror')
  await clickButton(page, 'Undo')
  await expect(page.locator('[data-prompt=dice]')).toContainText('Inglorious defeats for Blue')
  await clickButton(page, 'Redo')
  await expect(getHeading(page, 'Cog v Dusk')).toBeVisible()
  await clickButton(page, 'Back to that battle')
  await expect(page.getByRole('listitem').filter({ hasText: 'rolled again after 4' })).toBeVisible()
  await pressKeyOn(getButton(page, 'Next battle'), 'Enter')
  await expect(getWinnerRadio(page, 'Cog')).toBeVisible()
})

test('"Roll the rest" goes on after a choice in its own battle, unless the master takes the dice back', async ({
  app,
}) => {
  const driver = createPairedCampaign()
  for (const [battle, player] of [
    ['t1-p1-p2', 'p1'],
    ['t1-p3-p4', 'p3'],
  ] as const) {
    // Six XP make the unit Blooded, so that a choice of honour follows the tables.
    const forces = [{ player, units: [{ unit: `rifles-${player}`, agenda: 5 }] }]
    driver.dispatch({ type: 'crusadeResult', battle, outcome: createPlayedOutcome(1), forces })
  }
  // Spoils for the first battle. Its Defeat is left to the app.
  const page = await app.openCampaign(driver.answerRolls(2).history)
  await openScreen(page, 'Battles')
  await clickButton(page, 'Roll the rest')
  const frame = page.locator('[data-prompt]')
  await expect(page.getByRole('checkbox', { name: 'Then go on rolling' })).toBeChecked()
  const waiting = (await app.readSavedHistory()).campaign
  await clickButton(frame, /^Roll on the Infantry table/)
  await expect(frame).toContainText('Choose a Battle Trait')
  await clickButton(page, 'Undo')
  expect((await app.readSavedHistory()).campaign).toEqual(waiting)

  const continueCheckbox = page.getByRole('checkbox', { name: 'Then go on rolling' })
  await expect(continueCheckbox).not.toBeChecked()
  await continueCheckbox.check()
  await continueCheckbox.uncheck()
  await clickButton(frame, /^Roll on the Infantry table/)
  await clickButton(frame, 'Roll the rest')
  await frame.locator('[data-first]').first().click()
  await expect(getHeading(page, 'Cog v Dusk')).toBeVisible()
  await expect(page.locator('[data-prompt=dice]')).toContainText('Spoils of war for Dusk')
  await expect(getPreviousBattleGroup(page)).toContainText('Victory for Blue')
  await page.keyboard.press('2')
  await expect(getPreviousBattleGroup(page)).toBeHidden()
})

test('an undo ends "Roll the rest", so that the next choice rolls nothing', async ({ app }) => {
  const forces = [{ player: 'p1', units: [{ unit: 'rifles-p1', agenda: 5 }] }]
  const driver = createPairedCampaign().dispatch({
    type: 'crusadeResult',
    battle: 't1-p1-p2',
    outcome: createPlayedOutcome(1),
    forces,
  })
  const page = await app.openCampaign(driver.answerRolls(2).history)
  await openScreen(page, 'Battles')
  await clickButton(page, 'Roll the rest')
  await clickButton(page, 'Undo')
  await clickButton(page, 'Redo')
  await clickButton(page, /^Roll on the Infantry table/)
  await expect(page.locator('[data-prompt=dice]')).toBeVisible()
  expect((await app.readSavedHistory()).entries.at(-1)!.commands).toHaveLength(1)
})

test('confirming the musters stays for Blessings', async ({ app }) => {
  const driver = createLeague().addUnit('p2', 'Horde')
  // Five honours are five Crusade points, the gap for one Blessing.
  driver.addUnit('p1', 'Captain', 'Character', { xp: 51, honours: createTraits('A', 'B', 'C', 'D', 'E') })
  const page = await app.openCampaign(driver.pairBattle().history)
  await openScreen(page, 'Battles', 'Muster')
  await clickButton(page, 'Confirm the musters')
  await expect(page.getByRole('group', { name: 'Muster of Blue' })).toContainText('1 Blessing')
  await expect(getButton(page, 'Enter the result')).toBeVisible()
})

test('a Crusade battle of nine units a side takes at most 30 inputs', async ({ app }) => {
  const driver = createLeague()
  for (let number = 1; number <= 9; number++)
    driver
      .addUnit('p1', `Guard ${number}`, 'Infantry', { points: 50 })
      .addUnit('p2', `Horde ${number}`, 'Infantry', { points: 50 })
  const page = await app.openCampaign(driver.pairBattle().history)
  page.setDefaultTimeout(10_000)
  await app.resizeViewport(1280, 720)
  await page.evaluate(() => {
    const counts = Object.assign(window, { inputCount: 0 })
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => counts.inputCount++, true)
  })
  await openScreen(page, 'Battles', 'Result')
  await getWinnerRadio(page, 'Ash').click()
  for (const unit of [
    'Guard 1',
    'Guard 2',
    'Guard 3',
    'Guard 4',
    'Horde 1',
    'Horde 2',
    'Horde 3',
    'Horde 4',
    'Horde 5',
  ])
    await page.getByRole('checkbox', { name: `${unit} destroyed` }).check()
  for (const unit of [
    'Guard 5',
    'Guard 6',
    'Guard 7',
    'Guard 8',
    'Guard 9',
    'Horde 6',
    'Horde 7',
    'Horde 8',
    'Horde 9',
  ])
    await clickButton(page, `One more: Kills of ${unit}`)
  for (const unit of ['Guard 5', 'Horde 6']) await clickButton(page, `${unit} Marked for Greatness`)
  await clickButton(page, 'Record result')
  await clickButton(page.getByRole('group', { name: 'Out of Action tests of Ash' }), 'All passed')
  await page.getByRole('checkbox', { name: 'Horde 2 failed' }).check()
  await expectAccessible(page, 'Out of Action tests')
  await clickButton(page, 'All passed but Horde 2')
  await clickButton(page.locator('[data-prompt]'), /^Battle Scar/)
  await clickButton(page.locator('[data-prompt]'), /Fatigued/)

  const { campaign } = await app.readSavedHistory()
  expect(campaign.battles[driver.battle.id]!.status).toBe('settled')
  const units = Object.values(campaign.crusade.forces).flatMap((force) => Object.values(force.units))
  expect(units.filter(({ scars }) => scars.length > 0)).toMatchObject([{ name: 'Horde 2', scars: ['fatigued'] }])
  expect(await page.evaluate('inputCount')).toBe(29)
})
