import type { Command, CommandOf } from '../../game/commands'
import type { BattleId } from '../../model/schemas'
import { unwrapDecree } from './edits'
import type { HistoryEntry } from '../../game/reducer'

const EDITABLE_TYPES = [
  'answer',
  'order',
  'challenge',
  'addExtraGame',
  'forfeit',
  'classicResult',
  'crusadeResult',
] as const

/** Phase transitions. Every later entry depends on them. */
const TRANSITION_TYPES: ReadonlySet<Command['type']> = new Set([
  'startCampaign',
  'processOrders',
  'closeChallenges',
  'closeBattles',
  'nextTurn',
  'playOn',
])

/** A command that a correction can change. Any other can only be struck out. */
export type EditableCommand = CommandOf<(typeof EDITABLE_TYPES)[number]>

export function getEditableCommand(command: Command): EditableCommand | null {
  const plain = unwrapDecree(command)
  return EDITABLE_TYPES.some((type) => type === plain.type) ? (plain as EditableCommand) : null
}

/** The index of the entry that holds the latest result or forfeit of `battleId`, or -1. */
export function findResultEntryIndex(entries: readonly HistoryEntry[], battleId: BattleId): number {
  return entries.findLastIndex(({ commands }) =>
    commands.map(getEditableCommand).some((command) => command && 'battle' in command && command.battle === battleId),
  )
}

export function getCorrectionError(entry: HistoryEntry): string | null {
  return entry.commands.some(getEditableCommand)
    ? null
    : 'Only a result, a die, a choice, an order or a challenge can be changed.'
}

export function getStrikeError({ commands }: HistoryEntry): string | null {
  const types = commands.map((command) => unwrapDecree(command).type)
  if (types.includes('addPlayer')) return 'A player who has joined cannot be struck out. Let them leave instead.'
  return types.some((type) => TRANSITION_TYPES.has(type))
    ? 'This moved the campaign on, and everything later depends on it.'
    : null
}
