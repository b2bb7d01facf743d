import type { Page } from '@playwright/test'
import { buildPairingCommands } from '@shared/game/command-batches'
import { getPlayerArmies } from '@shared/model/players'
import { getHex } from '@shared/model/hexes'
import { getOwnedHexes } from '@shared/rules/map/ownership'
import { createBlankCampaign, createMalacusCampaign, createTestCampaign } from '../support/campaign-driver'
import {
  getButton,
  selectOption,
  selectMenuItem,
  submitField,
  expectPhase,
  openScreen,
  clickButton,
  getSidePanel,
} from '../support/e2e/controls'
import { expect, test } from '../support/e2e/app-driver'
import { clickOnMap } from '../support/e2e/map'

async function openPlayer(page: Page, name: string) {
  await openScreen(page, 'Settings', 'Players')
  await clickButton(page.getByRole('region', { name: 'Players' }), new RegExp(`^${name}`))
}

test('an ally stands in for an absent player, and the unplayed battle is carried over', async ({ app }) => {
  // Ash has the fewest points, and an army in Blue's city.
  const page = await app.openCampaign(
    createTestCampaign({ a: '1* 2c 2c* 3c* 3c 4c* 4c' }, [['a_2'], ['a_3'], ['a_4'], ['a_6']]).history,
  )
  await openPlayer(page, 'Blue')
  await selectOption(page, 'Alliance', 'New alliance…')
  await page.getByLabel('Name of the alliance').fill('The Pact')
  await page.getByRole('checkbox', { name: 'Cog' }).check()
  await clickButton(page, 'Form the alliance')
  await page.getByRole('switch', { name: /Allies may use/ }).check()
  await page.getByRole('switch', { name: 'Absent for turn 1' }).check()

  await openScreen(page, 'Map')
  await clickButton(page, 'Process orders')
  const challengeGroup = page.getByRole('group', { name: 'Ash challenges…' })
  await expect(challengeGroup).toContainText('The challenger has an army in their hex')
  await clickButton(challengeGroup, /Blue.*City A 2.*Absent/)
  await selectMenuItem(page, 'More for Ash v Blue', 'Cog stands in')
  await expect(getSidePanel(page)).toContainText('Standing in for Blue')
  await clickButton(page, 'Close challenges')
  await expect(getSidePanel(page)).toContainText(/Dusk\s*Has a bye/)
  await selectMenuItem(page, 'More for Ash v Cog', 'Carry over')
  await clickButton(page, 'On to the report')
  await clickButton(page, 'Start turn 2')

  const { battles, players, turnRecords } = (await app.readSavedHistory()).campaign
  expect(Object.values(battles)).toMatchObject([{ turn: 2, status: 'planned', sides: [{}, { standsInFor: 'p2' }] }])
  expect(players.p2!.sharesFuel).toBe(true)
  expect(turnRecords.map(({ absent }) => absent)).toEqual([['p2'], []])

  await clickButton(page, 'Process orders')
  await expect(getButton(page, 'More for Ash v Blue')).toBeVisible()
})

test('the odd player joins a side; one battle is forfeited and another void', async ({ app }) => {
  const armies = [['a_2'], ['a_3'], ['a_5'], ['a_6'], ['b_1']]
  const page = await app.openCampaign(createTestCampaign({ a: '1* 2c 2c* 3f* 4c 4c*', b: '5c* 5c 5c' }, armies).history)
  await clickButton(page, 'Process orders')
  await clickButton(page.getByRole('group', { name: 'Who sits out?' }), /Player 5.*Proposed/)
  await clickButton(page, 'Propose the rest')
  await selectMenuItem(page, 'Join a side', 'Join Dusk')
  await selectMenuItem(page, 'More for Cog v Dusk and Player 5', 'Take Player 5 out')
  await expect(getButton(page, 'More for Cog v Dusk')).toBeVisible()
  await app.clickMenuItem('undo')
  await clickButton(page, 'Close challenges')
  await selectMenuItem(page, 'More for Ash v Blue', 'Blue forfeits')
  await selectMenuItem(page, 'More for Cog v Dusk and Player 5', 'Void')
  await clickButton(page, 'On to the report')
  await expect(getSidePanel(page)).toContainText(/City A 2\s*To Ash, from Blue/)
  expect(getHex((await app.readSavedHistory()).campaign, 'a_5').owner).toBe('p4')
})

