import type { Page } from '@playwright/test'
import { strToU8, zipSync } from 'fflate'
import { APP_TEXT, MARSHAL, RIFLES, createRosterXml } from '../support/formats/rosters'
import { createMalacusCampaign, createTestCampaign } from '../support/campaign-driver'
import { expectAccessible } from '../support/e2e/controls'
import { expect, test } from '../support/e2e/app-driver'
import { clickOnMap } from '../support/e2e/map'

/** Two armies are called Vanguard. */
const createFrontCampaign = () =>
  createTestCampaign({ a: '1r* 1 1 1 2 2 2 2p*' }, [
    ['a_1', 'a_3'],
    ['a_6', 'a_8'],
  ]).dispatch({ type: 'renameArmy', army: 'p2-1', name: 'Vanguard' }).history

const findButton = (page: Page, name: string | RegExp) => page.getByRole('button', { name })
const attachFile = (page: Page, name: string, buffer: Uint8Array) =>
  page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(buffer) })

test('orders are previewed, fixed and accepted as one undo step', async ({ app }) => {
  const page = await app.openCampaign(createFrontCampaign())
  await findButton(page, 'Paste or import').click()
  const dialog = page.getByRole('dialog')
  await attachFile(page, 'old.csv', Buffer.from('Armée;To', 'latin1'))
  await expect(dialog.getByRole('alert')).toContainText('Save it as UTF-8')
  await attachFile(page, 'form.csv', strToU8('Player;Army;To\nBlue;Rearguard;A 2\n'))
  await dialog.getByRole('textbox').fill('Evening all\nVanguard to A 4\nBulwark to A 8')
  await expect(dialog).toContainText('Ash and Blue each have an army called Vanguard')
  await expect(dialog).toContainText('A 8 is too far')
  await expect(dialog.getByRole('status').last()).toHaveText('1 order ready, 2 rows not taken')
  await expectAccessible(page)

  await dialog.getByRole('combobox', { name: 'Army for line 2' }).fill('ash')
  await page.getByRole('option', { name: 'Vanguard (Ash)' }).click()
  await expect(dialog).toContainText('3 steps, fuelled by A 1')
  await findButton(page, 'Change the order for Bulwark').click()
  await clickOnMap(dialog, 'a_2')
  await findButton(page, 'Accept 3 orders').click()
  await expect(page.getByText('Waiting for Blue.')).toBeVisible()
  expect((await app.readSavedHistory()).campaign.orders).toMatchObject({
    'p1-1': { to: 'a_4' },
    'p1-2': { to: 'a_2' },
    'p2-2': { to: 'a_2' },
  })

  await findButton(page, 'Copy reminder').click()
  await expect
    .poll(() => app.electronApp.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('Blue: Vanguard (on A 6)')
  await page.getByRole('button', { name: 'Undo', exact: true }).click()
  await expect(page.getByText('Waiting for Ash and Blue.')).toBeVisible()
  expect((await app.readSavedHistory()).campaign.orders).toEqual({})
})

test('sealed orders are shown as in and legal, and their destinations nowhere', async ({ app }) => {
  const page = await app.openCampaign(createFrontCampaign())
  await findButton(page, 'Paste or import').click()
  await page.getByRole('switch', { name: 'Sealed' }).check()
  await page.getByRole('textbox', { name: 'Paste sealed orders' }).focus()
  await page.keyboard.insertText('Ash: Vanguard to A 4\nBulwark to A 7\nsomething about A 4')
  await expect(page.getByRole('dialog')).toContainText('In and legal')
  await expect(page.getByRole('dialog')).toContainText('That move is not legal')
  await expectAccessible(page)
  expect(await page.content()).not.toMatch(/\bA [47]\b|a_[47]/)

  await findButton(page, 'Accept 1 sealed order').click()
  await page.getByRole('group', { name: 'Orders given' }).getByText('Vanguard').click()
  expect((await app.readSavedHistory()).campaign.orders).toMatchObject({ 'p1-1': { to: 'a_4', sealed: true } })
  expect(await page.locator('body').innerText()).not.toMatch(/\bA 4\b/)
})

async function openListDialog(page: Page) {
  await page.getByRole('navigation').getByText('Forces').click()
  await findButton(page, 'Import army list').first().click()
  return page.getByRole('dialog')
}

test('a Crusade list is filled in, held to its supply, and later matched with a newer one', async ({ app }) => {
  const page = await app.openCampaign(createMalacusCampaign(2, 'crusadeMap').history)
  const dialog = await openListDialog(page)
  await attachFile(page, 'cut.ros', strToU8(createRosterXml([MARSHAL]).slice(0, -50)))
  await expect(dialog.getByRole('alert')).toContainText('cut.ros: That army list is cut off')
  await dialog.getByRole('textbox').fill(APP_TEXT.replace('1,265', '1,285'))
  await findButton(page, 'Preview').click()
  await expect(dialog).toContainText('total as 1,285 points, but its units add up to 1,265')
  await expect(dialog).toContainText('65 points over its Supply Limit')
  await expectAccessible(page)
  await dialog.getByRole('checkbox', { name: 'Raise the Supply Limit to 1,265' }).check()
  await dialog.getByRole('textbox', { name: 'Keywords: Furnace Titan' }).fill('vehicle, titanic')
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(dialog).toBeHidden()
  const readUnits = async () => Object.values((await app.readSavedHistory()).campaign.crusade.forces.p1!.units)
  const first = await readUnits()
  expect(first).toMatchObject([{ name: 'Ash Marshal' }, { models: 10 }, { keywords: ['Vehicle', 'Titanic'] }])

  await openListDialog(page)
  await attachFile(
    page,
    'new.rosz',
    zipSync({ 'new.ros': strToU8(createRosterXml([MARSHAL, { ...RIFLES, pts: -20 }])) }),
  )
  await expect(dialog).toContainText('Points 105 → 85')
  await dialog.getByRole('checkbox', { name: /Remove Furnace Titan/ }).check()
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(dialog).toBeHidden()
  expect(await readUnits()).toMatchObject([
    { id: first[0]!.id, name: 'Old Soot & Sons' },
    { id: first[1]!.id, points: 85 },
  ])
  await page.getByRole('button', { name: 'Undo', exact: true }).click()
  await expect.poll(readUnits).toEqual(first)
})

test('a Classic army takes a list from a dropped file', async ({ app }) => {
  const page = await app.openCampaign(createMalacusCampaign(2).history)
  const dialog = await openListDialog(page)
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([text], 'list.ros'))
      return transfer
    },
    createRosterXml([MARSHAL, RIFLES]),
  )
  await dialog.getByRole('textbox').dispatchEvent('drop', { dataTransfer })
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(dialog).toBeHidden()
  const { units } = (await app.readSavedHistory()).campaign.classic.forces['p1-1']!
  expect(Object.values(units).map(({ name }) => name)).toEqual(['Old Soot & Sons', 'Cinder Rifles'])
})
