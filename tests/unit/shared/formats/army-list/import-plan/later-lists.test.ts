import { describe, expect, test } from 'vitest'
import { splitIntoCopies } from '@shared/formats/army-list/import-plan/copies'
import { DEFAULT_IMPORT_CHOICES, getImportError, shiftChoices } from '@shared/formats/army-list/import-plan/plan'
import { readArmyList } from '@shared/formats/army-list/read'
import { createPlayedOutcome } from '../../../../../support/campaign-driver'
import { createLeague, type CrusadeDriver } from '../../../../../support/crusade/crusade-driver'
import { importList, previewList } from '../../../../../support/formats/import-list'

function createForce() {
  const driver = createLeague()
  importList(driver, 'p1', 'Ash Marshal "Grim" - 80 pts\n1x Slag Tank - 75 pts\n5x Cinder Rifles - 60 pts')
  return driver
}

const getUnits = (driver: CrusadeDriver) => Object.values(driver.getForce('p1').units)

test.each([
  ['Ash Priest [Warlord] - 75 pts\n• Enhancement: Ember Crown (+15 pts)', 60, /needs Renowned Heroes\.$/],
  ['Ash Priest [Warlord] - 75 pts\n• Enhancement: Ember Crown', 75, /take its cost off/],
  ['Ash Guard - 75 pts\n• Enhancement: Smoke Racks (Upgrade) (+10 pts)', 65, /needs a decree/],
])('after the first battle, %j joins without its Enhancement', (text, expectedPoints, expectedRemark) => {
  const driver = createForce().recordResult(createPlayedOutcome(0))
  expect(importList(driver, 'p1', text).units[0]!.remarks).toEqual([expect.stringMatching(expectedRemark)])
  expect(getUnits(driver).at(-1)).toMatchObject({ points: expectedPoints, enhancement: null })
})

describe('a count that may be a number of units', () => {
  test.each([
    ['2x Slag Tank - 150 pts', 1, 75],
    ['Slag Tank x2 - 75 pts', 1, 75],
    ['2x Cinder Rifles - 120 pts', 5, 60],
  ])('is asked about in %j, and can be split', (text, models, points) => {
    const driver = createForce()
    const plan = previewList(driver, 'p1', text)
    const { kind, unit } = plan.units[0]!.question!
    expect([kind, getImportError(plan)]).toEqual(['copies', expect.stringMatching(/Answer 1 question/)])
    const split = importList(driver, 'p1', splitIntoCopies(readArmyList(text), 0, unit))
    expect([split.statuses, getImportError(split)]).toEqual([['same', 'new'], null])
    expect(getUnits(driver).at(-1)).toMatchObject({ models, points })
  })

  test('is a model count once the match is confirmed', () => {
    const driver = createForce()
    const plan = importList(driver, 'p1', '2x Slag Tank - 150 pts', {
      units: { 0: { match: getUnits(driver)[1]!.id } },
    })
    expect([getImportError(plan), getUnits(driver)[1]!.models]).toEqual([null, 2])
  })

  test('is not asked about when a squad grows', () => {
    expect(previewList(createForce(), 'p1', '10x Cinder Rifles - 120 pts').units[0]!.question).toBeNull()
  })

  test('shiftChoices keeps each choice with its unit', () => {
    const choices = { ...DEFAULT_IMPORT_CHOICES, units: { 0: { points: 1 }, 1: { points: 2 } } }
    expect(shiftChoices(choices, 0, 2).units).toEqual({ 0: { points: 1 }, 3: { points: 2 } })
  })
})

test.each(['Ash Marshal (Grim)', 'Grim (Ash Marshal)', 'Grim, Ash Marshal', 'Grim the Ash Marshal', 'Grim'])(
  '%j is the Ash Marshal named Grim',
  (name) => expect(previewList(createForce(), 'p1', `${name} - 80 pts`).statuses).toEqual(['same']),
)

test('another name in brackets is offered as a rename', () => {
  const driver = createForce()
  const { kind, unit } = previewList(driver, 'p1', 'Ash Marshal (Dour) - 80 pts').units[0]!.question!
  importList(driver, 'p1', 'Ash Marshal (Dour) - 80 pts', { units: { 0: { match: unit.id } } })
  expect([kind, getUnits(driver)[0]]).toMatchObject(['rename', { name: 'Dour', datasheet: 'Ash Marshal' }])
})

test('a list of several units that has none of the force’s is unrelated', () => {
  const otherList = 'Brood Queen - 200 pts\nSkitterlings - 60 pts'
  expect(previewList(createForce(), 'p1', otherList).isUnrelated).toBe(true)
  expect(previewList(createForce(), 'p1', `${otherList}\nSlag Tank - 75 pts`).isUnrelated).toBe(false)
  expect(previewList(createForce(), 'p1', 'Ash Priest - 60 pts').isUnrelated).toBe(false)
  expect(previewList(createLeague(), 'p1', otherList).isUnrelated).toBe(false)
})
