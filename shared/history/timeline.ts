import type { Command } from '../game/commands'
import type { CampaignEvent } from '../engine/event'
import type { History } from './history'
import { getPlayerArmies } from '../model/players'
import { getForceRules } from '../game/presets'
import type { Campaign } from '../model/campaign'
import { createEventFormatter, type FormattedEvent } from '../game/event-format'
import type { HexId, PlayerId } from '../model/schemas'
import { normalizeName } from '../util/text-format'
import { formatHexLabel } from '../model/hexes'
import { getInvolvedPlayers } from '../rules/battles/battles'
import { gamePlayedEvent } from '../rules/battles/results'
import { unwrapDecree } from './correction/edits'
import type { HistoryEntry } from '../game/reducer'

export interface TimelineEvent extends FormattedEvent {
  /** Hidden from the players. */
  secret: boolean
}

export interface Filter {
  text: string
  turn: number | null
  player: PlayerId | null
  hex: HexId | null
}

export const NO_FILTER: Filter = { text: '', turn: null, player: null, hex: null }

export interface Timeline {
  /** The indices of the entries that match `filter`, newest first. */
  findEntries(filter: Filter): number[]
  /** The events of `entry` that match `filter`, or all of them if none matches by itself. */
  formatEntry(entry: HistoryEntry, filter?: Filter): TimelineEvent[]
}

/** Formats entries lazily, and caches their search text. */
export function createTimeline({ campaign, entries }: History): Timeline {
  const formatBaseEvent = createEventFormatter(campaign)
  const searchTextCache = new Map<HistoryEntry, string>()

  function formatEvent(event: CampaignEvent): TimelineEvent {
    const formatted = { ...formatBaseEvent(event), secret: event.only !== undefined }
    const battle = campaign.battles[event.battle ?? '']
    if (battle) formatted.players.push(...getInvolvedPlayers(battle))
    if (battle?.wager && event.kind === gamePlayedEvent.kind) formatted.hexes.push(battle.wager)
    return formatted
  }

  const getTimelineEvents = (entry: HistoryEntry): TimelineEvent[] => [
    ...entry.commands.flatMap((command) => formatOrder(campaign, command)),
    ...entry.events.map(formatEvent),
  ]

  function getSearchText(entry: HistoryEntry): string {
    const text =
      searchTextCache.get(entry) ??
      normalizeName([entry.label, ...getTimelineEvents(entry).map(({ text }) => text)].join(' '))
    searchTextCache.set(entry, text)
    return text
  }

  return {
    findEntries(filter) {
      const { turn, player, hex } = filter
      const terms = getSearchTerms(filter)
      const playerIds = player === null ? null : getPlayerRelatedIds(campaign, player)
      const hexIds = hex === null ? null : getHexRelatedIds(campaign, hex)
      const indices: number[] = []
      entries.forEach((entry, index) => {
        if (turn !== null && entry.turn !== turn) return
        // Searching for an id is much cheaper than formatting the entry.
        if (playerIds && !containsId(entry.events, playerIds) && !containsId(entry.commands, playerIds)) return
        if (hexIds && !containsId(entry.events, hexIds) && !containsId(entry.commands, hexIds)) return
        if (hex !== null && !getTimelineEvents(entry).some(({ hexes }) => hexes.includes(hex))) return
        if (terms.every((term) => getSearchText(entry).includes(term))) indices.push(index)
      })
      return indices.reverse()
    },

    formatEntry(entry, filter = NO_FILTER) {
      const all = getTimelineEvents(entry)
      const terms = getSearchTerms(filter)
      const matching = all.filter(
        ({ players, hexes, text }) =>
          (filter.player === null || players.includes(filter.player)) &&
          (filter.hex === null || hexes.includes(filter.hex)) &&
          terms.every((term) => normalizeName(text).includes(term)),
      )
      return matching.length > 0 ? matching : all
    },
  }
}

export function formatEntryHeading(entry: Pick<HistoryEntry, 'label'>): string {
  return entry.label.replace(/^“([^“”]*)”$/, '$1').replace(/^\p{Ll}/u, (initial) => initial.toUpperCase())
}

function getSearchTerms({ text }: Filter): string[] {
  return normalizeName(text).split(' ').filter(Boolean)
}

/** An order emits no event until it is processed. A sealed order omits its hex, so no search can reveal it. */
function formatOrder(campaign: Campaign, command: Command): TimelineEvent[] {
  const order = unwrapDecree(command)
  if (order.type !== 'order') return []
  const army = campaign.armies[order.army]
  const name = army?.name ?? campaign.disbandedArmyNames[order.army] ?? 'An army'
  const text = order.sealed ? `${name} has a sealed order.` : `${name} is ordered to ${formatHexLabel(order.to)}.`
  const [players, hexes] = [army ? [army.player] : [], order.sealed ? [] : [order.to]]
  return [{ kind: 'order', topic: 'move', text, players, hexes, battle: null, roll: null, secret: false }]
}

function getPlayerRelatedIds(campaign: Campaign, player: PlayerId): Set<unknown> {
  const forces = getForceRules(campaign)
    .createCards(campaign)
    .filter((force) => force.player === player)
  return new Set([
    player,
    ...getPlayerArmies(campaign, player).map(({ id }) => id),
    ...forces.flatMap(({ id, units }) => [id, ...units.map((unit) => unit.id)]),
    ...Object.values(campaign.battles).flatMap((battle) =>
      getInvolvedPlayers(battle).includes(player) ? battle.id : [],
    ),
  ])
}

function getHexRelatedIds(campaign: Campaign, hex: HexId): Set<unknown> {
  return new Set([hex, ...Object.values(campaign.battles).flatMap(({ id, wager }) => (wager === hex ? id : []))])
}

function containsId(value: unknown, ids: ReadonlySet<unknown>): boolean {
  if (typeof value !== 'object' || value === null) return ids.has(value)
  if (Array.isArray(value)) return value.some((item) => containsId(item, ids))
  for (const key in value) if (containsId((value as Record<string, unknown>)[key], ids)) return true
  return false
}
