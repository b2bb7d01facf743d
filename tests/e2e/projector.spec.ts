import type { Locator } from '@playwright/test'
import { createHistory, type History } from '@shared/history/history'
import { getHex } from '@shared/model/hexes'
import { createSampleHistory } from '@shared/sample'
import {
  appendEachCommand,
  createRefineryBattle,
  createBorderHistory,
  createPairedLeague,
  createPendingSabotage,
  SECRET_MARKERS,
  createAddClassicUnitCommand,
  createRefineryVictory,
  createStartedCampaign,
  addSecretMarkers,
} from '../support/views/projector-campaigns'
import { getButton, expectAccessible, clickButton, openScreen, submitField } from '../support/e2e/controls'
import { expect, test, type AppDriver } from '../support/e2e/app-driver'
import { clickOnMap, dragOnMap, getMapPoint } from '../support/e2e/map'

const SCENES = [
  'Tonight’s battles',
  'One battle',
  'One force',
  'Chart',
  'The story so far',
  'Blackout',
  'Map and standings',
]

/** Opens the projector, and records every message sent to it, starting with the full state. */
async function openProjector(app: AppDriver, history: History) {
  const page = await app.openCampaign(history)
  await clickButton(page, 'Projector')
  const projectorPage = await app.waitForProjector()
  await expect(projectorPage.locator('[data-scene]')).toBeVisible()
  await projectorPage.evaluate(() => {
    const messages: string[] = ((window as any).messages = [])
    ;(window as any).projector.listen((json: string) => messages.push(json))
  })
  const getMessages = () => projectorPage.evaluate<string[]>('messages')
  await expect.poll(async () => (await getMessages()).join()).toContain('"whole"')
  return { page, projectorPage, getMessages }
}

async function getEdges(locator: Locator) {
  return locator.evaluate((element) => element.getBoundingClientRect().toJSON())
}

/** Asserts that `locator` ends above the ticker, and within a tenth of the screen's height of it. */
async function expectToReachFooter(locator: Locator) {
  const ticker = await getEdges(locator.page().getByRole('marquee', { name: 'News' }))
  const gap = ticker.top - (await getEdges(locator)).bottom
  expect(gap).toBeGreaterThanOrEqual(0)
  expect(gap).toBeLessThan(ticker.bottom / 10)
}

test('every scene shows, and no planted secret reaches the window', async ({ app }) => {
  const { page, projectorPage, getMessages } = await openProjector(
    app,
    createRefineryBattle(addSecretMarkers(createBorderHistory())),
  )
  await clickButton(page, 'Scenes')
  await expect(page.getByRole('figure', { name: 'Preview' })).toContainText('Border War')
  await expectAccessible(page)
  const expectedTexts = [
    'Refinery MP H2',
    'The battle for Refinery MP H2',
    'Warlord trait',
    'Victory points by turn',
    'The story so far',
    /^$/,
    'Turn 1 · Battles',
  ]
  for (const [index, scene] of SCENES.entries()) {
    await clickButton(page, scene)
    await expect(projectorPage.locator('[data-scene]')).toContainText(expectedTexts[index]!)
    await expectAccessible(projectorPage)
  }
  const all = (await getMessages()).join()
  expect(all).toContain('Pikemen')
  for (const secret of SECRET_MARKERS) expect(all).not.toContain(secret)
})

test('an order sends nothing until it is processed; then the moves play, and an undo snaps', async ({ app }) => {
  const { page, projectorPage, getMessages } = await openProjector(app, createBorderHistory())
  const before = (await getMessages()).length
  await dragOnMap(page, 'Spear', 'mp_g4')
  await expect.poll(async () => (await app.readSavedHistory()).campaign.orders).toHaveProperty('p1-1')
  // Messages are ordered, so any message about the order would arrive before this ping.
  await page.keyboard.press('p')
  await expect.poll(async () => (await getMessages()).length).toBeGreaterThan(before)
  const ping = { kind: 'parts', hexes: [], parts: { cue: { number: 1, moves: [], handovers: [], ping: 'mp_g4' } } }
  expect(JSON.parse((await getMessages())[before]!)).toEqual(ping)

  const [map, initialPoint] = [projectorPage.locator('[data-map]'), await getMapPoint(projectorPage, 'Spear')]
  await expect(map).not.toHaveAttribute('data-playing')
  await clickButton(page, 'Process orders')
  await expect(map).toHaveAttribute('data-playing')
  expect((await getMapPoint(projectorPage, 'Spear')).x).toBeGreaterThan(initialPoint.x)

  await app.clickMenuItem('undo')
  await expect(projectorPage.getByText('Turn 1 · Orders')).toBeVisible()
  expect(await map.getAttribute('data-playing')).toBeNull()
  expect(await getMapPoint(projectorPage, 'Spear')).toEqual(initialPoint)
})

