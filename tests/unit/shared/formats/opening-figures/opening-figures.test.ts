import { expect, test } from 'vitest'
import { buildOpeningCommands } from '@shared/formats/opening-figures/commands'
import { readPlayerList } from '@shared/formats/opening-figures/player-list'
import { readOpeningTables } from '@shared/formats/opening-figures/read'
import { createCrusadeCards } from '@shared/rules/crusade/cards'
import { getScores } from '@shared/rules/turn/standings'
import { createBlankCampaign } from '../../../../support/campaign-driver'

const TABLES = `Player,RP,Supply Limit,Record,Points
Ash,2,"1,400",2-1-0,8
blue,,,1W 2L,-1

Player,Unit,Points,XP,Kills,Honours,Scars,Keywords
Ash,Marshal,100,0,5,,,Epic Hero
,Rifles,90,17,3,Swift; Grim,Fatigued,Infantry
,Rifles,90,0,0,,Rusted,Infantry`

const createLeague = () => createBlankCampaign(2, { preset: 'league' })
const createPointsLeague = () => createLeague().dispatch({ type: 'setScoring', options: { results: 'points' } })

async function importTables(text: string, driver = createPointsLeague()) {
  let unitCount = 0
  return driver.dispatch(
    ...buildOpeningCommands(driver.campaign, await readOpeningTables(text), () => `u${++unitCount}`),
  )
}

test('tables of players and units are imported without events, and importing again changes nothing', async () => {
  const driver = await importTables(TABLES)
  const { campaign } = driver
  expect(driver.history.entries.at(-1)!.events).toEqual([])
  expect(getScores(campaign)).toEqual({ p1: 8, p2: -1 })
  expect(campaign.openingRecords).toEqual({
    p1: { wins: 2, draws: 1, losses: 0 },
    p2: { wins: 1, draws: 0, losses: 2 },
  })
  expect(campaign.crusade.forces.p1).toMatchObject({ requisitionPoints: 2, extraSupply: 400 })
  expect(Object.values(campaign.crusade.forces.p1!.units)).toMatchObject([
    { name: 'Marshal', kills: 5 },
    { name: 'Rifles', xp: 17, rank: 2, honours: [{ name: 'Swift' }, { name: 'Grim' }], scars: ['fatigued'] },
    { name: 'Rifles 2', scars: ['codex:Rusted'] },
  ])
  expect((await importTables(TABLES, driver)).campaign).toEqual(campaign)
})

test('a record without points scores by the result band, and explicit points are kept', async () => {
  const driver = createPointsLeague().dispatch({
    type: 'setResultBand',
    band: 'any',
    details: { minPoints: 0, win: 3, draw: 1, loss: 0 },
  })
  await importTables('Player,W,D,L,Points\nAsh,2,1,1,\nBlue,1,0,0,9', driver)
  expect(getScores(driver.campaign)).toEqual({ p1: 7, p2: 9 })
  await importTables('Player,W,D,L\nAsh,3,1,1\nBlue,2,0,0', driver)
  expect(getScores(driver.campaign)).toEqual({ p1: 10, p2: 9 })
})

test('a force card follows the opening record and the team while its force is unchanged', () => {
  const driver = createLeague()
  const getFigure = (label: string) =>
    createCrusadeCards(driver.campaign)
      .find(({ id }) => id === 'p1')!
      .figures.find((figure) => figure.label === label)?.text
  expect(getFigure('Battles won')).toBe('0 of 0')
  driver.dispatch({
    type: 'setOpeningFigures',
    scores: {},
    trackers: [],
    records: { p1: { wins: 2, draws: 1, losses: 1 } },
  })
  expect(getFigure('Battles won')).toBe('2 of 4')
  driver.dispatch({ type: 'addTeam', details: { name: 'Ruin', colour: '#aa3322', emblem: 'skull' }, players: ['p1'] })
  expect(getFigure('Team')).toBe('Ruin')
})

test('a league of victories scores the record, and not the points as well', async () => {
  expect(getScores((await importTables(TABLES, createLeague())).campaign)).toEqual({ p1: 2, p2: 1 })
})

test.each(['W-L-D', 'Record (W/L/D)'])('the header %s gives the order of a record', async (label) => {
  const { players } = await readOpeningTables(`Player;${label}\nAsh;3-2-1`)
  expect(players[0]!.record).toEqual({ wins: 3, losses: 2, draws: 1 })
})

test.each([
  ['Player,RP\nNobody,1', 'Row 2: there is no player called "Nobody"'],
  ['Player,RP\nAsh,1\nash,2', 'Rows 2 and 3 are both for Ash'],
  ['Player,RP\nAsh,1.5', 'Row 2: RP is "1.5"'],
  ['Player,RP\nAsh,11', 'the most is 10'],
  ['Player,Record\nAsh,2003-02-01', 'Write it like 2W 1D 0L'],
  ['Player,Supply Limit\nAsh,1,200', 'more cells than the header'],
  ['Unit,Points\nRifles,90', 'Row 2 names no player'],
  ['Player,Unit,Points\nAsh,Rifles,many', 'Row 2, "Ash, Rifles, many", was not understood'],
  ['Ash,1', 'No table was found'],
])('%j is rejected', async (text, message) => {
  await expect(importTables(text)).rejects.toThrow(message)
})

test('the figures of a force are rejected after the set-up', async () => {
  await expect(importTables(TABLES, createLeague().dispatch({ type: 'startCampaign' }))).rejects.toThrow('set-up')
})

test.each([
  'Ash\r\n\r\nBlue\r\n',
  'Ash, Blue',
  'Players\n1. Ash\n2. Blue',
  'Name\tTeam\n1. Ash\tRuin\n2. Blue\tOrder',
  'Club list\nRP\tPlayer\n1\tAsh\n2\tBlue',
])('readPlayerList reads the names in %j', (text) =>
  expect(readPlayerList(text).map(({ name }) => name)).toEqual(['Ash', 'Blue']),
)

test.each([
  'Ash, Sam, Orks, Ruin\nBlue',
  'Team;Faction;Player;Army\nRuin;Orks;Sam;Ash\n;;Blue;',
  'Force,Player,Army,Team\nAsh,Sam,Orks,Ruin\nBlue',
  'Team,Player,Played by,Codex\nRuin,Ash,Sam,Orks\n,Blue',
])('readPlayerList reads the details in %j', (text) =>
  expect(readPlayerList(text)[0]).toEqual({ name: 'Ash', person: 'Sam', codex: 'Orks', team: 'Ruin' }),
)
