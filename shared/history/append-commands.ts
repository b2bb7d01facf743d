import type { Command } from '../game/commands'
import { appendHistoryEntry, type History } from './history'
import { applyCommands } from '../game/reducer'

export function appendCommands(history: History, commands: readonly Command[], at: number, label?: string): History {
  const { campaign, entry } = applyCommands(history.campaign, commands, at, label)
  return appendHistoryEntry(history, entry, campaign)
}
