import type { Patch } from 'immer'
import { produce } from '../util/configured-immer'
import type { z } from 'zod'
import { dequeuePrompt } from '../engine/prompt-answers'
import type { Command } from './commands'
import { diffStates } from './diff'
import type { CampaignEvent } from '../engine/event'
import { getReadonlyItems } from '../util/immer'
import { getForceRules } from './presets'
import { getQueueHeads, SETUP_QUEUE } from '../engine/prompt-queues'
import { ValidationError, throwValidationError, assertNoError } from '../util/errors'
import type { Campaign, Phase, Prompt } from '../model/campaign'
import type { CommandDefinition, CommandContext } from '../engine/command-context'
import { noteSchema } from '../model/schemas'
import { assertInRuleset } from '../engine/ruleset'
import { overruledEvent } from '../engine/decree'
import { PROMPT_QUERIES, RULESET } from './ruleset'

/** One applied batch of commands, with its events and patches. */
export interface HistoryEntry {
  /** Completes "Undo …". */
  label: string
  /** The timestamp, in milliseconds since the Unix epoch. */
  at: number
  /** The turn and phase before the commands were applied. */
  turn: number
  phase: Phase
  commands: Command[]
  events: CampaignEvent[]
  patches: Patch[]
  inverse: Patch[]
}

const decreeReasonSchema = noteSchema.trim()

/** Applies `commands` atomically, as one undo step. Throws a `ValidationError` if one is rejected. */
export function applyCommands(
  campaign: Campaign,
  commands: readonly Command[],
  timestamp: number,
  label?: string,
): { campaign: Campaign; entry: HistoryEntry } {
  const parsedCommands = commands.map(parseCommand)
  const [first = throwValidationError('There is nothing to do.')] = parsedCommands
  const events: CampaignEvent[] = []
  const next = produce(campaign, (draft) => {
    for (const command of parsedCommands) executeCommand(draft, command, events)
  })
  const { turn, phase } = campaign
  const entry = {
    label: label ?? formatCommandLabel(campaign, first),
    at: timestamp,
    turn,
    phase,
    commands: [...commands],
    events,
  }
  return { campaign: next, entry: { ...entry, ...diffStates(campaign, next) } }
}

/** The message with which `applyCommands` would reject `commands`, or null. Disabled buttons display it. */
export function getCommandError(campaign: Campaign, commands: Command | readonly Command[]): string | null {
  try {
    produce(campaign, (draft) => {
      for (const command of [commands].flat()) executeCommand(draft, parseCommand(command), [])
    })
    return null
  } catch (error) {
    if (error instanceof ValidationError) return error.message
    throw error
  }
}

/** Throws a `ValidationError` if `command` does not match its schema. */
export function assertValidCommand(command: Command): void {
  parseCommand(command)
}

/** The text that completes "Undo …" for `command`. Throws a `ValidationError` if its subject does not exist. */
export function getCommandLabel(campaign: Campaign, command: Command): string {
  return formatCommandLabel(campaign, parseCommand(command))
}

/** Returns the next command of a batch, given the state after the previous ones, or null at its end. */
type CommandSource = (campaign: Campaign) => Command | null

function runCommandSource(
  campaign: Campaign,
  next: CommandSource,
): Pick<HistoryEntry, 'commands' | 'events'> & { after: Campaign } {
  const commands: Command[] = []
  const events: CampaignEvent[] = []
  const after = produce(campaign, (draft) => {
    for (let command = next(draft); command; command = next(draft)) {
      commands.push(cloneAsJson(command))
      executeCommand(draft, parseCommand(command), events)
    }
  })
  return { commands, events, after }
}

export function buildCommandBatch(campaign: Campaign, next: CommandSource): Command[] {
  return runCommandSource(campaign, next).commands
}

/** The entry that `applyCommands` gives for `buildCommandBatch(campaign, next)`, from one run of the rules. */
export function createBatchEntry(
  campaign: Campaign,
  next: CommandSource,
  timestamp: number,
  label: string,
): HistoryEntry {
  const { commands, events, after } = runCommandSource(campaign, next)
  if (commands.length === 0) throwValidationError('There is nothing left to do.')
  const { turn, phase } = campaign
  return { label, at: timestamp, turn, phase, commands, events, ...diffStates(campaign, after) }
}

