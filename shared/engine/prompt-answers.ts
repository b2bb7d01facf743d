import { z } from 'zod'
import { formatHexLabel } from '../model/hexes'
import { createRandomGenerator } from './dice'
import { defineEvent } from './event'
import { LIMITS } from '../model/limits'
import {
  answerSchema,
  type Answer,
  type DiceQuestion,
  type FormField,
  type FormValues,
  type ChoiceOption,
  type Question,
  type Roll,
} from './prompt'
import { getQueueHeads, type OpenPrompt, type PromptQueries } from './prompt-queues'
import { requireValue, throwValidationError, assertNoError } from '../util/errors'
import type { Campaign, Prompt } from '../model/campaign'
import { defineCommand, requireDecree, type CommandContext } from './command-context'
import type { HexId } from '../model/schemas'
import { sum, unique } from '../util/collections'
import { formatCount } from '../util/text-format'
import type { RuleModule } from './ruleset'

const rerolledEvent = defineEvent(
  'rerolled',
  'roll',
  z.strictObject({ title: z.string(), discarded: z.array(z.array(z.int())) }),
  ({ title, discarded }) => `${title}: rolled again after ${discarded.map((faces) => faces.join(', ')).join(' and ')}.`,
)
const waivedEvent = defineEvent(
  'waived',
  'decree',
  z.strictObject({ title: z.string() }),
  ({ title }) => `Waived: ${title}.`,
)

const promptCommands = {
  answer: defineCommand({
    schema: z.strictObject({ prompt: z.string(), answer: answerSchema }),
    label: ({ prompt }, campaign, prompts) => `“${requireOpenPrompt(prompts, campaign, prompt).question.title}”`,
    apply(context, command) {
      const { prompt, question } = requireOpenPrompt(context.prompts, context.campaign, command.prompt)
      const args = dequeuePrompt(context, prompt)
      const definition = context.prompts.getPromptDefinition(prompt)
      const { answer } = command
      if (answer.type === 'verdict' && question.type === 'dice' && definition.resolveVerdict) {
        assertNoError(getVerdictError(question, answer))
        definition.resolveVerdict(context, args, answer.passed)
      } else definition.resolve(context, args, validateAnswer(context, question, answer))
    },
  }),

  waivePrompt: defineCommand({
    schema: z.strictObject({ prompt: z.string() }),
    label: ({ prompt }, campaign, prompts) =>
      `waiving “${requireOpenPrompt(prompts, campaign, prompt).question.title}”`,
    apply(context, command) {
      requireDecree(context)
      const { prompt, question } = requireOpenPrompt(context.prompts, context.campaign, command.prompt)
      const args = dequeuePrompt(context, prompt)
      context.emit(waivedEvent, { title: question.title })
      context.prompts.getPromptDefinition(prompt).otherwise?.(context, args)
    },
  }),
}

/** Removes a prompt, sets `context.queue` to its queue and returns its arguments. */
export function dequeuePrompt(context: CommandContext, { id, queue }: Prompt): Prompt['args'] {
  // Read from the draft, because a rule may store the arguments in the state and mutate them.
  const { args } = requireValue(context.campaign.prompts[id], 'roll or choice')
  context.queue = queue
  delete context.campaign.prompts[id]
  return args
}

/** A generated answer to `prompt`, determined by the seed, the prompt id and the number of `discarded` rolls. */
export function createAppRoll(
  campaign: Campaign,
  prompt: Prompt,
  question: DiceQuestion,
  discarded: number[][] = [],
): Answer {
  const random = createRandomGenerator(campaign.seed, `${prompt.id}/${discarded.length}`)
  const faces = Array.from({ length: question.count }, () => random.nextInteger(1, 6))
  return discarded.length > 0 ? { type: 'dice', faces, discarded } : { type: 'dice', faces }
}

function requireOpenPrompt(prompts: PromptQueries, campaign: Campaign, id: string): OpenPrompt {
  const prompt = getQueueHeads(campaign).find((head) => head.id === id)
  const question = prompt && prompts.getPromptQuestion(campaign, prompt)
  return prompt && question ? { prompt, question } : throwValidationError('That roll or choice is not the one waiting.')
}

