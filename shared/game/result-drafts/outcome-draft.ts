import type { Battle, Outcome } from '../../model/turn'

export interface OutcomeDraft {
  ending: Outcome['ending']
  /** Null until selected. */
  winner: number | 'draw' | null
  retreater: number | null
  scores: (number | null)[]
}

export function createOutcomeDraft(battle: Battle, recordedOutcome?: Outcome): OutcomeDraft {
  const scores = battle.sides.map((_, side) => recordedOutcome?.scores[side] ?? null)
  return {
    ending: recordedOutcome?.ending ?? 'played',
    winner: recordedOutcome ? (recordedOutcome.winner ?? 'draw') : null,
    retreater: recordedOutcome?.retreater ?? null,
    scores,
  }
}

/** The selected winner or, with none, the one derived from the scores. */
export function getDraftWinner({ winner, scores, ending }: OutcomeDraft): OutcomeDraft['winner'] {
  if (winner !== null || ending !== 'played' || scores.length < 2 || scores.includes(null)) return winner
  const highestScore = Math.max(...scores.map(Number))
  return scores.indexOf(highestScore) === scores.lastIndexOf(highestScore) ? scores.indexOf(highestScore) : 'draw'
}

/** Returns the outcome, or an error message if `draft` is incomplete. In a retreat the other side wins. */
export function buildOutcome(draft: OutcomeDraft): Outcome | string {
  const { ending, retreater } = draft
  const enteredScores = draft.scores.map((score, side) => (ending === 'retreat' && side === retreater ? null : score))
  const expectedCount = enteredScores.length - (ending === 'retreat' ? 1 : 0)
  const enteredCount = enteredScores.filter((score) => score !== null).length
  if (enteredScores.some(Number.isNaN)) return 'A score is a whole number.'
  if (enteredCount > 0 && enteredCount < expectedCount) return 'Give a score for every side, or for none.'
  const scores = enteredCount > 0 ? enteredScores.map((score) => score ?? 0) : []
  if (ending === 'retreat')
    return retreater === null ? 'Say who retreated.' : { ending, winner: 1 - retreater, retreater, scores }
  if (ending === 'noVictors' || ending === 'escalated') return { ending, winner: null, retreater: null, scores }
  const winner = getDraftWinner(draft)
  if (winner === null || (winner === 'draw' && ending === 'conceded')) return 'Say who won.'
  return { ending, winner: winner === 'draw' ? null : winner, retreater: null, scores }
}

/** A hint when the winner of a game that was played out has a lower score than another side. `sides` are the sides' names. */
export function getScoreHint(draft: OutcomeDraft, sides: readonly string[]): string | null {
  const outcome = buildOutcome(draft)
  if (typeof outcome === 'string' || outcome.ending !== 'played' || outcome.winner === null) return null
  const [score = 0, highest] = [outcome.scores[outcome.winner], Math.max(0, ...outcome.scores)]
  if (score >= highest) return null
  const leader = sides[outcome.scores.indexOf(highest)]
  return `${sides[outcome.winner]} wins with ${score}, but ${leader} scored ${highest}. Check the winner and the scores.`
}
