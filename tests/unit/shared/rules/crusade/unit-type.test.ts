import { expect, test } from 'vitest'
import { createLeague } from '../../../../support/crusade/crusade-driver'

const createPromotedUnit = (keywords: string) =>
  createLeague().addUnit('p1', 'A', keywords, { xp: 6, askHonours: true })

test.each(['Infantry', 'Beasts', 'Character, Mounted'])(
  'a unit with the keywords %s is not asked its type',
  (keywords) => {
    expect(createPromotedUnit(keywords).findOption('unitType')).toBeUndefined()
  },
)

test('a unit with no type keyword is asked for it, and then finds its trait table', () => {
  const driver = createPromotedUnit('Imperium')
  driver.answerPrompt({ type: 'one', id: 'unitType' }).answerPrompt({ type: 'one', id: 'Vehicle:damaged' })
  expect(driver.getUnit('a')).toMatchObject({ keywords: ['Imperium', 'Vehicle'], damaged: true })
  driver.answerPrompt({ type: 'one', id: 'roll:monster' }).answerDice(3, 3)
  expect(driver.getHonourNames('a')).toEqual(['Failsafe Infrastructure'])
})

test('a Character with no type keyword gains its second table', () => {
  const driver = createPromotedUnit('Character')
  driver.answerPrompt({ type: 'one', id: 'unitType' }).answerPrompt({ type: 'one', id: 'Infantry' })
  expect(driver.question.options.slice(0, 2).map(({ id }: { id: string }) => id)).toEqual([
    'roll:character',
    'roll:infantry',
  ])
})
