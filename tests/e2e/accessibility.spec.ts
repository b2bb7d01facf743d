import type { Locator, Page } from '@playwright/test'
import { buildPairingCommands } from '@shared/game/command-batches'
import { createUnitDetails } from '@shared/rules/crusade/units'
import { getHex } from '@shared/model/hexes'
import { startAttack } from '../support/rules/battle'
import { createBlankCampaign, createMalacusCampaign, createTestCampaign } from '../support/campaign-driver'
import {
  getButton,
  expectAccessible,
  expectPhase,
  openScreen,
  clickButton,
  getSidePanel,
  focusWithTab,
} from '../support/e2e/controls'
import { expect, test } from '../support/e2e/app-driver'
import { clickOnMap } from '../support/e2e/map'

/** Screens are loaded lazily. */
async function checkAccessibility(page: Page, description: string) {
  await expect(page.getByRole('main').getByRole('heading').first()).toBeAttached()
  await expect(page.getByText('This part could not be shown')).toBeHidden()
  await expectAccessible(page, description)
}

async function checkDialog(page: Page, buttonName: string) {
  await clickButton(page, buttonName)
  await expect(page.getByRole('dialog')).toBeVisible()
  await expectAccessible(page, buttonName)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
}

async function checkScreens(page: Page, ...screens: string[]) {
  for (const screen of screens) {
    await openScreen(page, screen)
    await checkAccessibility(page, screen)
  }
}

async function checkTabs(page: Page, screen: string) {
  await openScreen(page, screen)
  const tabs = page.getByRole('tablist', { name: screen }).getByRole('tab')
  await expect(tabs.first()).toBeVisible()
  for (const tab of await tabs.all()) {
    await tab.click()
    await checkAccessibility(page, `${screen}: ${await tab.innerText()}`)
  }
}

test('the start screen, a new campaign and its set-up pass axe', async ({ app }) => {
  const page = await app.launch()
  await checkAccessibility(page, 'Start')
  await clickButton(page, 'New campaign')
  await expect(page.getByRole('dialog')).toBeVisible()
  await expectAccessible(page, 'New campaign')
  await clickButton(page, 'Colour and emblem of player 1')
  await expectAccessible(page, 'Colour and emblem')
  await page.keyboard.press('Escape')
  await clickButton(page, 'Next: the map')
  await expectAccessible(page, 'Choosing the map')
  await app.stubSaveDialog('New.campaign')
  await clickButton(page, 'Create campaign')
  await expectPhase(page, 'Set-up')
  await checkAccessibility(page, 'Set-up')
  await clickButton(page, 'Start the draft')
  await checkAccessibility(page, 'The draft')
})

test('every screen of the sample and its main dialogs pass axe', async ({ app }) => {
  const page = await app.openSample()
  await checkAccessibility(page, 'Orders')
  for (const dialog of ['Paste or import', 'Decree']) await checkDialog(page, dialog)
  for (const inspected of ['iz_66', 'p1-1']) {
    await clickOnMap(page, inspected)
    await expect(page.getByRole('group', { name: /^Inspector/ })).toBeVisible()
    await checkAccessibility(page, inspected)
  }
  await checkScreens(page, 'Forces', 'History', 'Reports')
  await checkTabs(page, 'Help')
  await checkTabs(page, 'Settings')
  await openScreen(page, 'Settings', 'Players')
  for (const dialog of ['Add a player', 'Hand over…']) await checkDialog(page, dialog)
  await openScreen(page, 'Map')
  await clickButton(page, 'Process orders')
  await checkAccessibility(page, 'Challenges')
  await clickButton(page, 'Propose the rest')
  await clickButton(page, 'Close challenges')
  await checkAccessibility(page, 'Battles phase')
  await checkScreens(page, 'Battles')
})

