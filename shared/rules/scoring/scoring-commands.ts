import { z } from 'zod'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { defineEvent } from '../../engine/event'
import type { RuleModule } from '../../engine/ruleset'
import type { Campaign } from '../../model/campaign'
import { LIMITS } from '../../model/limits'
import { getOwner } from '../../model/owners'
import { idSchema } from '../../model/schemas'
import {
  awardDetailsSchema,
  MAX_SCORING_ENTRIES,
  resultBandSchema,
  scoringOptionsSchema,
  type Scoring,
} from '../../model/scoring'
import { CAMPAIGN_POINTS } from '../../model/trackers'
import { assignDefined, getNextOrder, unique } from '../../util/collections'
import { assertNoError, requireValue, throwValidationError } from '../../util/errors'
import { formatNumber } from '../../util/text-format'
import { getBattleRecords } from './battle-records'
import { getScoring } from './score'
import { describeScoring } from './scoring-format'
import { appendTrackerEntry, changeTracker } from './trackers'

export const scoringChangedEvent = defineEvent(
  'scoringChanged',
  'rules',
  z.strictObject({ text: z.string() }),
  ({ text }) => `Scoring: ${text}`,
)

export function updateScoring(context: CommandContext, update: (scoring: Scoring) => void): void {
  update((context.campaign.scoring ??= getScoring(context.campaign)))
  context.emit(scoringChangedEvent, { text: describeScoring(context.campaign) })
}

function setListEntry<Details>(
  list: NoInfer<Record<string, Details & { id: string; order: number }>>,
  id: string,
  details: Details,
): void {
  if (!list[id] && Object.keys(list).length >= MAX_SCORING_ENTRIES)
    throwValidationError(`That list can have at most ${MAX_SCORING_ENTRIES} entries.`)
  list[id] = { ...details, id, order: list[id]?.order ?? getNextOrder(list) }
}

function getBandSizeError(campaign: Campaign, band: string, minPoints: number): string | null {
  const bands = Object.values(getScoring(campaign).resultBands)
  const isTaken = bands.some((other) => other.id !== band && other.minPoints === minPoints)
  return isTaken ? `Another row already starts at ${formatNumber(minPoints)} points.` : null
}

/** `wins` scoring is derived from the record, so switching it needs an offset that keeps past games' scores. */
function offsetPlayedWins(context: CommandContext, willCountWins: boolean): void {
  const reason = willCountWins ? 'Earlier victories, which do not score again' : 'Victories before the scoring changed'
  for (const [id, { wins }] of getBattleRecords(context.campaign, {}))
    if (wins > 0) appendTrackerEntry(context, CAMPAIGN_POINTS, { id }, willCountWins ? -wins : wins, reason)
}

const scoringCommands = {
  setScoring: defineCommand({
    schema: z.strictObject({ options: scoringOptionsSchema.partial() }),
    label: () => 'changing the scoring',
    apply(context, { options }) {
      const countsWins = getScoring(context.campaign).results === 'wins'
      if (options.results && (options.results === 'wins') !== countsWins) offsetPlayedWins(context, !countsWins)
      updateScoring(context, (scoring) => assignDefined(scoring, options))
    },
  }),

  setResultBand: defineCommand({
    schema: z.strictObject({ band: idSchema, details: resultBandSchema }),
    label: () => 'changing the points for results',
    apply(context, { band, details }) {
      assertNoError(getBandSizeError(context.campaign, band, details.minPoints))
      updateScoring(context, ({ resultBands }) => setListEntry(resultBands, band, details))
    },
  }),

  removeResultBand: defineCommand({
    schema: z.strictObject({ band: idSchema }),
    label: () => 'removing a battle size',
    apply(context, { band }) {
      requireValue(getScoring(context.campaign).resultBands[band], 'battle size')
      updateScoring(context, ({ resultBands }) => void delete resultBands[band])
    },
  }),

  setAward: defineCommand({
    schema: z.strictObject({ award: idSchema, details: awardDetailsSchema }),
    label: ({ details }) => `setting the award “${details.name}”`,
    apply(context, { award, details }) {
      updateScoring(context, ({ awards }) => setListEntry(awards, award, details))
    },
  }),

  removeAward: defineCommand({
    schema: z.strictObject({ award: idSchema }),
    label: () => 'removing an award',
    apply(context, { award }) {
      requireValue(getScoring(context.campaign).awards[award], 'award')
      updateScoring(context, ({ awards }) => void delete awards[award])
    },
  }),

  /** Carries a copy of the award's name and points, so that it is independent of the list of awards. */
  giveAward: defineCommand({
    schema: awardDetailsSchema.extend({
      owners: z
        .array(idSchema)
        .min(1, 'Choose who gets the award.')
        .max(2 * LIMITS.players),
    }),
    label: ({ name }) => `the award “${name}”`,
    apply(context, { owners, name, points }) {
      for (const owner of unique(owners))
        changeTracker(context, CAMPAIGN_POINTS.id, { id: getOwner(context.campaign, owner).id }, points, name)
    },
  }),
}

export const scoringModule = { commands: scoringCommands, events: [scoringChangedEvent] } satisfies RuleModule
