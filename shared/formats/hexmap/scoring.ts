import { z } from 'zod'
import type { Command } from '../../game/commands'
import type { Campaign } from '../../model/campaign'
import { awardDetailsSchema, MAX_SCORING_ENTRIES, resultBandSchema, scoringOptionsSchema } from '../../model/scoring'
import { idSchema } from '../../model/schemas'
import { trackerDetailsSchema } from '../../model/trackers'
import { sortByOrder } from '../../util/collections'

/** `actValues` has one value for each of the file's acts, in order. */
export const sharedScoringSchema = scoringOptionsSchema.extend({
  actValues: z.array(scoringOptionsSchema.shape.actValues.valueType),
  resultBands: z.array(resultBandSchema).max(MAX_SCORING_ENTRIES),
  awards: z.array(awardDetailsSchema).max(MAX_SCORING_ENTRIES),
})
type SharedScoring = z.infer<typeof sharedScoringSchema>

export const sharedTrackerSchema = trackerDetailsSchema.extend({ id: idSchema })

export function createSharedScoring({ scoring, acts }: Campaign): SharedScoring | undefined {
  if (!scoring) return undefined
  return {
    ...scoring,
    actValues: sortByOrder(acts).map(({ id }) => scoring.actValues[id] ?? 1),
    resultBands: sortByOrder(scoring.resultBands).map((band) => resultBandSchema.strip().parse(band)),
    awards: sortByOrder(scoring.awards).map(({ name, points }) => ({ name, points })),
  }
}

export function createScoringCommands({ actValues, resultBands, awards, ...options }: SharedScoring): Command[] {
  const valuesByAct = Object.fromEntries(actValues.map((value, index) => [`act-${index + 1}`, value]))
  return [
    { type: 'setScoring', options: { ...options, actValues: valuesByAct } },
    ...resultBands.map((details, index): Command => ({ type: 'setResultBand', band: `band-${index + 1}`, details })),
    ...awards.map((details, index): Command => ({ type: 'setAward', award: `award-${index + 1}`, details })),
  ]
}
