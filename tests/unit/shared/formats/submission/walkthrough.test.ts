import { expect, test } from 'vitest'
import type { RecordedAnswer } from '@shared/formats/submission/schema'
import { createWalkthrough, setStepAnswer } from '@shared/formats/submission/walkthrough'
import { createLeague } from '../../../../support/crusade/crusade-driver'
import { createDiceAnswer, createTestReport } from '../../../../support/formats/submissions'

test('editing the tally keeps the other units’ dice, and omits those that no longer apply', () => {
  const { campaign } = createLeague().addUnit('p1', 'Axes').addUnit('p1', 'Bows').pairBattle(['p1'], ['p2'])
  const walkReport = (destroyedIds: string[], answers: RecordedAnswer[]) => {
    const units = ['axes', 'bows'].map((unit) => ({ unit, destroyed: destroyedIds.includes(unit) }))
    return createWalkthrough(campaign, createTestReport(campaign, 'p1', { force: { units } }), answers)
  }
  let answers: RecordedAnswer[] = []
  for (const face of [4, 5])
    answers = setStepAnswer(answers, walkReport(['axes', 'bows'], answers).steps.at(-1)!, createDiceAnswer(face))

  const { submission, preview } = walkReport(['bows'], answers)
  expect(submission).toMatchObject({ answers: [{ answer: { faces: [5] } }] })
  expect(preview.prompt).toBeNull()
})
