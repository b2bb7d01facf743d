import type { Command, PlainCommand } from '../../game/commands'
import type { Answer, Question } from '../../engine/prompt'
import { getQueueHeads, type OpenPrompt } from '../../engine/prompt-queues'
import { getPromptQuestion } from '../../game/ruleset'
import { requireValue } from '../../util/errors'
import type { Campaign, Prompt } from '../../model/campaign'
import type { BattleMapping } from './battle-mapping'
import { replaceCommand, unwrapDecree } from './edits'
import { getPromptPurpose, type RecordedHonours } from './recorded-honours'
import { formatAnswer, getPromptId, parsePromptId, replacePromptQueue } from './recorded-prompts'
import type { ReplayBuilder } from './replay-builder'
import type { HistoryEntry } from '../../game/reducer'

/** A prompt of the corrected history that has no usable recorded answer. */
export interface AnswerRequest extends OpenPrompt {
  campaign: Campaign
  /** Why the previous answer, recorded or entered, was rejected. */
  error: string | null
}

export type AnswerResponse = Answer | 'waive'
/** Part of a replay. It suspends for each answer that the master must enter. */
export type ReplayTask = Generator<AnswerRequest, void, AnswerResponse>

interface RecordedAnswer {
  command: Command
  queue: string
  key: string
  /** The prompt as recorded. Undefined if the current rules cannot reproduce it. */
  original: OpenPrompt | undefined
  source: HistoryEntry
}

/** `id` without its attempt number, which shifts when an earlier attempt is struck out. */
function getPromptKey(id: string, scope = parsePromptId(id).scope): string {
  const { kind, subject } = parsePromptId(id)
  return [scope, kind, subject].join('/')
}

/** Buffers recorded answers until their prompts open, which may now be in another order, or never. */
export class RecordedAnswers {
  private pending: RecordedAnswer[] = []

  /** Unused answers about honours. They are reported as dropped unless a later rank-up claims them. */
  private readonly unused: RecordedAnswer[] = []

  constructor(
    private readonly builder: ReplayBuilder,
    private readonly honours: RecordedHonours,
    private readonly battles: BattleMapping,
  ) {}

  *addAnswer(command: Command, original: OpenPrompt | undefined, source: HistoryEntry): ReplayTask {
    const recordedId = getPromptId(command) ?? ''
    const queue = this.battles.getCurrentId(parsePromptId(recordedId).queue)
    if (this.honours.findByCommand(command)?.status === 'moved') return
    this.honours.markReached(command)
    this.pending.push({ command, queue, key: getPromptKey(replacePromptQueue(recordedId, queue)), original, source })
    for (let head = this.getHead(queue); head && this.findAnswer(head); head = this.getHead(queue))
      yield* this.resolvePrompt(head)
  }

  /** The queues that have a buffered answer. */
  getPendingQueues(): string[] {
    return this.pending.map(({ queue }) => queue)
  }

  /** Empties `queues`, requesting an answer for each prompt that has no usable recorded one. */
  *drainQueues(queues: readonly string[]): ReplayTask {
    for (const queue of queues) {
      for (let head = this.getHead(queue); head; head = this.getHead(queue)) yield* this.resolvePrompt(head)
    }
  }

  /** Drains each queue that is empty in `recordedState`, and discards its remaining answers. */
  *synchronizeQueues(recordedState: Campaign): ReplayTask {
    const openQueues = new Set(
      Object.values(recordedState.prompts).map(({ queue }) => this.battles.getCurrentId(queue)),
    )
    const findOverdue = (): Prompt | undefined =>
      getQueueHeads(this.builder.campaign).find(({ queue }) => !openQueues.has(queue))
    for (let head = findOverdue(); head; head = findOverdue()) yield* this.resolvePrompt(head)
    this.discardAnswers(({ queue }) => !openQueues.has(queue))
  }

