import { z } from 'zod'
import { defineCommand } from '../../engine/command-context'
import { defineEvent } from '../../engine/event'
import type { RuleModule } from '../../engine/ruleset'
import type { Campaign } from '../../model/campaign'
import { idSchema, labelSchema } from '../../model/schemas'
import {
  CAMPAIGN_POINTS,
  clampTrackerValue,
  createAmountSchema,
  getTracker,
  getTrackerValue,
  MAX_TRACKERS,
  trackerDetailsSchema,
  trackerHolderSchema,
  type Tracker,
  type TrackerDetails,
} from '../../model/trackers'
import { getNextOrder } from '../../util/collections'
import { assertNoError, requireValue, throwValidationError } from '../../util/errors'
import { formatNumber, normalizeName } from '../../util/text-format'
import { getHolderError } from './tracker-holders'
import { changeTracker, getAccounts, rewriteTrackerValues, updateHexOwners } from './trackers'
import { getInUseError } from '../rule-data/references'

export const trackerDefinedEvent = defineEvent(
  'trackerDefined',
  'rules',
  z.strictObject({ tracker: idSchema, name: z.string(), change: z.enum(['added', 'changed', 'removed']) }),
  ({ name, change }) => `The tracker “${name}” is ${change}.`,
)

export function getBoundsError({ name, min, max }: TrackerDetails, value: number): string | null {
  if (min !== null && value < min)
    return `${name} cannot be below ${formatNumber(min)}, and that makes ${formatNumber(value)}.`
  if (max !== null && value > max)
    return `${name} cannot be above ${formatNumber(max)}, and that makes ${formatNumber(value)}.`
  return null
}

/** The first invalid field of `details`, as the definition of tracker `id`. */
export function findTrackerProblem(
  campaign: Campaign,
  id: string,
  details: TrackerDetails,
): { field: keyof TrackerDetails; message: string } | null {
  const { name, scope, min, max, initial } = details
  const existing = campaign.trackers[id]
  const others = Object.values(campaign.trackers).filter((other) => other.id !== id)
  const decidingTracker = others.find(({ decidesOwner }) => decidesOwner)
  const checks: [keyof TrackerDetails, string | false | undefined][] = [
    [
      'name',
      [CAMPAIGN_POINTS, ...others].some((other) => normalizeName(other.name) === normalizeName(name)) &&
        `“${name}” is already the name of a figure.`,
    ],
    [
      'scope',
      existing &&
        existing.scope !== scope &&
        getAccounts(campaign, existing).length > 0 &&
        `${existing.name} already has values, so who has it cannot change.`,
    ],
    ['max', min !== null && max !== null && max < min && `The highest value cannot be below the lowest, ${min}.`],
    [
      'initial',
      clampTrackerValue(details, initial) !== initial && 'The starting value must be between the lowest and highest.',
    ],
    ['codex', details.codex !== '' && (scope === 'team' || scope === 'hex') && 'Only players and units have a codex.'],
    ['decidesOwner', details.decidesOwner && scope !== 'hex' && 'Only a tracker in hexes can decide their owner.'],
    [
      'decidesOwner',
      details.decidesOwner && decidingTracker && `${decidingTracker.name} already decides who holds a hex.`,
    ],
  ]
  return checks.flatMap(([field, message]) => (message ? { field, message } : []))[0] ?? null
}

function getEventVisibility({ visibility }: Tracker): 'master' | undefined {
  return visibility === 'master' ? 'master' : undefined
}

const trackerCommands = {
  setTracker: defineCommand({
    schema: z.strictObject({ tracker: idSchema, details: trackerDetailsSchema }),
    label: ({ tracker, details }, { trackers }) => `${trackers[tracker] ? 'editing' : 'adding'} ${details.name}`,
    apply(context, { tracker: id, details }) {
      const { campaign } = context
      const previous = campaign.trackers[id]
      if (id === CAMPAIGN_POINTS.id) throwValidationError('Campaign points are set up under Scoring.')
      if (!previous && Object.keys(campaign.trackers).length >= MAX_TRACKERS)
        throwValidationError(`A campaign can have at most ${MAX_TRACKERS} trackers.`)
      assertNoError(findTrackerProblem(campaign, id, details)?.message ?? null)
      const tracker = { ...details, id, order: previous?.order ?? getNextOrder(campaign.trackers) }
      campaign.trackers[id] = tracker
      const change = previous ? 'changed' : 'added'
      context.emit(trackerDefinedEvent, { tracker: id, name: tracker.name, change }, getEventVisibility(tracker))
      rewriteTrackerValues(context, tracker, (value) => clampTrackerValue(tracker, value), 'New limits')
      if (!previous?.decidesOwner) updateHexOwners(context, tracker)
    },
  }),

  removeTracker: defineCommand({
    schema: z.strictObject({ tracker: idSchema }),
    label: ({ tracker }, campaign) => `removing ${getTracker(campaign, tracker).name}`,
    apply(context, { tracker: id }) {
      const { trackers, trackerAccounts } = context.campaign
      const tracker = requireValue(trackers[id], 'tracker')
      assertNoError(getInUseError(context.campaign, 'tracker', id, tracker.name))
      context.emit(
        trackerDefinedEvent,
        { tracker: id, name: tracker.name, change: 'removed' },
        getEventVisibility(tracker),
      )
      delete trackers[id]
      delete trackerAccounts[id]
    },
  }),

  adjustTracker: defineCommand({
    schema: z.strictObject({
      tracker: idSchema,
      holder: trackerHolderSchema,
      amount: createAmountSchema('The change').refine((amount) => amount !== 0, 'The change cannot be 0.'),
      reason: labelSchema.default(''),
    }),
    label: ({ tracker }, campaign) => `adjusting ${getTracker(campaign, tracker).name}`,
    apply(context, { tracker: id, holder, amount, reason }) {
      const { campaign } = context
      const tracker = getTracker(campaign, id)
      assertNoError(
        getHolderError(campaign, tracker, holder) ??
          getBoundsError(tracker, getTrackerValue(campaign, id, holder) + amount),
      )
      changeTracker(context, id, holder, amount, reason)
    },
  }),
}

export const trackerCommandsModule = { commands: trackerCommands, events: [trackerDefinedEvent] } satisfies RuleModule