test('players are renamed, hand over, leave and join late', async ({ app }) => {
  const driver = createMalacusCampaign(4, 'crusadeMap')
  const port = getOwnedHexes(driver.campaign, 'p4').find(({ type }) => type === 'spaceport')!.id
  const page = await app.openCampaign(driver.history)
  await openPlayer(page, 'Ash')
  await submitField(page, 'Force name', ' ')
  await expect(page.getByText('A name cannot be empty.')).toBeVisible()
  await submitField(page, 'Force name', 'Пепел')
  await clickButton(page, 'Hand over…')
  await submitField(page, 'Who takes over', 'Noor')
  const { campaign, entries } = await app.readSavedHistory()
  expect(campaign.players.p1).toMatchObject({ name: 'Пепел', person: 'Noor' })
  expect(entries).toHaveLength(driver.history.entries.length + 2)

  await openPlayer(page, 'Dusk')
  await clickButton(page, 'Leave the campaign')
  expect(getHex((await app.readSavedHistory()).campaign, port).owner).toBeNull()

  await clickButton(page, 'Add a player')
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Force name').fill('Ember')
  await expect(dialog).toContainText('Grant the new player a working port')
  await clickOnMap(dialog, port)
  const ownedHex = getOwnedHexes(driver.campaign, 'p2').find(({ type }) => type === 'city')!.id
  await clickOnMap(dialog, ownedHex)
  await expect(dialog).toContainText('is taken from Blue.')
  await clickOnMap(dialog, ownedHex)
  await expect(dialog).not.toContainText('is taken from')
  await clickButton(dialog, 'Add the player')
  await expect(getSidePanel(page)).toContainText('Ember picks a capital')
  await expect(getButton(page, 'Process orders')).toBeDisabled()

  await openScreen(page, 'Reports')
  await expect(page.getByText('Waiting: Ember picks a capital')).toBeVisible()
  await clickButton(page, 'Answer')
  for (let promptIndex = 0; promptIndex < 3; promptIndex++) await clickButton(page, /^Choose Spaceport/)
  const joined = (await app.readSavedHistory()).campaign
  expect(joined.players.p5).toMatchObject({ name: 'Ember', capital: port })
  expect(joined.players.p5!.colour).not.toBe(joined.players.p4!.colour)
  expect(getPlayerArmies(joined, 'p5').map(({ hex }) => hex)).toEqual([port, port])
})

test('an objective earns an army; the campaign ends, and plays on', async ({ app }) => {
  const driver = createTestCampaign({ a: '1c* 1 2*' }, [['a_1'], ['a_3']])
  while (driver.campaign.turn < 12) driver.endTurn()
  const page = await app.openCampaign(
    driver.dispatch({ type: 'processOrders' }).dispatchDecree({ type: 'closeChallenges' }).history,
  )
  await openPlayer(page, 'Ash')
  await clickButton(page, 'Write one')
  await submitField(page, 'Hexes to hold', '2')
  await page.getByRole('switch', { name: 'Revealed to everyone' }).check()
  await openScreen(page, 'Map')
  await clickButton(page, 'On to the report')
  await expect(getSidePanel(page)).toContainText('The special objective of Ash looks met.')
  await clickButton(page, 'Review')
  await clickButton(page, 'Confirm it is met')
  await clickButton(page, 'Answer')
  await clickOnMap(page, 'a_2')
  await clickButton(page, 'Die showing 2')
  await clickButton(page, /^Night Attacker/)
  await clickButton(page, 'End the campaign')
  await expect(getSidePanel(page)).toContainText(/Ash\s*wins the campaign with 10 victory points/)
  await clickButton(page, 'Play on…')
  await submitField(page, 'Further turns', '2')
  await expect(page.getByText('Turn 13 of 14')).toBeVisible()
  const { objectives, armies } = (await app.readSavedHistory()).campaign
  expect(objectives.p1).toMatchObject({ revealed: true, met: true })
  expect(armies['p1-2']!.hex).toBe('a_2')
})

test('a league has a table for its home, and pairs its own battles', async ({ app }) => {
  const driver = createBlankCampaign(3, { preset: 'league' })
  const page = await app.openCampaign(driver.history)
  await expect(page.getByRole('table', { name: 'League table' }).getByRole('row')).toHaveCount(4)
  await clickButton(page, 'Start the league')
  await expectPhase(page, 'Battles')
  await clickButton(page, 'Propose pairings')
  await expect(getSidePanel(page)).toContainText(/Ash v Blue.*Cog\s*No game/)
  driver.dispatch({ type: 'startCampaign' }).dispatch(...buildPairingCommands(driver.campaign))
  expect((await app.readSavedHistory()).campaign.battles).toEqual(driver.campaign.battles)
})