/** A command that has passed its schema. `reason` is null unless it is a decree. */
interface ParsedCommand {
  definition: CommandDefinition
  fields: Record<string, unknown>
  reason: string | null
}

function formatCommandLabel(campaign: Campaign, { definition, fields, reason }: ParsedCommand): string {
  return (reason === null ? '' : 'decree: ') + definition.label(fields, campaign, PROMPT_QUERIES)
}

function parseCommand(command: Command): ParsedCommand {
  const reason = command.type === 'decree' ? parseWithSchema(decreeReasonSchema, command.reason) : null
  const { type, ...fields } = command.type === 'decree' ? command.command : command
  const definition =
    RULESET.commands.get(type) ?? throwValidationError('This version of Hexmarshal does not know that command.')
  return { definition, fields: parseWithSchema(definition.schema, fields), reason }
}

function parseWithSchema<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value)
  return result.success ? result.data : throwValidationError(result.error.issues[0]?.message ?? 'That is not valid.')
}

function executeCommand(draft: Campaign, { definition, fields, reason }: ParsedCommand, events: CampaignEvent[]): void {
  runInContext(draft, events, reason, (context) => {
    const before = events.length
    const what = reason === null ? null : definition.label(fields, draft, PROMPT_QUERIES)
    definition.apply(context, fields)
    // A decree always shows in the report, even one whose effects are secret or silent.
    if (what !== null && events.slice(before).every((event) => event.only)) context.emit(overruledEvent, { what })
  })
  resolveEmptyPrompts(draft, events)
}

function resolveEmptyPrompts(draft: Campaign, events: CampaignEvent[]): void {
  for (;;) {
    const emptyPrompt = getQueueHeads(draft).find((head) => PROMPT_QUERIES.getPromptQuestion(draft, head) === null)
    if (!emptyPrompt) return
    runInContext(draft, events, null, (context) => {
      const args = dequeuePrompt(context, emptyPrompt)
      context.prompts.getPromptDefinition(emptyPrompt).otherwise?.(context, args)
    })
  }
}

type PromptRequest = Pick<Prompt, 'queue' | 'kind' | 'args'> & { subject: string }

function runInContext(
  draft: Campaign,
  events: CampaignEvent[],
  decree: string | null,
  callback: (context: CommandContext) => void,
): void {
  const requests: PromptRequest[] = []
  const context: CommandContext = {
    campaign: draft,
    forces: getForceRules(draft),
    prompts: PROMPT_QUERIES,
    decree,
    queue: SETUP_QUEUE,
    emit(definition, data, visibleTo) {
      assertInRuleset(RULESET.events, definition)
      const event: CampaignEvent = { kind: definition.kind, data: cloneAsJson(data) }
      if (Object.hasOwn(draft.battles, context.queue)) event.battle = context.queue
      if (visibleTo !== undefined) event.only = visibleTo
      if (decree !== null) event.decree = decree
      events.push(event)
    },
    enqueuePrompt(definition, args) {
      assertInRuleset(RULESET.prompts, definition)
      const subject = definition.subject?.(args) ?? ''
      requests.push({ queue: context.queue, kind: definition.kind, args: cloneAsJson(args) as Prompt['args'], subject })
    },
    assertLegal: (reason) => assertNoError(decree === null ? reason : null),
  }
  callback(context)
  enqueuePrompts(draft, requests)
}

function enqueuePrompts(draft: Campaign, requests: readonly PromptRequest[]): void {
  if (requests.length === 0) return
  const minOrder = getReadonlyItems(draft.prompts).reduce((lowest, prompt) => Math.min(lowest, prompt.order), 0)
  const { turn, battles, promptAttemptCounts: attempts, prompts } = draft
  requests.forEach(({ subject, ...prompt }, index) => {
    const game = battles[prompt.queue]?.games.length ?? 0
    const promptKey = [turn, prompt.queue, game, prompt.kind, subject].join('/')
    const counts = (attempts[prompt.queue] ??= {})
    const attempt = (counts[promptKey] ?? 0) + 1
    counts[promptKey] = attempt
    const id = `${promptKey}/${attempt}`
    prompts[id] = { id, order: minOrder - requests.length + index, ...prompt }
  })
}

/** A JSON round trip removes `undefined` and immer drafts, which are revoked when the command ends. */
function cloneAsJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value
}
