import { z } from 'zod'
import type { Campaign } from '../model/campaign'
import type { CommandContext } from './command-context'
import {
  dieFaceSchema,
  idSchema,
  noteSchema,
  createIntegerSchema,
  type HexId,
  type PlayerId,
  type UnitId,
} from '../model/schemas'

export interface Modifier {
  value: number
  reason: string
}

export type CatalogueListKind = 'trait' | 'relic' | 'scar' | 'enhancement'

/** The entries of one kind that the master's catalogue has for a unit. No rule reads them: a picked one is sent as text. */
export interface CatalogueList {
  kind: CatalogueListKind
  unit: UnitId
}

export interface ChoiceOption {
  id: string
  label: string
  detail?: string
  /** Why it cannot be chosen. */
  disabled?: string
  /** The option is shown only if this list has entries. */
  requiresList?: CatalogueList
}

export type FormField = { key: string; label: string } & (
  | { type: 'text'; initial: string; optional?: boolean; maxLength?: number }
  | { type: 'number'; initial: number; min: number; max: number }
  | { type: 'switch'; initial: boolean }
  | { type: 'select'; initial: string; options: ChoiceOption[] }
)

interface QuestionBase {
  title: string
  detail?: string
  /** The player who rolls or chooses. */
  player: PlayerId | null
}

export interface DiceQuestion extends QuestionBase {
  type: 'dice'
  count: number
  modifiers?: Modifier[]
  /** What each face of a single die would mean, from 1 to 6. */
  outcomes?: string[]
  /** Whether the master may add a modifier of their own. */
  adjustable?: boolean
  /** The lowest face that passes a test of one die. If it is set, a verdict can replace the die. */
  passFace?: number
}

export interface SingleChoiceQuestion extends QuestionBase {
  type: 'one'
  options: ChoiceOption[]
}

export interface MultipleChoiceQuestion extends QuestionBase {
  type: 'some'
  options: ChoiceOption[]
  min: number
  max: number
}

export interface HexQuestion extends QuestionBase {
  type: 'hex'
  hexes: HexId[]
  suggested?: HexId
  /** The label of the decline button. Absent if a hex must be chosen. */
  decline?: string
}

export interface FormQuestion extends QuestionBase {
  type: 'form'
  fields: FormField[]
  /** A picked entry fills the fields `name`, `text`, `points` and `tier`. */
  catalogueList?: CatalogueList
}

export type Question = DiceQuestion | SingleChoiceQuestion | MultipleChoiceQuestion | HexQuestion | FormQuestion

const facesSchema = z.array(dieFaceSchema).max(100)

export const answerSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('dice'),
    faces: facesSchema,
    modifier: createIntegerSchema(-10, 10, 'A modifier').optional(),
    /** Earlier throws that the master chose to roll again. */
    discarded: z.array(facesSchema).max(100).optional(),
  }),
  /** A test whose die was rolled at the table against `passFace`, and not recorded. */
  z.strictObject({ type: z.literal('verdict'), passed: z.boolean(), passFace: z.int() }),
  z.strictObject({ type: z.literal('one'), id: z.string() }),
  z.strictObject({ type: z.literal('some'), ids: z.array(z.string()) }),
  z.strictObject({ type: z.literal('hex'), hex: idSchema.nullable() }),
  z.strictObject({
    type: z.literal('form'),
    values: z.record(z.string(), z.union([noteSchema, z.number(), z.boolean()])),
  }),
])
export type Answer = z.infer<typeof answerSchema>
export type FormValues = Extract<Answer, { type: 'form' }>['values']

export interface Roll {
  faces: number[]
  /** The first die. */
  face: number
  /** The question's modifiers, followed by the master's extra modifier, if any. */
  modifiers: Modifier[]
  total: number
}

interface AnswerValues {
  dice: Roll
  one: string
  some: string[]
  hex: HexId | null
  form: FormValues
}

type QuestionType = Question['type']

interface PromptSpec<Args, Type extends QuestionType> {
  kind: string
  /** Strict. The tests parse stored arguments with it, so a change of shape without a migration fails. */
  schema: z.ZodType<Args>
  /**
   * Distinguishes prompts of one kind in one queue, such as by unit id. It is part of the prompt id, which seeds the
   * dice.
   */
  subject?(args: NoInfer<Args>): string
  /** If this returns null, or a question with no enabled option, the prompt is dequeued and `otherwise` runs. */
  question(campaign: Campaign, args: NoInfer<Args>): Omit<Extract<Question, { type: Type }>, 'type'> | null
  /** The answer has been checked against the question. */
  resolve(context: CommandContext, args: NoInfer<Args>, answer: AnswerValues[Type]): void
  /** Replaces `resolve` for a verdict. Required if the question has a `passFace`. */
  resolveVerdict?(context: CommandContext, args: NoInfer<Args>, passed: boolean): void
  /** Runs when there is nothing to ask, or the master waives the prompt. */
  otherwise?(context: CommandContext, args: NoInfer<Args>): void
}

export interface PromptDefinition<Args> extends Pick<
  PromptSpec<Args, QuestionType>,
  'kind' | 'schema' | 'subject' | 'resolve' | 'resolveVerdict' | 'otherwise'
> {
  question(campaign: Campaign, args: Args): Question | null
}

function createPromptFactory<Type extends QuestionType>(
  type: Type,
): <Args>(spec: PromptSpec<Args, Type>) => PromptDefinition<Args> {
  return (spec) => ({
    ...spec,
    question(campaign, args) {
      const questionFields = spec.question(campaign, args)
      return questionFields && ({ ...questionFields, type } as unknown as Question)
    },
  })
}

export const defineDicePrompt = createPromptFactory('dice')
export const defineSingleChoicePrompt = createPromptFactory('one')
export const defineMultipleChoicePrompt = createPromptFactory('some')
export const defineHexPrompt = createPromptFactory('hex')
export const defineFormPrompt = createPromptFactory('form')

/** A prompt with no question: `run` is called when it reaches the head of its queue. */
export function defineQueuedTask<Args>(
  kind: string,
  schema: z.ZodType<Args>,
  run: (context: CommandContext, args: NoInfer<Args>) => void,
): PromptDefinition<Args> {
  return { kind, schema, question: () => null, resolve: run, otherwise: run }
}
