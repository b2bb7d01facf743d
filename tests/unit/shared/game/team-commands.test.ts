import { upgradeStandingTeams } from '@shared/formats/campaign/migrations/standing-teams'
import { createMalacusTemplate } from '@shared/game/create-campaign'
import { getFriendlyPlayerIds } from '@shared/model/players'
import { hasTeams } from '@shared/model/teams'
import { findNextChallenge } from '@shared/rules/battles/challenges'
import { findMapProblems } from '@shared/rules/editor/map-problems'
import { describe, expect, test } from 'vitest'
import { createBlankCampaign, createTestCampaign } from '../../../support/campaign-driver'
import { simulateCampaign } from '../../../support/random/random-player'
import { createTeamOptions } from '../../../support/random/random-teams'
import { createTerritoryCampaign, formatOwners, playGame } from '../../../support/rules/territory'

const createAddTeamCommand = (name: string, ...players: string[]) =>
  ({ type: 'addTeam', details: { name, colour: '#123456', emblem: 'axe' }, players }) as const

test('a campaign has at most 16 teams, with distinct names', () => {
  const driver = createBlankCampaign(2, { teams: createTeamOptions(15, 2) })
  expect(driver.getCommandError(createAddTeamCommand(' crimson'))).toBe('There is already a team called Crimson.')
  expect(driver.dispatch(createAddTeamCommand('Last')).getCommandError(createAddTeamCommand('More'))).toMatch(
    /16 teams/,
  )
})

describe('in territory mode', () => {
  const createSetup = () =>
    createBlankCampaign(4, { preset: 'crusadeMap', mapMode: 'territory', teams: createTeamOptions(2, 4) })

  test('the campaign starts as painted, with no decree, draft, army or problem about ports', () => {
    const driver = createSetup()
    const [first, second] = driver.campaign.map.hexes.filter(({ locked }) => !locked).map(({ id }) => id)
    driver.dispatch(
      { type: 'paintHome', hexes: [first!], owner: 'team1' },
      { type: 'paintOwner', hexes: [second!], owner: 'p2' },
      { type: 'startCampaign' },
    )
    expect(driver.campaign).toMatchObject({ phase: 'battles', armies: {}, prompts: {} })
    expect([driver.getHex(first!), driver.getHex(second!)]).toMatchObject([
      { owner: 'team1', isHome: true },
      { owner: 'team2' },
    ])
    expect(findMapProblems(driver.campaign).map(({ text }) => text)).toEqual([
      expect.stringMatching(/^No territory leads overland/),
    ])
  })

  test('removing a team during set-up makes its home neutral', () => {
    const driver = createSetup()
    const { id } = driver.campaign.map.hexes.find(({ locked }) => !locked)!
    driver.dispatch({ type: 'paintHome', hexes: [id], owner: 'team1' }, { type: 'removeTeam', team: 'team1' })
    expect(driver.getHex(id)).toMatchObject({ owner: null, isHome: false })
    expect(driver.campaign.players.p1!.team).toBeNull()
  })

  test('a team keeps its hexes when its players leave or change teams', () => {
    const driver = createTerritoryCampaign({ a: '1* 4 2*' })
    driver.dispatch({ type: 'removePlayer', player: 'p1' }, { type: 'setPlayerTeam', player: 'p4', team: 'team2' })
    expect(formatOwners(driver)).toBe('1 1 2')
    expect(driver.getCommandError({ type: 'removeTeam', team: 'team1' })).toBe('Crimson still holds hexes.')
    expect(driver.getCommandError({ type: 'setTeamsCompete', compete: false })).toMatch(/Crimson holds hexes/)
  })

  test('a player cannot change teams while a claim waits', () => {
    const driver = playGame(createTerritoryCampaign({ a: '1* - 2*' }), [['p1'], ['p2']], [60, 40])
    expect(driver.getCommandError({ type: 'setPlayerTeam', player: 'p1', team: 'team2' })).toMatch(/claim a hex/)
  })

  test('a late player joins a team with no port', () => {
    const details = { name: 'Late', person: '', codex: '', colour: '#123456', emblem: 'axe' } as const
    const driver = createTerritoryCampaign({ a: '1* 2*' }).dispatch({
      type: 'addPlayer',
      details,
      hexes: [],
      team: 'team2',
    })
    expect([driver.campaign.players.p7!.team, driver.question]).toEqual(['team2', undefined])
  })

  test('team-mates are not paired', () => {
    const driver = createTerritoryCampaign({ a: '1* 2*' })
    expect(driver.getCommandError({ type: 'pairBattle', sides: [['p1'], ['p4']], wager: null })).toMatch(/team/)
  })
})

describe('with armies', () => {
  const createArmiesCampaign = () =>
    createTestCampaign({ a: '1* 1 2c* 3c* 4c*' }, [['a_2'], ['a_3'], ['a_4'], ['a_5']]).dispatch(
      createAddTeamCommand('Crimson', 'p1', 'p2'),
    )

  test('team-mates are allies, and are not challenged', () => {
    const { campaign } = createArmiesCampaign().dispatch({ type: 'processOrders' })
    expect([...getFriendlyPlayerIds(campaign, 'p1')]).toEqual(['p1', 'p2'])
    expect(findNextChallenge(campaign)!.player).toBe('p1')
    expect(findNextChallenge(campaign)!.targets).not.toContain('p2')
  })

  test('the hexes of a player who leaves pass to a team-mate', () => {
    expect(formatOwners(createArmiesCampaign().dispatch({ type: 'removePlayer', player: 'p1' }))).toBe('p2 p2 p2 p3 p4')
  })
})

test('stored standing teams upgrade to the teams that their commands replay to, and do not compete', () => {
  const driver = createBlankCampaign(3, { preset: 'league' })
  const stored: any = structuredClone(driver.campaign)
  for (const [force, team] of Object.entries({ p1: 'Red', p2: 'red', p3: '' })) stored.crusade.forces[force].team = team
  driver.dispatch(
    { type: 'setTeam', force: 'p3', team: 'Blue' },
    { type: 'setTeam', force: 'p1', team: 'Red' },
    { type: 'setTeam', force: 'p2', team: 'red' },
    { type: 'setTeam', force: 'p3', team: '' },
  )
  expect(upgradeStandingTeams(stored)).toEqual(driver.campaign)
  expect(Object.values(driver.campaign.teams).map(({ name }) => name)).toEqual(['Red'])
  expect(hasTeams(driver.campaign)).toBe(false)
  driver.dispatch({ type: 'startCampaign' })
  expect(driver.getCommandError({ type: 'pairBattle', sides: [['p1'], ['p2']], wager: null })).toBeNull()
})

test.each([
  { preset: 'crusadeMap', mapMode: 'territory', teamCount: 3 },
  { preset: 'classic', mapMode: 'territory', teamCount: 0 },
  { preset: 'classic', mapMode: 'armies', teamCount: 2 },
  { preset: 'league', mapMode: 'none', teamCount: 2 },
] as const)('the random player finishes $preset in mode $mapMode with $teamCount teams', (options) => {
  const template = { ...createMalacusTemplate(), settings: { turns: 4 } }
  const history = simulateCampaign({
    ...options,
    seed: 'teams',
    players: 6,
    units: 2,
    template,
    checksInvariants: true,
  })
  expect(history.campaign.phase).toBe('ended')
})
