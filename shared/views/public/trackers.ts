import { getEventData, type CampaignEvent } from '../../engine/event'
import type { ForceCard } from '../../engine/force-rules'
import type { Campaign } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import { scoringChangedEvent } from '../../rules/scoring/scoring-commands'
import { trackerDefinedEvent } from '../../rules/scoring/tracker-commands'
import { addUnitTrackers, createTrackerLines } from '../../rules/scoring/tracker-lines'
import { trackerChangedEvent } from '../../rules/scoring/trackers'

/** A tracker that is made secret must also be secret in the views of earlier turns. */
export function applyCurrentVisibility(past: Campaign, current: Campaign): Campaign['trackers'] {
  return Object.fromEntries(
    Object.entries(past.trackers).map(([id, tracker]) => [
      id,
      { ...tracker, visibility: (current.trackers[id] ?? tracker).visibility },
    ]),
  )
}

/** Drops the events of trackers that have become secret, and all but the last statement of the scoring rules. */
export function filterScoringEvents(campaign: Campaign, events: readonly CampaignEvent[]): CampaignEvent[] {
  const lastScoringEvent = events.findLast(({ kind }) => kind === scoringChangedEvent.kind)
  return events.filter((event) => {
    if (event.kind === scoringChangedEvent.kind) return event === lastScoringEvent || event.decree !== undefined
    const data = getEventData(event, trackerChangedEvent) ?? getEventData(event, trackerDefinedEvent)
    const visibility = campaign.trackers[data?.tracker ?? '']?.visibility ?? 'public'
    if (visibility !== 'owner') return visibility === 'public'
    return event.only !== undefined || event.kind === trackerDefinedEvent.kind
  })
}

export function addForceTrackers(campaign: Campaign, card: ForceCard, viewer: PlayerId | null): ForceCard {
  return {
    ...card,
    figures: [...card.figures, ...createTrackerLines(campaign, card.player, viewer)],
    units: addUnitTrackers(campaign, card.units, card.player, viewer),
  }
}