test('a conquest sweeps, unless motion is reduced', async ({ app }) => {
  const start = createBorderHistory()
  const { page, projectorPage } = await openProjector(
    app,
    appendEachCommand(start, { type: 'order', army: 'p1-1', to: 'mp_g4' }),
  )
  await projectorPage.emulateMedia({ reducedMotion: 'reduce' })
  await clickButton(page, 'Process orders')
  await expect(projectorPage.getByText('Turn 1 · Challenges')).toBeVisible()
  expect(await projectorPage.locator('[data-map]').getAttribute('data-playing')).toBeNull()

  const won = await openProjector(app, createRefineryVictory())
  await won.page.getByRole('button', { name: /^Conquer/ }).click()
  await expect(won.projectorPage.locator('[data-map]')).toHaveAttribute('data-playing')
  expect((await won.getMessages()).join()).toContain('"handovers":[{"hex":"mp_h2","from":"p2","to":"p1"}]')
})

test('a roll appears with its arithmetic, and goes with an undo', async ({ app }) => {
  const { page, projectorPage } = await openProjector(app, createPendingSabotage())
  await page.getByRole('button', { name: /Die showing 4/ }).click()
  const roll = projectorPage.getByRole('region', { name: 'Roll' })
  await expect(roll).toContainText('4 +3 sabotage +1 refinery = 8')
  await expect(roll).toContainText('Devastated')
  await app.clickMenuItem('undo')
  await expect(roll).toBeHidden()
})

test('the camera can follow that of the master’s window', async ({ app }) => {
  const { page, projectorPage } = await openProjector(app, createBorderHistory())
  const getHexSpacing = async () =>
    (await getMapPoint(projectorPage, 'mp_e5')).y - (await getMapPoint(projectorPage, 'mp_e4')).y
  const fittedSpacing = await getHexSpacing()
  await clickButton(page, 'Zoom in')
  await clickButton(page, 'Zoom in')
  await clickButton(page, 'Scenes')
  expect(await getHexSpacing()).toBe(fittedSpacing)
  await page.getByRole('radio', { name: 'Follow mine' }).check()
  await expect.poll(getHexSpacing).toBeGreaterThan(fittedSpacing * 1.2)
})

test('the story plays, pauses and steps', async ({ app }) => {
  const { page, projectorPage } = await openProjector(app, createSampleHistory())
  await clickButton(page, 'Scenes')
  await clickButton(page, 'The story so far')
  await expect(projectorPage.getByText(/The story so far · Turn/)).toBeVisible()
  await clickButton(page, 'Pause')
  const turn = Number((await page.getByText(/^Turn \d of 5$/).innerText())[5])
  await clickButton(page, 'Next turn')
  await expect(projectorPage.getByText(`The story so far · Turn ${turn + 1}`)).toBeVisible()
  await clickButton(page, 'Previous turn')
  await expect(projectorPage.getByText(`The story so far · Turn ${turn}`)).toBeVisible()
})

test('a long force turns its own pages', async ({ app }) => {
  const start = createBorderHistory()
  const { force, name } = start.campaign.armies['p1-1']!
  const units = Array.from({ length: 60 }, (_, index) =>
    createAddClassicUnitCommand(force, `u${index}`, `Отряд ${index + 1}`),
  )
  const { page, projectorPage } = await openProjector(app, appendEachCommand(start, units))
  await clickButton(page, 'Scenes')
  await clickButton(page, 'One force')
  await page.getByRole('group', { name: 'Force' }).getByRole('button', { name }).click()
  await expect(projectorPage.getByText('Отряд 1', { exact: true })).toBeInViewport()
  await expect(projectorPage.getByText('Отряд 60')).not.toBeInViewport()
  await expect(projectorPage.getByText('Отряд 60')).toBeInViewport({ timeout: 60_000 })
})

