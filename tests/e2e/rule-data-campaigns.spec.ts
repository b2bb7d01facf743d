import type { Page } from '@playwright/test'
import { getNeighbors } from '@shared/model/hex-grid'
import { formatHexLabel } from '@shared/model/hexes'
import { expect, test } from '../support/e2e/app-driver'
import { expectNoOverrides, NAMES, openSettingsPage, pastePlayers, UNUSED_RULES } from '../support/e2e/club-setup'
import {
  clickButton,
  expectAccessible,
  getButton,
  getSidePanel,
  openScreen,
  selectOption,
  submitField,
} from '../support/e2e/controls'
import { clickOnMap } from '../support/e2e/map'
import { addExtraGame, enterResult, openHomeScreen, startNextTurn } from '../support/e2e/results'

/** Opens the dialog of `addLabel`, fills `fields` by label, runs `editMore` and saves. */
async function addEntry(
  page: Page,
  addLabel: string | RegExp,
  fields: Record<string, string>,
  editMore?: () => Promise<unknown>,
) {
  await clickButton(page, addLabel)
  const dialog = page.getByRole('dialog')
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(text)
  await editMore?.()
  await clickButton(dialog, 'Save')
  await expect(dialog).toBeHidden()
}

async function pasteTableRows(page: Page, rows: string[]) {
  await clickButton(page, 'Paste rows…')
  await page.getByLabel('Rows from a spreadsheet').fill(rows.join('\n'))
  await clickButton(page, 'Use these rows')
}

async function expectTrackerValue(page: Page, player: string, tracker: string, expected: number) {
  await openForce(page, player)
  await expect(page.getByRole('group', { name: `Trackers of ${player}` })).toContainText(
    new RegExp(`${tracker}\\s*${expected}(?!\\d)`),
  )
}

async function openForce(page: Page, player: string) {
  await openScreen(page, 'Forces')
  await page
    .getByRole('button', { name: new RegExp(`^${player}`) })
    .first()
    .click()
}

