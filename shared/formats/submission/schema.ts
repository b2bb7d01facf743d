// What a player sends to the master. For a player app:
// 1. `createPlayerView` gives `rulesState`. Build a submission with `createSubmission(rulesState, header, content)`;
//    for a battle report, `buildReportContent` (battle-report.ts) makes `content` from the master's result drafts.
// 2. `previewSubmission(rulesState, submission)` (preview.ts) runs the shared reducer. It returns `error`, the resulting
//    `campaign` and `events`, and the player's next `prompt`. Pass its answer to `appendAnswer` and repeat until
//    `prompt` is null. Remove the last of `answers` to go back. Use `campaign` as the state for a further submission.
// 3. Send it live, or as `formatSubmissionMessage(view, submission)` (message.ts). Never change a sent submission: send
//    one with a new id, which replaces the earlier orders, challenge, muster, report or lore.
// `getPlayerPrompts` (answers.ts) lists the prompts that are open in the campaign, for the `answer` kind.
import { bytesToHex } from '@noble/hashes/utils.js'
import { z } from 'zod'
import { answerSchema } from '../../engine/prompt'
import type { Campaign } from '../../model/campaign'
import { musteredIdsSchema, victorBonusSchema } from '../../model/crusade'
import { LIMITS } from '../../model/limits'
import { captionSchema } from '../../model/pictures'
import {
  countSchema,
  dateSchema,
  idSchema,
  labelSchema,
  loreSchema,
  noteSchema,
  pointsSchema,
} from '../../model/schemas'
import { outcomeSchema } from '../../model/turn'
import { forceReportSchema } from '../../rules/crusade/results'
import { throwValidationError } from '../../util/errors'
import { createActionsSchema } from './actions'

/** The limit on a submission's JSON, without the bytes of a photo. */
export const MAX_SUBMISSION_BYTES = 256 * 1024
export const MAX_PHOTO_BYTES = 4 * 1024 * 1024

const recordedAnswerSchema = z.strictObject({
  /** From `getAnswerKey`. */
  key: z.string().max(1000),
  answer: answerSchema,
})
export type RecordedAnswer = z.infer<typeof recordedAnswerSchema>

/** The player's answers to the prompts that the submission causes, in order. */
const answersSchema = z.array(recordedAnswerSchema).max(2000).default([])
const sidesSchema = z.array(z.array(idSchema).min(1).max(LIMITS.players)).min(1).max(LIMITS.players)

const arrangementSchema = z.strictObject({
  date: dateSchema.nullable().default(null),
  /** Null selects the campaign's battle size. */
  points: pointsSchema.nullable().default(null),
})
const settingFields = { mission: labelSchema.default(''), site: idSchema.nullable().default(null) }

const headerSchema = z.strictObject({
  id: idSchema,
  player: idSchema,
  /** The turn in which it was made or, for orders, the turn that they are for. */
  turn: z.int().min(1),
  /** Milliseconds since the Unix epoch, by the device's clock. It orders a player's own submissions only. */
  createdAt: countSchema,
})

