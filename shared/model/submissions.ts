import { z } from 'zod'
import { countSchema, createRecordSchema, idSchema } from './schemas'

export const acceptedSubmissionSchema = z.strictObject({
  player: idSchema,
  /** The turn in which it was accepted. */
  turn: countSchema,
  /** Submissions with the same non-empty `subject` replace each other, in the order of `createdAt`. */
  subject: z.string(),
  createdAt: countSchema,
})

export const heldAnswersSchema = z.strictObject({
  /** The index of the game whose prompts `answers` belong to. */
  game: countSchema,
  answers: z.array(
    z.strictObject({
      player: idSchema,
      key: z.string(),
      /** An `Answer`. It is validated when it is dispatched. */
      answer: z.record(z.string(), z.unknown()),
    }),
  ),
})

export const submissionsStateSchema = z.strictObject({
  /** By submission id. */
  accepted: createRecordSchema(acceptedSubmissionSchema),
  /** By battle id, the reported answers whose prompts are queued behind an unanswered one. */
  heldAnswers: createRecordSchema(heldAnswersSchema),
})

export function createSubmissionsState(): z.infer<typeof submissionsStateSchema> {
  return { accepted: {}, heldAnswers: {} }
}
