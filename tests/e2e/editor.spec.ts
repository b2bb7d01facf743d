import type { Page } from '@playwright/test'
import { writeFileSync } from 'node:fs'
import { generateCampaignTemplate } from '@shared/game/generate-template'
import { getHex } from '@shared/model/hexes'
import { createBlankCampaign, createMalacusCampaign } from '../support/campaign-driver'
import {
  getButton,
  submitField,
  expectAccessible,
  expectPhase,
  openScreen,
  clickButton,
  getSidePanel,
  searchSettings,
} from '../support/e2e/controls'
import { expect, test } from '../support/e2e/app-driver'
import { clickOnMap, dragOnMap, getMapPoint } from '../support/e2e/map'

const checkRadio = (page: Page, name: string | RegExp) => page.getByRole('radio', { name, exact: true }).check()

async function paintStroke(page: Page, ...hexes: string[]) {
  for (const [index, hex] of hexes.entries()) {
    const { x, y } = await getMapPoint(page, hex)
    await page.mouse.move(x, y)
    if (index === 0) await page.mouse.down()
  }
  await page.mouse.up()
}

test('a map of two worlds is drawn, and a lowered destruction threshold devastates its city', async ({ app }) => {
  const page = await app.launch()
  const readCampaign = async () => (await app.readSavedHistory()).campaign

  await test.step('start in empty space', async () => {
    await clickButton(page, 'New campaign')
    await checkRadio(page, /Classic/)
    await clickButton(page, 'Remove player 4')
    await clickButton(page, 'Remove player 3')
    await page.getByLabel('Force name, player 1').fill('Ash')
    await page.getByLabel('Force name, player 2').fill('Blue')
    await clickButton(page, 'Next: the map')
    await checkRadio(page, 'Empty')
    await app.stubSaveDialog('Twins.campaign')
    await clickButton(page, 'Create campaign')
    await app.waitUntilSaved()
  })

  await test.step('draw', async () => {
    await openScreen(page, 'Settings', 'Map editor')
    await expect(page.getByText('The map has no worlds yet')).toBeVisible()
    for (const name of ['Castor', 'Pollux']) {
      await clickButton(page, 'Add a planet…')
      await page.getByRole('dialog').getByLabel('Name').fill(name)
      await page.getByLabel('Rings round the centre').fill('1')
      await clickButton(page, 'Add planet')
      await expect(page.getByLabel('Name of the world')).toHaveValue(name)
    }
    await expect(page.getByText('The map has 0 free ports for 2 players')).toBeVisible()
    await clickButton(page, 'Type')
    await checkRadio(page, 'Spaceport')
    for (const hex of ['ca_b2', 'po_b2']) await clickOnMap(page, hex)
    await expect(page.getByText('free port')).toBeHidden()
    await checkRadio(page, 'City')
    await clickOnMap(page, 'po_b1')

    await clickButton(page, 'Erase')
    await paintStroke(page, 'ca_c1', 'ca_c2')
    await expect(page.getByText('12 hexes, 2 planets')).toBeVisible()
    await clickButton(page, 'Undo')
    await expect(page.getByText('14 hexes, 2 planets')).toBeVisible()

    await clickButton(page, 'Select')
    await clickOnMap(page, 'po_b1')
    await submitField(page, 'Name of the hex', 'Highspire')
    await expectAccessible(page)
  })

  await test.step('change the threshold', async () => {
    await openScreen(page, 'Settings', 'House rules')
    await searchSettings(page, 'destruction roll')
    const row = page.getByRole('listitem').filter({ hasText: 'Destruction roll that devastates' })
    await expect(row).toContainText('Suggested')
    for (const [typed, expectedText] of [
      ['21', 'from 1 to 20'],
      ['4', 'Changed from 7'],
    ]) {
      await row.getByRole('textbox').fill(typed!)
      await page.keyboard.press('Enter')
      await expect(row).toContainText(expectedText!)
    }
  })

  await test.step('fight over the city', async () => {
    await openScreen(page, 'Map')
    if ((await readCampaign()).players.p1!.order !== 1) await clickButton(page, 'Move Ash earlier')
    await clickButton(page, 'Start the draft')
    await clickOnMap(page, 'ca_b2')
    await expect(getSidePanel(page)).toContainText('Blue drafts a hex')
    await clickOnMap(page, 'po_b2')
    await clickButton(page, 'Draft the rest')
    await clickButton(page, 'Finish set-up')
    await expectPhase(page, 'Orders')
    await dragOnMap(page, 'p1-1', 'po_b1')
    await clickButton(page, 'Process orders')
    await clickButton(page, 'Propose the rest')
    await clickButton(page, 'Close challenges')
    await clickButton(page, 'Enter results')
    await checkRadio(page, 'Blue')
    await clickButton(page, 'Record result')
    // Five, less one for a city, is four. Under the usual seven there would be no roll at all.
    for (const [tableName, face] of [
      ['A total of 4 or more devastates it', '5'],
      ['Spoils of war', '2'],
      ['Inglorious defeat', '2'],
    ]) {
      await expect(page.locator('[data-prompt=dice]')).toContainText(tableName!)
      await page.keyboard.press(face!)
    }
    await clickButton(page, 'On to the report')
    expect(getHex(await readCampaign(), 'po_b1')).toMatchObject({ name: 'Highspire', owner: 'p2', devastated: true })
    await openScreen(page, 'History')
    await expect(page.getByText('devastates a hex”: now 4, was 7').first()).toBeVisible()
  })
})

