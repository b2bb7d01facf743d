import { createRandomGenerator } from '../../engine/dice'
import { findAct } from '../../model/acts'
import type { Campaign } from '../../model/campaign'
import { getPlayerName } from '../../model/players'
import type { Battle } from '../../model/turn'
import { sortByOrder, unique } from '../../util/collections'
import { formatList, normalizeName } from '../../util/text-format'
import { getBattlePlayers } from './battles'

/** The missions of the act in which `battle` was declared or, if that lists none, the campaign's. */
export function getBattleMissions(campaign: Campaign, battle: Pick<Battle, 'declaredTurn'>): string[] {
  const actMissions = findAct(campaign, battle.declaredTurn)?.missions ?? []
  return actMissions.length > 0 ? actMissions : sortByOrder(campaign.ruleData.missions).map(({ name }) => name)
}

/** The missions of the games of `battle` that have a result. */
function getPlayedMissions(campaign: Campaign, battle: Battle): string[] {
  if (battle.status === 'void') return []
  return battle.games.flatMap(({ outcome }, index) => {
    if (!outcome) return []
    const isLastGame = index === battle.games.length - 1
    return isLastGame ? battle.mission : (campaign.crusade.games[battle.id]?.[index]?.mission ?? [])
  })
}

/** Names the players of `battle` who have already played `mission`. Null if none has. */
export function getRepeatWarning(campaign: Campaign, battle: Battle, mission: string): string | null {
  const key = normalizeName(mission)
  const players = getBattlePlayers(battle)
  const repeats = sortByOrder(campaign.battles).filter(
    (other) =>
      getBattlePlayers(other).some((player) => players.includes(player)) &&
      getPlayedMissions(campaign, other).some((name) => name !== '' && normalizeName(name) === key),
  )
  const facts = players.flatMap((player) => {
    const turns = unique(repeats.flatMap((other) => (getBattlePlayers(other).includes(player) ? `${other.turn}` : [])))
    const turnText = `${turns.length === 1 ? 'turn' : 'turns'} ${formatList(turns)}`
    return turns.length > 0 ? `${getPlayerName(campaign, player)} (${turnText})` : []
  })
  return facts.length > 0 ? `Already played by ${formatList(facts)}.` : null
}

/** The mission after the current one in a seeded shuffle. Repeats are left out while another mission remains. */
export function rollMission(campaign: Campaign, battle: Battle): string | undefined {
  const random = createRandomGenerator(campaign.seed, `mission/${battle.id}/${battle.games.length}`)
  const missions = random.shuffle(getBattleMissions(campaign, battle))
  const unplayed = missions.filter((mission) => getRepeatWarning(campaign, battle, mission) === null)
  const candidates = unplayed.length > 0 ? unplayed : missions
  return candidates[(candidates.indexOf(battle.mission) + 1) % candidates.length]
}
