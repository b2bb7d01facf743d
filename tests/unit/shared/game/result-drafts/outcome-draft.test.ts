import { buildOutcome, getScoreHint, type OutcomeDraft } from '@shared/game/result-drafts/outcome-draft'
import { expect, test } from 'vitest'

const EMPTY_DRAFT: OutcomeDraft = { ending: 'played', winner: null, retreater: null, scores: [null, null] }

const getHint = (changes: Partial<OutcomeDraft>) =>
  getScoreHint({ ending: 'played', winner: 0, retreater: null, scores: [30, 85], ...changes }, ['Ash', 'Blue', 'Cog'])

test('getScoreHint names the highest score when the winner has a lower one', () => {
  expect(getHint({})).toBe('Ash wins with 30, but Blue scored 85. Check the winner and the scores.')
  expect(getHint({ winner: 1, scores: [10, 20, 40] })).toMatch(/^Blue wins with 20, but Cog scored 40/)
})

test.each<Partial<OutcomeDraft>>([
  { winner: 1 },
  { winner: null },
  { scores: [50, 50] },
  { scores: [null, null] },
  { scores: [null, 85] },
  { ending: 'conceded' },
  { ending: 'retreat', retreater: 1 },
])('getScoreHint is null for %j', (changes) => {
  expect(getHint(changes)).toBeNull()
})

test.each<[Partial<OutcomeDraft>, object]>([
  [{ scores: [30, 85] }, { winner: 1, scores: [30, 85] }],
  [{ scores: [40, 40] }, { winner: null, scores: [40, 40] }],
  [{ winner: 0, scores: [30, 85] }, { winner: 0 }],
  [{ winner: 1 }, { winner: 1, scores: [] }],
  [
    { ending: 'retreat', retreater: 0, scores: [99, 20] },
    { winner: 1, retreater: 0, scores: [0, 20] },
  ],
  [
    { ending: 'noVictors', winner: 0, retreater: 1 },
    { winner: null, retreater: null },
  ],
])('buildOutcome converts %j to %j', (changes, expected) => {
  expect(buildOutcome({ ...EMPTY_DRAFT, ...changes })).toMatchObject(expected)
})

test.each<[Partial<OutcomeDraft>, string]>([
  [{}, 'Say who won.'],
  [{ ending: 'conceded', winner: 'draw' }, 'Say who won.'],
  [{ ending: 'retreat' }, 'Say who retreated.'],
  [{ scores: [10, null] }, 'Give a score for every side, or for none.'],
  [{ scores: [10, NaN] }, 'A score is a whole number.'],
])('buildOutcome rejects %j', (changes, expected) => {
  expect(buildOutcome({ ...EMPTY_DRAFT, ...changes })).toBe(expected)
})
