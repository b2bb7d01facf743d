import { expect } from '@playwright/test'
import { createLeague } from '../support/crusade/crusade-driver'
import { test } from '../support/e2e/app-driver'
import { clickButton, openScreen } from '../support/e2e/controls'
import { getPhonesPanel, startPhoneServer } from '../support/e2e/phones'
import { createTestSubmission } from '../support/formats/submissions'
import { PhoneClient } from '../support/phones/phone-client'

test('automatic acceptance takes a purchase once, and leaves a photo for the master', async ({ app }) => {
  const { campaign, history, battle } = createLeague().pairBattle()
  const page = await app.openCampaign(history)
  const phone = new PhoneClient(await startPhoneServer(page))
  await phone.joinAs('p1')
  await clickButton(page, 'Confirm 1 device')
  await phone.waitUntil(() => phone.view)
  await clickButton(getPhonesPanel(page), 'Close')
  await openScreen(page, 'Inbox')
  await page.getByRole('switch', { name: 'Accept from phones automatically' }).check()

  const actions = [{ type: 'increaseSupply', force: 'p1' } as const]
  const purchase = createTestSubmission(campaign, 'p1', { kind: 'purchase', actions })
  await phone.sendSubmission(purchase)
  await phone.waitUntil(() => phone.statuses?.[purchase.id]?.state === 'accepted')
  await clickButton(page.getByRole('banner'), /^Undo/)
  await phone.waitUntil(() => phone.statuses?.[purchase.id]?.state === 'waiting')

  const base64 = (await page.screenshot({ type: 'jpeg' })).toString('base64')
  const photo = createTestSubmission(campaign, 'p1', { kind: 'photo', battle: battle.id, caption: 'The ford', base64 })
  await phone.sendSubmission(photo)
  await phone.sendSubmission(purchase)
  const photoCard = page.getByRole('article', { name: 'Photo from Ash' })
  await expect(photoCard.getByRole('img', { name: 'The ford' })).toBeVisible()
  await clickButton(photoCard, 'Accept')
  await expect(photoCard).toBeHidden()
  await expect(page.getByRole('article', { name: 'Purchase from Ash' })).toBeVisible()
  await app.waitUntilSaved()
  const saved = (await app.readSavedHistory()).campaign
  expect(Object.keys(saved.submissions.accepted)).toEqual([photo.id])
  expect(Object.values(saved.pictures.photos[battle.id]!)).toMatchObject([{ caption: 'The ford' }])
  phone.closeStream()
})
