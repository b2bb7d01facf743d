import { getNextPairingCommand } from './pairing-proposals'
import { findBestDraftPick, draftPickPrompt } from '../rules/turn/territory-draft'
import { createAppRoll } from '../engine/prompt-answers'
import type { Command } from './commands'
import { createRandomGenerator } from '../engine/dice'
import type { Answer } from '../engine/prompt'
import { SETUP_QUEUE, type OpenPrompt } from '../engine/prompt-queues'
import { findOpenPrompt } from './ruleset'
import { buildCommandBatch, createBatchEntry, type HistoryEntry } from './reducer'
import { getOwnedHexes } from '../rules/map/ownership'
import type { Campaign } from '../model/campaign'

/** Rolls every die at the head of a queue, stopping at the first choice. */
export function buildRemainingRollCommands(campaign: Campaign, queue: string): Command[] {
  return buildCommandBatch(campaign, (current) => {
    const open = findOpenPrompt(current, queue)
    if (open?.question.type !== 'dice') return null
    return { type: 'answer', prompt: open.prompt.id, answer: createAppRoll(current, open.prompt, open.question) }
  })
}

/** `draft` takes the remaining hexes. `everything` also settles capitals, armies and warlord traits. */
export type SetupScope = 'draft' | 'everything'

const SETUP_LABELS: Record<SetupScope, string> = { draft: 'the automatic draft', everything: 'the automatic set-up' }

const COMMANDS_PER_PROGRESS_REPORT = 100

function getNextSetupCommand(campaign: Campaign, scope: SetupScope): Command | null {
  if (campaign.phase !== 'setup') return null
  const open = findOpenPrompt(campaign, SETUP_QUEUE)
  if (!open) return { type: 'startCampaign' }
  if (scope === 'draft' && open.prompt.kind !== draftPickPrompt.kind) return null
  const answer = getAutomaticAnswer(campaign, open)
  return answer && { type: 'answer', prompt: open.prompt.id, answer }
}

export function buildSetupCommands(campaign: Campaign, scope: SetupScope): Command[] {
  return buildCommandBatch(campaign, (current) => getNextSetupCommand(current, scope))
}

/** The commands of `buildSetupCommands` as one entry. `onProgress` receives the fraction of the free hexes drafted. */
export function createSetupEntry(
  campaign: Campaign,
  scope: SetupScope,
  timestamp: number,
  onProgress?: (fraction: number) => void,
): HistoryEntry {
  const freeHexCount = getOwnedHexes(campaign, null).length
  let commandCount = 0
  const getNextCommand = (current: Campaign): Command | null => {
    if (++commandCount % COMMANDS_PER_PROGRESS_REPORT === 0) onProgress?.(Math.min(1, commandCount / freeHexCount))
    return getNextSetupCommand(current, scope)
  }
  return createBatchEntry(campaign, getNextCommand, timestamp, SETUP_LABELS[scope])
}

/** Legal pairings for everyone who has no game yet. */
export function buildPairingCommands(campaign: Campaign): Command[] {
  return buildCommandBatch(campaign, getNextPairingCommand)
}

function getAutomaticAnswer(campaign: Campaign, { prompt, question }: OpenPrompt): Answer | null {
  if (question.type === 'dice') return createAppRoll(campaign, prompt, question)
  if (question.type === 'hex') {
    const drafted = prompt.kind === draftPickPrompt.kind ? findBestDraftPick(campaign, question) : undefined
    return { type: 'hex', hex: drafted ?? question.suggested ?? null }
  }
  if (question.type !== 'one') return null
  const [option] = createRandomGenerator(campaign.seed, prompt.id).shuffle(
    question.options.filter(({ disabled }) => !disabled),
  )
  return option ? { type: 'one', id: option.id } : null
}
