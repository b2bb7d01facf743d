import type { Campaign } from '../../model/campaign'
import { hasMap } from '../../model/capabilities'
import type { Price } from '../../model/rule-data'
import { findTracker, type Tracker } from '../../model/trackers'

/** In rule data, a field with one of these names holds the id of such an item. */
const REFERENCE_KEYS = ['tracker', 'table', 'building', 'hexType'] as const
type ReferenceKey = (typeof REFERENCE_KEYS)[number]

function getReferences(value: unknown, key: ReferenceKey): string[] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([field, child]) =>
    field === key && typeof child === 'string' ? child : getReferences(child, key),
  )
}

/** Null unless an entry other than item `id` itself refers to it. */
export function getInUseError(campaign: Campaign, key: ReferenceKey, id: string, name: string): string | null {
  const user = Object.entries<Record<string, { id: string; name: string }>>(campaign.ruleData)
    .flatMap(([kind, entries]) => Object.values(entries).filter((entry) => kind !== `${key}s` || entry.id !== id))
    .find((entry) => getReferences(entry, key).includes(id))
  return user ? `${user.name} uses ${name}. Change or remove ${user.name} first.` : null
}

/** Null if every item that `details` refers to exists. */
export function getReferenceError(campaign: Campaign, details: unknown): string | null {
  const finders: Record<ReferenceKey, (id: string) => unknown> = {
    tracker: (id) => findTracker(campaign, id),
    table: (id) => campaign.ruleData.tables[id],
    building: (id) => campaign.ruleData.buildings[id],
    // A league can be made from a shared map, whose hex types it does not copy.
    hexType: (id) => !hasMap(campaign) || campaign.map.hexTypes[id],
  }
  const key = REFERENCE_KEYS.find((candidate) =>
    getReferences(details, candidate).some((id) => !finders[candidate](id)),
  )
  return key ? `That ${key === 'hexType' ? 'hex type' : key} is not in the campaign.` : null
}

/** Null if `price` is in RP, or in a tracker with one of `scopes`. */
export function getCurrencyError(campaign: Campaign, price: Price, scopes: readonly Tracker['scope'][]): string | null {
  if (price.tracker === null) return null
  const tracker = findTracker(campaign, price.tracker)
  return !tracker || scopes.includes(tracker.scope)
    ? null
    : `${tracker.name} is counted for each ${tracker.scope}, so it cannot be used here.`
}
