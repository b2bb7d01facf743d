import { useMemo } from 'react'
import { create } from 'zustand'
import { getCampaignAtEntry } from '@shared/history/history'
import { subscribeToChanges, useHistory, useSession } from '../../state/store'
import type { HistoryEntry } from '@shared/game/reducer'

interface PromptUiState {
  /** One queue id per mounted `PromptFrame`. */
  mountedQueues: string[]
  /** Discarded rolls, by the id of the prompt reopened for a re-roll. */
  discarded: Record<string, number[][]>
  /** By battle queue: true if "Roll the rest" continues after a choice prompt. */
  autoRollByQueue: Record<string, boolean | undefined>
}

export const usePromptUiState = create<PromptUiState>(() => ({ mountedQueues: [], discarded: {}, autoRollByQueue: {} }))

export function setAutoRoll(queue: string, on: boolean | undefined): void {
  usePromptUiState.setState(({ autoRollByQueue }) => ({ autoRollByQueue: { ...autoRollByQueue, [queue]: on } }))
}

/** Subscribes `autoRollByQueue` to the session. Call it once. */
export function connectPromptState(): void {
  // Another campaign can have a battle of the same id.
  useSession.subscribe((now, before) => {
    if (now.file?.token !== before.file?.token) usePromptUiState.setState({ autoRollByQueue: {} })
  })

  // Automatic rolling applies to one game. Any undo, or the game's completion, cancels it.
  subscribeToChanges((change, _, { campaign }) => {
    const activeEntries = Object.entries(usePromptUiState.getState().autoRollByQueue)
      .filter(([battle]) => campaign.battles[battle]?.status === 'settling')
      .map(([battle, on]) => [battle, on && change.kind === 'entry'] as const)
    usePromptUiState.setState({ autoRollByQueue: Object.fromEntries(activeEntries) })
  })
}

export interface LastRoll {
  entry: HistoryEntry
  queue: string
  /** Null after "Roll the rest", which can be undone only as a whole. */
  single: { prompt: string; throws: number[][] } | null
}

/** The latest history entry, if it is a dice roll. */
export function useLastRoll(): LastRoll | null {
  const history = useHistory()
  return useMemo(() => {
    const step = history.undoSteps.at(-1)
    const entry = step?.removed.length === 0 ? step.added[0] : undefined
    const command = entry?.commands[0]
    const lastCommand = entry?.commands.at(-1)
    if (!entry || command?.type !== 'answer' || lastCommand?.type !== 'answer' || lastCommand.answer.type !== 'dice')
      return null
    const prompt = getCampaignAtEntry(history, history.entries.length - 1).prompts[command.prompt]
    const { discarded = [], faces } = lastCommand.answer
    const single = entry.commands.length === 1 ? { prompt: command.prompt, throws: [...discarded, faces] } : null
    return prompt ? { entry, queue: prompt.queue, single } : null
  }, [history])
}
