import { z } from 'zod'
import type { Campaign } from '../../model/campaign'
import { idSchema, type PlayerId, type UnitId } from '../../model/schemas'
import { getOpenBattles, getBattlePlayers } from '../battles/battles'
import type { Battle } from '../../model/turn'
import type { CrusadeUnit, UnitResult, Game, Participation } from '../../model/crusade'
import { createUnitDetails, getForce, KHAN_UNIT_ID, createCrusadeUnit, getForceUnits } from './units'

/** The arguments of a prompt about one force's part in a battle's current game. */
export const participationArgsSchema = z.strictObject({ battle: idSchema, player: idSchema })
export type ParticipationArgs = z.infer<typeof participationArgsSchema>

/** The number of escalations, which equals the index of the current game. */
export function countEscalations(battle: Battle): number {
  return battle.games.length - 1
}

/** The display name of a game in an escalation chain. */
export function formatGameName(index: number): string {
  return index === 0 ? 'First battle' : `Escalation ${index}`
}

const createEmptyGame = (): Game => ({ participations: {}, mission: '', bonuses: [], bonusTo: null })

const createEmptyParticipation = (): Participation => ({
  units: null,
  decreed: false,
  blessings: [],
  khan: null,
  duel: null,
  fee: null,
  glory: null,
  unitResults: [],
  marked: [],
  warlordDestroyed: false,
})

/** Read-only. Returns an empty game if none is recorded. */
export function getGame(campaign: Campaign, battle: Battle, index = countEscalations(battle)): Game {
  return campaign.crusade.games[battle.id]?.[index] ?? createEmptyGame()
}

/** Read-only. A surviving Khan stays with his force in an escalation. */
export function getParticipation(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  index = countEscalations(battle),
): Participation {
  const recorded = getGame(campaign, battle, index).participations[player]
  if (recorded) return recorded
  const khan =
    index > 0 &&
    campaign.settings.usesKhan &&
    campaign.crusade.khan !== 'dead' &&
    getParticipation(campaign, battle, player, index - 1).khan
  return { ...createEmptyParticipation(), khan: khan ? { points: khan.points, paid: 0 } : null }
}

/** The index of the last game that has begun. An escalation has not, until it has a muster or a result. */
export function getLatestGameIndex(campaign: Campaign, battle: Battle): number {
  const current = countEscalations(battle)
  const hasStarted = Object.values(getGame(campaign, battle).participations).some(({ units }) => units !== null)
  return hasStarted ? current : Math.max(0, current - 1)
}

/** Returns the mutable record, and creates it if necessary. */
export function getOrCreateGame(campaign: Campaign, battle: Battle, index = countEscalations(battle)): Game {
  const games = (campaign.crusade.games[battle.id] ??= [])
  while (games.length < battle.games.length) games.push(createEmptyGame())
  return getGame(campaign, battle, index)
}

export function getOrCreateParticipation(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  index = countEscalations(battle),
): Participation {
  return (getOrCreateGame(campaign, battle, index).participations[player] ??= getParticipation(
    campaign,
    battle,
    player,
    index,
  ))
}

function createKhanUnit(points: number): CrusadeUnit {
  const details = { ...createUnitDetails('Jaghatai Khan'), points, keywords: ['Character', 'Epic Hero', 'Imperium'] }
  return { ...createCrusadeUnit(KHAN_UNIT_ID, 0, details), save: 2 }
}

/** The Khan, if he was called, followed by the Order of Battle. */
export function getBattleRoster(campaign: Campaign, battle: Battle, player: PlayerId): CrusadeUnit[] {
  const { khan } = getParticipation(campaign, battle, player)
  return [...(khan ? [createKhanUnit(khan.points)] : []), ...getForceUnits(getForce(campaign, player))]
}

export function findBattleUnit(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  id: UnitId,
): CrusadeUnit | undefined {
  if (id !== KHAN_UNIT_ID) return getForce(campaign, player).units[id]
  const { khan } = getParticipation(campaign, battle, player)
  return khan ? createKhanUnit(khan.points) : undefined
}

/** Excludes units that have since left the force. */
export function getMusteredUnits(campaign: Campaign, battle: Battle, player: PlayerId): CrusadeUnit[] {
  const { units } = getParticipation(campaign, battle, player)
  return (units ?? []).flatMap((id) => findBattleUnit(campaign, battle, player, id) ?? [])
}

/** The unit's result in each earlier game of the chain, or undefined for a game that it missed. */
export function getEarlierUnitResults(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  unit: UnitId,
): (UnitResult | undefined)[] {
  return battle.games
    .slice(0, -1)
    .map((_, index) =>
      getParticipation(campaign, battle, player, index).unitResults.find((unitResult) => unitResult.unit === unit),
    )
}

/** Applies from the first escalation until the last game has a result. */
export function isBetweenGames(campaign: Campaign, player: PlayerId): boolean {
  return getOpenBattles(campaign).some((battle) => {
    const outcome = battle.games.at(-1)?.outcome
    const isInChain = outcome ? outcome.ending === 'escalated' : battle.games.length > 1
    return isInChain && getBattlePlayers(battle).includes(player)
  })
}
