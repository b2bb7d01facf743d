import type { Command } from '../../game/commands'
import type { Question } from '../../engine/prompt'
import type { OpenPrompt } from '../../engine/prompt-queues'
import { getPromptQuestion } from '../../game/ruleset'
import { buildCommandBatch } from '../../game/reducer'
import type { Campaign } from '../../model/campaign'
import { formatList } from '../../util/text-format'
import { formatHexLabel } from '../../model/hexes'
import { catchRefusal, unwrapDecree } from './edits'

/** The id of the prompt that `command` answers or waives. */
export function getPromptId(command: Command): string | null {
  const plain = unwrapDecree(command)
  return plain.type === 'answer' || plain.type === 'waivePrompt' ? plain.prompt : null
}

/** `scope` is the prompt's turn, queue and game. The attempt number is omitted. */
export function parsePromptId(id: string): { scope: string; queue: string; kind: string; subject: string } {
  const [turn, queue = '', game, kind = '', ...rest] = id.split('/')
  return { scope: [turn, queue, game].join('/'), queue, kind, subject: rest.slice(0, -1).join('/') }
}

export function replacePromptQueue(id: string, queue: string): string {
  return id.split('/').with(1, queue).join('/')
}

/** The prompts that `commands` answered, by command index. `before` is the state before the first command. */
export function getAnsweredPrompts(before: Campaign, commands: readonly Command[]): Map<number, OpenPrompt> {
  const answered = new Map<number, OpenPrompt>()
  const lastIndex = commands.findLastIndex((command) => getPromptId(command) !== null)
  let index = -1
  const getNextCommand = (campaign: Campaign): Command | null => {
    const command = commands[++index]
    const prompt = command && campaign.prompts[getPromptId(command) ?? '']
    const question = prompt && getPromptQuestion(campaign, prompt)
    // Copied, because both may reference an immer draft that is revoked after the batch.
    if (question) answered.set(index, JSON.parse(JSON.stringify({ prompt, question })) as OpenPrompt)
    return index < lastIndex && command ? command : null
  }
  // A single answer needs no draft.
  if (lastIndex === 0) getNextCommand(before)
  else if (lastIndex > 0) catchRefusal(() => buildCommandBatch(before, getNextCommand))
  return answered
}

export function formatAnswer(command: Command, question: Question | undefined): string {
  const plain = unwrapDecree(command)
  if (plain.type !== 'answer') return 'waived'
  const { answer } = plain
  const options = question && 'options' in question ? question.options : []
  const getLabel = (id: string): string => options.find((option) => option.id === id)?.label ?? 'a choice'
  switch (answer.type) {
    case 'dice':
      return `rolled ${answer.faces.join(', ')}`
    case 'verdict':
      return `${answer.passed ? 'passed' : 'failed'}, die not recorded`
    case 'one':
      return getLabel(answer.id)
    case 'some':
      return formatList(answer.ids.map(getLabel)) || 'none'
    case 'hex':
      return answer.hex === null ? 'declined' : formatHexLabel(answer.hex)
    case 'form':
      return 'filled in'
  }
}