/** Null if some die gives the verdict, and every such die gives the same verdict for `question`. */
export function getVerdictError(
  question: DiceQuestion,
  { passed, passFace }: Extract<Answer, { type: 'verdict' }>,
): string | null {
  const faces = [1, 2, 3, 4, 5, 6].filter((face) => face >= passFace === passed)
  if (faces.length === 0) return `It cannot ${passed ? 'pass' : 'fail'} without a further modifier. Enter its die.`
  const requiredFace = question.passFace
  return requiredFace !== undefined && faces.every((face) => face >= requiredFace === passed)
    ? null
    : 'The test now needs another roll, and its die was not recorded. Enter the die.'
}

function validateAnswer(
  context: CommandContext,
  question: Question,
  answer: Answer,
): Roll | string | string[] | HexId | null | FormValues {
  if (question.type === 'dice' && answer.type === 'dice') {
    if (answer.discarded?.length) context.emit(rerolledEvent, { title: question.title, discarded: answer.discarded })
    return createRoll(question, answer.faces, answer.modifier ?? 0)
  }
  if (question.type === 'one' && answer.type === 'one') return requireEnabledOption(question.options, answer.id)
  if (question.type === 'some' && answer.type === 'some') {
    const ids = unique(answer.ids).map((id) => requireEnabledOption(question.options, id))
    const { min, max } = question
    if (ids.length < min || ids.length > max)
      throwValidationError(min === max ? `Choose ${min}.` : `Choose from ${min} to ${max}.`)
    return ids
  }
  if (question.type === 'hex' && answer.type === 'hex') {
    if (answer.hex === null) return question.decline ? null : throwValidationError('Choose one of the lit hexes.')
    return question.hexes.includes(answer.hex)
      ? answer.hex
      : throwValidationError(`${formatHexLabel(answer.hex)} cannot be chosen. Choose one of the lit hexes.`)
  }
  if (question.type === 'form' && answer.type === 'form') {
    for (const field of question.fields) assertNoError(getFieldError(field, answer.values[field.key]))
    return answer.values
  }
  return throwValidationError(`That does not answer “${question.title}”.`)
}

function createRoll(question: DiceQuestion, faces: number[], modifier: number): Roll {
  const [face] = faces
  if (face === undefined || faces.length !== question.count)
    throwValidationError(`Enter ${formatCount(question.count, 'die', 'dice')}.`)
  if (modifier !== 0 && !question.adjustable) throwValidationError('This roll takes no extra modifier.')
  const modifiers = [...(question.modifiers ?? []), ...(modifier === 0 ? [] : [{ value: modifier, reason: 'extra' }])]
  return { faces, face, modifiers, total: sum(faces) + sum(modifiers.map(({ value }) => value)) }
}

function requireEnabledOption(options: readonly ChoiceOption[], id: string): string {
  const option =
    options.find((candidate) => candidate.id === id) ?? throwValidationError('That is not one of the choices.')
  return option.disabled ? throwValidationError(option.disabled) : id
}

export function getFieldError(field: FormField, value: unknown): string | null {
  switch (field.type) {
    case 'text':
      if (typeof value !== 'string' || (!field.optional && value.trim() === '')) return `Fill in “${field.label}”.`
      return value.length > (field.maxLength ?? LIMITS.name)
        ? `“${field.label}” can have at most ${field.maxLength ?? LIMITS.name} characters.`
        : null
    case 'number':
      return typeof value === 'number' && Number.isInteger(value) && value >= field.min && value <= field.max
        ? null
        : `“${field.label}” must be a whole number from ${field.min} to ${field.max}.`
    case 'switch':
      return typeof value === 'boolean' ? null : `Say yes or no to “${field.label}”.`
    case 'select': {
      const option = field.options.find(({ id }) => id === value)
      return option ? (option.disabled ?? null) : `Choose something for “${field.label}”.`
    }
  }
}

export const promptAnswerModule = {
  commands: promptCommands,
  events: [rerolledEvent, waivedEvent],
} satisfies RuleModule