  /** Leaves open the queues that are open in the present, except for prompts that block a recorded answer. */
  *flushAnswers(): ReplayTask {
    const findBlocking = (): Prompt | undefined => {
      const prompt = Object.values(this.builder.campaign.prompts).find((candidate) => this.findAnswer(candidate))
      return prompt && this.getHead(prompt.queue)
    }
    for (let head = findBlocking(); head; head = findBlocking()) yield* this.resolvePrompt(head)
    this.discardAnswers(() => true)
    for (const answer of this.unused)
      if (this.honours.findByCommand(answer.command)?.status === 'unused') this.reportDropped(answer)
  }

  private getHead(queue: string): Prompt | undefined {
    return getQueueHeads(this.builder.campaign).find((head) => head.queue === queue)
  }

  private findAnswer(prompt: Prompt): RecordedAnswer | undefined {
    const promptKey = getPromptKey(prompt.id)
    return this.pending.find(
      ({ key, original }) =>
        key === promptKey && (!original || getPromptPurpose(original.prompt) === getPromptPurpose(prompt)),
    )
  }

  private discardAnswers(predicate: (answer: RecordedAnswer) => boolean): void {
    for (const answer of this.pending.filter(predicate)) {
      const honour = this.honours.findByCommand(answer.command)
      if (honour?.status === 'reached' && honour.answers[0]?.command === answer.command) honour.status = 'unused'
      if (honour?.status === 'unused') this.unused.push(answer)
      else this.reportDropped(answer)
    }
    this.pending = this.pending.filter((answer) => !predicate(answer))
  }

  /** Returns the message to show when the prompt is asked again. */
  private reportDropped({ command, original, source }: RecordedAnswer, reason = 'It is no longer called for.'): string {
    const subject = `${original?.question.title ?? source.label}: ${formatAnswer(command, original?.question)}`
    this.builder.addNote('dropped', subject, reason, command, source.turn)
    return `The record says “${subject}”. ${reason}`
  }

  private moveRankHonour(prompt: Prompt, { title }: Question): void {
    const answers = this.honours.claimForRank(prompt)?.answers ?? []
    const { scope, queue } = parsePromptId(prompt.id)
    for (const answer of answers) {
      const { command, source } = answer
      const key = getPromptKey(getPromptId(command) ?? '', scope)
      this.pending.push({ command, source, original: this.honours.getRecordedPrompt(answer), queue, key })
    }
    const [first] = answers
    if (first && parsePromptId(getPromptId(first.command) ?? '').scope !== scope)
      this.builder.addNote('moved', title, `As chosen and rolled in turn ${first.source.turn}.`)
  }

  private *resolvePrompt(prompt: Prompt): ReplayTask {
    const { builder } = this
    const question = requireValue(getPromptQuestion(builder.campaign, prompt), 'roll or choice')
    if (!this.findAnswer(prompt)) this.moveRankHonour(prompt, question)
    const recorded = this.findAnswer(prompt)
    let error: string | null = null
    if (recorded) {
      this.pending = this.pending.filter((other) => other !== recorded)
      const reason = this.applyAnswer(recorded, { prompt, question })
      if (reason === null) return
      error = this.reportDropped(recorded, reason)
    }
    do {
      const response = yield { campaign: builder.campaign, prompt, question, error }
      const command: PlainCommand =
        response === 'waive'
          ? { type: 'waivePrompt', prompt: prompt.id }
          : { type: 'answer', prompt: prompt.id, answer: response }
      error = response === 'waive' ? builder.applyMasterDecree(command) : builder.applyCommand(command)
      if (error === null) builder.addNote('answered', `${question.title}: ${formatAnswer(command, question)}`, '')
    } while (error !== null)
  }

  /** A die applies to whichever player now rolls it. A choice applies only to the player who made it. */
  private applyAnswer({ command, original, source }: RecordedAnswer, { prompt, question }: OpenPrompt): string | null {
    if (question.type !== 'dice' && original && original.question.player !== question.player)
      return 'The choice is now another player’s.'
    const retargeted = { ...unwrapDecree(command), prompt: prompt.id } as PlainCommand
    const error = this.builder.applyCommand(replaceCommand(command, retargeted), source)
    return error === null ? null : 'That answer is no longer possible.'
  }
}
