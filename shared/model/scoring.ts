import { z } from 'zod'
import { countSchema, createIntegerSchema, createRecordSchema, idSchema, nameSchema, pointsSchema } from './schemas'
import { createAmountSchema, MAX_TRACKER_VALUE, resultAmountsSchema } from './trackers'

export const MAX_SCORING_ENTRIES = 100

/** The campaign points for a game of at least `minPoints` a side. */
export const resultBandSchema = resultAmountsSchema.extend({ minPoints: pointsSchema })
export type ResultBand = z.infer<typeof resultBandSchema>

export const awardDetailsSchema = z.strictObject({
  name: nameSchema,
  points: createAmountSchema('An award').refine((points) => points !== 0, 'An award cannot be 0.'),
})

export function getAwardPointsError(points: number): string | null {
  return awardDetailsSchema.shape.points.safeParse(points).error?.issues[0]?.message ?? null
}

const listEntryFields = { id: idSchema, order: countSchema }

export const scoringOptionsSchema = z.strictObject({
  /** What a held hex is worth: nothing, its type's value, or 1. */
  hexes: z.enum(['none', 'value', 'count']),
  /** `current` counts the hexes held now. The others add them to the campaign points at each turn's or act's end. */
  hexTiming: z.enum(['current', 'eachTurn', 'eachAct']),
  /** For `eachAct`: the multiplier of each act, by act id. An act that is not listed has 1. */
  actValues: createRecordSchema(createIntegerSchema(0, 999, 'The value of an act')),
  /** `wins` counts the victories in the record. `points` adds campaign points from `resultBands`. */
  results: z.enum(['none', 'wins', 'points']),
  /** How many of a player's games in one turn give campaign points. Null means all. */
  maxGamesPerTurn: createIntegerSchema(1, 99, 'Games a turn').nullable(),
  /** Reaching it makes the current turn the last. */
  target: z
    .strictObject({ kind: z.enum(['score', 'hexes']), amount: createIntegerSchema(1, MAX_TRACKER_VALUE, 'The target') })
    .nullable(),
})
export type ScoringOptions = z.infer<typeof scoringOptionsSchema>

export const scoringSchema = scoringOptionsSchema.extend({
  resultBands: createRecordSchema(resultBandSchema.extend(listEntryFields)),
  awards: createRecordSchema(awardDetailsSchema.extend(listEntryFields)),
})
export type Scoring = z.infer<typeof scoringSchema>

export const battleRecordSchema = z.strictObject({
  wins: createIntegerSchema(0, 9999, 'Wins'),
  draws: createIntegerSchema(0, 9999, 'Draws'),
  losses: createIntegerSchema(0, 9999, 'Losses'),
})
export type BattleRecord = z.infer<typeof battleRecordSchema>