test('an empire-building campaign is set up and played for two turns', async ({ app }) => {
  const page = await app.launch()
  const readCampaign = async () => (await app.readSavedHistory()).campaign
  await app.resizeViewport(1280, 720)
  await clickButton(page, 'New campaign')
  await page.getByRole('radio', { name: /^Empire building/ }).check()
  await pastePlayers(page, 6, [])
  await clickButton(page, 'Next: the map')
  await page.getByRole('radio', { name: 'Empty' }).check()
  await app.stubSaveDialog('Empire.campaign')
  await clickButton(page, 'Create campaign')
  await app.waitUntilSaved()

  await expect(getButton(page, 'Start the campaign')).toBeDisabled()
  await clickButton(page, /^Draw the map/)
  await page
    .getByRole('button', { name: /Add a planet/ })
    .first()
    .click()
  await page.getByLabel('Rings round the centre').fill('3')
  await clickButton(page, 'Add planet')
  const { hexes } = (await readCampaign()).map
  expect(hexes).toHaveLength(37)
  const homeIds = hexes.filter(({ id }) => getNeighbors(hexes, id).length === 3).map(({ id }) => id)
  const getAdjacentId = (playerIndex: number, index = 0) => getNeighbors(hexes, homeIds[playerIndex]!)[index]!.id
  await clickButton(page, 'Home')
  for (const [index, name] of NAMES.slice(0, 6).entries()) {
    await selectOption(page, 'Owner to paint', name)
    await clickOnMap(page, homeIds[index]!)
  }

  await test.step('resources, buildings, events and the target', async () => {
    await openSettingsPage(page, 'Scoring')
    await page.getByRole('radio', { name: 'At a number of hexes' }).check()
    await submitField(page, 'Hexes to hold', '15')
    await addEntry(page, 'Add a tracker', { Name: 'Resources', 'Starts at': '4' })
    await openSettingsPage(page, 'Tables and purchases')
    await addEntry(page, 'Add a building', { Name: 'Fort', Cost: '3', 'Defender’s extra points, %': '10' })
    await addEntry(page, 'Add a building', { Name: 'Mine', Cost: '2' })
    await addEntry(page, 'Add an income', { 'Each hex yields': '2' }, () =>
      selectOption(page, 'That have the building', 'Mine'),
    )
    await addEntry(page, 'Add a table', { Name: 'Events' }, async () => {
      await selectOption(page, 'Dice', '2D6')
      await selectOption(page, 'Rolled', /last place/)
      await pasteTableRows(page, ['2-5\tFamine', '6-8\tQuiet season', '9-12\tCaravan\tTraders arrive.'])
      const row = page.getByRole('group', { name: 'Row 3' })
      await clickButton(row, 'Add an effect')
      await row.getByLabel('Change by').fill('3')
    })
    expect(Object.values((await readCampaign()).ruleData.buildings).map(({ icon }) => icon)).toEqual(['castle', 'mine'])
    await openHomeScreen(page)
    await clickButton(page, 'Start the campaign')
  })

  async function claimAndBuild(playerIndex: number, claimedId: string, building?: string) {
    const name = NAMES[playerIndex]
    await openHomeScreen(page)
    await expect(page.getByText(/: claim a hex/).first()).toBeVisible()
    await clickOnMap(page, claimedId)
    await expect(page.getByText(`${name} may build`).first()).toBeVisible()
    await expect(page.getByText('They have 4 Resources.').first()).toBeVisible()
    await clickButton(page, new RegExp(`^${building ?? 'Build nothing'}`))
    if (building) {
      await expect(page.getByText(`${name} places: ${building}`).first()).toBeVisible()
      await clickOnMap(page, claimedId)
    }
    expect((await readCampaign()).prompts).toEqual({})
  }

  // Everyone but Fen wins a game in turn 1, which leaves Fen alone in last place.
  for (const [index, building] of ['Mine', 'Fort', undefined, undefined, undefined].entries()) {
    await addExtraGame(page, [NAMES[index]!, 'Fen'], { site: formatHexLabel(getAdjacentId(index)) })
    await enterResult(page, NAMES[index]!)
    await claimAndBuild(index, getAdjacentId(index), building)
  }
  await startNextTurn(page)
  await expect(page.getByText('Events for Fen').first()).toBeVisible()
  await page.keyboard.press('4')
  await page.keyboard.press('6')
  await expect(page.getByText('Events for Fen')).toHaveCount(0)
  await expectTrackerValue(page, 'Fen', 'Resources', 4 + 3)
  await expectTrackerValue(page, 'Blue', 'Resources', 4 - 3)
  await expectTrackerValue(page, 'Ash', 'Resources', 4 - 2 + 2)

  await addExtraGame(page, ['Ash', 'Blue'], { points: 1000, site: formatHexLabel(getAdjacentId(1)), opensBrief: true })
  await expect(page.getByRole('tab', { name: 'Brief' })).toHaveAttribute('aria-selected', 'true')
  await expect(page.getByText(/1,100/).first()).toBeVisible()
  await openHomeScreen(page)
  await clickButton(getSidePanel(page), /^Enter results?/)
  await enterResult(page, 'Ash')
  await claimAndBuild(0, getAdjacentId(0, 1), 'Mine')
  await startNextTurn(page)
  await expect(page.getByText('Events for Fen').first()).toBeVisible()
  await page.keyboard.press('3')
  await page.keyboard.press('4')
  await expect(page.getByRole('list', { name: 'Standings', exact: true })).toContainText(/Ash 3.*Blue 2.*Fen 1/)
  await expectTrackerValue(page, 'Ash', 'Resources', 4 - 2 + 2 - 2 + 2 * 2)
  await expectTrackerValue(page, 'Fen', 'Resources', 4 + 3)
  await openScreen(page, 'Reports')
  await expect(page.getByText(/15 hexes/).first()).toBeVisible()
  await expect(page.getByText(UNUSED_RULES)).toHaveCount(0)
  expectNoOverrides(await app.readSavedHistory())
})

