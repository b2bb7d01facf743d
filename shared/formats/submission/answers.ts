import type { Answer } from '../../engine/prompt'
import type { OpenPrompt } from '../../engine/prompt-queues'
import type { Command } from '../../game/commands'
import { findOpenPrompt, getOpenPrompts } from '../../game/ruleset'
import { getPromptPurpose } from '../../history/correction/recorded-honours'
import { getPromptId, parsePromptId } from '../../history/correction/recorded-prompts'
import type { Campaign, Prompt } from '../../model/campaign'
import type { BattleId, PlayerId } from '../../model/schemas'
import { BatchBuilder } from './batch-builder'
import type { RecordedAnswer } from './schema'

export interface PlayerAnswer extends RecordedAnswer {
  player: PlayerId
}

/** Identifies a prompt within its queue as a correction does. The attempt number depends on the other halves. */
export function getAnswerKey(prompt: Prompt): string {
  const { kind, subject } = parsePromptId(prompt.id)
  return [kind, subject, getPromptPurpose(prompt)].join('/')
}

/** The player who may answer, or null for the master. The victor rolls a battle's dice that belong to no player. */
export function findPromptOwner(campaign: Campaign, { prompt, question }: OpenPrompt): PlayerId | null {
  const battle = campaign.battles[prompt.queue]
  if (question.player !== null || question.type !== 'dice' || !battle) return question.player
  return battle.sides[battle.victor ?? 0]?.players[0] ?? null
}

export function getPlayerPrompts(campaign: Campaign, player: PlayerId): OpenPrompt[] {
  return getOpenPrompts(campaign).filter((open) => findPromptOwner(campaign, open) === player)
}

export interface AnswerProgress {
  /** The answers whose prompts have not opened. */
  remaining: PlayerAnswer[]
  /** The answers that the reducer rejected. */
  rejected: { title: string; reason: string }[]
}

/** Answers the head of `queue` for as long as its owner has recorded an answer to it. */
export function applyRecordedAnswers(
  batch: BatchBuilder,
  queue: string,
  answers: readonly PlayerAnswer[],
): AnswerProgress {
  const progress: AnswerProgress = { remaining: [...answers], rejected: [] }
  for (let open = findOpenPrompt(batch.campaign, queue); open; open = findOpenPrompt(batch.campaign, queue)) {
    const [owner, promptKey] = [findPromptOwner(batch.campaign, open), getAnswerKey(open.prompt)]
    const index = progress.remaining.findIndex(({ player, key }) => player === owner && key === promptKey)
    const [recorded] = index < 0 ? [] : progress.remaining.splice(index, 1)
    if (!recorded) break
    const reason = batch.tryCommand({ type: 'answer', prompt: open.prompt.id, answer: recorded.answer })
    if (reason !== null) progress.rejected.push({ title: open.question.title, reason })
  }
  return progress
}

/** Applies `answers` to the prompts of game `game`, and holds those that are queued behind an unanswered prompt. */
export function applyBattleAnswers(
  batch: BatchBuilder,
  battle: BattleId,
  game: number,
  answers: readonly PlayerAnswer[],
): AnswerProgress {
  const isSettling = (): boolean => {
    const current = batch.campaign.battles[battle]
    return current?.status === 'settling' && current.games.length === game + 1
  }
  const progress = applyRecordedAnswers(batch, battle, isSettling() ? answers : [])
  const held = isSettling() ? progress.remaining : []
  if (held.length !== (batch.campaign.submissions.heldAnswers[battle]?.answers.length ?? 0))
    batch.applyCommand({ type: 'holdAnswers', battle, game, answers: held })
  return progress
}

export function getHeldAnswers(campaign: Campaign, battle: BattleId): PlayerAnswer[] {
  const answers = campaign.submissions.heldAnswers[battle]?.answers ?? []
  return answers.map((held) => ({ ...held, answer: held.answer as Answer }))
}

/** Applies the held answers whose prompts have opened, and discards those of games that have closed. */
export function applyHeldAnswers(batch: BatchBuilder): void {
  for (const [battle, { game }] of Object.entries(batch.campaign.submissions.heldAnswers))
    applyBattleAnswers(batch, battle, game, getHeldAnswers(batch.campaign, battle))
}

/**
 * `commands`, each followed by the held answers that it unblocks. A later answer in `commands` to the same queue is
 * omitted, because it assumed other dice. Throws a `ValidationError` if another of `commands` fails.
 */
export function insertHeldAnswers(campaign: Campaign, commands: readonly Command[]): readonly Command[] {
  // An acceptance already includes the held answers.
  const isAcceptance = commands.some(({ type }) => type === 'recordSubmission')
  if (isAcceptance || Object.keys(campaign.submissions.heldAnswers).length === 0) return commands
  const batch = new BatchBuilder(campaign)
  const getQueue = (command: Command): string => parsePromptId(getPromptId(command) ?? '').queue
  const advancedQueues = new Set<string>()
  for (const command of commands) {
    if (advancedQueues.has(getQueue(command))) continue
    batch.applyCommand(command)
    const stepCount = batch.steps.length
    applyHeldAnswers(batch)
    for (const step of batch.steps.slice(stepCount))
      if (getPromptId(step.command)) advancedQueues.add(getQueue(step.command))
  }
  return batch.commands
}
