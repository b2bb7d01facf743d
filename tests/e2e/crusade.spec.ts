import type { Page } from '@playwright/test'
import { createOutcome, createLeague } from '../support/crusade/crusade-driver'
import {
  getButton,
  selectOption,
  selectMenuItem,
  expectAccessible,
  openScreen,
  clickButton,
  searchSettings,
} from '../support/e2e/controls'
import { expect, test } from '../support/e2e/app-driver'

test.describe.configure({ timeout: 400_000 })

const getPrompt = (page: Page, title: string | RegExp) =>
  page.locator('[data-prompt]').and(page.getByRole('group', { name: title }))
const getGroup = (page: Page, name: string) => page.getByRole('group', { name, exact: true })
const checkCheckbox = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true }).check()
const checkRadio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check()
const fillTextbox = (page: Page, name: string, text: string) =>
  page.getByRole('textbox', { name, exact: true }).fill(text)

async function enterRoll(page: Page, title: string | RegExp, ...faces: number[]) {
  await expect(getPrompt(page, title)).toBeVisible()
  for (const face of faces) await page.keyboard.press(String(face))
}

const choosePromptOption = (page: Page, title: string | RegExp, option: RegExp) =>
  getPrompt(page, title).getByRole('button', { name: option }).click()

test('a force is typed in by keyboard, and buys its requisitions', async ({ app }) => {
  const page = await app.openCampaign(createLeague().addUnit('p2', 'The Regent', 'Epic Hero').history)
  await openScreen(page, 'Forces')
  await page.getByRole('textbox', { name: 'Name', exact: true }).focus()
  async function addUnit(...fields: string[]) {
    for (const field of fields) {
      await page.keyboard.type(field)
      await page.keyboard.press('Tab')
    }
    await page.keyboard.press('Shift+Tab')
    await page.keyboard.press('Enter')
  }
  await addUnit('Captain Vane', '', '80', '1', 'character, infantry')
  await expect(page.getByRole('article', { name: 'Captain Vane' })).toBeVisible()
  await addUnit('Old Guard', '', '150', '5')
  await expect(page.getByRole('article', { name: 'Old Guard' })).toContainText('Infantry')
  await addUnit('the regent', '', '100', '1', 'Epic Hero')
  await expect(page.getByRole('form', { name: 'Add units' })).toContainText('Blue already has The Regent')
  await expectAccessible(page, 'adding units')
  await clickButton(page, 'Done')

  await selectMenuItem(page, 'Requisitions for Captain Vane', /^Renowned Heroes/)
  await fillTextbox(page, 'Enhancement', 'Iron Will')
  await clickButton(page, 'Buy for 1 RP')
  await selectMenuItem(page, 'More for Old Guard', /^Change by decree/)
  await fillTextbox(page, 'XP', '17')
  await fillTextbox(page, 'Reason', 'From the last campaign')
  await clickButton(page, 'Issue the decree')
  for (const trait of [/^Eagle Eyed/, /^Flag Bearers/]) {
    await choosePromptOption(page, 'Battle Honour for Old Guard', /^Choose a Battle Trait/)
    await choosePromptOption(page, 'Choose a Battle Trait', trait)
  }
  await selectMenuItem(page, 'Requisitions for Old Guard', /^Emerging Hero/)
  await fillTextbox(page, 'Name', 'Sergeant Holt')
  await checkCheckbox(page, 'The archetype matches')
  await expectAccessible(page, 'Emerging Hero')
  await clickButton(page, 'Buy for 1 RP')
  await choosePromptOption(page, 'Old Guard loses an honour', /^Eagle Eyed/)
  await choosePromptOption(page, 'Sergeant Holt inherits', /^Eagle Eyed/)

  await expect(page.getByRole('article', { name: 'Old Guard' })).toContainText('9 XP')
  await expect(page.getByRole('article', { name: 'Sergeant Holt' })).toContainText(/8 XP.*Eagle Eyed/)
  await expect(getGroup(page, 'Supply')).toContainText('325 of 1,000')
  await expect(getGroup(page, 'Requisition points')).toContainText('3 of 10')
  await clickButton(page, /^Epic Hero register/)
  await expect(page.getByRole('row', { name: /The Regent/ })).toContainText('Blue')
  await expectAccessible(page, 'the register')
})

