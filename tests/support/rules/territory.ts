import { createHistory } from '@shared/history/history'
import type { Settings } from '@shared/model/settings'
import type { Outcome } from '@shared/model/turn'
import { CampaignDriver, createPlayedOutcome, createTestCampaign } from '../campaign-driver'
import { createTeamOptions } from '../random/random-teams'

/**
 * Six players in the battles phase of territory mode, on the rows of `createTestCampaign`, where `*` is a home hex.
 * With three teams, `team1` is p1 and p4, `team2` is p2 and p5, and `team3` is p3 and p6.
 */
export function createTerritoryCampaign(
  worlds: Record<string, string>,
  settings: Partial<Settings> = {},
  teamCount = 3,
) {
  const campaign = structuredClone(
    createTestCampaign(
      worlds,
      Array.from({ length: 6 }, () => []),
      'crusadeMap',
    ).campaign,
  )
  for (const player of Object.values(campaign.players)) {
    for (const hex of campaign.map.hexes) if (hex.id === player.capital) hex.isHome = true
    player.capital = null
  }
  Object.assign(campaign, { mapMode: 'territory', phase: 'setup', settings: { ...campaign.settings, ...settings } })
  const driver = new CampaignDriver(createHistory(campaign))
  for (const { playerIndexes, ...details } of createTeamOptions(teamCount, 6))
    driver.dispatch({ type: 'addTeam', details, players: playerIndexes.map((index) => `p${index + 1}`) })
  return driver.dispatch({ type: 'startCampaign' })
}

/** Pairs `sides` and records a game that the highest score wins, unless `overrides` say otherwise. */
export function playGame(
  driver: CampaignDriver,
  sides: string[][],
  scores: number[],
  overrides: Partial<Outcome> = {},
) {
  const best = Math.max(...scores)
  const winner = scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null
  driver.dispatch({ type: 'pairBattle', sides, wager: null })
  const outcome = { ...createPlayedOutcome(winner), scores, ...overrides }
  return driver.dispatch({ type: 'crusadeResult', battle: driver.battle.id, outcome, forces: [], bonuses: [] })
}

/** The owners of all hexes in map order: a team's number, a player's id, or - for neutral. */
export const formatOwners = ({ campaign }: Pick<CampaignDriver, 'campaign'>) =>
  campaign.map.hexes.map(({ owner }) => owner?.replace('team', '') ?? '-').join(' ')
