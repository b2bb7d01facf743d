import { createAppRoll } from '../../engine/prompt-answers'
import { getOpenPrompts } from '../../game/ruleset'
import { getActivePlayer, getArmy, getPlayerName } from '../../model/players'
import type { ImageHash } from '../../model/pictures'
import type { BattleId, PlayerId } from '../../model/schemas'
import { getBattle, getInvolvedPlayers } from '../../rules/battles/battles'
import { throwValidationError } from '../../util/errors'
import { findForceOwner, MUSTER_PREREQUISITES } from './actions'
import { applyBattleAnswers, applyRecordedAnswers, findPromptOwner, type AnswerProgress } from './answers'
import type { BatchBuilder } from './batch-builder'
import {
  addArrangedGame,
  findOpenExtraGame,
  mergeReports,
  prepareReportedBattle,
  type Report,
  type ResultCommand,
} from './battle-report'
import type { Submission, SubmissionOf } from './schema'

export interface ApplyOptions {
  /** Whether the master's window hides the destinations of orders. */
  sealsOrders: boolean
  /** The stored image of each photo, by submission id. Without an entry, only the photo's battle is checked. */
  images?: Record<string, ImageHash>
}

function assertOwner({ campaign }: BatchBuilder, player: PlayerId, owner: unknown, noun: string): void {
  if (owner !== player) throwValidationError(`That ${noun} does not belong to ${getPlayerName(campaign, player)}.`)
}

function assertParticipant({ campaign }: BatchBuilder, player: PlayerId, battle: BattleId): void {
  if (!getInvolvedPlayers(getBattle(campaign, battle)).includes(player))
    throwValidationError(`${getPlayerName(campaign, player)} is not in that battle.`)
}

function appendStory(batch: BatchBuilder, battle: BattleId, text: string): void {
  const paragraphs = getBattle(batch.campaign, battle).story.trim()
  const addition = text.trim()
  if (addition === '' || `\n\n${paragraphs}\n\n`.includes(`\n\n${addition}\n\n`)) return
  batch.applyCommand({ type: 'setBattleStory', battle, story: [paragraphs, addition].filter(Boolean).join('\n\n') })
}

function applyMuster(batch: BatchBuilder, { player, battle, units, actions }: SubmissionOf<'muster'>): void {
  const applyActions = (arePrerequisites: boolean): void => {
    for (const action of actions)
      if (MUSTER_PREREQUISITES.includes(action.type) === arePrerequisites)
        batch.applyAction(player, { ...action, battle })
  }
  applyActions(true)
  if (units) batch.applyCommand({ type: 'muster', battle, player, units })
  applyActions(false)
}

function applyAnswer(batch: BatchBuilder, { player, prompt, answer }: SubmissionOf<'answer'>): void {
  const { campaign } = batch
  const open =
    getOpenPrompts(campaign).find((candidate) => candidate.prompt.id === prompt) ??
    throwValidationError('That roll or choice is not the one waiting.')
  assertOwner(batch, player, findPromptOwner(campaign, open), 'roll or choice')
  if (answer) batch.applyCommand({ type: 'answer', prompt, answer })
  else if (open.question.type !== 'dice') throwValidationError('That is a choice, so the app cannot roll it.')
  else batch.applyCommand({ type: 'answer', prompt, answer: createAppRoll(campaign, open.prompt, open.question) })
}

/** Answers after each action, because the next action may need the previous one's prompts to be settled. */
function applyActions(batch: BatchBuilder, submission: SubmissionOf<'purchase' | 'roster'>): AnswerProgress {
  const { player, actions, answers } = submission
  if (actions.length === 0) throwValidationError('There is nothing to do.')
  let progress: AnswerProgress = { remaining: answers.map((answer) => ({ ...answer, player })), rejected: [] }
  for (const action of actions) {
    batch.applyAction(player, action)
    const { remaining, rejected } = applyRecordedAnswers(batch, player, progress.remaining)
    progress = { remaining, rejected: [...progress.rejected, ...rejected] }
  }
  return progress
}

/** Applies the halves of one game. `result` replaces their merged result if the master has edited or completed it. */
export function applyReports(batch: BatchBuilder, reports: readonly Report[], result?: ResultCommand): AnswerProgress {
  const battle = prepareReportedBattle(batch, reports)
  batch.applyCommand(result ?? mergeReports(batch.campaign, battle, reports))
  for (const { story } of reports) appendStory(batch, battle.id, story)
  const answers = reports.flatMap(({ player, answers }) => answers.map((answer) => ({ ...answer, player })))
  return applyBattleAnswers(batch, battle.id, battle.games.length - 1, answers)
}

/** Throws a `ValidationError` if `submission` is illegal in the batch's state, or acts for another player. */
export function applySubmission(
  batch: BatchBuilder,
  submission: Exclude<Submission, Report>,
  { sealsOrders, images }: ApplyOptions,
): AnswerProgress {
  const { campaign } = batch
  const { id: player } = getActivePlayer(campaign, submission.player)
  switch (submission.kind) {
    case 'orders':
      for (const { army, to } of submission.orders) {
        assertOwner(batch, player, getArmy(campaign, army).player, 'army')
        batch.applyCommand({ type: 'order', army, to, sealed: sealsOrders })
      }
      break
    case 'challenge':
      batch.applyCommand({ type: 'challenge', challenger: player, target: submission.target, wager: submission.wager })
      break
    case 'game':
      if (findOpenExtraGame(campaign, submission.sides)) throwValidationError('That game has already been added.')
      assertParticipant(batch, player, addArrangedGame(batch, submission).id)
      break
    case 'muster':
      assertParticipant(batch, player, submission.battle)
      applyMuster(batch, submission)
      break
    case 'purchase':
    case 'roster':
      return applyActions(batch, submission)
    case 'answer':
      applyAnswer(batch, submission)
      break
    case 'story':
      assertParticipant(batch, player, submission.battle)
      appendStory(batch, submission.battle, submission.text)
      break
    case 'lore':
      assertOwner(batch, player, findForceOwner(campaign, submission.force), 'force')
      batch.applyCommand({ type: 'setLore', force: submission.force, unit: submission.unit, text: submission.text })
      break
    case 'photo': {
      const { id, battle, caption } = submission
      assertParticipant(batch, player, battle)
      if (images?.[id]) batch.applyCommand({ type: 'addBattlePhoto', battle, image: images[id], caption })
    }
  }
  return { remaining: [], rejected: [] }
}
