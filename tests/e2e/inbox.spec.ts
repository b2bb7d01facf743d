import { expect, type Page } from '@playwright/test'
import { formatSubmissionMessage } from '@shared/formats/submission/message'
import type { Submission } from '@shared/formats/submission/schema'
import type { History } from '@shared/history/history'
import { createPlayerView } from '@shared/views/player/player-view'
import { createPlayedOutcome } from '../support/campaign-driver'
import { createAddUnitCommand, createLeague } from '../support/crusade/crusade-driver'
import { test } from '../support/e2e/app-driver'
import { clickButton, expectAccessible, openScreen } from '../support/e2e/controls'
import { createDiceAnswer, createTestReport, createTestSubmission } from '../support/formats/submissions'
import { createBorderHistory } from '../support/views/projector-campaigns'

const formatChat = (history: History, ...submissions: Submission[]) =>
  submissions
    .map((submission) => formatSubmissionMessage(createPlayerView(history, null), submission))
    .join('\nGood game!\n')

const pasteText = (page: Page, text: string) => page.getByLabel('Paste players’ messages').fill(text)

/** Player `pN` has the unit `Squad N`, and is paired with their neighbour. */
function createPairedLeague(playerCount: number) {
  const driver = createLeague(playerCount)
  for (let number = 1; number <= playerCount; number++) driver.addUnit(`p${number}`, `Squad ${number}`)
  for (let number = 1; number < playerCount; number += 2) driver.pairBattle([`p${number}`], [`p${number + 1}`])
  const createHalf = (number: number, winner = 0) =>
    createTestReport(
      driver.campaign,
      `p${number}`,
      {
        outcome: { ...createPlayedOutcome(winner), scores: winner === 0 ? [72, 48] : [48, 72] },
        force: { units: [{ unit: `squad${number}`, destroyed: true, kills: 2 }], marked: `squad${number}` },
      },
      [createDiceAnswer(4)],
    )
  return { driver, createHalf }
}

test('a night of six battles takes three inputs', async ({ app }) => {
  const { driver, createHalf } = createPairedLeague(12)
  const chat = formatChat(driver.history, ...Array.from({ length: 12 }, (_, index) => createHalf(index + 1)))
  const page = await app.openCampaign(driver.history)
  await openScreen(page, 'Inbox')
  await pasteText(page, chat)
  await expect(page.getByRole('navigation', { name: 'Screens' })).toContainText('Inbox12')
  await clickButton(page, 'Accept all that agree (6)')
  await expect(page.getByText('Nothing is waiting')).toBeVisible()
  await pasteText(page, chat)
  await expect(page.getByText('12 messages already accepted.')).toBeVisible()
  await app.waitUntilSaved()
  const { campaign } = await app.readSavedHistory()
  expect(Object.values(campaign.battles).map(({ status }) => status)).toEqual(Array(6).fill('settled'))
  await app.clickMenuItem('undo')
  await expect(page.getByRole('article', { name: 'Report of Player 11 v Player 12' })).toBeVisible()
})