test('house rules are changed and reset, and go with the map into another campaign', async ({ app }) => {
  const page = await app.openCampaign(
    createMalacusCampaign(4, 'crusadeMap').dispatch({ type: 'setNote', about: 'st_1', text: 'Secret' }).history,
  )
  await openScreen(page, 'Settings', 'House rules')
  await expectAccessible(page)
  await submitField(page, 'Turns in the campaign', '14')
  await submitField(page, 'Weeks in a turn', '1')
  await clickButton(page, 'Reset “Weeks in a turn”')
  await expect(page.getByLabel('Weeks in a turn', { exact: true })).toHaveValue('2')
  await clickButton(page, /^Table wording/)
  await page.getByRole('heading', { name: 'Spoils of war' }).click()
  await submitField(page, 'Spoils of war: Salvage', 'Build or mend.')
  await expectAccessible(page)
  await clickButton(page, /^Special scenarios/)
  await clickButton(page, 'Add a special scenario')
  const scenario = page.getByRole('group', { name: 'New scenario' })
  await scenario.getByRole('combobox').fill('IZ 66')
  await page.getByRole('option').click()
  await expect(getButton(page, /Do not unlock Refinery 66/)).toHaveCount(2)
  await expectAccessible(page)
  for (const name of [/^The map/, /^Forces/, /^Storied Past/]) {
    await page.getByRole('region', { name: 'Kinds of house rule' }).getByRole('button', { name }).click()
    await expectAccessible(page)
  }
  const { campaign: first } = await app.readSavedHistory()

  await clickButton(page, 'Share…')
  const file = await app.captureExport('Malacus.hexmap', () => clickButton(page, 'Save file…'))
  expect(String(file)).not.toContain('Secret')
  writeFileSync(app.getTempPath('cut.hexmap'), file.subarray(0, 500))

  await app.clickMenuItem('new')
  await clickButton(page, 'Next: the map')
  await checkRadio(page, 'Shared file')
  await page.locator('input[type=file]').setInputFiles(app.getTempPath('cut.hexmap'))
  await expect(page.getByText(/cut.hexmap was not read.*cut off or damaged/)).toBeVisible()
  await expect(page.getByRole('button', { name: 'Create campaign' })).toBeDisabled()
  await page.locator('input[type=file]').setInputFiles(app.getTempPath('Malacus.hexmap'))
  await expect(page.getByText('brings 1 changed house rule, 1 reworded row and 5 special scenarios')).toBeVisible()
  await expectAccessible(page)
  await app.stubSaveDialog('Second.campaign')
  await clickButton(page, 'Create campaign')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('War for Malacus')
  const { settings, textOverrides, scenarios } = first
  expect((await app.readSavedHistory()).campaign).toMatchObject({ phase: 'setup', settings, textOverrides, scenarios })
})

test('ten players are offered a generated map', async ({ app }) => {
  const page = await app.launch()
  await clickButton(page, 'New campaign')
  for (let players = 4; players < 10; players++) await clickButton(page, /^Add (a )?player/)
  await clickButton(page, 'Next: the map')
  await expect(page.getByRole('radio', { name: 'Generated' })).toBeChecked()
  await page.getByLabel('Hexes').fill('20')
  await expect(page.getByText('from 102 to 10,000')).toBeVisible()
  await checkRadio(page, 'Medium')
  await page.getByLabel('Seed').fill('winter')
  await expect(page.getByText(/272 hexes, \d planets, 10 stations/)).toBeVisible()
  await expectAccessible(page)
  await app.stubSaveDialog('Ten.campaign')
  await clickButton(page, 'Create campaign')
  expect((await app.readSavedHistory()).campaign.map).toEqual(
    generateCampaignTemplate({ players: 10, hexes: 272, seed: 'winter' }).map,
  )
})

test('in mid-campaign a stroke is one decree, by pointer or by keyboard', async ({ app }) => {
  const { history } = createMalacusCampaign(4)
  const page = await app.openCampaign(history)
  await openScreen(page, 'Settings', 'Map editor')
  await expect(getButton(page, 'Erase')).toHaveAttribute('aria-disabled', 'true')
  await submitField(page, 'Reason for the report', 'A boom.')
  await clickButton(page, 'Type')
  await checkRadio(page, 'Factory')
  await paintStroke(page, 'mp_a1', 'mp_a2')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect
    .poll(async () =>
      (await app.readSavedHistory()).entries.slice(history.entries.length).map(({ commands }) => commands),
    )
    .toEqual(
      [['mp_a1', 'mp_a2'], ['mp_a3']].map((hexes) => [
        { type: 'decree', reason: 'A boom.', command: { type: 'paintType', hexes, as: 'factory' } },
      ]),
    )
})

test('worlds are moved, grown and added to on a map of 1,500 hexes', async ({ app }) => {
  const template = generateCampaignTemplate({ players: 32, hexes: 1500, seed: 'large' })
  const page = await app.openCampaign(createBlankCampaign(32, { template }).history)
  const readMap = async () => (await app.readSavedHistory()).campaign.map
  await openScreen(page, 'Settings', 'Map editor')
  const moon = template.map.hexes.find(({ type }) => type === 'refinery66')!
  await clickOnMap(page, moon.id)
  await clickButton(page, 'Grow')
  await expect(page.getByText('1,506 hexes')).toBeVisible()

  const { x, y } = await getMapPoint(page, 'st_1')
  await clickButton(page, 'Move')
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + 30, y, { steps: 3 })
  await page.mouse.up()
  const getWorldX = ({ worlds }: typeof template.map) => worlds.find(({ id }) => id === 'st_1')!.x
  await expect.poll(async () => getWorldX(await readMap())).toBeGreaterThan(getWorldX(template.map) + 1)

  await clickButton(page, 'Shrink')
  await expect(page.getByText('1,500 hexes')).toBeVisible()
  await clickButton(page, 'Add')
  await checkRadio(page, '7')
  await clickOnMap(page, moon.id)
  await expect(page.getByText('1,506 hexes')).toBeVisible()
})