test('an ordinary battle, from the muster to a scar and an honour', async ({ app }) => {
  const driver = createLeague()
    .addUnit('p1', 'Spears', 'Infantry, Imperium', { xp: 2, points: 400 })
    .addUnit('p1', 'Engine', 'Vehicle, Imperium', { points: 500 })
    .addUnit('p2', 'Riders', 'Mounted')
  const page = await app.openCampaign(driver.pairBattle().history)
  await openScreen(page, 'Battles')
  await clickButton(page, 'Muster the forces')
  const ash = getGroup(page, 'Muster of Ash')
  await clickButton(ash, /^Call Upon the Khan/)
  await fillTextbox(page, 'His points', '350')
  await clickButton(page, 'Buy for 2 RP')
  await checkCheckbox(page, 'Engine')
  await expect(ash).toContainText('That puts Ash 250 points over')
  await expectAccessible(page, 'the muster')
  await page.getByRole('checkbox', { name: 'Engine' }).uncheck()
  await clickButton(getGroup(page, 'Muster of Blue'), /^Fated Duel/)
  await selectOption(page, 'Enemy unit', 'Spears')
  await clickButton(page, 'Buy for 1 RP')
  await clickButton(page, 'Confirm the musters')

  await checkRadio(page, 'Ash')
  await fillTextbox(page, 'Kills of Spears', '3')
  await clickButton(page, 'Spears Marked for Greatness')
  await checkCheckbox(page, 'Riders destroyed')
  await fillTextbox(page, 'Bonus RP', '2')
  await openScreen(page, 'Forces')
  await openScreen(page, 'Battles')
  await expect(page.getByRole('row', { name: /^Spears/ })).toContainText('+5 XP · Blooded')
  await expectAccessible(page, 'the result')
  await clickButton(page, 'Record result')

  await enterRoll(page, 'Out of Action test for Riders', 1)
  await choosePromptOption(page, 'Riders failed', /^Battle Scar/)
  await enterRoll(page, 'Battle Scar for Riders', 3)
  await choosePromptOption(page, 'Battle Honour for Spears', /^Roll on the Infantry table/)
  await enterRoll(page, 'Infantry Battle Trait', 2, 6)
  await choosePromptOption(page, 'Choose a Battle Trait', /^Flag Bearers/)
  await clickButton(page, 'Moment of Glory')
  await fillTextbox(page, 'What earned it', 'A gallant last stand')
  await clickButton(page, 'Give it')
  await expect(page.getByText('Ash gave Blue a requisition point')).toBeVisible()

  const { forces } = (await app.readSavedHistory()).campaign.crusade
  expect(forces.p1).toMatchObject({ requisitionPoints: 6, victories: 1 })
  expect(forces.p1!.units).toMatchObject({
    spears: { xp: 7, kills: 3, honours: [{ name: 'Flag Bearers' }] },
    engine: { xp: 0 },
  })
  expect(forces.p2).toMatchObject({ requisitionPoints: 6, units: { riders: { xp: 1, scars: ['fatigued'] } } })
})

test('two against one, ending in a retreat that leaves a unit behind', async ({ app }) => {
  const driver = createLeague(3)
    .addUnit('p1', 'Spears')
    .addUnit('p2', 'Bows')
    .addUnit('p3', 'Horde')
    .addUnit('p3', 'Beasts')
    .addUnit('p3', 'Rear')
  const page = await app.openCampaign(driver.pairBattle(['p1', 'p2'], ['p3'], 2000).history)
  await openScreen(page, 'Battles', 'Muster')
  await expect(getGroup(page, 'Muster of Blue')).toContainText('100 of 1,000 points')
  await expect(getGroup(page, 'Muster of Cog')).toContainText('300 of 2,000 points')
  await page.getByRole('tab', { name: 'Result' }).click()
  await checkRadio(page, 'Orders to Retreat')
  await checkRadio(page, 'Cog')
  await expect(page.getByText('Cog retreated in good order; a draw.')).toBeVisible()
  await checkCheckbox(page, 'Rear left behind')
  await checkCheckbox(page, 'Rear destroyed')
  await checkCheckbox(page, 'Beasts destroyed')
  await getGroup(page, 'Result of Ash').getByRole('checkbox', { name: 'Its warlord was destroyed' }).check()
  await fillTextbox(page, 'Bonus RP', '1')
  await clickButton(page, 'Record result')

  await choosePromptOption(page, 'Blue says who gets the victor bonus', /^Ash/)
  await checkCheckbox(page, 'Beasts')
  await clickButton(page, 'Confirm')
  await enterRoll(page, 'Out of Action test for Rear', 4)
  await expect(page.locator('[data-prompt]')).toHaveCount(0)
  const { p1, p2, p3 } = (await app.readSavedHistory()).campaign.crusade.forces
  expect([p1, p2, p3]).toMatchObject([
    { requisitionPoints: 7, victories: 1 },
    { requisitionPoints: 6, victories: 1 },
    { requisitionPoints: 6, victories: 0 },
  ])
})

