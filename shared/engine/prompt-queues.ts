import { getReadonlyItems } from '../util/immer'
import type { PromptDefinition, Question } from './prompt'
import { requireValue } from '../util/errors'
import type { Campaign, Prompt } from '../model/campaign'

export const SETUP_QUEUE = 'setup'

export interface OpenPrompt {
  prompt: Prompt
  question: Question
}

/** The queries that need prompt definitions. Rules get them as `context.prompts`, other code from `game/ruleset`. */
export interface PromptQueries {
  getPromptDefinition: (prompt: Prompt) => PromptDefinition<unknown>
  /** Null if the prompt has no question, or no enabled option. */
  getPromptQuestion: (campaign: Campaign, prompt: Prompt) => Question | null
  /** The head of each queue, with its question. */
  getOpenPrompts: (campaign: Campaign) => OpenPrompt[]
  findOpenPrompt: (campaign: Campaign, queue: string) => OpenPrompt | null
  /** A message that names the first open prompt, or null if none is open. */
  getPendingPromptError: (campaign: Campaign) => string | null
}

/** The first prompt of each queue. */
export function getQueueHeads(campaign: Campaign): Prompt[] {
  const first = new Map<string, Prompt>()
  for (const prompt of getReadonlyItems(campaign.prompts)) {
    const before = first.get(prompt.queue)
    if (!before || prompt.order < before.order) first.set(prompt.queue, prompt)
  }
  return [...first.values()].sort((a, b) => (a.queue < b.queue ? -1 : 1))
}

export function createPromptQueries(definitions: ReadonlyMap<string, PromptDefinition<unknown>>): PromptQueries {
  function getPromptDefinition(prompt: Prompt): PromptDefinition<unknown> {
    return requireValue(definitions.get(prompt.kind), 'kind of prompt')
  }

  function getPromptQuestion(campaign: Campaign, prompt: Prompt): Question | null {
    const question = getPromptDefinition(prompt).question(campaign, prompt.args)
    if (question?.type === 'hex') return question.hexes.length > 0 ? question : null
    if (question?.type !== 'one' && question?.type !== 'some') return question
    return question.options.some((option) => !option.disabled) ? question : null
  }

  function toOpenPrompts(campaign: Campaign, prompt: Prompt): OpenPrompt[] {
    const question = getPromptQuestion(campaign, prompt)
    return question ? [{ prompt, question }] : []
  }

  function getOpenPrompts(campaign: Campaign): OpenPrompt[] {
    return getQueueHeads(campaign).flatMap((prompt) => toOpenPrompts(campaign, prompt))
  }

  function findOpenPrompt(campaign: Campaign, queue: string): OpenPrompt | null {
    const head = getQueueHeads(campaign).find((prompt) => prompt.queue === queue)
    return (head && toOpenPrompts(campaign, head)[0]) ?? null
  }

  function getPendingPromptError(campaign: Campaign): string | null {
    const [pendingPrompt] = getOpenPrompts(campaign)
    return pendingPrompt ? `Settle this first: ${pendingPrompt.question.title}.` : null
  }

  return { getPromptDefinition, getPromptQuestion, getOpenPrompts, findOpenPrompt, getPendingPromptError }
}
