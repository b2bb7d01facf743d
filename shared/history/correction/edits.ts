import type { Command, PlainCommand } from '../../game/commands'
import { applyCommands } from '../../game/reducer'
import { ValidationError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'

/** Replaces the command at index `change.command` of the entry at index `entry`. Without `change`, strikes it out. */
export interface Edit {
  entry: number
  change?: { command: number; to: Command }
}

export function unwrapDecree(command: Command): PlainCommand {
  return command.type === 'decree' ? command.command : command
}

/** `replacement`, wrapped in the decree of `command` if that has one. */
export function replaceCommand(command: Command, replacement: PlainCommand): Command {
  return command.type === 'decree' ? { ...command, command: replacement } : replacement
}

/** The state before `commands[index]`, or null if the current rules refuse an earlier command of the batch. */
export function getStateInBatch(before: Campaign, commands: readonly Command[], index: number): Campaign | null {
  if (index === 0) return before
  const result = catchRefusal(() => applyCommands(before, commands.slice(0, index), 0))
  return result instanceof ValidationError ? null : result.campaign
}

export function catchRefusal<Result>(callback: () => Result): Result | ValidationError {
  try {
    return callback()
  } catch (error) {
    if (error instanceof ValidationError) return error
    throw error
  }
}
