import type { Page } from '@playwright/test'
import { createDecree } from '@shared/game/commands'
import { appendEachCommand, createBorderHistory } from '../support/views/projector-campaigns'
import { expect, test, type AppDriver } from '../support/e2e/app-driver'
import { startDragOnMap, clickOnMap, dragOnMap, getMapPoint } from '../support/e2e/map'

const readOrders = async (app: AppDriver) =>
  Object.fromEntries(
    Object.entries((await app.readSavedHistory()).campaign.orders).map(([army, order]) => [army, order.to]),
  )

/** The pixels of the layer that holds the arrows and armies. */
const readTokenLayerPixels = (page: Page) =>
  page
    .locator('[data-map] canvas')
    .nth(1)
    .evaluate((canvas: any) => canvas.toDataURL())

test('dragging previews a move, writes the order, and cancels it at home', async ({ app }) => {
  const page = await app.openCampaign(createBorderHistory())
  await startDragOnMap(page, 'Spear', 'mp_g4')
  await expect(page.getByText('2 steps, fuelled by MP B2')).toBeVisible()
  await expect(page.getByText('Must challenge East here')).toBeVisible()
  await page.mouse.up()
  await expect.poll(() => readOrders(app)).toEqual({ 'p1-1': 'mp_g4' })

  await dragOnMap(page, 'Spear', 'mp_e4')
  await expect.poll(() => readOrders(app)).toEqual({})
})

test('an illegal drop says why, and Escape abandons a drag', async ({ app }) => {
  const page = await app.openCampaign(createBorderHistory())
  await dragOnMap(page, 'Stray', 'mp_i3')
  await expect(page.getByText(/Stray can draw on no refinery/)).toBeVisible()
  await dragOnMap(page, 'Reserve', 'or_c3')
  await expect(page.getByText(/OR C3 is locked/)).toBeVisible()

  await startDragOnMap(page, 'Spear', 'mp_e5')
  await page.keyboard.press('Escape')
  await page.mouse.up()
  expect(await readOrders(app)).toEqual({})
})

test('two clicks, or the keyboard alone, give an order', async ({ app }) => {
  const page = await app.openCampaign(createBorderHistory())
  await clickOnMap(page, 'Shield')
  await clickOnMap(page, 'mp_g5')
  await expect.poll(() => readOrders(app)).toEqual({ 'p2-1': 'mp_g5' })

  await page.mouse.move(0, 0)
  await page.getByRole('application', { name: 'Campaign map' }).focus()
  const selectionHint = page.getByText(/^Choose a hex for/)
  for (let presses = 0; presses < 4; presses++) {
    await page.keyboard.press('n')
    if ((await selectionHint.innerText()).endsWith('Spear')) break
  }
  await page.keyboard.press('ArrowDown')
  await expect(page.getByText('City MP E5, West')).toBeAttached()
  await page.keyboard.press('Enter')
  await expect.poll(() => readOrders(app)).toEqual({ 'p2-1': 'mp_g5', 'p1-1': 'mp_e5' })
})

test('a question about a hex is answered by clicking a lit one', async ({ app }) => {
  const page = await app.openCampaign(
    appendEachCommand(createBorderHistory(), createDecree('Reinforcements.', { type: 'grantArmy', player: 'p1' })),
  )
  await clickOnMap(page, 'mp_h4')
  await expect(page.getByText('MP H4 is not one of the choices')).toBeVisible()
  await clickOnMap(page, 'mp_b3')
  await expect.poll(async () => (await app.readSavedHistory()).campaign.armies['p1-3']?.hex).toBe('mp_b3')
})

test('an order has an arrow unless it is sealed', async ({ app }) => {
  const sealed = { type: 'order', army: 'p1-1', to: 'mp_g4', sealed: true }
  const page = await app.openCampaign(
    appendEachCommand(createBorderHistory(), sealed, { type: 'order', army: 'p2-1', to: 'mp_g5' }),
  )
  await getMapPoint(page, 'Spear')
  await page.evaluate(() => document.fonts.ready)
  const both = await readTokenLayerPixels(page)
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect.poll(() => readTokenLayerPixels(page)).not.toBe(both)
  const sealedOnly = await readTokenLayerPixels(page)
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect.poll(() => readOrders(app)).toEqual({})
  expect((await readTokenLayerPixels(page)) === sealedOnly).toBe(true)
})

test('the wheel zooms about the pointer, the ground pans, and one key fits', async ({ app }) => {
  const page = await app.openCampaign(createBorderHistory())
  const getHexSpacing = async () => (await getMapPoint(page, 'mp_c4')).y - (await getMapPoint(page, 'mp_c3')).y
  const getOffsetDistance = async (x: number, y: number) => {
    const currentPoint = await getMapPoint(page, 'mp_c3')
    return Math.hypot(currentPoint.x - x, currentPoint.y - y)
  }
  const [{ x, y }, fittedSpacing] = [await getMapPoint(page, 'mp_c3'), await getHexSpacing()]
  await page.mouse.move(x, y)
  await page.mouse.wheel(0, -200)
  await expect.poll(getHexSpacing).toBeGreaterThan(fittedSpacing * 1.3)
  expect(await getOffsetDistance(x, y)).toBeLessThan(2)

  await page.mouse.down()
  await page.mouse.move(x + 150, y + 60, { steps: 3 })
  await page.mouse.up()
  expect(await getOffsetDistance(x + 150, y + 60)).toBeLessThan(2)

  await page.keyboard.press('0')
  await expect.poll(() => getOffsetDistance(x, y)).toBeLessThan(1)
})

test('the supply overlay tells who is cut off, and previews supply while dragging', async ({ app }) => {
  const page = await app.openCampaign(createBorderHistory())
  await page.getByRole('button', { name: 'Supply', exact: true }).click()
  const { x, y } = await getMapPoint(page, 'Stray')
  await page.mouse.move(x, y)
  await expect(page.getByText('Cut off from supply')).toBeVisible()
  await startDragOnMap(page, 'Spear', 'mp_f4')
  await expect(page.getByText('Supplied by 2 refineries and 2 factories')).toBeVisible()
})

test('the canvas follows the display’s pixel ratio', async ({ app }) => {
  const page = await app.openCampaign(createBorderHistory())
  const getPixelRatio = () =>
    page
      .locator('[data-map] canvas')
      .first()
      .evaluate((canvas: any) => canvas.width / canvas.offsetWidth)
  await expect.poll(getPixelRatio).toBe(1)
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setDeviceMetricsOverride', { width: 0, height: 0, deviceScaleFactor: 2, mobile: false })
  await expect.poll(getPixelRatio).toBe(2)
})