test('a league has standings and no map', async ({ app }) => {
  const { projectorPage } = await openProjector(
    app,
    createHistory(createStartedCampaign(['North', 'South', 'Centre'], 'league')),
  )
  await expect(projectorPage.getByRole('list', { name: 'Standings' }).getByRole('listitem')).toHaveCount(3)
  await expectToReachFooter(projectorPage.getByRole('listitem').last())
  await expect(projectorPage.locator('[data-map]')).toHaveCount(0)
})

test('presentation mode hides the master’s window, mutes it, and asks before leaving', async ({ app }) => {
  const page = await app.openCampaign(
    appendEachCommand(addSecretMarkers(createBorderHistory()), { type: 'order', army: 'p1-1', to: 'mp_h2' }),
  )
  const getVisibleText = () => page.locator('body').innerText()
  await expect.poll(getVisibleText).toContain('MP H2')
  await clickButton(page, 'Scenes')
  await clickButton(page, 'Present on this screen')
  await expect(page.getByRole('list', { name: 'Standings' })).toBeVisible()
  await expectAccessible(page)

  for (const action of ['undo', 'settings', 'new']) await app.clickMenuItem(action)
  for (let tabs = 0; tabs < 20; tabs++) {
    await page.keyboard.press('Tab')
    expect(await page.evaluate(() => document.activeElement?.closest('#root'))).toBeNull()
  }
  await page.keyboard.press('Escape')
  await expect(page.getByRole('alertdialog', { name: 'Leave the presentation?' })).toBeVisible()
  expect(await getVisibleText()).not.toMatch(/MP H2|SECRET/)

  await clickButton(page, 'Stop presenting')
  await expect(page.getByRole('button', { name: 'Process orders' })).toBeVisible()
  expect((await app.readSavedHistory()).campaign.orders).toHaveProperty('p1-1')
})

async function startPresentation(app: AppDriver, history: History) {
  const page = await app.openCampaign(history)
  await clickButton(page, 'Scenes')
  await clickButton(page, 'Present on this screen')
  const presentationView = page.getByRole('main', { name: 'Presentation' })
  await expect(presentationView.getByRole('list', { name: 'Standings' })).toBeVisible()
  return { page, presentationView }
}

test('orders are processed while presenting, and nothing done before can be undone there', async ({ app }) => {
  const ordered = appendEachCommand(addSecretMarkers(createBorderHistory()), {
    type: 'order',
    army: 'p1-1',
    to: 'mp_h2',
  })
  const { page, presentationView } = await startPresentation(app, ordered)
  await clickButton(presentationView, 'Process orders')
  await expect(presentationView.locator('[data-map]')).toHaveAttribute('data-playing')
  expect((await app.readSavedHistory()).campaign.armies['p1-1']!.hex).toBe('mp_h2')
  await clickButton(presentationView, 'Undo')
  await expect(presentationView).toContainText('Turn 1 · Orders')
  await expect(getButton(presentationView, 'Undo')).toBeHidden()
  expect(await page.locator('body').innerText()).not.toMatch(/MP H2|SECRET/)
  expect((await app.readSavedHistory()).campaign).toEqual(ordered.campaign)
})

