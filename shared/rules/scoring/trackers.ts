import { z } from 'zod'
import type { CommandContext } from '../../engine/command-context'
import { defineEvent } from '../../engine/event'
import type { RuleModule } from '../../engine/ruleset'
import type { Campaign } from '../../model/campaign'
import { hasTerritoryMode } from '../../model/capabilities'
import { findHex } from '../../model/hexes'
import { getActiveOwners } from '../../model/owners'
import { idSchema, type HexId, type OwnerId } from '../../model/schemas'
import {
  clampTrackerValue,
  getHolderKey,
  getTracker,
  getTrackerValue,
  trackerHolderSchema,
  type Tracker,
  type TrackerAccount,
  type TrackerHolder,
} from '../../model/trackers'
import { unique } from '../../util/collections'
import { formatSignedNumber } from '../../util/text-format'
import { transferHexes } from '../map/territory-transfer'
import { findUnitName, findUnitPlayer } from './tracker-holders'
import { getHexType } from '../../model/hex-types'

export const trackerChangedEvent = defineEvent(
  'trackerChanged',
  'campaign',
  z.strictObject({
    tracker: idSchema,
    name: z.string(),
    holder: trackerHolderSchema,
    /** Set if the holder is a unit. */
    unitName: z.string().optional(),
    amount: z.int(),
    reason: z.string(),
  }),
  ({ name, holder: { id, hex }, unitName, amount, reason }, names) => {
    const subject = unitName === undefined ? names.player(id) : names.unit({ id, name: unitName })
    const location = hex === undefined ? '' : ` at ${names.hex(hex)}`
    return `${subject}: ${formatSignedNumber(amount)} ${name}${location}${reason && ` (${reason})`}.`
  },
)

/** The draft of `holder`'s account, which is created with the tracker's initial value if it does not exist. */
export function ensureAccount(campaign: Campaign, tracker: Tracker, holder: TrackerHolder): TrackerAccount {
  const accounts = (campaign.trackerAccounts[tracker.id] ??= {})
  const { initial } = tracker
  return (accounts[getHolderKey(holder)] ??= { holder: { ...holder }, value: initial, initial, ledger: [] })
}

/** Appends a ledger entry, with no clamping and no event. */
export function appendTrackerEntry(
  { campaign, queue }: CommandContext,
  tracker: Tracker,
  holder: TrackerHolder,
  amount: number,
  reason: string,
): void {
  const account = ensureAccount(campaign, tracker, holder)
  account.value += amount
  account.ledger.push({ turn: campaign.turn, amount, reason, battle: queue in campaign.battles ? queue : null })
}

/** The owner whose value in `hex` is positive and strictly the highest, or null. */
function findLeadingOwner(campaign: Campaign, tracker: Tracker, hex: HexId): OwnerId | null {
  const [first, second] = getActiveOwners(campaign)
    .map(({ id }) => ({ id, value: getTrackerValue(campaign, tracker.id, { id, hex }) }))
    .sort((a, b) => b.value - a.value)
  return first && first.value > Math.max(0, second?.value ?? 0) ? first.id : null
}

/** If `tracker` decides ownership, transfers each of `hexes` to its leader. The default is every hex with an account. */
export function updateHexOwners(
  context: CommandContext,
  tracker: Tracker,
  hexes: readonly HexId[] = getAccounts(context.campaign, tracker).flatMap(({ holder }) => holder.hex ?? []),
): void {
  const { campaign } = context
  if (!tracker.decidesOwner || !hasTerritoryMode(campaign)) return
  for (const id of unique(hexes)) {
    const hex = findHex(campaign, id)
    if (hex && !hex.locked && !hex.isHome && !getHexType(campaign, hex).isImpassable)
      transferHexes(context, [id], findLeadingOwner(campaign, tracker, id), 'tracker')
  }
}

/** Sorted by holder key, because undo changes the order of keys. */
export function getAccounts(campaign: Campaign, tracker: Tracker): TrackerAccount[] {
  const accounts = campaign.trackerAccounts[tracker.id] ?? {}
  return Object.keys(accounts)
    .sort()
    .flatMap((key) => accounts[key] ?? [])
}

/** `changeTracker` without the update of the hex's owner, for several changes that are simultaneous. */
export function applyTrackerChange(
  context: CommandContext,
  tracker: Tracker,
  holder: TrackerHolder,
  amount: number,
  reason: string,
): number {
  const { campaign } = context
  const previous = getTrackerValue(campaign, tracker.id, holder)
  const applied = clampTrackerValue(tracker, previous + amount) - previous
  if (applied === 0) return 0
  appendTrackerEntry(context, tracker, holder, applied, reason)
  const isUnit = tracker.scope === 'unit'
  const player = isUnit ? findUnitPlayer(campaign, holder.id) : campaign.players[holder.id]?.id
  const unitName = isUnit ? (findUnitName(campaign, context.forces, holder.id) ?? 'A unit') : undefined
  context.emit(
    trackerChangedEvent,
    { tracker: tracker.id, name: tracker.name, holder, unitName, amount: applied, reason },
    { public: undefined, owner: player ?? 'master', master: 'master' }[tracker.visibility],
  )
  return applied
}

/** Adds `amount`, clamped to the tracker's bounds, and returns the amount that was applied. */
export function changeTracker(
  context: CommandContext,
  trackerId: string,
  holder: TrackerHolder,
  amount: number,
  reason: string,
): number {
  const tracker = getTracker(context.campaign, trackerId)
  const applied = applyTrackerChange(context, tracker, holder, amount, reason)
  if (applied !== 0 && holder.hex !== undefined) updateHexOwners(context, tracker, [holder.hex])
  return applied
}

/** Sets every account of `tracker` to `getValue(account.value)`, without events. */
export function rewriteTrackerValues(
  context: CommandContext,
  tracker: Tracker,
  getValue: (value: number) => number,
  reason: string,
): void {
  const changed = getAccounts(context.campaign, tracker).filter(({ value }) => getValue(value) !== value)
  for (const { holder, value } of changed) appendTrackerEntry(context, tracker, holder, getValue(value) - value, reason)
  updateHexOwners(
    context,
    tracker,
    changed.flatMap(({ holder }) => holder.hex ?? []),
  )
}

export const trackersModule = { events: [trackerChangedEvent] } satisfies RuleModule