test('an escalation, fought after a restart', async ({ app }) => {
  const driver = createLeague()
    .addUnit('p1', 'Spears', 'Infantry', { models: 10 })
    .addUnit('p1', 'Bows')
    .addUnit('p1', 'Reserve')
    .addUnit('p2', 'Horde')
  let page = await app.openCampaign(driver.pairBattle(['p1'], ['p2'], 2000).history)
  await openScreen(page, 'Battles', 'Muster')
  await page.getByRole('checkbox', { name: 'Reserve' }).uncheck()
  await page.getByRole('tab', { name: 'Result' }).click()
  await checkRadio(page, 'Escalating Stakes')
  await fillTextbox(page, 'Score of Ash', '30')
  await fillTextbox(page, 'Score of Blue', '20')
  await fillTextbox(page, 'Models left in Spears', '4')
  await checkCheckbox(page, 'Bows destroyed')
  await clickButton(page, 'Record result')
  await enterRoll(page, 'Out of Action test for Bows', 5)
  await expect(page.getByText('44 × 30 inches, rounds 3 to 5')).toBeVisible()
  await app.waitUntilSaved()

  page = await app.restart()
  await openScreen(page, 'Battles')
  await expect(page.getByText('Blue chooses who goes first')).toBeVisible()
  await expectAccessible(page, 'the brief')
  await clickButton(page, 'Muster the forces')
  const ash = getGroup(page, 'Muster of Ash')
  await expect(ash).toContainText(/4 of 10 models.*Destroyed before the stakes escalated.*Did not fight/)
  await expect(getButton(ash, /^Fated Duel/)).toBeDisabled()
  await clickButton(ash, /^Bring fresh units/)
  await clickButton(page, 'Confirm the musters')
  await checkRadio(page, 'Ash')
  await getGroup(page, 'Victor bonus of battle 1').getByRole('textbox', { name: 'Bonus RP' }).fill('1')
  await getGroup(page, 'Victor bonus of battle 2').getByRole('textbox', { name: 'Bonus RP' }).fill('2')
  await clickButton(page, 'Record result')
  await expect(getPrompt(page, 'Out of Action test for Horde')).toContainText('passes on a 3')
  await enterRoll(page, 'Out of Action test for Horde', 3)
  await expect(page.locator('[data-prompt]')).toHaveCount(0)

  const { p1, p2 } = (await app.readSavedHistory()).campaign.crusade.forces
  expect(p1).toMatchObject({ requisitionPoints: 9, victories: 2, units: { spears: { xp: 2 }, reserve: { xp: 1 } } })
  expect(p2).toMatchObject({ requisitionPoints: 6, victories: 0, battles: 2 })
})

test('a Moment of Glory is booked to the game of a chain in which it happened', async ({ app }) => {
  const driver = createLeague().recordResult(createOutcome('escalated'))
  const page = await app.openCampaign(driver.history)
  await openScreen(page, 'Battles')
  for (const game of ['First battle', 'Escalation 1']) {
    await clickButton(page, 'Moment of Glory')
    await expect(getButton(page, /It happened in$/)).toContainText('First battle')
    await selectOption(page, 'It happened in', game)
    await fillTextbox(page, 'What earned it', game)
    await clickButton(page, 'Give it')
  }
  const readGloryReasons = async () =>
    (await app.readSavedHistory()).campaign.crusade.games[driver.battle.id]!.map(
      ({ participations }) => participations.p1?.glory?.reason,
    )
  await expect.poll(readGloryReasons).toEqual(['First battle', 'Escalation 1'])
})

test('a house rule that is a rank is chosen by name', async ({ app }) => {
  const page = await app.openCampaign(createLeague().history)
  await openScreen(page, 'Settings', 'House rules')
  await searchSettings(page, 'hero emerge at will')
  await selectOption(page, 'Rank for a hero to emerge at will', 'Heroic')
  await expectAccessible(page, 'a rank')
  await expect.poll(async () => (await app.readSavedHistory()).campaign.settings.emergingRank).toBe(3)
  await clickButton(page, 'Reset “Rank for a hero to emerge at will”')
  await expect(getButton(page, /Rank for a hero to emerge at will$/)).toContainText('Battle-hardened')
})
