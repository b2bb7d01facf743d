import type { DiceQuestion } from '../../engine/prompt'
import { getVerdictError } from '../../engine/prompt-answers'
import type { Command } from '../../game/commands'
import { findOpenPrompt, getPromptQuestion } from '../../game/ruleset'
import type { Campaign, Prompt } from '../../model/campaign'
import type { BattleId, PlayerId, UnitId } from '../../model/schemas'
import { getBattle } from '../../rules/battles/battles'
import { countEscalations, findBattleUnit } from '../../rules/crusade/games'
import { outOfActionPrompt, unitTestArgsSchema } from '../../rules/crusade/out-of-action'
import { sortByOrder } from '../../util/collections'
import { throwValidationError } from '../../util/errors'
import { applyBattleAnswers, getAnswerKey, getHeldAnswers, type PlayerAnswer } from './answers'
import { BatchBuilder } from './batch-builder'

export interface PendingTest {
  prompt: Prompt
  question: DiceQuestion
  passFace: number
  player: PlayerId
  unit: UnitId
  unitName: string
}

/** The unanswered Out of Action tests of the force whose test heads the queue of `battle`. */
export function getPendingTests(campaign: Campaign, battle: BattleId): PendingTest[] {
  const head = findOpenPrompt(campaign, battle)
  if (head?.prompt.kind !== outOfActionPrompt.kind) return []
  const heldKeys = new Set(getHeldAnswers(campaign, battle).map(({ key }) => key))
  return sortByOrder(campaign.prompts).flatMap((prompt) => {
    if (prompt.queue !== battle || prompt.kind !== outOfActionPrompt.kind) return []
    const { player, unit } = unitTestArgsSchema.parse(prompt.args)
    const question = getPromptQuestion(campaign, prompt)
    const unitName = findBattleUnit(campaign, getBattle(campaign, battle), player, unit)?.name
    if (player !== head.question.player || heldKeys.has(getAnswerKey(prompt)) || unitName === undefined) return []
    return question?.type === 'dice' && question.passFace !== undefined
      ? [{ prompt, question, passFace: question.passFace, player, unit, unitName }]
      : []
  })
}

/**
 * Answers the pending tests with verdicts: `failedUnits` fail, and the others pass. A failure opens a choice, so the
 * verdicts behind it are held until that is made.
 */
export function buildVerdictCommands(campaign: Campaign, battle: BattleId, failedUnits: readonly UnitId[]): Command[] {
  const verdicts = getPendingTests(campaign, battle).map((test): PlayerAnswer => {
    const answer = { type: 'verdict', passed: !failedUnits.includes(test.unit), passFace: test.passFace } as const
    const error = getVerdictError(test.question, answer)
    if (error !== null) throwValidationError(`${test.unitName}: ${error}`)
    return { player: test.player, key: getAnswerKey(test.prompt), answer }
  })
  const batch = new BatchBuilder(campaign)
  const game = countEscalations(getBattle(campaign, battle))
  applyBattleAnswers(batch, battle, game, [...getHeldAnswers(campaign, battle), ...verdicts])
  return batch.commands
}
