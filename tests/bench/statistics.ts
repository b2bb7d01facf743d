export function getPercentile(values: readonly number[], quantile: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * quantile))]!
}

const getMedian = (values: readonly number[]) => getPercentile(values, 0.5)
export const getMean = (values: readonly number[]) => values.reduce((total, value) => total + value) / values.length

/** Returns the median of each of `measures`. They are interleaved, so that system load affects them equally. */
export async function measureMedians(roundCount: number, ...measures: (() => number | Promise<number>)[]) {
  const samples = measures.map((): number[] => [])
  for (let round = 0; round < roundCount; round++) {
    for (const [index, measure] of measures.entries()) samples[index]!.push(await measure())
  }
  return samples.map(getMedian)
}

export function measureDuration(callback: () => unknown) {
  const start = performance.now()
  callback()
  return performance.now() - start
}

/** Both values have the same unit. */
export type MeasurementPair = [ours: number, peer: number]
