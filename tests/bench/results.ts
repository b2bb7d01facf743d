import type { MeasurementPair } from './statistics'

export type CampaignSize = 'Club' | 'Large'
/** Milliseconds, by row name. */
export type Timings = Record<string, number>

/** A part stores each figure as soon as it has it, so that a later failure loses none. */
export class BenchmarkResults {
  readonly comparisons: Record<string, MeasurementPair> = {}
  readonly actions: Record<CampaignSize, Timings> = { Club: {}, Large: {} }
  readonly features: Timings = {}
  playerAppKilobytes: number | undefined
  readonly failedStepNames: string[] = []

  /** Runs `step`. If it throws, logs the error and records `stepName` as failed. */
  async runStep(stepName: string, step: () => Promise<unknown>) {
    try {
      await step()
    } catch (error) {
      this.failedStepNames.push(stepName)
      console.error(`${stepName} failed:`, error instanceof Error ? error.stack : error)
    }
  }
}
