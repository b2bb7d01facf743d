import { useEffect, useRef, useState } from 'react'
import { createAppRoll } from '@shared/engine/prompt-answers'
import type { History } from '@shared/history/history'
import { ValidationError } from '@shared/util/errors'
import type { AnswerRequest, AnswerResponse } from '@shared/history/correction/recorded-answers'
import { computeCorrection, type CorrectionTask, type Correction } from '@shared/history/correction/correct'
import type { Edit } from '@shared/history/correction/edits'
import { showError } from '../../state/bridge'

export type CorrectionStatus =
  | { kind: 'working'; progress: number }
  | { kind: 'asking'; pendingRequest: AnswerRequest }
  | { kind: 'ready'; correction: Correction }
  | { kind: 'refused'; reason: string }

interface CorrectionControls {
  status: CorrectionStatus
  reply(reply: AnswerResponse): void
  /** Lets the app roll this die and every later one that is missing. */
  rollAll(): void
}

/** The task yields to the event loop after each slice of this duration. */
const SLICE_MS = 60

/** Replays a correction until it needs input or is ready for preview. */
export function useCorrection(history: History, edit: Edit): CorrectionControls {
  const [status, setStatus] = useState<CorrectionStatus>({ kind: 'working', progress: 0 })
  const driver = useRef<CorrectionDriver>(null)
  useEffect(() => {
    const started = (driver.current = new CorrectionDriver(computeCorrection(history, edit), setStatus))
    started.scheduleSlice()
    return () => started.stop()
  }, [history, edit])
  return { status, reply: (reply) => driver.current?.reply(reply), rollAll: () => driver.current?.rollAll() }
}

class CorrectionDriver {
  private timer: number | undefined
  private pendingRequest: AnswerRequest | null = null
  private isAutoRolling = false

  constructor(
    private readonly task: CorrectionTask,
    private readonly onStatusChange: (status: CorrectionStatus) => void,
  ) {}

  scheduleSlice(): void {
    this.timer = window.setTimeout(() => this.runSlice())
  }

  stop(): void {
    clearTimeout(this.timer)
  }

  reply(reply: AnswerResponse | undefined): void {
    if (!this.pendingRequest || !reply) return
    this.pendingRequest = null
    this.runSlice(reply)
  }

  rollAll(): void {
    this.isAutoRolling = true
    this.reply(this.getAutomaticRoll())
  }

  private getAutomaticRoll(): AnswerResponse | undefined {
    const { pendingRequest } = this
    return this.isAutoRolling && pendingRequest?.question.type === 'dice'
      ? createAppRoll(pendingRequest.campaign, pendingRequest.prompt, pendingRequest.question)
      : undefined
  }

  private runSlice(reply?: AnswerResponse): void {
    const deadline = performance.now() + SLICE_MS
    try {
      let step = reply ? this.task.next(reply) : this.task.next()
      while (!step.done && typeof step.value === 'number' && performance.now() < deadline) step = this.task.next()
      if (step.done) return this.onStatusChange({ kind: 'ready', correction: step.value })
      if (typeof step.value === 'number') {
        this.onStatusChange({ kind: 'working', progress: step.value })
        return this.scheduleSlice()
      }
      this.pendingRequest = step.value
      this.onStatusChange({ kind: 'asking', pendingRequest: step.value })
      this.reply(this.getAutomaticRoll())
    } catch (error) {
      if (!(error instanceof ValidationError)) showError(error)
      this.onStatusChange({
        kind: 'refused',
        reason: error instanceof ValidationError ? error.message : 'This could not be played again.',
      })
    }
  }
}
