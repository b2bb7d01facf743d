import { filterEventData, type CampaignEvent } from '../../engine/event'
import { formatDecreeSuffix, type FormattedEvent } from '../../game/event-format'
import type { HistoryEntry } from '../../game/reducer'
import { RULESET } from '../../game/ruleset'
import type { Campaign } from '../../model/campaign'
import { formatHexLabel } from '../../model/hexes'
import { findOwner } from '../../model/owners'
import { formatHexCount } from '../../rules/editor/hex-commands'
import { formatTruncatedList } from '../../rules/editor/hex-labels'
import { hexChangedEvent } from '../../rules/map/territory-transfer'
import { unique } from '../../util/collections'

type EventFormatter = (event: CampaignEvent) => FormattedEvent

/** One sentence for each new owner of the hexes that `events` transfer. */
function formatTransfers(campaign: Campaign, events: readonly CampaignEvent[]): string[] {
  return [...Map.groupBy(filterEventData(events, hexChangedEvent), ({ to }) => to)].map(([owner, transfers]) => {
    const hexList = formatTruncatedList(transfers.map(({ hex }) => formatHexLabel(hex)))
    if (owner === null) return `Now neutral: ${hexList}.`
    return `${findOwner(campaign, owner)?.name ?? 'A former owner'} takes ${formatHexCount(transfers)}: ${hexList}.`
  })
}

function mergeEvents(campaign: Campaign, events: CampaignEvent[], formatEvent: EventFormatter): FormattedEvent[] {
  const formattedEvents = events.map(formatEvent)
  const [first] = formattedEvents
  if (!first || events.length === 1) return formattedEvents
  const isStroke = filterEventData(events, hexChangedEvent).length > 1
  const sentences = [
    ...(isStroke ? formatTransfers(campaign, events) : []),
    ...events
      .filter(({ kind }) => !isStroke || kind !== hexChangedEvent.kind)
      .map(({ kind, data }) => formatEvent({ kind, data }).text),
  ]
  const reason = events[0]?.decree
  return [
    {
      ...first,
      text: [...sentences, ...(reason === undefined ? [] : [formatDecreeSuffix(reason)])].join(' '),
      players: unique(formattedEvents.flatMap(({ players }) => players)),
      hexes: unique(formattedEvents.flatMap(({ hexes }) => hexes)),
      roll: null,
    },
  ]
}

/** The decrees among `visibleEvents`, merged into one line for each history entry and reason. */
export function createDecreeLines(
  campaign: Campaign,
  entries: readonly HistoryEntry[],
  visibleEvents: readonly CampaignEvent[],
  formatEvent: EventFormatter,
): FormattedEvent[] {
  const remainingEvents = new Set(
    visibleEvents.filter(({ kind, decree }) => decree !== undefined || RULESET.events.get(kind)?.topic === 'decree'),
  )
  const batches: CampaignEvent[][] = []
  for (let index = entries.length - 1; index >= 0 && remainingEvents.size > 0; index--) {
    const decreedEvents = entries[index]?.events.filter((event) => remainingEvents.delete(event)) ?? []
    batches.unshift(...Map.groupBy(decreedEvents, ({ decree }) => decree).values())
  }
  const copiedEvents = [...remainingEvents].map((event) => [event])
  return [...batches, ...copiedEvents].flatMap((events) => mergeEvents(campaign, events, formatEvent))
}
