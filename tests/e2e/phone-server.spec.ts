import { expect, type Page } from '@playwright/test'
import { formatSubmissionMessage } from '@shared/formats/submission/message'
import { getPlayerPrompts } from '@shared/formats/submission/answers'
import { PHONE_PATHS } from '@shared/ipc/phone-protocol'
import { getBattlePhotos } from '@shared/model/pictures'
import { createPlayerView } from '@shared/views/player/player-view'
import { readFileSync } from 'node:fs'
import { createLeague } from '../support/crusade/crusade-driver'
import { test } from '../support/e2e/app-driver'
import { clickButton, expectAccessible } from '../support/e2e/controls'
import { getPhonesPanel, startPhoneServer } from '../support/e2e/phones'
import { createTestReport, createTestSubmission } from '../support/formats/submissions'
import { PhoneClient } from '../support/phones/phone-client'

function createPairedLeague(playerCount: number) {
  const driver = createLeague(playerCount)
  for (let number = 1; number <= playerCount; number++) driver.addUnit(`p${number}`, `Squad ${number}`)
  for (let number = 1; number < playerCount; number += 2) driver.pairBattle([`p${number}`], [`p${number + 1}`])
  /** The unit is destroyed, and its Out of Action test is left unanswered. */
  const createHalf = (number: number) =>
    createTestReport(driver.campaign, `p${number}`, {
      force: { units: [{ unit: `squad${number}`, destroyed: true, kills: 1 }], marked: `squad${number}` },
    })
  return { driver, createHalf }
}

const openInbox = (page: Page) => clickButton(page.getByRole('navigation', { name: 'Screens' }), /^Inbox/)

async function joinPhones(port: number, players: string[]) {
  const phones = players.map(() => new PhoneClient(port))
  for (const [index, phone] of phones.entries()) await phone.joinAs(players[index], { 'User-Agent': 'iPhone' })
  return phones
}

async function connectTwoPhones(page: Page) {
  const phones = await joinPhones(await startPhoneServer(page), ['p1', 'p2'])
  await clickButton(page, 'Confirm 2 devices')
  for (const phone of phones) await phone.waitUntil(() => phone.view)
  await clickButton(getPhonesPanel(page), 'Close')
  return phones
}

test('one click confirms twelve devices, a second claim stands out, and a revoked device is cut off', async ({
  app,
}) => {
  const { driver, createHalf } = createPairedLeague(12)
  const page = await app.openCampaign(driver.history)
  const port = await startPhoneServer(page)
  const phones = await joinPhones(port, Object.keys(driver.campaign.players))
  await clickButton(page, 'Confirm 12 devices')
  for (const phone of phones) await phone.waitUntil(() => phone.view)
  expect(phones[2].view).toEqual(createPlayerView(driver.history, 'p3'))

  const [ash, blue] = phones
  const [claimant] = await joinPhones(port, ['p1'])
  const waitingRow = page.getByRole('list', { name: 'Waiting devices' }).getByRole('listitem')
  await expect(waitingRow).toContainText(`Name claimed twiceiPhone ${claimant.session!.device!.code}`)
  await expect(page.getByRole('button', { name: /^Confirm \d/ })).toHaveCount(0)
  await expectAccessible(page)
  await clickButton(waitingRow, /^Refuse Ash/)
  await claimant.waitUntil(() => claimant.session?.device?.state === 'revoked')
  expect(claimant.receivedText).not.toContain('Squad')

  expect((await blue.sendSubmission(createHalf(2))).status).toBe(200)
  await clickButton(page, /^Revoke Blue/)
  await blue.waitUntil(() => blue.session?.device?.state === 'revoked')
  expect((await blue.sendSubmission(createHalf(2))).status).toBe(403)
  await clickButton(getPhonesPanel(page), 'Close')
  await expect(page.getByRole('navigation', { name: 'Screens' })).toContainText('Inbox1')

  await clickButton(page, 'Projector')
  const projector = await app.waitForProjector()
  await expect(projector.getByRole('img', { name: `QR code for http://127.0.0.1:${port}` })).toBeVisible()
  await ash.sendSubmission(createHalf(1))
  await expect(projector.getByRole('heading', { name: '2 of 12 reported' })).toBeVisible()
  await expect(projector.getByRole('list', { name: 'Reports' }).locator('[data-reported]')).toHaveText(['Ash', 'Blue'])

  await app.clickMenuItem('close')
  await ash.waitUntil(() => !ash.isConnected)
  await expect(ash.sendRequest('/')).rejects.toThrow('ECONNREFUSED')
})