test('the master settles a dispute, completes a half, edits a roster change and returns a story', async ({ app }) => {
  const { driver, createHalf } = createPairedLeague(6)
  const actions = [createAddUnitCommand('p1', 'Scouts'), createAddUnitCommand('p1', 'Veterans', 'Infantry', { xp: 30 })]
  const roster = createTestSubmission(driver.campaign, 'p1', { kind: 'roster', actions })
  const story = createTestSubmission(driver.campaign, 'p5', {
    kind: 'story',
    battle: driver.battle.id,
    text: '<b>Rout</b>',
  })
  const chat = formatChat(
    driver.history,
    createHalf(1),
    createHalf(2, 1),
    createHalf(4),
    createHalf(5),
    createHalf(6),
    roster,
    story,
  )
  const page = await app.openCampaign(driver.history)
  await openScreen(page, 'Inbox')
  await pasteText(page, `${chat}\n${formatChat(driver.history, createHalf(3)).slice(0, -30)}`)
  await expect(page.getByText('The message from Cog (battle report) was cut short or altered.')).toBeVisible()
  await expect(page.getByText('They differ on who won and the score.')).toBeVisible()
  await expectAccessible(page)

  await clickButton(page.getByRole('group', { name: 'Report from Blue' }), 'Use this result')
  await clickButton(page.getByRole('article', { name: 'Roster change from Ash' }), 'Edit…')
  await page.getByText('Adding Veterans.').click()
  await clickButton(page.getByRole('dialog'), 'Accept')
  const storyCard = page.getByRole('article', { name: 'Story from Player 5' })
  await expect(storyCard).toContainText('<b>Rout</b>')
  await clickButton(storyCard, 'Return…')
  await page.getByLabel('Note').fill('A little more, please.')
  await clickButton(page.getByRole('dialog'), 'Return')
  await expect(storyCard).toBeHidden()

  await clickButton(page, 'Enter the rest here…')
  await page
    .getByRole('dialog')
    .getByRole('checkbox', { name: /Squad 3.*destroyed|destroyed.*Squad 3/i })
    .check({ force: true })
  await expectAccessible(page)
  await clickButton(page.getByRole('dialog'), 'Accept')
  await expect(page.getByText('Cog v Dusk: Out of Action test for Squad 3')).toBeVisible()
  await app.waitUntilSaved()
  const { campaign } = await app.readSavedHistory()
  expect(campaign.battles['t1-p1-p2']).toMatchObject({ status: 'settled', victor: 1 })
  expect(Object.keys(campaign.crusade.forces.p1!.units)).toEqual(['squad1', 'scouts'])
  expect(campaign.submissions.heldAnswers['t1-p3-p4']!.answers).toMatchObject([
    { player: 'p4', answer: { faces: [4] } },
  ])

  await clickButton(page, 'Open the battle')
  await expect(page.getByText('Out of Action test for Squad 3').first()).toBeVisible()
  await page.keyboard.press('5')
  await expect.poll(async () => (await app.readSavedHistory()).campaign.battles['t1-p3-p4']!.status).toBe('settled')
})

test('pasted orders stay sealed, and typed order lines go to the orders import', async ({ app }) => {
  const history = createBorderHistory()
  const orders = createTestSubmission(history.campaign, 'p1', {
    kind: 'orders',
    orders: [{ army: 'p1-1', to: 'mp_e5' }],
  })
  const page = await app.openCampaign(history)
  await openScreen(page, 'Inbox')
  await pasteText(page, `${formatChat(history, orders)}\nShield to MP G5`)
  await expect(page.getByRole('article', { name: 'Orders from West' })).toContainText('1 sealed order.')
  await clickButton(page, 'Review…')
  await expect(page.locator('body')).not.toContainText(/E5|G5/)
  await clickButton(page, 'Accept 1 sealed order')
  await clickButton(page, 'Accept all that agree (1)')
  await expect(page.getByText('Nothing is waiting')).toBeVisible()
  await app.waitUntilSaved()
  expect((await app.readSavedHistory()).campaign.orders).toMatchObject({
    'p1-1': { to: 'mp_e5', sealed: true },
    'p2-1': { to: 'mp_g5', sealed: true },
  })
})

test('the master writes the lore of a force and a unit', async ({ app }) => {
  const page = await app.openCampaign(createPairedLeague(2).driver.history)
  await openScreen(page, 'Forces')
  for (const [name, lore] of [
    ['Ash', 'Exiles of the burning moon.'],
    ['Squad 1', 'The first ashore.'],
  ] as const) {
    await clickButton(page, `More for ${name}`)
    await page.getByRole('menuitem', { name: 'Lore…' }).click()
    await page.getByRole('textbox', { name: 'Lore' }).fill(lore)
    await clickButton(page.getByRole('dialog'), 'Save')
    await expect(page.getByRole('main')).toContainText(lore)
  }
})
