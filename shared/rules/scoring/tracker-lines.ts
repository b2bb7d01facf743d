import type { LabelledLine, UnitCard } from '../../engine/force-rules'
import type { Campaign } from '../../model/campaign'
import { findHex } from '../../model/hexes'
import { findOwner, getActiveOwners, getOwnerPlayerIds } from '../../model/owners'
import type { HexId, OwnerId, PlayerId } from '../../model/schemas'
import { getTrackerValue, type Tracker } from '../../model/trackers'
import type { Battle } from '../../model/turn'
import { formatNumber } from '../../util/text-format'
import { getTrackers } from './tracker-holders'
import { getAccounts } from './trackers'

/** Whether `viewer` may see the values of `tracker` that belong to `owner`. A null `viewer` is the public. */
function isVisible(campaign: Campaign, { visibility }: Tracker, owner: OwnerId, viewer: PlayerId | null): boolean {
  if (visibility !== 'owner') return visibility === 'public'
  return viewer !== null && getOwnerPlayerIds(campaign, owner).includes(viewer)
}

function createLines(
  campaign: Campaign,
  trackers: Tracker[],
  id: string,
  owner: OwnerId,
  viewer: PlayerId | null,
): LabelledLine[] {
  return trackers
    .filter((tracker) => isVisible(campaign, tracker, owner, viewer))
    .map((tracker) => ({ label: tracker.name, text: formatNumber(getTrackerValue(campaign, tracker.id, { id })) }))
}

/** The trackers of a player or a team that `viewer` may see. */
export function createTrackerLines(campaign: Campaign, owner: OwnerId, viewer: PlayerId | null = null): LabelledLine[] {
  const trackers = campaign.teams[owner] ? getTrackers(campaign, 'team') : getTrackers(campaign, 'player', owner)
  return createLines(campaign, trackers, owner, owner, viewer)
}

/** Appends to the figures of `player`'s `units` the trackers that `viewer` may see. */
export function addUnitTrackers(
  campaign: Campaign,
  units: UnitCard[],
  player: PlayerId,
  viewer: PlayerId | null = null,
): UnitCard[] {
  const trackers = getTrackers(campaign, 'unit', player)
  if (trackers.length === 0) return units
  return units.map((unit) => ({
    ...unit,
    figures: [...unit.figures, ...createLines(campaign, trackers, unit.id, player, viewer)],
  }))
}

/** The values of one tracker in one hex that differ from its initial value, highest first. */
export interface HexPresence {
  name: string
  hex: HexId
  values: { owner: OwnerId; value: number }[]
}

/** The hex trackers that `viewer` may see. The one that decides ownership is first. */
export function getHexPresences(campaign: Campaign, viewer: PlayerId | null = null): HexPresence[] {
  return getTrackers(campaign, 'hex')
    .sort((a, b) => Number(b.decidesOwner) - Number(a.decidesOwner))
    .flatMap((tracker) => {
      const accounts = getAccounts(campaign, tracker).filter(
        ({ holder: { id }, value }) =>
          value !== tracker.initial && findOwner(campaign, id) && isVisible(campaign, tracker, id, viewer),
      )
      return [...Map.groupBy(accounts, ({ holder }) => holder.hex ?? '')]
        .filter(([hex]) => findHex(campaign, hex))
        .map(([hex, group]) => ({
          name: tracker.name,
          hex,
          values: group.map(({ holder, value }) => ({ owner: holder.id, value })).sort((a, b) => b.value - a.value),
        }))
    })
}

/** What a planned `battle` adds to each public hex tracker at its hex, and the current values there. */
export function createHexTrackerLines(campaign: Campaign, battle: Battle): LabelledLine[] {
  const hex = battle.site ?? battle.wager
  if (hex === null || battle.status !== 'planned' || !battle.countsFor.map) return []
  return getTrackers(campaign, 'hex')
    .filter(({ visibility, gains }) => visibility === 'public' && Object.values(gains).some(Boolean))
    .map(({ id, name, gains: { win, draw, loss } }) => {
      const values = getActiveOwners(campaign)
        .map((owner) => ({ owner, value: getTrackerValue(campaign, id, { id: owner.id, hex }) }))
        .filter(({ value }) => value !== 0)
        .sort((a, b) => b.value - a.value)
        .map(({ owner, value }) => `${owner.name} ${formatNumber(value)}`)
      const valuesText = values.length > 0 ? `So far: ${values.join(', ')}.` : 'Nobody has any here.'
      return { label: name, text: `A win gives ${win}, a draw ${draw} and a loss ${loss}. ${valuesText}` }
    })
}
