import { expect } from '@playwright/test'
import { createBlankCampaign, createMalacusCampaign } from '../support/campaign-driver'
import { test } from '../support/e2e/app-driver'
import {
  clickButton,
  expectAccessible,
  expectPhase,
  getButton,
  getSidePanel,
  openScreen,
  selectMenuItem,
  selectOption,
  submitField,
} from '../support/e2e/controls'

test('a league sets an act and a game night, and records a game of three sides', async ({ app }) => {
  const driver = createBlankCampaign(10, { preset: 'league' }).dispatch({ type: 'startCampaign' })
  const page = await app.openCampaign(driver.history)
  await openScreen(page, 'Settings', 'House rules')
  await selectOption(page, 'Game night', 'Thursday')
  await clickButton(page, /^Acts/)
  await clickButton(page, 'Add an act')
  const act = page.getByRole('group', { name: 'Act 1' })
  await submitField(act, 'Name', 'Landfall')
  await submitField(act, 'Points a side', '500')
  await act.getByLabel('Rule for every battle').fill('Night fighting.')
  await act.getByLabel('Missions').fill('Raid\nRecon')
  await act.getByLabel('Missions').blur()
  await expect(page.getByRole('banner')).toContainText('Landfall')
  await expectAccessible(page)

  await openScreen(page, 'Battles')
  await clickButton(page, 'Record a game')
  const dialog = page.getByRole('dialog', { name: 'Record a game' })
  for (const name of ['Ash', 'Blue', 'Cog']) await clickButton(dialog, name)
  await expect(dialog.getByLabel('Points a side')).toHaveValue('500')
  await dialog.getByLabel('Played on').fill('2027-03-09')
  await expectAccessible(page)
  await clickButton(dialog, 'Enter the result')
  await page.getByRole('radio', { name: 'Cog' }).check()
  await clickButton(page, 'Record result')
  await expect(page.getByRole('main')).toContainText('Victory for Cog')
  await expect(page.getByRole('main')).toContainText('Night fighting.')

  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button').first().click()
  const panel = getSidePanel(page)
  await expect(panel).toContainText('Game night Thu 11 Mar.')
  await expect(panel).not.toContainText('No game')
  await selectMenuItem(page, 'Who is absent', 'Dusk is absent')
  await clickButton(panel, /^Propose/)
  await expect(panel).toContainText('4 battles still to settle')
  const [extraGame] = Object.values((await app.readSavedHistory()).campaign.battles).filter(
    ({ kind }) => kind === 'extra',
  )
  expect(extraGame).toMatchObject({ date: '2027-03-09', points: 500, victor: 2 })
})

test('a friendly game is recorded from the side panel while orders are open', async ({ app }) => {
  const driver = createMalacusCampaign(4, 'crusadeMap')
  const page = await app.openCampaign(driver.history)
  await clickButton(getSidePanel(page), 'Record a game')
  const dialog = page.getByRole('dialog', { name: 'Record a game' })
  for (const name of ['Ash', 'Dusk']) await clickButton(dialog, name)
  await dialog.getByRole('checkbox', { name: 'The forces' }).uncheck()
  await clickButton(dialog, 'Enter the result')
  await page.getByRole('radio', { name: 'Dusk' }).check()
  await clickButton(page, 'Record result')
  await clickButton(page, 'Back to the turn')
  await expectPhase(page, 'Orders')
  await expect(getButton(page, 'Process orders')).toBeEnabled()
  const { campaign } = await app.readSavedHistory()
  expect(campaign.crusade.forces).toEqual(driver.campaign.crusade.forces)
  expect(Object.values(campaign.battles)).toMatchObject([{ kind: 'extra', status: 'settled', victor: 1 }])
})

test('a pasted table is imported on closing, and Record a game leads to a planned battle', async ({ app }) => {
  const page = await app.openCampaign(createBlankCampaign(2, { preset: 'league' }).history)
  await clickButton(page, /^Already under way/)
  await page.getByLabel('Paste a table').fill('Player,Record\nNobody,2-0-1')
  await clickButton(page, 'Import and close')
  await expect(page.getByText('there is no player called "Nobody"')).toBeVisible()
  await page.getByLabel('Paste a table').fill('Player,Record\nAsh,2-0-1')
  await clickButton(page, 'Import and close')
  await clickButton(page, 'Start the league')
  await clickButton(getSidePanel(page), 'Propose pairings')
  await clickButton(getSidePanel(page), 'Record a game')
  for (const name of ['Ash', 'Blue']) await clickButton(page.getByRole('dialog'), name)
  await clickButton(page, 'Open that battle')
  await page.getByRole('radio', { name: 'Ash' }).check()
  await clickButton(page, 'Record result')
  await openScreen(page, 'Forces')
  await clickButton(page, /^Ash/)
  await expect(page.getByRole('group', { name: 'Battles won' })).toContainText('3 of 4')
  expect(Object.keys((await app.readSavedHistory()).campaign.battles)).toHaveLength(1)
})