test('a war for four sites is set up and played for an act', async ({ app }) => {
  const page = await app.launch()
  const readCampaign = async () => (await app.readSavedHistory()).campaign
  await app.resizeViewport(1280, 720)
  await clickButton(page, 'New campaign')
  await page.getByRole('radio', { name: /^War for sites/ }).check()
  await pastePlayers(page, 9, ['Wardens', 'Reavers', 'Swarm'], { Ash: 'Ember Guard' })
  await clickButton(page, 'Next: the teams')
  await clickButton(page, 'Next: the map')
  await page.getByLabel('One site on each line').fill('Spire\nHarbour\nVault\nSalt Flats')
  await expectAccessible(page, 'Sites')
  await app.stubSaveDialog('Sites.campaign')
  await clickButton(page, 'Create campaign')
  await app.waitUntilSaved()
  await clickButton(page, /^Already under way/)
  const unitRows = NAMES.slice(0, 9).map((name) => `${name}\t${name} Rifles\t200`)
  await page.getByLabel('Paste a table').fill(['Player\tUnit\tPoints', ...unitRows].join('\n'))
  await clickButton(page, 'Import')
  await expect(page.getByText('Imported 9 units.')).toBeVisible()
  await clickButton(page, 'Done')

  await test.step('acts, scoring and trackers', async () => {
    await openSettingsPage(page, 'House rules')
    await submitField(page, 'Turns in the campaign', '3')
    await clickButton(page, /^Acts/)
    for (const number of [1, 2, 3]) {
      await clickButton(page, 'Add an act')
      await submitField(page.getByRole('group', { name: `Act ${number}` }), 'Turns', '1')
    }
    await openSettingsPage(page, 'Scoring')
    await page.getByRole('radio', { name: 'Added each act' }).check()
    await page
      .getByLabel(/: multiply by$/)
      .nth(1)
      .fill('2')
    await page
      .getByLabel(/: multiply by$/)
      .nth(2)
      .fill('3')
    await page.keyboard.press('Enter')
    await addEntry(page, /^Influence/, {}, () =>
      page.getByRole('checkbox', { name: 'Starts again with each act' }).check(),
    )
    await addEntry(page, 'Add a tracker', { Name: 'Fragments' })
    await addEntry(page, 'Add a tracker', { Name: 'Embers', Win: '2' }, () =>
      selectOption(page, 'Codex', 'Ember Guard'),
    )
  })

  await test.step('upgrades, codex rules and agendas', async () => {
    await openSettingsPage(page, 'Tables and purchases')
    await addEntry(page, 'Add a requisition', { Name: 'Vox relay', Cost: '2', 'Its rule': 'Redeploy one unit.' }, () =>
      page.getByRole('checkbox', { name: /^It is an upgrade/ }).check(),
    )
    await addEntry(page, 'Add a requisition', { Name: 'Rite of flame', Cost: '2' }, async () => {
      await selectOption(page, 'Paid in', 'Embers')
      await selectOption(page, 'Codex', 'Ember Guard')
      await clickButton(page, 'Add an effect')
      await selectOption(page, 'Change a tracker Effect', 'Change RP')
    })
    await addEntry(page, 'Add a table', { Name: 'Ember Traits' }, async () => {
      await selectOption(page, 'Rolled', /Battle Trait/)
      await selectOption(page, 'Codex', 'Ember Guard')
      await pasteTableRows(page, ['1-2\tSmouldering', '3-4\tKindled', '5-6\tAblaze'])
    })
    await openSettingsPage(page, 'Missions and packs')
    await addEntry(page, 'Add an agenda', { Name: 'Hold the line', 'XP for the unit': '2' })
    await addEntry(page, 'Add an agenda', { Name: 'Salvage', 'XP for the unit': '0' }, async () => {
      await selectOption(page, 'Tracker', 'Fragments')
    })
    await openHomeScreen(page)
    await clickButton(page, 'Start the campaign')
  })

  await addExtraGame(page, ['Ash', 'Blue'], { site: 'Spire', opensBrief: true })
  await clickButton(page, 'Muster the forces')
  for (const name of ['Ash', 'Blue'])
    for (const [index, agenda] of ['Hold the line', 'Salvage'].entries()) {
      await clickButton(page.getByRole('group', { name: `Muster of ${name}` }), `Choose agenda ${index + 1} of 2`)
      await page.getByRole('menuitem', { name: agenda }).click()
    }
  await clickButton(page, 'Confirm the musters')
  await page.getByRole('textbox', { name: 'Hold the line of Ash Rifles' }).fill('3')
  await page.getByRole('textbox', { name: 'Salvage of Ash Rifles' }).fill('3')
  await page.getByRole('textbox', { name: 'Salvage of Blue Rifles' }).fill('1')
  await enterResult(page, 'Ash')
  await clickButton(page, /^Roll on.* Ember Traits/)
  await expect(page.getByText('Ember Traits for Ash Rifles').first()).toBeVisible()
  await page.keyboard.press('3')

  await expectTrackerValue(page, 'Blue', 'Fragments', 1)
  await expect(page.getByText(/Embers|Rite of flame/)).toHaveCount(0)
  await expectTrackerValue(page, 'Ash', 'Embers', 2)
  await clickButton(page, 'Buy · 2 Fragments: Vox relay')
  await clickButton(page, 'Buy · 2 Embers: Rite of flame')
  await expectTrackerValue(page, 'Ash', 'Fragments', 3 - 2)
  await expectTrackerValue(page, 'Ash', 'Embers', 0)
  // 1 XP for the battle and 2 for each mark. 5 RP at the start, 1 for the battle and 1 for the rite.
  const force = (await readCampaign()).crusade.forces.p1!
  expect(Object.values(force.units)).toMatchObject([{ xp: 1 + 3 * 2, honours: [{ name: 'Kindled' }] }])
  expect(force.requisitionPoints).toBe(5 + 1 + 1)

  // Spire: Wardens 3, Reavers 1. Harbour: Reavers 4, Swarm 4. Vault: Wardens 3, Swarm 1. Salt Flats: Swarm 3, Wardens 1.
  for (const [winner, loser, site] of [
    ['Elm', 'Cog', 'Harbour'],
    ['Fen', 'Holt', 'Harbour'],
    ['Dusk', 'Iris', 'Vault'],
    ['Iris', 'Gale', 'Salt Flats'],
  ] as const) {
    await addExtraGame(page, [winner, loser], { site })
    await enterResult(page, winner)
  }
  const readSiteOwners = async () => (await readCampaign()).map.hexes.map(({ owner }) => owner)
  await expect.poll(readSiteOwners).toEqual(['team1', null, 'team1', 'team3'])
  await openHomeScreen(page)
  await startNextTurn(page)
  await expect(page.getByRole('list', { name: 'Standings', exact: true })).toContainText(
    /Wardens 2.*Swarm 1.*Reavers 0/,
  )
  expect(await readSiteOwners()).toEqual([null, null, null, null])
  await expect(getButton(page, 'Award…')).toHaveCount(0)

  // One win takes a site after the reset, and it scores 2 in the second act.
  await addExtraGame(page, ['Ash', 'Blue'], { site: 'Spire', opensBrief: true })
  await expect(page.getByText('Redeploy one unit.').first()).toBeVisible()
  await expect(page.getByText('A win gives 3, a draw 2 and a loss 1. Nobody has any here.')).toBeVisible()
  await openHomeScreen(page)
  await clickButton(getSidePanel(page), /^Enter results?/)
  await enterResult(page, 'Blue')
  await startNextTurn(page)
  await expect(page.getByRole('list', { name: 'Standings', exact: true })).toContainText(
    /(?=.*Reavers 2)(?=.*Wardens 2).*Swarm 1/,
  )
  await openScreen(page, 'Reports')
  await expect(page.getByText(/Spire/).first()).toBeVisible()
  await expect(page.getByText(UNUSED_RULES)).toHaveCount(0)
  expectNoOverrides(await app.readSavedHistory())
})
