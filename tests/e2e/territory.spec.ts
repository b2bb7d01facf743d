import { createPlayedOutcome, createBlankCampaign, CampaignDriver } from '../support/campaign-driver'
import { expect, test } from '../support/e2e/app-driver'
import { clickButton, getSidePanel, openScreen, selectOption, submitField } from '../support/e2e/controls'
import { clickOnMap } from '../support/e2e/map'

test('teams are created, paint their homes, and claim hexes by the margin of a win', async ({ app }) => {
  let page = await app.openCampaign(createBlankCampaign(4, { preset: 'crusadeMap', mapMode: 'territory' }).history)
  await clickButton(getSidePanel(page), /^Set the teams/)
  for (const [index, name] of ['Wardens', 'Reavers'].entries()) {
    await clickButton(page, 'Add a team')
    await submitField(page, `Name of team ${index + 1}`, name)
  }
  for (const [player, team] of Object.entries({ Ash: 'Wardens', Blue: 'Reavers', Cog: 'Wardens', Dusk: 'Reavers' }))
    await selectOption(page, `Team of ${player}`, team)

  await openScreen(page, 'Settings', 'House rules')
  await clickButton(page, 'Claims')
  await submitField(page, 'An extra hex, for winning by more than (0 for never)', '25')

  await openScreen(page, 'Settings', 'Map editor')
  await clickButton(page, 'Home')
  for (const [team, hex] of Object.entries({ Wardens: 'mp_c3', Reavers: 'mp_e5' })) {
    await selectOption(page, 'Owner to paint', team)
    await clickOnMap(page, hex)
  }
  await openScreen(page, 'Map')
  await expect(getSidePanel(page)).toContainText('A win claims 1 hex, or 2 by more than 25.')
  await clickButton(page, 'Start the campaign')
  await expect(page.getByRole('group', { name: 'Map layers' })).not.toContainText('Supply')

  const driver = new CampaignDriver(await app.readSavedHistory())
  driver.dispatch({ type: 'pairBattle', sides: [['p3'], ['p2']], wager: null })
  const outcome = { ...createPlayedOutcome(0), scores: [70, 40] }
  driver.dispatch({ type: 'crusadeResult', battle: driver.battle.id, outcome, forces: [], bonuses: [] })
  page = await app.openCampaign(driver.history, 'Claims')
  for (const [index, hex] of ['mp_c4', 'mp_c5'].entries()) {
    await expect(page.getByText(`Cog: claim a hex for Wardens (${index + 1} of 2)`).first()).toBeVisible()
    await clickOnMap(page, hex)
  }
  await clickButton(page, 'On to the report')
  await expect(getSidePanel(page).getByText('To Wardens')).toHaveCount(2)
  const { campaign, entries } = await app.readSavedHistory()
  const ownedHexes = campaign.map.hexes.filter(({ owner }) => owner === 'team1')
  expect(ownedHexes.map(({ id }) => id)).toEqual(['mp_c3', 'mp_c4', 'mp_c5'])
  expect(entries.flatMap(({ commands }) => commands).filter(({ type }) => type === 'decree')).toEqual([])

  await clickButton(page, 'Projector')
  const projector = await app.waitForProjector()
  await expect(projector.getByText('Wardens').first()).toBeVisible()
})

test('replacing a territory map gives each side a home', async ({ app }) => {
  const page = await app.openCampaign(createBlankCampaign(4, { preset: 'crusadeMap', mapMode: 'territory' }).history)
  await openScreen(page, 'Settings', 'Map editor')
  await clickButton(page, 'Replace…')
  await page.getByRole('dialog').getByLabel('Hexes').fill('40')
  await clickButton(page, 'Use this map')
  const { hexes } = (await app.readSavedHistory()).campaign.map
  expect(hexes).toHaveLength(40)
  expect(hexes.flatMap(({ isHome, owner }) => (isHome ? [owner] : [])).sort()).toEqual(['p1', 'p2', 'p3', 'p4'])
})