export const submissionSchema = z.discriminatedUnion('kind', [
  /** List every army, with its own hex to hold. An army that is not listed keeps its order. */
  headerSchema.extend({
    kind: z.literal('orders'),
    orders: z
      .array(z.strictObject({ army: idSchema, to: idSchema }))
      .min(1, 'Give at least one order.')
      .max(500),
  }),
  headerSchema.extend({ kind: z.literal('challenge'), target: idSchema, wager: idSchema.nullable() }),
  /** Announces an extra game that the player has arranged. */
  headerSchema.extend({ kind: z.literal('game'), sides: sidesSchema, ...arrangementSchema.shape, ...settingFields }),
  headerSchema.extend({
    kind: z.literal('muster'),
    battle: idSchema,
    /** Null leaves the muster unchanged. */
    units: musteredIdsSchema.nullable(),
    /** `MUSTER_PREREQUISITES` are applied before `units`, and the others after. */
    actions: createActionsSchema('battle'),
  }),
  /** One force's half of a game's result. */
  headerSchema.extend({
    kind: z.literal('report'),
    battle: idSchema,
    /** The index in `Battle.games`. */
    game: countSchema,
    /** As the player saw them. The indexes in `outcome` refer to these. */
    sides: sidesSchema,
    /** Set if the game is not in the campaign yet. `battle` is then the id that it got on the player's device. */
    arranged: arrangementSchema.nullable().default(null),
    ...settingFields,
    outcome: outcomeSchema,
    /** Crusade only. */
    force: forceReportSchema.omit({ player: true }).nullable().default(null),
    /** Crusade only, and read from the winners' halves only. */
    bonuses: z.array(victorBonusSchema).max(20).default([]),
    /** Classic only: the player's own characters that were removed as casualties. */
    fallen: musteredIdsSchema.default([]),
    /** Applied before the result, such as a Moment of Glory. */
    actions: createActionsSchema('battle'),
    story: noteSchema.default(''),
    answers: answersSchema,
  }),
  headerSchema.extend({
    kind: z.literal('purchase'),
    actions: createActionsSchema('purchase'),
    answers: answersSchema,
  }),
  headerSchema.extend({ kind: z.literal('roster'), actions: createActionsSchema('roster'), answers: answersSchema }),
  /** Answers a prompt that is open in the campaign. A null `answer` asks for the app's dice. */
  headerSchema.extend({
    kind: z.literal('answer'),
    prompt: z.string().max(1000),
    answer: answerSchema.nullable(),
  }),
  /** Appended to the battle's story. */
  headerSchema.extend({
    kind: z.literal('story'),
    battle: idSchema,
    text: noteSchema.trim().min(1, 'The story is empty.'),
  }),
  headerSchema.extend({ kind: z.literal('lore'), force: idSchema, unit: idSchema.nullable(), text: loreSchema }),
  /** Live only, because it does not fit a chat message. */
  headerSchema.extend({
    kind: z.literal('photo'),
    battle: idSchema,
    caption: captionSchema.default(''),
    base64: z.base64().max(Math.ceil(MAX_PHOTO_BYTES / 3) * 4, 'A photo can have at most 4 MB.'),
  }),
])
export type Submission = z.infer<typeof submissionSchema>
export type SubmissionKind = Submission['kind']
export type SubmissionOf<Kind extends SubmissionKind> = Extract<Submission, { kind: Kind }>

type OmitHeader<Input> = Input extends unknown ? Omit<Input, keyof typeof headerSchema.shape> : never
export type SubmissionContent = OmitHeader<z.input<typeof submissionSchema>>

/** `randomBytes` should be 12 bytes from `crypto.getRandomValues`, which works outside a secure context. */
export function createSubmissionId(randomBytes: Uint8Array): string {
  return bytesToHex(randomBytes)
}

/** Throws a `ValidationError` if `value` is malformed or exceeds `MAX_SUBMISSION_BYTES`. */
export function parseSubmission(value: unknown): Submission {
  const result = submissionSchema.safeParse(value)
  if (!result.success) throwValidationError(result.error.issues[0]?.message ?? 'That is not a submission.')
  const json = JSON.stringify({ ...result.data, base64: undefined })
  if (new TextEncoder().encode(json).length > MAX_SUBMISSION_BYTES)
    throwValidationError(`A submission can have at most ${MAX_SUBMISSION_BYTES / 1024} KB.`)
  return result.data
}

/** Adds the header and the defaults. Orders given in the Report phase are for the next turn. */
export function createSubmission<Content extends SubmissionContent>(
  { turn, phase }: Pick<Campaign, 'turn' | 'phase'>,
  header: Pick<Submission, 'id' | 'player' | 'createdAt'>,
  content: Content,
): SubmissionOf<Content['kind']> {
  const isForNextTurn = content.kind === 'orders' && phase === 'report'
  const submission = parseSubmission({ ...content, ...header, turn: isForNextTurn ? turn + 1 : turn })
  return submission as SubmissionOf<Content['kind']>
}

/** A later submission with the same subject replaces an earlier one. Empty if `submission` replaces nothing. */
export function getSubmissionSubject(submission: Submission): string {
  const prefix = `${submission.player}/${submission.kind}`
  switch (submission.kind) {
    case 'orders':
    case 'challenge':
      return `${prefix}/${submission.turn}`
    case 'muster':
      return submission.actions.length === 0 ? `${prefix}/${submission.battle}` : ''
    case 'report':
      return `${prefix}/${submission.battle}/${submission.game}/${submission.arranged?.date ?? ''}`
    case 'answer':
      return `${prefix}/${submission.prompt}`
    case 'lore':
      return `${prefix}/${submission.force}/${submission.unit ?? ''}`
    default:
      return ''
  }
}

/** A Moment of Glory that is sent apart from a report has the kind `muster`, like every action for a battle. */
export function isGlorySubmission(submission: Submission): boolean {
  if (submission.kind !== 'muster' || submission.units !== null) return false
  return submission.actions.length > 0 && submission.actions.every(({ type }) => type === 'momentOfGlory')
}
