import type { Answer } from '@shared/engine/prompt'
import { buildAcceptance } from '@shared/formats/submission/acceptance'
import { appendAnswer, previewSubmission } from '@shared/formats/submission/preview'
import {
  createSubmission,
  type Submission,
  type SubmissionContent,
  type SubmissionOf,
} from '@shared/formats/submission/schema'
import type { Campaign } from '@shared/model/campaign'
import { getPlayersBySide } from '@shared/rules/battles/battles'
import { createPlayedOutcome, type CampaignDriver } from '../campaign-driver'
import { appendCommands } from '@shared/history/append-commands'
import { assertStoredDataMatchesSchemas } from '../stored-data'

let submissionCount = 0

/** Each has a new id and a later `createdAt`. */
export function createTestSubmission<Content extends SubmissionContent>(
  campaign: Campaign,
  player: string,
  content: Content,
) {
  submissionCount++
  return createSubmission(campaign, { id: `s${submissionCount}`, player, createdAt: submissionCount }, content)
}

/** `player`'s half of their planned battle, won by the first side unless overridden. `answers` go to its prompts in order. */
export function createTestReport(
  campaign: Campaign,
  player: string,
  overrides: Partial<Extract<SubmissionContent, { kind: 'report' }>> = {},
  answers: Answer[] = [],
) {
  const battle = Object.values(campaign.battles).find(
    (candidate) => candidate.status === 'planned' && getPlayersBySide(candidate).flat().includes(player),
  )
  const report: SubmissionOf<'report'> = createTestSubmission(campaign, player, {
    kind: 'report',
    battle: battle?.id ?? 'none',
    game: 0,
    sides: battle ? getPlayersBySide(battle) : [],
    outcome: createPlayedOutcome(0),
    ...overrides,
  })
  return answers.reduce(
    (partial, answer) => appendAnswer(partial, previewSubmission(campaign, partial).prompt!, answer),
    report,
  )
}

export const createDiceAnswer = (...faces: number[]): Answer => ({ type: 'dice', faces })

export function acceptTestSubmissions(driver: CampaignDriver, ...submissions: Submission[]) {
  const { batch } = buildAcceptance(driver.campaign, submissions, { sealsOrders: true })
  driver.history = appendCommands(driver.history, batch.commands, 0)
  assertStoredDataMatchesSchemas(driver.history.entries.at(-1)!, driver.campaign)
}
