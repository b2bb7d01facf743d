import { writeFileSync } from 'node:fs'
import { getNeighbors } from '@shared/model/hex-grid'
import { getBattlePlayers, getOpenBattles } from '@shared/rules/battles/battles'
import { getScores } from '@shared/rules/turn/standings'
import { expect, test } from '../support/e2e/app-driver'
import { expectNoOverrides, NAMES, pastePlayers, UNUSED_RULES } from '../support/e2e/club-setup'
import {
  clickButton,
  expectAccessible,
  getSidePanel,
  openScreen,
  selectOption,
  submitField,
} from '../support/e2e/controls'
import { clickOnMap } from '../support/e2e/map'
import { addExtraGame, enterResult, openHomeScreen, startNextTurn } from '../support/e2e/results'
import { createWorkbook } from '../support/formats/workbook'

test('a team conquest is set up and played for two turns', async ({ app }) => {
  const page = await app.launch()
  const readCampaign = async () => (await app.readSavedHistory()).campaign
  await app.resizeViewport(1280, 720)
  await clickButton(page, 'New campaign')
  await page.getByRole('radio', { name: /^Team conquest/ }).check()
  await pastePlayers(page, 12, ['Wardens', 'Reavers', 'Swarm'])
  await clickButton(page, 'Next: the teams')
  await expectAccessible(page, 'Teams')
  await clickButton(page, 'Next: the map')
  await page.getByLabel('Hexes').fill('90')
  await page.getByLabel('Seed').fill('winter')
  await expectAccessible(page, 'Territory map')
  await app.stubSaveDialog('Conquest.campaign')
  await clickButton(page, 'Create campaign')

  const { hexes } = (await readCampaign()).map
  expect(hexes).toHaveLength(90)
  const [wardensRing, reaversRing, swarmRing] = ['team1', 'team2', 'team3'].map((team) =>
    getNeighbors(hexes, hexes.find(({ owner, isHome }) => isHome && owner === team)!.id).map(({ id }) => id),
  ) as [string[], string[], string[]]
  const ringIds = [...wardensRing, ...reaversRing, ...swarmRing]
  const [lake, ...remoteIds] = hexes.filter(({ id, owner }) => !owner && !ringIds.includes(id)).map(({ id }) => id)
  const castles = [wardensRing[0]!, ...remoteIds.slice(10, 14)]

  await test.step('castles, a lake, claims and acts', async () => {
    await openScreen(page, 'Settings', 'Map editor')
    await clickButton(page, 'Type')
    await clickButton(page, 'Add a hex type')
    await page.getByRole('dialog').getByLabel('Name').fill('Castle')
    await page.getByLabel('Victory points').fill('3')
    await page.getByLabel('Rule for the briefs').fill('One free re-roll.')
    await clickButton(page, 'Save')
    await clickButton(page, 'Add a hex type')
    await page.getByRole('dialog').getByLabel('Name').fill('Lake')
    await page.getByRole('checkbox', { name: 'Impassable' }).check()
    await clickButton(page, 'Save')
    await page.getByRole('radio', { name: 'Lake' }).check()
    await clickOnMap(page, lake!)
    await page.getByRole('radio', { name: 'Castle' }).check()
    for (const hex of castles) await clickOnMap(page, hex)
    await clickButton(page, 'Select')
    for (const [index, hex] of castles.entries()) {
      await clickOnMap(page, hex)
      await submitField(page, 'Name of the hex', `Keep ${index + 1}`)
    }

    await openScreen(page, 'Settings', 'House rules')
    await submitField(page, 'Turns in the campaign', '8')
    await clickButton(page, 'Claims')
    await submitField(page, 'An extra hex, for winning by more than (0 for never)', '25')
    await submitField(page, 'A second extra hex, for winning by more than (0 for never)', '50')
    await submitField(page, 'Hexes for each side in a draw', '1')
    await clickButton(page, /^Acts/)
    for (const number of [1, 2, 3, 4]) {
      await clickButton(page, 'Add an act')
      const act = page.getByRole('group', { name: `Act ${number}` })
      await act.getByLabel('Missions').fill('Raid\nRecon')
      if (number === 4) await act.getByLabel('Rule for every battle').fill('Night fighting.')
      await submitField(act, 'Turns', '2')
      await submitField(act, 'Points a side', String(500 * number))
    }
    await openHomeScreen(page)
    await clickButton(page, 'Start the campaign')
  })

  async function playGame(scores: Record<string, number>, winner: string, claimedIds: string[]) {
    await addExtraGame(page, Object.keys(scores))
    await enterResult(page, winner, scores)
    await openHomeScreen(page)
    for (const hex of claimedIds) {
      await expect(page.getByText(/: claim a hex for/).first()).toBeVisible()
      await clickOnMap(page, hex)
    }
    expect((await readCampaign()).prompts).toEqual({})
  }
  const standings = page.getByRole('list', { name: 'Standings', exact: true })

  // A margin of 26 claims two hexes, one of them a castle. A draw claims one each.
  await playGame({ Ash: 66, Blue: 40 }, 'Ash', wardensRing.slice(0, 2))
  await playGame({ Elm: 50, Cog: 50 }, 'Draw', [reaversRing[0]!, swarmRing[0]!])
  await startNextTurn(page)
  expect(getScores(await readCampaign())).toMatchObject({ team1: 1 + 3 + 1, team2: 2, team3: 2 })

  // A margin of 51 claims three hexes, and one of 25 claims one.
  await playGame({ Fen: 81, Dusk: 30 }, 'Fen', swarmRing.slice(1, 4))
  await playGame({ Gale: 55, Blue: 30 }, 'Gale', [wardensRing[2]!])
  await clickButton(page, 'On to the report')
  await expect(standings).toContainText(/Wardens 6.*Swarm 5.*Reavers 2/)
  await openScreen(page, 'Reports')
  await expect(page.getByText('One free re-roll.').first()).toBeVisible()
  await expect(page.getByText(UNUSED_RULES)).toHaveCount(0)
  const history = await app.readSavedHistory()
  expect(Object.values(history.campaign.battles).map(({ points }) => points)).toEqual([500, 500, 500, 500])
  expectNoOverrides(history)
})

