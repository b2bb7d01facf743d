import { buildRemainingRollCommands } from '@shared/game/command-batches'
import type { Command } from '@shared/game/commands'
import type { Answer } from '@shared/engine/prompt'
import { applyCommands, getCommandError } from '@shared/game/reducer'
import type { Prompt } from '@shared/model/campaign'
import { getCurrentHistory, dispatchCommands } from '../../state/store'
import { dispatchCommandBatch } from '../../common/commands'
import { setAutoRoll, usePromptUiState } from './prompt-state'

/** In a battle, automatic rolling resumes after each choice prompt. */
export function dispatchRemainingRolls(queue: string): void {
  dispatchCommandBatch((campaign) => buildRemainingRollCommands(campaign, queue), 'rolling the rest')
  if (getCurrentHistory().campaign.battles[queue]?.status === 'settling') setAutoRoll(queue, true)
}

export function answerPrompt({ id, queue }: Prompt, answer: Answer): void {
  const { campaign } = getCurrentHistory()
  const command: Command = { type: 'answer', prompt: id, answer }
  // A single roll turns automatic rolling off.
  if (answer.type === 'dice') setAutoRoll(queue, undefined)
  const shouldAutoRoll =
    usePromptUiState.getState().autoRollByQueue[queue] && getCommandError(campaign, command) === null
  const rolls = shouldAutoRoll ? buildRemainingRollCommands(applyCommands(campaign, [command], 0).campaign, queue) : []
  if (!dispatchCommands([command, ...rolls], rolls.length > 0 ? 'the choice and the rolls after it' : undefined)) return
  usePromptUiState.setState({ discarded: {} })
}
