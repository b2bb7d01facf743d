import type { CommandOf } from '@shared/game/commands'
import { getDefaultAppearance } from '@shared/game/create-campaign'
import { createHistory } from '@shared/history/history'
import type { Campaign } from '@shared/model/campaign'
import { COUNTS_FOR_ALL } from '@shared/model/turn'
import { createPlayedOutcome, createTestCampaign } from '../campaign-driver'
import { createLeague, CrusadeDriver } from '../crusade/crusade-driver'

const TEAM_NAMES = ['Imperium', 'Chaos', 'Xenos']

/** Deals the players in turn to `teamCount` teams, `t1`, `t2`… */
function addTeams(campaign: Campaign, teamCount: number) {
  TEAM_NAMES.slice(0, teamCount).forEach((name, index) => {
    campaign.teams[`t${index + 1}`] = { id: `t${index + 1}`, order: index, name, ...getDefaultAppearance(index + 5) }
  })
  campaign.teamsCompete = teamCount > 0
  if (teamCount > 0)
    Object.values(campaign.players).forEach((player, index) => (player.team = `t${(index % teamCount) + 1}`))
  return new CrusadeDriver(createHistory(campaign))
}

export const createTeamLeague = (playerCount: number) =>
  addTeams(structuredClone(createLeague(playerCount).campaign), 2)

/** A territory campaign without claims, in its battles phase. `row` is in the notation of `createTestCampaign`. */
export function createTerritoryCampaign(row: string, playerCount: number, teamCount: number) {
  const armies = Array.from({ length: playerCount }, () => [])
  const campaign = structuredClone(createTestCampaign({ ab: row }, armies, 'crusadeMap').campaign)
  Object.assign(campaign, { mapMode: 'territory', phase: 'battles' })
  campaign.settings.claimsEnabled = false
  if (teamCount > 0) for (const hex of campaign.map.hexes) hex.owner &&= hex.owner.replace('p', 't')
  return addTeams(campaign, teamCount)
}

/** Records an extra game in which each of `players` is a side. `winner` is an index of `players`. */
export function playGame(
  driver: CrusadeDriver,
  players: string[],
  winner: number | null,
  options: Partial<CommandOf<'addExtraGame'>> = {},
  rows?: Parameters<CrusadeDriver['recordResult']>[1],
) {
  driver.dispatch({
    type: 'addExtraGame',
    sides: players.map((id) => [id]),
    countsFor: COUNTS_FOR_ALL,
    points: 1000,
    ...options,
  })
  return driver.recordResult(createPlayedOutcome(winner), rows).waiveAllPrompts()
}

export function addActs(driver: CrusadeDriver, ...turnCounts: number[]) {
  turnCounts.forEach((turnCount, index) => {
    const details = { name: `Act ${index + 1}`, turnCount, battlePoints: null, rule: '', missions: [] }
    driver.dispatch({ type: 'setAct', act: `act${index + 1}`, details })
  })
  return driver
}

/** Three teams contest four sites over three one-turn acts, which score 1, 2 and 3 a site. */
export function createInfluenceCampaign() {
  const influence = { name: 'Influence', scope: 'hex', resetsEachAct: true, decidesOwner: true } as const
  return addActs(
    createTerritoryCampaign('- - - -', 6, 3).overrideSettings({ turns: 3, battlesHaveSites: true }),
    1,
    1,
    1,
  ).dispatch(
    { type: 'setTracker', tracker: 'influence', details: { ...influence, gains: { win: 3, draw: 0, loss: 1 } } },
    { type: 'setScoring', options: { hexes: 'count', hexTiming: 'eachAct', actValues: { act1: 1, act2: 2, act3: 3 } } },
  )
}