test('a points league moves in at turn 4 and is played for two turns', async ({ app }) => {
  const page = await app.launch()
  const readCampaign = async () => (await app.readSavedHistory()).campaign
  const names = NAMES.slice(0, 10)
  const expectedPoints = Object.fromEntries(names.map((name, index) => [name, index + 2]))
  const unitsPath = app.getTempPath('units.xlsx')
  const unitRows = names.flatMap((name) => [
    [name, 'Captain', 90, 7, 4, 'Swift', 'Fatigued'],
    ...Array.from({ length: 8 }, () => [name, 'Rifles', 130, 1, 1, '', '']),
  ])
  const unitHeader = ['Player', 'Unit', 'Points', 'XP', 'Kills', 'Honours', 'Scars']
  writeFileSync(unitsPath, createWorkbook({ Units: [unitHeader, ...unitRows] }))

  await app.resizeViewport(1280, 720)
  await page.evaluate(() => {
    const counts = Object.assign(window, { inputCount: 0 })
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => counts.inputCount++, true)
    // `fill` stands for one paste, but fires an event for each line.
    const filledFields = new Set()
    addEventListener(
      'input',
      ({ target }) => filledFields.has(target) || (filledFields.add(target), counts.inputCount++),
      true,
    )
  })
  await clickButton(page, 'New campaign')
  await page.getByRole('radio', { name: /^Points league/ }).check()
  await page.getByLabel('Start date').fill('2027-03-08')
  await page.getByLabel('First turn').fill('4')
  await pastePlayers(page, 10, ['Order', 'Ruin'])
  await clickButton(page, 'Next: the teams')
  await app.stubSaveDialog('League.campaign')
  await clickButton(page, 'Create campaign')
  await clickButton(page, /^Already under way/)
  const playerRows = names.map((name) => `${name}\t3\t1,200\t1-1-1\t${expectedPoints[name]}`)
  await page.getByLabel('Paste a table').fill(['Player\tRP\tSupply Limit\tRecord\tPoints', ...playerRows].join('\n'))
  await clickButton(page, 'Import')
  await expect(page.getByText('Imported 10 players.')).toBeVisible()
  await page.locator('input[type=file]').setInputFiles(unitsPath)
  await expect(page.getByText('Imported 90 units.')).toBeVisible()
  await submitField(page, 'RP of Ash', '4')
  await selectOption(page, 'Units of', /^Ash/)
  await submitField(page, 'XP of Captain', '8')
  await expectAccessible(page, 'Opening figures')
  await clickButton(page, 'Done')
  expect(await page.evaluate(() => (window as any).inputCount)).toBeLessThanOrEqual(40)
  const ash = (await readCampaign()).crusade.forces.p1!
  expect(ash).toMatchObject({ requisitionPoints: 4, extraSupply: 200 })
  expect(Object.values(ash.units)[0]).toMatchObject({
    xp: 8,
    kills: 4,
    honours: [{ name: 'Swift' }],
    scars: ['fatigued'],
  })

  await openScreen(page, 'Settings', 'House rules')
  await selectOption(page, 'Game night', 'Thursday')
  await openScreen(page, 'Settings', 'Scoring')
  await clickButton(page, 'Add a battle size')
  for (const [index, amounts] of [
    { 'From battle size': 0, Win: 2, Draw: 1, Loss: 0 },
    { 'From battle size': 1000, Win: 3, Draw: 2, Loss: 1 },
  ].entries())
    for (const [label, amount] of Object.entries(amounts))
      await submitField(page.getByRole('group', { name: `Battle size ${index + 1}` }), label, String(amount))
  await submitField(page, 'Games that score for a player each turn', '2')
  await clickButton(page, 'Add an award')
  await openHomeScreen(page)
  await clickButton(page, 'Start the league')
  await expect(getSidePanel(page)).toContainText('Game night Thu 11 Mar')

  const pairingKeys = new Set<string>()
  /** The first battle is a draw, and the first side wins each of the others. */
  async function playPairings() {
    await clickButton(getSidePanel(page), 'Propose pairings')
    const campaign = await readCampaign()
    for (const [index, battle] of getOpenBattles(campaign).entries()) {
      const [first, second] = getBattlePlayers(battle).map((id) => campaign.players[id]!)
      expect(first!.team).not.toBe(second!.team)
      pairingKeys.add([first!.id, second!.id].sort().join())
      await openHomeScreen(page)
      await clickButton(getSidePanel(page), 'Enter results')
      await enterResult(page, index === 0 ? 'Draw' : first!.name)
      expectedPoints[first!.name]! += index === 0 ? 2 : 3
      expectedPoints[second!.name]! += index === 0 ? 2 : 1
    }
  }

  await playPairings()
  await addExtraGame(page, ['Ash', 'Blue', 'Cog'], { points: 500 })
  await enterResult(page, 'Cog')
  expectedPoints.Cog! += 2
  // This is the third game of both players, so it does not score.
  await addExtraGame(page, ['Ash', 'Blue'])
  await enterResult(page, 'Ash')
  await openHomeScreen(page)
  await clickButton(page, 'Award…')
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Dusk' }).check()
  await clickButton(page, 'Give the award')
  expectedPoints.Dusk! += 1
  await startNextTurn(page)
  await playPairings()
  expect(pairingKeys.size).toBe(10)

  await openHomeScreen(page)
  await clickButton(page, 'On to the report')
  const getLastCell = (table: string, name: string) =>
    page.getByRole('table', { name: table }).getByRole('row', { name }).getByRole('cell').last()
  for (const name of names) await expect(getLastCell('League table', name)).toHaveText(String(expectedPoints[name]))
  for (const [teamIndex, team] of ['Order', 'Ruin'].entries()) {
    const total = names.reduce((sum, name, index) => sum + (index % 2 === teamIndex ? expectedPoints[name]! : 0), 0)
    await expect(getLastCell('Team table', team)).toHaveText(String(total))
  }
  await expect(page.getByRole('img', { name: /^Scores by turn/ })).toContainText('Turn 4')
  await openScreen(page, 'Reports')
  await clickButton(page, /^Turn 5 \(now\)/)
  await expect(page.getByRole('option')).toHaveText(['Turn 5 (now)', 'Turn 4'])
  await page.getByRole('option', { name: 'Turn 4' }).click()
  await expect(page.getByText(/Painted a unit/).first()).toBeVisible()
  await expect(page.getByText(UNUSED_RULES)).toHaveCount(0)
  expectNoOverrides(await app.readSavedHistory())
})

test('Standard Crusade offers the starter pack', async ({ app }) => {
  const page = await app.launch()
  await clickButton(page, 'New campaign')
  await page.getByRole('radio', { name: /^Standard Crusade/ }).check()
  await page.getByRole('checkbox', { name: 'Add our missions and agendas' }).check()
  await app.stubSaveDialog('Standard.campaign')
  await clickButton(page, 'Create campaign')
  const { ruleData, settings } = (await app.readSavedHistory()).campaign
  expect(Object.keys(ruleData.missions)).toHaveLength(12)
  expect(settings.usesKhan).toBe(false)
})
