import { useMemo } from 'react'
import { z } from 'zod'
import {
  createClassicResultDraft,
  type ClassicResultCommand,
  type ClassicResultDraft,
} from '@shared/game/result-drafts/classic-result-draft'
import type { Campaign } from '@shared/model/campaign'
import { outcomeSchema, type Battle } from '@shared/model/turn'
import { useDraft, type Draft } from '../../state/drafts'
import {
  createResultDraft,
  type CrusadeResultCommand,
  type ResultDraft,
} from '../../../../shared/game/result-drafts/crusade-result-draft'
import type { OutcomeDraft } from '../../../../shared/game/result-drafts/outcome-draft'

// These schemas check types, not ranges: an out-of-range number is restored as typed and refused by the form.
const unitRowSchema = z
  .object({
    destroyed: z.boolean(),
    kills: z.number(),
    agenda: z.number(),
    tallies: z.record(z.string(), z.number()),
    caught: z.boolean(),
    reserve: z.boolean(),
    save: z.number().nullable(),
    models: z.number().nullable(),
    wounds: z.string(),
  })
  .partial()

const forceSchema = z.object({
  fought: z.record(z.string(), z.boolean()),
  rows: z.record(z.string(), unitRowSchema),
  marked: z.string().nullable(),
  warlordDestroyed: z.boolean(),
  agendas: z.array(z.string()).optional(),
})

const bonusSchema = z.object({
  note: z.string(),
  requisitionPoints: z.number().default(0),
  xp: z.number().default(0),
  everyUnit: z.boolean(),
  mark: z.boolean(),
  honour: z.boolean(),
})

function createOutcomeSchema({ sides }: Battle): z.ZodType<OutcomeDraft> {
  const sideIndex = z.int().min(0).lt(sides.length)
  return z.object({
    ending: outcomeSchema.shape.ending,
    winner: sideIndex.or(z.literal('draw')).nullable(),
    retreater: sideIndex.nullable(),
    scores: z.array(z.number().nullable()).length(sides.length),
  })
}

/** A result draft refers to sides by index, so it is valid only for the same players on the same sides. */
function getDraftIdentity(battle: Battle, recordedResult: unknown): { field: string; base: unknown } {
  return {
    field: `${recordedResult ? 'result-correction' : 'result'}/${battle.id}/${battle.games.length}`,
    base: [battle.sides.map(({ players }) => players), recordedResult],
  }
}

/** `recordedResult` is the result being corrected, if any. */
export function useClassicResultDraft(
  battle: Battle,
  recordedResult?: ClassicResultCommand,
): Draft<ClassicResultDraft> {
  return useDraft({
    ...getDraftIdentity(battle, recordedResult),
    schema: z.object({ outcome: createOutcomeSchema(battle), fallen: z.array(z.string()) }),
    initialValue: createClassicResultDraft(battle, recordedResult),
  })
}

/** `recordedResult` is the result being corrected, if any. */
export function useCrusadeResultDraft(
  campaign: Campaign,
  battle: Battle,
  recordedResult?: CrusadeResultCommand,
): Draft<ResultDraft> {
  // Memoized so that `setValue` is stable and a keystroke renders only its own row.
  const options = useMemo(
    () => ({
      ...getDraftIdentity(battle, recordedResult),
      schema: z.object({
        outcome: createOutcomeSchema(battle),
        forces: z.record(z.string(), forceSchema),
        bonuses: z.array(bonusSchema).length(battle.games.length),
        hasEditedBonuses: z.boolean().optional(),
        allAway: z.boolean(),
      }),
      initialValue: createResultDraft(campaign, battle, recordedResult),
    }),
    [battle, campaign, recordedResult],
  )
  return useDraft<ResultDraft>(options)
}
