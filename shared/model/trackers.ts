import { z } from 'zod'
import { countSchema, createIntegerSchema, createRecordSchema, idSchema, labelSchema, nameSchema } from './schemas'
import { requireValue } from '../util/errors'

export const MAX_TRACKERS = 200
export const MAX_TRACKER_VALUE = 999_999

export function createAmountSchema(fieldName: string): z.ZodInt {
  return createIntegerSchema(-MAX_TRACKER_VALUE, MAX_TRACKER_VALUE, fieldName)
}

export const resultAmountsSchema = z.strictObject({
  win: createAmountSchema('The amount for a win'),
  draw: createAmountSchema('The amount for a draw'),
  loss: createAmountSchema('The amount for a loss'),
})
export type ResultAmounts = z.infer<typeof resultAmountsSchema>

export const trackerDetailsSchema = z.strictObject({
  name: nameSchema,
  /** `hex` is an owner's presence in a hex. */
  scope: z.enum(['unit', 'player', 'team', 'hex']),
  /** Null means unbounded. */
  min: createAmountSchema('The lowest value').nullable().default(0),
  max: createAmountSchema('The highest value').nullable().default(null),
  initial: createAmountSchema('The starting value').default(0),
  visibility: z.enum(['public', 'owner', 'master']).default('public'),
  resetsEachAct: z.boolean().default(false),
  /** Restricts a unit or player tracker to the players of one codex. Empty for everyone. */
  codex: labelSchema.default(''),
  /** For a hex tracker: the owner with strictly the highest value holds the hex. */
  decidesOwner: z.boolean().default(false),
  /** Added for each game that counts for the score. */
  gains: resultAmountsSchema.default({ win: 0, draw: 0, loss: 0 }),
})
export type TrackerDetails = z.infer<typeof trackerDetailsSchema>

export const trackerSchema = trackerDetailsSchema.extend({ id: idSchema, order: countSchema })
export type Tracker = z.infer<typeof trackerSchema>

/** `id` is that of a unit, player or team. For a hex tracker it is an owner's, and `hex` is set. */
export const trackerHolderSchema = z.strictObject({ id: idSchema, hex: idSchema.optional() })
export type TrackerHolder = z.infer<typeof trackerHolderSchema>

const trackerEntrySchema = z.strictObject({
  turn: countSchema,
  amount: z.int(),
  reason: z.string(),
  battle: idSchema.nullable(),
})
export type TrackerEntry = z.infer<typeof trackerEntrySchema>

/** `value` is `initial` plus the amounts in `ledger`. */
const trackerAccountSchema = z.strictObject({
  holder: trackerHolderSchema,
  value: z.int(),
  /** The opening figure, or the tracker's initial value when the account was created. */
  initial: z.int(),
  ledger: z.array(trackerEntrySchema),
})
export type TrackerAccount = z.infer<typeof trackerAccountSchema>

/** By tracker id, then by holder key. A holder without an account has the tracker's `initial` value. */
export const trackerAccountsSchema = createRecordSchema(createRecordSchema(trackerAccountSchema))

interface TrackerState {
  trackers: Record<string, Tracker>
  trackerAccounts: z.infer<typeof trackerAccountsSchema>
}

/** The built-in tracker for the accumulated part of the score. Both players and teams hold it. */
export const CAMPAIGN_POINTS: Tracker = {
  id: 'campaignPoints',
  order: 0,
  name: 'Campaign points',
  scope: 'player',
  min: null,
  max: null,
  initial: 0,
  visibility: 'public',
  resetsEachAct: false,
  codex: '',
  decidesOwner: false,
  gains: { win: 0, draw: 0, loss: 0 },
}

export function findTracker(state: Pick<TrackerState, 'trackers'>, trackerId: string): Tracker | undefined {
  return trackerId === CAMPAIGN_POINTS.id ? CAMPAIGN_POINTS : state.trackers[trackerId]
}

export function getTracker(state: Pick<TrackerState, 'trackers'>, trackerId: string): Tracker {
  return requireValue(findTracker(state, trackerId), 'tracker')
}

export function getHolderKey({ id, hex }: TrackerHolder): string {
  return hex === undefined ? id : `${hex}/${id}`
}

export function getTrackerValue(state: TrackerState, trackerId: string, holder: TrackerHolder): number {
  return state.trackerAccounts[trackerId]?.[getHolderKey(holder)]?.value ?? getTracker(state, trackerId).initial
}

/** The entries that add up to the value. The first has turn 0 if it is the opening figure. */
export function getTrackerLedger(state: TrackerState, trackerId: string, holder: TrackerHolder): TrackerEntry[] {
  const account = state.trackerAccounts[trackerId]?.[getHolderKey(holder)]
  const amount = (account ?? getTracker(state, trackerId)).initial
  const opening = amount === 0 ? [] : [{ turn: 0, amount, reason: 'Opening figure', battle: null }]
  return [...opening, ...(account?.ledger ?? [])]
}

export function clampTrackerValue({ min, max }: Pick<Tracker, 'min' | 'max'>, value: number): number {
  return Math.min(max ?? Infinity, Math.max(min ?? -Infinity, value))
}
