import type { Locator, Page } from '@playwright/test'
import { createLeague } from '../support/crusade/crusade-driver'
import { createBlankCampaign, createPlayedOutcome } from '../support/campaign-driver'
import { getButton, openScreen, clickButton, getSidePanel } from '../support/e2e/controls'
import { expect, test, type AppDriver } from '../support/e2e/app-driver'
import { getMapPoint } from '../support/e2e/map'

/** Sends a double click whose second half lands after `waitForUpdate`, on whatever the first half displayed. */
async function doubleClickAt(page: Page, { x, y }: { x: number; y: number }, waitForUpdate: () => Promise<unknown>) {
  await page.mouse.click(x, y)
  await waitForUpdate()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
}

async function getCenter(control: Locator) {
  await control.hover()
  const { x, y, width, height } = (await control.boundingBox())!
  return { x: x + width / 2, y: y + height / 2 }
}

async function getEntryCount(app: AppDriver) {
  // React Aria activates a press whose click never arrived from an 80 ms timer. Timers fire in order.
  await app.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)))
  return (await app.readSavedHistory()).entries.length
}

test('a double click performs one step on a button and on the map, but counts twice on Undo', async ({ app }) => {
  const page = await app.openCampaign(createBlankCampaign(2, { preset: 'crusadeMap' }).history)
  await clickButton(page, 'Start the draft')
  const entryCount = await getEntryCount(app)

  await doubleClickAt(page, await getMapPoint(page, 'mp_c2'), () => expect(getSidePanel(page)).toContainText('Blue'))
  await doubleClickAt(page, await getCenter(getButton(page, 'Draft the rest')), () =>
    expect(getSidePanel(page)).toContainText('Ash picks a capital'),
  )
  expect(await getEntryCount(app)).toBe(entryCount + 2)
  await expect(getSidePanel(page)).toContainText('Ash picks a capital')

  // The same hex is a legal answer to the next prompt, which places an army.
  await doubleClickAt(page, await getMapPoint(page, 'mp_c2'), () =>
    expect(getSidePanel(page)).not.toContainText('Ash picks a capital'),
  )
  expect(await getEntryCount(app)).toBe(entryCount + 3)

  await getButton(page, 'Undo').dblclick()
  expect(await getEntryCount(app)).toBe(entryCount + 1)

  await clickButton(page, 'Finish set-up')
  await doubleClickAt(page, await getCenter(getButton(page, 'Process orders')), () =>
    expect(getButton(page, 'Propose the rest')).toBeVisible(),
  )
  expect(await getEntryCount(app)).toBe(entryCount + 3)

  await openScreen(page, 'Forces')
  await getButton(page, /^Increase Supply Limit/).dblclick({ delay: 50 })
  expect(await getEntryCount(app)).toBe(entryCount + 4)
})

test('a double click or a held key answers one prompt, and separate key presses answer one each', async ({ app }) => {
  const unitNames = ['Spears', 'Bows', 'Riders', 'Guard', 'Scouts', 'Lancers', 'Pikes']
  const driver = createLeague()
  for (const name of unitNames) driver.addUnit('p2', name)
  driver.recordResult(
    createPlayedOutcome(0),
    Object.fromEntries(unitNames.map((name) => [name.toLowerCase(), { destroyed: true }])),
  )
  const page = await app.openCampaign(driver.history)
  await openScreen(page, 'Battles')
  const entryCount = await getEntryCount(app)
  const prompt = page.locator('[data-prompt]')

  await expect(prompt).toContainText('Out of Action test for Spears')
  await page.keyboard.type('444')
  await expect(prompt).toContainText('Out of Action test for Guard')

  for (let repeatCount = 0; repeatCount < 4; repeatCount++) await page.keyboard.down('5')
  await page.keyboard.up('5')
  await expect(prompt).toContainText('Out of Action test for Scouts')

  await prompt.getByRole('button', { name: /^Die showing 6/ }).focus()
  for (let repeatCount = 0; repeatCount < 4; repeatCount++) await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  expect(await getEntryCount(app)).toBe(entryCount + 5)

  await prompt.getByRole('button', { name: /^Die showing 6/ }).dblclick({ delay: 50 })
  expect(await getEntryCount(app)).toBe(entryCount + 6)

  await page.keyboard.press('1')
  await doubleClickAt(page, await getCenter(prompt.getByRole('button', { name: /^Battle Scar/ })), () =>
    expect(prompt).toContainText('Battle Scar for'),
  )
  expect(await getEntryCount(app)).toBe(entryCount + 8)
})

test('the muster that is confirmed is the one displayed', async ({ app }) => {
  const driver = createLeague()
    .addUnit('p1', 'Spears', 'Infantry', { points: 300 })
    .addUnit('p1', 'Engine', 'Vehicle', { points: 400 })
    .addUnit('p2', 'Riders')
    .pairBattle(['p1'], ['p2'], 500)
  const page = await app.openCampaign(driver.history)
  const engine = page.getByRole('checkbox', { name: 'Engine' })
  await openScreen(page, 'Battles')
  await clickButton(page, 'Muster the forces')
  await engine.check()
  await expect(getButton(page, 'Confirm the musters')).toBeDisabled()
  await clickButton(page, 'Discard changes')
  await clickButton(page, 'Confirm the musters')

  await page.getByRole('tab', { name: 'Muster' }).click()
  await engine.check()
  await expect(getButton(page, 'Enter the result')).toBeDisabled()
  await page.getByRole('tab', { name: 'Result' }).click()
  await expect(page.getByText('The changes to the muster of Ash are not confirmed.')).toBeVisible()

  // Raising the limit makes the pending list legal without saving it.
  await page.getByRole('tab', { name: 'Brief' }).click()
  await page.getByRole('textbox', { name: /^Points/ }).fill('1000')
  await page.getByRole('tab', { name: 'Muster' }).click()
  await expect(engine).toBeChecked()
  await clickButton(page, 'Confirm the musters')
  const { entries } = await app.readSavedHistory()
  expect(entries.at(-1)!.commands).toMatchObject([{ type: 'muster', player: 'p1', units: ['spears', 'engine'] }])

  await page.getByRole('tab', { name: 'Result' }).click()
  await getButton(page, 'One more: Kills of Spears').dblclick()
  await expect(page.getByRole('textbox', { name: 'Kills of Spears' })).toHaveValue('2')
})
