import type { z } from 'zod'
import type { ForceRules } from './force-rules'
import type { EventDefinition } from './event'
import type { PromptDefinition } from './prompt'
import type { Campaign } from '../model/campaign'
import type { PlayerId } from '../model/schemas'
import type { PromptQueries } from './prompt-queues'

/** The state and operations available to a rule while a command is applied. */
export interface CommandContext {
  /** An immer draft. Read and change hexes through `model/hexes`, which avoids drafting them all. */
  readonly campaign: Campaign
  readonly forces: ForceRules
  readonly prompts: PromptQueries
  /**
   * The decree's reason, which may be empty, or null outside a decree. A decree skips legality checks, but must leave the state consistent.
   */
  readonly decree: string | null
  /** The queue for new prompts: a battle id, a player id or `setup`. A battle id also tags emitted events. */
  queue: string
  /** `visibleTo` restricts the event to one player id, or to `master`. */
  emit<Data>(definition: EventDefinition<Data>, data: NoInfer<Data>, visibleTo?: PlayerId): void
  /** Inserts a prompt at the front of `queue`, after any others enqueued by the same command or answer. */
  enqueuePrompt<Args extends object>(definition: PromptDefinition<Args>, args: NoInfer<Args>): void
  /** Throws a `ValidationError` if `reason` is not null, except in a decree. */
  assertLegal(reason: string | null): void
}

export function requireDecree(context: CommandContext): void {
  context.assertLegal('That takes a decree.')
}

export interface CommandDefinition<Schema extends z.ZodObject = z.ZodObject> {
  schema: Schema
  /** Completes "Undo …". It is visible in the master's window, so it must not reveal a sealed order. */
  label(command: z.infer<Schema>, campaign: Campaign, prompts: PromptQueries): string
  apply(context: CommandContext, command: z.infer<Schema>): void
}

export function defineCommand<Schema extends z.ZodObject>(
  definition: CommandDefinition<Schema>,
): CommandDefinition<Schema> {
  return definition
}