test('a battle’s dice and choices are answered while presenting, and only when they are on show', async ({ app }) => {
  const won = addSecretMarkers(createRefineryVictory())
  const { page, presentationView } = await startPresentation(app, won)
  const promptRegion = presentationView.getByRole('region', { name: 'Dice and choices' })
  await clickButton(presentationView, 'Dice and choices')
  await clickButton(promptRegion, /^Sabotage/)
  await clickButton(presentationView, 'Dice and choices')
  await page.keyboard.press('1')
  await clickButton(presentationView, 'Dice and choices')
  await expect(promptRegion).toContainText('Destruction roll for Refinery MP H2')
  await expectAccessible(page)
  await page.keyboard.press('4')
  await expect(presentationView.getByRole('region', { name: 'Roll', exact: true })).toContainText(
    '4 +3 sabotage +1 refinery = 8',
  )
  const scene = await getEdges(presentationView.locator('[data-scene]'))
  const roll = await getEdges(presentationView.getByRole('region', { name: 'Roll', exact: true }))
  expect(scene.left).toBeGreaterThan((await getEdges(promptRegion)).right - 1)
  expect(scene.bottom).toBeLessThan((await getEdges(presentationView.getByRole('group', { name: 'Scene' }))).top)
  expect(roll.top).toBeGreaterThan((await getEdges(presentationView.locator('[data-scene] [data-map]'))).bottom - 1)
  await clickButton(promptRegion, /Swift invasion/)
  expect(await presentationView.innerHTML()).not.toContain('SECRET')
  await clickOnMap(promptRegion, 'mp_f1')
  await expect(promptRegion).toContainText('Inglorious defeats for East')
  await page.keyboard.press('2')
  const { campaign, entries } = await app.readSavedHistory()
  expect(entries).toHaveLength(won.entries.length + 5)
  expect(getHex(campaign, 'mp_f1').owner).toBe('p1')
  expect(Object.values(campaign.battles)).toMatchObject([{ status: 'settled' }])
})

test('the story shows every page of a turn before the next turn', async ({ app }) => {
  const story = Array.from({ length: 12 }, (_, index) => `Day ${index + 1} of the siege.`).join('\n')
  const page = await app.openCampaign(
    appendEachCommand(createSampleHistory(), { type: 'setTurnStory', turn: 1, story }),
  )
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 3_600_000)
  await clickButton(page, 'Scenes')
  await clickButton(page, 'The story so far')
  await clickButton(page, 'Present on this screen')
  const presentationView = page.getByRole('main', { name: 'Presentation' })
  const pageLabels = new Set<string>()
  let text = ''
  while (!text.includes('The story so far · Turn 2')) {
    await page.clock.fastForward(1000)
    text = (await presentationView.allTextContents()).join()
    const label = /Day 12 of the siege.*?(Page \d of \d)/s.exec(text)?.[1]
    if (label) pageLabels.add(label)
  }
  expect(pageLabels.size).toBeGreaterThan(1)
  expect([...pageLabels].at(-1)).toBe(`Page ${pageLabels.size} of ${pageLabels.size}`)
})

test('sixteen battles fill one screen, with people and an edited table number', async ({ app }) => {
  const { page, projectorPage } = await openProjector(app, createPairedLeague(16))
  await openScreen(page, 'Battles', 'Brief')
  await submitField(page, 'Table', '40')
  await clickButton(page, 'Scenes')
  await clickButton(page, 'Tonight’s battles')
  const cards = projectorPage.getByRole('article')
  await expect(cards).toHaveCount(16)
  await expect(cards.last()).toContainText(/Table 40.*Person 1.*Person 2/)
  await expectToReachFooter(cards.last())
})

test('the loop advances through the scenes, photos included, until a scene is chosen', async ({ app }) => {
  const league = createPairedLeague(1)
  const [battle] = Object.keys(league.campaign.battles)
  const photo = { type: 'addBattlePhoto', battle, image: 'a'.repeat(64), caption: 'The breach' }
  const page = await app.openCampaign(appendEachCommand(league, photo))
  await clickButton(page, 'Scenes')
  const preview = page.getByRole('figure', { name: 'Preview' }).locator('[data-scene]')
  await expect(preview).toHaveAttribute('data-scene', 'map')
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 3_600_000)
  await clickButton(page, 'Loop the scenes')
  for (const kind of ['battles', 'battle', 'photos']) {
    await page.clock.runFor(18_100)
    await expect(preview).toHaveAttribute('data-scene', kind)
  }
  await expect(preview).toContainText('The breach')
  await clickButton(page, 'Tonight’s battles')
  await page.clock.runFor(18_100)
  await expect(preview).toHaveAttribute('data-scene', 'battles')
  await expect(getButton(page, 'Loop the scenes')).toHaveAttribute('aria-pressed', 'false')
})
