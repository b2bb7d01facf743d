import type { z } from 'zod'
import type { CommandDefinition } from '../engine/command-context'
import type { RULE_MODULES } from './ruleset'

export type PlainCommand = ModuleCommand<(typeof RULE_MODULES)[number]>

/** The union of the commands that `Module` defines. */
type ModuleCommand<Module> = Module extends { commands: infer Definitions extends Record<string, CommandDefinition> }
  ? { [Type in keyof Definitions]: { type: Type } & Fields<Definitions[Type]['schema']> }[keyof Definitions]
  : never

/** Zod infers `Record<string, never>` for an empty object, which would also forbid `type`. */
type Fields<Schema extends z.ZodObject> = keyof Schema['shape'] extends never ? unknown : z.input<Schema>

/** Any command can be made a decree, which skips its legality checks. Some exist only as decrees. */
export type Command = PlainCommand | Decree

export interface Decree {
  type: 'decree'
  reason: string
  command: PlainCommand
  /** Set only by a correction, which either `wrapped` a recorded command in this decree or `added` the decree. */
  correction?: 'wrapped' | 'added'
}

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>

export function createDecree(reason: string, command: PlainCommand): Decree {
  return { type: 'decree', reason, command }
}