test('a killed app keeps its devices, its port and every acknowledged submission', async ({ app }) => {
  const { driver, createHalf } = createPairedLeague(2)
  const [ash, blue] = await connectTwoPhones(await app.openCampaign(driver.history))
  const story = createTestSubmission(driver.campaign, 'p2', { kind: 'story', battle: driver.battle.id, text: 'Rout' })
  await openInbox(app.page)
  await app.page
    .getByLabel('Paste players’ messages')
    .fill(formatSubmissionMessage(createPlayerView(driver.history, null), story))
  await expect(app.page.getByText('1 message added to the inbox.')).toBeVisible()
  const half = createHalf(1)
  expect((await ash.sendSubmission(half)).json).toEqual({ state: 'waiting' })
  await app.kill()

  const page = await app.restart()
  await expect(page.getByRole('navigation', { name: 'Screens' })).toContainText('Inbox2')
  await expect(ash.sendRequest('/')).rejects.toThrow('ECONNREFUSED')
  expect(await startPhoneServer(page)).toBe(ash.port)
  await clickButton(getPhonesPanel(page), 'Close')
  for (const phone of [ash, blue]) await phone.openStream()
  await Promise.all([ash.sendSubmission(half), ash.sendSubmission(half), blue.sendSubmission(createHalf(2))])
  await expect(page.getByRole('navigation', { name: 'Screens' })).toContainText('Inbox3')

  await openInbox(page)
  await clickButton(page.getByRole('article', { name: 'Story from Blue' }), 'Return…')
  await page.getByLabel('Note').fill('Longer, please.')
  await clickButton(page.getByRole('dialog'), 'Return')
  await blue.waitUntil(() => blue.statuses?.[story.id]?.state === 'returned')
  await clickButton(page.getByRole('article', { name: /^Report/ }), 'Accept')
  await ash.waitUntil(() => ash.statuses?.[half.id]?.state === 'accepted')
  expect((await ash.sendSubmission(half)).json).toEqual({ state: 'accepted' })
  await expect.poll(() => ash.view).toEqual(createPlayerView(await app.readSavedHistory(), 'p1'))
  await app.clickMenuItem('undo')
  await ash.waitUntil(() => ash.statuses?.[half.id]?.state === 'waiting')
  expect(readFileSync(app.getCampaignPath(), 'utf8')).not.toContain(ash.cookie.split('=')[1])
})

test('a phone rolls the app’s dice for its own prompt, and sends a photo', async ({ app }) => {
  const { driver, createHalf } = createPairedLeague(2)
  const page = await app.openCampaign(driver.history)
  const [ash, blue] = await connectTwoPhones(page)
  await ash.sendSubmission(createHalf(1))
  await blue.sendSubmission(createHalf(2))
  await openInbox(page)
  await clickButton(page.getByRole('article', { name: /^Report/ }), 'Accept')

  const findPrompt = () => getPlayerPrompts(ash.view!.rulesState, 'p1')[0]?.prompt.id
  await ash.waitUntil(findPrompt)
  const prompt = findPrompt()
  const roll = createTestSubmission(driver.campaign, 'p1', { kind: 'answer', prompt, answer: null })
  await ash.sendSubmission(roll)
  await ash.waitUntil(() => ash.statuses?.[roll.id]?.state === 'accepted')
  expect(findPrompt()).not.toBe(prompt)

  const battle = driver.battle.id
  const base64 = readFileSync('assets/icon/window.png', 'base64')
  await ash.sendSubmission(createTestSubmission(driver.campaign, 'p1', { kind: 'photo', battle, base64 }))
  await clickButton(page.getByRole('article', { name: /^Photo/ }), 'Accept')
  await expect.poll(async () => getBattlePhotos((await app.readSavedHistory()).campaign, battle).length).toBe(1)
  const [{ image }] = getBattlePhotos((await app.readSavedHistory()).campaign, battle)
  await blue.waitUntil(() => JSON.stringify(blue.view).includes(image))
  expect((await blue.sendRequest(PHONE_PATHS.images + image)).headers['content-type']).toMatch(/^image\//)
})
