import type { CommandDefinition } from './command-context'
import type { EventDefinition } from './event'
import type { PromptDefinition } from './prompt'

/** The definitions of one rule file. The keys of `commands` are command types. */
export interface RuleModule {
  commands?: Readonly<Record<string, CommandDefinition>>
  prompts?: readonly PromptDefinition<unknown>[]
  events?: readonly EventDefinition<unknown>[]
}

/** Every definition, by command type, prompt kind and event kind. */
export interface Ruleset {
  commands: ReadonlyMap<string, CommandDefinition>
  prompts: ReadonlyMap<string, PromptDefinition<unknown>>
  events: ReadonlyMap<string, EventDefinition<unknown>>
}

/** Throws if a command type, prompt kind or event kind occurs twice in `modules`. */
export function composeRuleset(modules: readonly RuleModule[]): Ruleset {
  const commands = modules.flatMap((module) => Object.entries(module.commands ?? {}))
  const prompts = modules.flatMap((module) => module.prompts ?? []).map(createKindEntry)
  const events = modules.flatMap((module) => module.events ?? []).map(createKindEntry)
  return {
    commands: createUniqueMap('command type', commands),
    prompts: createUniqueMap('prompt kind', prompts),
    events: createUniqueMap('event kind', events),
  }
}

/** An unlisted prompt could not be answered, and an unlisted event could not be formatted, so neither may be stored. */
export function assertInRuleset(definitions: ReadonlyMap<string, unknown>, definition: { kind: string }): void {
  if (definitions.get(definition.kind) !== definition)
    throw new Error(`The definition of "${definition.kind}" is not in the ruleset. List it in its file's RuleModule.`)
}

function createKindEntry<Definition extends { kind: string }>(definition: Definition): [string, Definition] {
  return [definition.kind, definition]
}

function createUniqueMap<Value>(keyName: string, entries: readonly [string, Value][]): Map<string, Value> {
  const map = new Map<string, Value>()
  for (const [key, value] of entries) {
    if (map.has(key)) throw new Error(`Duplicate ${keyName} "${key}" in the ruleset.`)
    map.set(key, value)
  }
  return map
}
