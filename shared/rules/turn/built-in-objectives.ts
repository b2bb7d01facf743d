import { getReadonlySnapshot } from '../../util/immer'
import type { Campaign } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import { unique } from '../../util/collections'
import { getWorkingFactories, getOwnedHexes, getWorkingRefineries } from '../map/ownership'
import { getSidePrincipal, getSideIndex } from '../battles/battles'
import { hasWonScenario } from '../battles/scenarios'
import type { Battle, ObjectiveTerms, Scenario } from '../../model/turn'

interface ObjectiveTemplate {
  title: string
  text: string
  scenario?: string
  /** Hexes to hold, as a multiple of a player's even share of the map. */
  share: number
  /** The condition in `text`, where that is more than the scenario and the hexes to hold. */
  isMet?(campaign: Campaign, player: PlayerId): boolean
}

/** The battles that `player` fought to a result, oldest first. */
function getFoughtBattles(campaign: Campaign, player: PlayerId): Battle[] {
  return Object.values(getReadonlySnapshot(campaign.battles))
    .filter((battle) => battle.games.at(-1)?.outcome && getSideIndex(battle, player) >= 0)
    .sort((a, b) => a.turn - b.turn || a.order - b.order)
}

/** A draw that the defender keeps on the map is not a win. */
function hasWon(battle: Battle, player: PlayerId): boolean {
  return battle.games.at(-1)?.outcome?.winner === getSideIndex(battle, player)
}

function hasWonAtEnemyCapital(campaign: Campaign, player: PlayerId): boolean {
  return getFoughtBattles(campaign, player).some(
    (battle) =>
      hasWon(battle, player) &&
      battle.wager !== null &&
      battle.sides.some(
        (side) => !side.players.includes(player) && campaign.players[getSidePrincipal(side)]?.capital === battle.wager,
      ),
  )
}

function hasThreeConsecutiveWins(campaign: Campaign, player: PlayerId): boolean {
  const wins = getFoughtBattles(campaign, player).map((battle) => hasWon(battle, player))
  return wins.some((isWin, index) => isWin && wins[index + 1] && wins[index + 2])
}

function ownsHexesOnTwoWorlds(campaign: Campaign, player: PlayerId): boolean {
  const worlds = getOwnedHexes(campaign, player).map(({ world }) => world)
  return unique(worlds).filter((world) => worlds.filter((other) => other === world).length >= 4).length >= 2
}

const OBJECTIVE_TEMPLATES: ObjectiveTemplate[] = [
  {
    title: 'Protector of the Schola',
    text: 'Win the scenario at the Schola and hold enough ground to keep it fed.',
    scenario: 'schola',
    share: 1,
  },
  {
    title: 'Master of the storm',
    text: 'Win the assault on Refinery 66 and keep your share of the map.',
    scenario: 'refinery',
    share: 1,
  },
  {
    title: 'The last signal',
    text: 'Win at the listening post, whatever it costs you on the map.',
    scenario: 'listening-post',
    share: 0.7,
  },
  { title: 'Headmaster', text: 'Win the scenario at the Schola, then expand.', scenario: 'schola', share: 1.2 },
  {
    title: 'Fuel baron',
    text: 'Hold three working refineries at once.',
    share: 0.8,
    isMet: (campaign, player) => getWorkingRefineries(campaign, player).length >= 3,
  },
  {
    title: 'Arsenal',
    text: 'Hold four working factories at once. Stations count.',
    share: 0.8,
    isMet: (campaign, player) => getWorkingFactories(campaign, player).length >= 4,
  },
  {
    title: 'Lord of the orbits',
    text: 'Hold two stations at once.',
    share: 0.7,
    isMet: (campaign, player) => getOwnedHexes(campaign, player).filter(({ type }) => type === 'station').length >= 2,
  },
  {
    title: 'Governor',
    text: 'Hold three working cities at once.',
    share: 1,
    isMet: (campaign, player) =>
      getOwnedHexes(campaign, player).filter(
        ({ type, devastated }) => type === 'city' && (!devastated || campaign.settings.devastatedHexesOperate),
      ).length >= 3,
  },
  {
    title: 'Two crowns',
    text: 'Hold at least four hexes on each of two worlds.',
    share: 1,
    isMet: ownsHexesOnTwoWorlds,
  },
  { title: 'At the gates', text: 'Win a battle over an enemy capital.', share: 0.8, isMet: hasWonAtEnemyCapital },
  { title: 'Unbroken', text: 'Win three battles in a row.', share: 1, isMet: hasThreeConsecutiveWins },
  { title: 'Manifest destiny', text: 'Grow well beyond your share of the map.', share: 1.3 },
]

/** These objectives are not from the rule text. Hexes to hold are scaled to a player's even share of the map. */
export function createDefaultObjectives(scenarios: readonly Scenario[], evenShare: number): ObjectiveTerms[] {
  return OBJECTIVE_TEMPLATES.filter(({ scenario }) => !scenario || scenarios.some(({ id }) => id === scenario)).map(
    ({ title, text, scenario = null, share }) => ({ title, text, scenario, hexes: Math.round(evenShare * share) }),
  )
}

/** The predicate for the unedited `text` of a ready-made objective. Undefined for any other text. */
export function findTextPredicate(text: string): ((campaign: Campaign, player: PlayerId) => boolean) | undefined {
  const objective = OBJECTIVE_TEMPLATES.find((template) => template.text === text.trim())
  if (!objective) return undefined
  return (campaign, player) =>
    (!objective.scenario || hasWonScenario(campaign, player, objective.scenario)) &&
    (objective.isMet?.(campaign, player) ?? (campaign.objectives[player]?.hexes ?? 0) > 0)
}
