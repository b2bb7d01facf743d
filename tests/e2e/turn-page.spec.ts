import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { getMovementRange } from '@shared/rules/map/movement'
import { createSampleHistory } from '@shared/sample'
import { CampaignDriver } from '../support/campaign-driver'
import { clickButton, openScreen } from '../support/e2e/controls'
import { expect, type AppDriver } from '../support/e2e/app-driver'
import { exportTurnPage, test } from '../support/e2e/phone-driver'

const NAME = '<b>=1+1</b>'
const STORY = '</script><img src=x onerror="document.title=1"> fell.'

function createCampaignWithSecrets() {
  const terms = { title: 'SECRET objective', text: 'SECRET text', scenario: null, hexes: 3 }
  return new CampaignDriver(createSampleHistory()).dispatch(
    { type: 'editPlayer', player: 'p4', details: { name: NAME } },
    { type: 'setTurnStory', turn: 4, story: STORY },
    { type: 'setNote', about: 'campaign', text: 'SECRET plan' },
    { type: 'setNote', about: 'p4', text: 'SECRET note' },
    { type: 'setObjective', player: 'p4', terms },
  )
}

async function exportPage(app: AppDriver) {
  return readFileSync(await exportTurnPage(app), 'utf8')
}

async function acceptMessages(page: Page, messages: string[], cardCount: number) {
  await openScreen(page, 'Inbox')
  await page.getByLabel('Paste players’ messages').fill(messages.join('\nGood game!\n'))
  await clickButton(page, `Accept all that agree (${cardCount})`)
  await expect(page.getByText('Nothing is waiting')).toBeVisible()
}

test('players send a battle, a purchase and orders from the exported page', async ({ app, phones }) => {
  const driver = createCampaignWithSecrets()
  const [first, second] = ['p4-1', 'p4-2'].map((id) => driver.campaign.armies[id]!)
  const [tapped, listed] = [first!, second!].map((army) => getMovementRange(driver.campaign, army).march[0]!)
  const opponent = driver.campaign.players.p1!.name
  const page = await app.openCampaign(driver.history)
  const path = await exportTurnPage(app)

  const preview = (await phones.openFile(path, { javascript: false })).page
  await expect(preview.getByText(STORY)).toBeVisible()
  await expect(preview.getByRole('heading', { name: 'Orders for turn 5' })).toBeVisible()
  await expect(preview.getByRole('navigation')).toHaveCount(0)

  const phone = await phones.openFile(path)
  await phone.expectUsable('names')
  await phone.openTab('News')
  await expect(phone.page.getByText(STORY)).toBeVisible()
  await expect(phone.page.getByRole('region', { name: 'Standings' })).toContainText(NAME)
  await expect(phone.page.locator('img, b:text-is("=1+1")')).toHaveCount(0)
  await phone.expectUsable('news')
  await phone.openTab('Map')
  await phone.expectUsable('map')
  const map = phone.page.getByRole('img', { name: 'Map' })
  const initialViewBox = await map.getAttribute('viewBox')
  await phone.press('Zoom in')
  await expect(map).not.toHaveAttribute('viewBox', initialViewBox!)

  await phone.openTab('To do')
  await phone.pickName(NAME)
  await phone.press(/^Give orders for turn 5/)
  await phone.press(`Choose on the map for ${first!.name}`)
  await phone.page.locator(`[data-hex=${tapped}]`).click()
  await phone.page.getByLabel(`Order for ${second!.name}`).selectOption(listed!)
  await phone.page.reload()
  await expect(phone.page.getByLabel(`Order for ${first!.name}`)).toHaveValue(tapped!)
  await phone.expectUsable('orders')
  const messages = [await phone.copyMessage('Copy my orders')]

  async function reportGame(enemy: string) {
    await phone.press(/^A game that you arranged/)
    await clickButton(phone.getGroup('Opponents'), enemy)
    await phone.expectUsable('arrange')
    await phone.press('Report this game')
    await phone.press('The battle is over')
    await phone.enterScores({ [NAME]: 60, [opponent]: 45 })
    await phone.press('Continue')
    if (await phone.getOpenStep().isVisible()) await phone.press('Leave the rest for later')
    messages.push(await phone.copyMessage())
  }
  await reportGame(opponent)
  await phone.openTab('Force')
  await phone.expectUsable('force')
  await phone.press(/^Increase Supply Limit/)
  messages.push(await phone.copyMessage('Copy my purchase'))
  await phone.press(/^Orders for turn 5/)
  await phone.expectUsable('message')
  await phone.press('Done')
  await phone.press('Pick another name')
  await phone.pickName(opponent)
  await expect(phone.getSentList()).toHaveCount(0)
  await reportGame(NAME)

  await acceptMessages(page, messages, 3)
  const { campaign } = await app.readSavedHistory()
  const before = driver.campaign.crusade.forces.p4!
  expect(campaign.orders).toMatchObject({ 'p4-1': { to: tapped }, 'p4-2': { to: listed } })
  expect(campaign.crusade.forces.p4).toMatchObject({
    victories: before.victories + 1,
    extraSupply: before.extraSupply + 200,
  })
})

test('the turn page and the tables hold no secret, fetch nothing, and are the same whatever the orders', async ({
  app,
}) => {
  const driver = createCampaignWithSecrets()
  const seed = 'SECRET seed'
  const replaceSeed = ({ history }: CampaignDriver) => ({
    ...history,
    first: { ...history.first, seed },
    campaign: { ...history.campaign, seed },
  })
  const page = await app.openCampaign(replaceSeed(driver))
  const html = await exportPage(app)
  expect(html).not.toContain('SECRET')
  expect(html).toContain('default-src &#x27;none&#x27;')
  const markup = html.slice(0, html.indexOf('<script>'))
  expect(markup).not.toMatch(/(src|href)="(?!#|data:)|url\((?!data:|#)/)
  for (const name of ['Standings', 'Battles', 'Rosters']) {
    await page.getByRole('button', { name: 'Export CSV' }).click()
    const csv = (await app.captureExport(`${name}.csv`, () => page.getByRole('menuitem', { name }).click())).toString()
    expect(csv).toContain(NAME)
    expect(csv).not.toContain('SECRET')
  }
  await app.openCampaign(
    replaceSeed(
      driver.dispatch(
        { type: 'cancelOrder', army: 'p1-1' },
        { type: 'order', army: 'p5-1', to: driver.campaign.armies['p5-1']!.hex },
      ),
    ),
    'Other',
  )
  expect(await exportPage(app)).toBe(html)
})
