import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { getReadonlySnapshot } from '../../util/immer'
import { getActivePlayers, getPlayerName, getPlayer } from '../../model/players'
import { defineHexPrompt, type HexQuestion, type PromptDefinition } from '../../engine/prompt'
import type { MapRulesState } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { idSchema, type HexId } from '../../model/schemas'
import { formatCount } from '../../util/text-format'
import { getAxialDistance, getNeighbors } from '../../model/hex-grid'
import {
  getHexValuation,
  getHex,
  getHexes,
  isWorking,
  memoizeByHexes,
  getHexValue,
  getWorkingPorts,
} from '../../model/hexes'
import { getOwnedHexes, getHexIds } from '../map/ownership'
import type { Hex } from '../../model/map'
import { hasUnclaimedHex, getPlayerFrontier, isHexUnclaimed } from '../map/frontiers'
import { transferHexes } from '../map/territory-transfer'
import type { RuleModule } from '../../engine/ruleset'

export function getPortShortageError(mapState: MapRulesState): string | null {
  const ports = getWorkingPorts(mapState)
  const portOwnerIds = new Set(ports.map((port) => port.owner))
  const portlessPlayerCount = getActivePlayers(mapState).filter((player) => !portOwnerIds.has(player.id)).length
  const freePortCount = ports.filter(isHexUnclaimed).length
  if (freePortCount >= portlessPlayerCount) return null
  return `The map has ${formatCount(freePortCount, 'free port')} for ${formatCount(portlessPlayerCount, 'player')}. Add ports in the map editor, or use a larger map.`
}

interface DraftOptions {
  hexes: HexId[]
  reason: string
}

/** Cached, because the options are queried several times between two picks. */
const getOptionsCache = memoizeByHexes(() => new Map<string, DraftOptions>())

function getDraftOptions(mapState: MapRulesState, { player, round }: DraftPickArgs): DraftOptions {
  const cache = getOptionsCache(mapState)
  const key = `${player}/${round}/${mapState.settings.devastatedHexesOperate}`
  const options = cache.get(key) ?? computeDraftOptions(mapState, { player, round })
  cache.set(key, options)
  return options
}

function computeDraftOptions(mapState: MapRulesState, { player, round }: DraftPickArgs): DraftOptions {
  const getFreePortIds = (): HexId[] => getHexIds(getWorkingPorts(mapState).filter(isHexUnclaimed))
  if (round === 1 && !getWorkingPorts(mapState).some((port) => port.owner === player) && getFreePortIds().length > 0) {
    return { hexes: getFreePortIds(), reason: 'Everyone starts with a port. Stations count.' }
  }
  const frontier = getPlayerFrontier(mapState, player)
  if (frontier.length > 0) return { hexes: frontier, reason: 'A free hex that touches one of theirs.' }
  const ports = getFreePortIds()
  if (ports.length > 0) return { hexes: ports, reason: 'No free hex touches theirs, so they take a free port.' }
  return {
    hexes: getHexIds(getHexes(mapState).filter(isHexUnclaimed)),
    reason: 'No free hex touches theirs and no port is free, so any free hex will do.',
  }
}

const draftPickArgsSchema = z.strictObject({ player: idSchema, round: z.int() })
type DraftPickArgs = z.infer<typeof draftPickArgsSchema>

export const draftPickPrompt: PromptDefinition<DraftPickArgs> = defineHexPrompt({
  kind: 'draftPick',
  schema: draftPickArgsSchema,
  subject: ({ player }) => player,
  question(campaign, pick) {
    const { hexes, reason } = getDraftOptions(campaign, pick)
    return { title: `${getPlayerName(campaign, pick.player)} drafts a hex`, detail: reason, player: pick.player, hexes }
  },
  resolve(context, pick, hex) {
    if (hex !== null) transferHexes(context, [hex], pick.player, 'draft')
    enqueueNextPick(context, pick)
  },
  otherwise: enqueueNextPick,
})

function enqueueNextPick(context: CommandContext, { player, round }: DraftPickArgs): void {
  if (!hasUnclaimedHex(context.campaign)) return
  const players = getActivePlayers({ players: getReadonlySnapshot(context.campaign.players) })
  const next = players.findIndex(({ id }) => id === player) + 1
  const { id } = players[next] ?? players[0] ?? { id: player }
  context.enqueuePrompt(draftPickPrompt, { player: id, round: next < players.length ? round : round + 1 })
}

/** The automatic pick. It prefers room to expand in early rounds, then hex value, then a compact border. */
export function findBestDraftPick(mapState: MapRulesState, { hexes: options, player }: HexQuestion): HexId | undefined {
  const hexes = getHexes(mapState)
  const valuation = getHexValuation(mapState)
  const getValue = (hex: Hex): number => getHexValue(valuation, hex) + (hex.type === 'empty' ? 0 : 2)
  function getScore(hex: Hex): number {
    const adjacentHexes = getNeighbors(hexes, hex.id)
    const ownedCount = adjacentHexes.filter((other) => other.owner === player).length
    const expansionScore = adjacentHexes
      .filter(isHexUnclaimed)
      .reduce((total, other) => total + 0.2 + getValue(other) / 4, 0)
    return (
      getValue(hex) +
      ownedCount +
      expansionScore +
      (ownedCount === 0 && isWorking(mapState, hex, 'port') ? getPortSpacingScore(mapState, hex) : 0)
    )
  }
  return findHighestScoring(
    options.map((id) => getHex(mapState, id)),
    getScore,
  )?.id
}

function getPortSpacingScore(mapState: MapRulesState, port: Hex): number {
  const rivals = getWorkingPorts(mapState).filter((other) => other.world === port.world && other.owner !== null)
  return Math.min(6, ...rivals.map((other) => getAxialDistance(port, other))) / 6
}

function findHighestScoring(hexes: readonly Hex[], getScore: (hex: Hex) => number): Hex | undefined {
  let best: { hex: Hex; score: number } | undefined
  for (const hex of hexes) {
    const scored = { hex, score: getScore(hex) }
    if (!best || scored.score > best.score) best = scored
  }
  return best?.hex
}

export const capitalNamedEvent = defineEvent(
  'capitalNamed',
  'campaign',
  z.strictObject({ player: idSchema, hex: idSchema }),
  ({ player, hex }, names) => `${names.player(player)} makes ${names.hex(hex)} their capital.`,
)

export const capitalChoicePrompt = defineHexPrompt({
  kind: 'capitalChoice',
  schema: z.strictObject({ player: idSchema }),
  subject: ({ player }) => player,
  question(campaign, { player }) {
    if (getPlayer(campaign, player).capital !== null) return null
    const ownedHexes = getOwnedHexes(campaign, player)
    const countOwnedNeighbors = (hex: Hex): number =>
      getNeighbors(getHexes(campaign), hex.id).filter(({ owner }) => owner === player).length
    return {
      title: `${getPlayerName(campaign, player)} picks a capital`,
      detail: 'A capital can be devastated but never conquered.',
      player,
      hexes: getHexIds(ownedHexes),
      suggested: findHighestScoring(ownedHexes, (hex) => getHexValue(campaign, hex) + 3 * countOwnedNeighbors(hex))?.id,
    }
  },
  resolve(context, { player }, hex) {
    getPlayer(context.campaign, player).capital = hex
    if (hex !== null) context.emit(capitalNamedEvent, { player, hex })
  },
})

export const territoryDraftModule = {
  prompts: [draftPickPrompt, capitalChoicePrompt],
  events: [capitalNamedEvent],
} satisfies RuleModule
