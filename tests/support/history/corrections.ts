import { createRandomGenerator } from '@shared/engine/dice'
import { applyHistoryChange, type History } from '@shared/history/history'
import type { AnswerRequest, AnswerResponse } from '@shared/history/correction/recorded-answers'
import { computeCorrection } from '@shared/history/correction/correct'
import { unwrapDecree, type Edit } from '@shared/history/correction/edits'
import { createRandomAnswer } from '../random/random-values'

/** Completes and commits a correction. Answer requests get random answers by default. */
export function runCorrection(
  history: History,
  edit: Edit,
  reply?: (request: AnswerRequest) => AnswerResponse | undefined,
) {
  const random = createRandomGenerator(history.campaign.seed, 'corrections')
  const requests: AnswerRequest[] = []
  const run = computeCorrection(history, edit)
  let step = run.next()
  while (!step.done) {
    if (typeof step.value === 'number') step = run.next()
    else {
      requests.push(step.value)
      if (requests.length > 5000) throw new Error('The correction exceeded 5000 answer requests')
      step = run.next(reply?.(step.value) ?? createRandomAnswer(step.value.question, random))
    }
  }
  return { ...step.value, requests, history: applyHistoryChange(history, step.value.change) }
}

/** An edit of the first command that satisfies `match`. */
export function createEdit(history: History, match: (command: any) => boolean, change: (command: any) => object): Edit {
  const entry = history.entries.findIndex(({ commands }) => commands.some((command) => match(unwrapDecree(command))))
  const { commands } = history.entries[entry]!
  const command = commands.findIndex((command) => match(unwrapDecree(command)))
  return { entry, change: { command, to: { ...commands[command]!, ...change(commands[command]) } } }
}

/** Replaces the first command of the history with itself. */
export function runNoOpCorrection(history: History) {
  return runCorrection(history, { entry: 0, change: { command: 0, to: history.entries[0]!.commands[0]! } })
}
