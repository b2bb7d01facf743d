import type { Campaign } from './campaign'

/** The turn that the set-up belongs to. Earlier turns were played outside the app, and have no history. */
export function getFirstTurn({ firstTurn = 1 }: Pick<Campaign, 'firstTurn'>): number {
  return firstTurn
}

/** The turn numbers from the first turn to `lastTurn`, in ascending order. */
export function getTurnRange(campaign: Pick<Campaign, 'firstTurn'>, lastTurn: number): number[] {
  const firstTurn = getFirstTurn(campaign)
  return Array.from({ length: lastTurn - firstTurn + 1 }, (_, index) => firstTurn + index)
}
