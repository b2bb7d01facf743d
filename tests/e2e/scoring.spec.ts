import { expect, test } from '../support/e2e/app-driver'
import {
  clickButton,
  expectAccessible,
  getButton,
  getSidePanel,
  openScreen,
  submitField,
} from '../support/e2e/controls'
import { createInfluenceCampaign, createTeamLeague, playGame } from '../support/rules/scoring'

test('a team league gets points, an award, a tracker and a target by clicking', async ({ app }) => {
  const page = await app.openCampaign(playGame(createTeamLeague(4).addUnit('p1', 'Squad'), ['p1', 'p2'], 0).history)
  await openScreen(page, 'Settings', 'Scoring')
  await page.getByRole('radio', { name: 'Points for a win, draw or loss' }).check()
  await clickButton(page, 'Add a battle size')
  await submitField(page.getByRole('group', { name: 'Battle size 1' }), 'Win', '2')
  await submitField(page, 'Games that score for a player each turn', '2')
  await expect(page.getByText('A smaller game scores 2 for a win, 2 for a draw and 1 for a loss.')).toBeVisible()
  await clickButton(page, 'Add an award')
  await page.getByRole('radio', { name: 'At a score' }).check()
  await submitField(page, 'Score to reach', '2')
  await expectAccessible(page, 'Scoring')
  await clickButton(page, 'Add a tracker')
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Name').fill('Fragments')
  await dialog.getByLabel('Highest').fill('-1')
  await expect(dialog).toContainText('The highest value cannot be below the lowest, 0.')
  await dialog.getByLabel('Highest').fill('5')
  await clickButton(dialog, 'Save')

  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button').first().click()
  await clickButton(page, 'Award…')
  await dialog.getByRole('checkbox', { name: 'Cog' }).check()
  await clickButton(dialog, 'Give the award')
  await expect(page.getByRole('table', { name: 'Team table' }).getByRole('row').nth(1)).toContainText(/Imperium.*2$/)
  await page
    .getByRole('table', { name: 'League table' })
    .getByRole('row', { name: /Cog/ })
    .getByRole('button')
    .last()
    .click()
  await expect(dialog).toContainText('Painted a unit')
  await clickButton(page, 'Adjust Fragments of Cog')
  await submitField(page, 'Change by', '3')
  await expect(page.getByRole('group', { name: 'Trackers of Cog' })).toContainText('3')
  await expect(getButton(page, 'Adjust Fragments of Cog')).toBeFocused()
  await page.keyboard.press('Escape')
  await page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  const leagueTable = page.getByRole('table', { name: 'League table' })
  await expect(leagueTable.getByRole('columnheader').nth(-2)).toHaveText('Fragments')
  await expect(leagueTable.getByRole('row', { name: /Cog/ }).getByRole('cell').nth(-2)).toHaveText('3')

  await clickButton(page, 'On to the report')
  await clickButton(page, 'End the campaign')
  await expect(getSidePanel(page)).toContainText(/Imperium\s*wins the campaign with 2 campaign points/)
  await clickButton(page, 'Play on…')
  await submitField(dialog, 'New target', '9')
  await expect(page.getByText(/someone has 9 campaign points/)).toBeVisible()
  await expectAccessible(page, 'League table')
})

test('influence shows in the standings and on the projector', async ({ app }) => {
  const driver = playGame(createInfluenceCampaign(), ['p1', 'p2'], 0, { site: 'ab_2' }).endTurn()
  const page = await app.openCampaign(
    playGame(driver, ['p2', 'p3'], 0, { site: 'ab_2' }).dispatch({ type: 'closeBattles' }).history,
  )
  await expect(page.getByRole('list', { name: 'Standings', exact: true })).toContainText(/Chaos 2.*Imperium 1.*Xenos 0/)
  await expect(page.getByRole('list', { name: 'Players’ standings' })).toContainText('Ash 1 won, 0 drawn, 0 lost')
  await getSidePanel(page)
    .getByRole('button', { name: /To Chaos/ })
    .click()
  await clickButton(page, 'Adjust Influence of Xenos')
  await submitField(page, 'Change by', '3')
  await expect(getSidePanel(page)).toContainText(/Owner\s*Xenos/)
  await page
    .getByRole('button', { name: /projector/i })
    .first()
    .click()
  const projector = await app.waitForProjector()
  await expect(projector.getByRole('list', { name: 'Standings' }).first()).toContainText(/^1Xenos2Cog/)
})