test('classic forces, a result, its prompts and the report pass axe', async ({ app }) => {
  const driver = createMalacusCampaign(2).dispatch({ type: 'processOrders' })
  const page = await app.openCampaign(
    driver.dispatch(...buildPairingCommands(driver.campaign), { type: 'closeChallenges' }).history,
  )
  await checkScreens(page, 'Forces', 'Battles')
  await page.getByRole('radio', { name: 'Draw' }).check()
  await clickButton(page, 'Record result')
  await expect(page.locator('[data-prompt=dice]')).toBeVisible()
  await checkAccessibility(page, 'Dice')
  await clickButton(page, 'Roll')
  await checkAccessibility(page, 'After a roll')
  await app.openCampaign(
    createMalacusCampaign(2)
      .dispatch({ type: 'processOrders' })
      .dispatchDecree({ type: 'closeChallenges' })
      .dispatch({ type: 'closeBattles' }).history,
    'Report',
  )
  await checkAccessibility(app.page, 'Report')
})

test('a league passes axe', async ({ app }) => {
  const page = await app.openCampaign(
    createBlankCampaign(4, { preset: 'league' }).dispatch({ type: 'startCampaign' }).history,
  )
  await clickButton(page, 'Propose pairings')
  await checkScreens(page, 'League', 'Forces', 'Battles', 'History', 'Reports')
})

test('a whole turn is played by keyboard', async ({ app }) => {
  const page = await app.openCampaign(createTestCampaign({ a: '1* 1 2c 2c*', b: '1p' }, [['a_2'], ['a_4']]).history)
  const { keyboard } = page
  async function activateButton(name: string | RegExp) {
    await focusWithTab(getButton(page, name))
    await keyboard.press('Enter')
  }

  await activateButton('Vanguard')
  await focusWithTab(page.getByRole('combobox', { name: 'Move to' }))
  await keyboard.type('a3')
  await keyboard.press('Enter')
  await expect(getSidePanel(page)).toContainText('A 2 → A 3')
  await keyboard.press('ControlOrMeta+Enter')
  await expectPhase(page, 'Challenges')

  await activateButton(/^Blue Over City A 3/)
  await activateButton('Close challenges')
  await activateButton('Enter results')
  await focusWithTab(page.getByRole('radio', { name: 'Ash' }))
  await keyboard.press('Space')
  await activateButton('Record result')
  await expect(getButton(page, /^Conquer/)).toBeFocused()
  await keyboard.press('Enter')
  for (const tableName of ['Spoils of war', 'Inglorious defeat']) {
    await expect(page.locator('[data-prompt=dice]')).toContainText(tableName)
    await keyboard.press('2')
  }
  await activateButton('On to the report')

  await focusWithTab(page.getByLabel('The story of this turn'))
  await keyboard.type('Taken without a mouse.')
  await activateButton('Start turn 2')
  await expect(page.getByText('Turn 2 of 12')).toBeVisible()
  const { campaign } = await app.readSavedHistory()
  expect(getHex(campaign, 'a_3').owner).toBe('p1')
  expect(campaign.turnRecords[0]!.story).toBe('Taken without a mouse.')
})

test('a Crusade result is entered by keyboard', async ({ app }) => {
  const driver = createTestCampaign({ a: '1* 2*' }, [['a_1'], ['a_2']], 'crusadeMap')
  driver.dispatch({ type: 'addCrusadeUnit', force: 'p1', unit: 'rifles', details: createUnitDetails('Rifles') })
  const page = await app.openCampaign(startAttack(driver, null).history)
  async function pressKeyOn(control: Locator, key: string) {
    await focusWithTab(control)
    await page.keyboard.press(key)
  }

  await pressKeyOn(getButton(page, 'Enter results'), 'Enter')
  await pressKeyOn(page.getByRole('radio', { name: 'Ash' }), 'Space')
  await pressKeyOn(page.getByRole('checkbox', { name: /destroyed/i }), 'Space')
  await pressKeyOn(page.getByRole('textbox', { name: /kills/i }), '3')
  await pressKeyOn(getButton(page, 'Record result'), 'Enter')
  for (const roll of ['Spoils of war', 'Inglorious defeat', 'Out of Action']) {
    await expect(page.locator('[data-prompt=dice]')).toContainText(roll)
    await page.keyboard.press('2')
  }
  await expect(getButton(page, 'On to the report')).toBeVisible()
  expect((await app.readSavedHistory()).campaign.crusade.forces.p1!.units.rifles).toMatchObject({ xp: 2, kills: 3 })
})
