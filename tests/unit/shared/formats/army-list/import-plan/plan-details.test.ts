import { describe, expect, test } from 'vitest'
import type { ListedUnit } from '@shared/formats/army-list/army-list'
import { readArmyList } from '@shared/formats/army-list/read'
import { fillUnitTypes, DEFAULT_IMPORT_CHOICES } from '@shared/formats/army-list/import-plan/plan'
import { createLeague, type CrusadeDriver } from '../../../../../support/crusade/crusade-driver'
import { createPlayedOutcome } from '../../../../../support/campaign-driver'
import { importList, previewList } from '../../../../../support/formats/import-list'

/** A list of one Infantry Character of 85 points, with `overrides` in place of a format's differences. */
function createList(overrides: Partial<ListedUnit>) {
  const list = readArmyList('1x Ash Marshal (85 pts)')
  const unit = { ...list.units[0]!, character: true, epicHero: false, keywords: ['Infantry'], ...overrides }
  return { ...list, units: [unit] }
}

const getUnit = (driver: CrusadeDriver) => Object.values(driver.getForce('p1').units)[0]!

describe('an Enhancement', () => {
  const FORMATS = {
    priced: createList({ enhancement: { name: 'Ember Crown', points: 15 } }),
    unpriced: createList({ enhancement: { name: 'Ember Crown', points: null } }),
    unlabelled: createList({ enhancementCandidates: ['Sabre', 'Ember Crown'] }),
    omitted: createList({}),
  }
  const names = Object.keys(FORMATS) as (keyof typeof FORMATS)[]
  const cases = names.flatMap((first) =>
    names.flatMap((second) => [false, true].map((hasFought) => ({ first, second, hasFought }))),
  )

  test.each(cases)(
    '$first, then $second, with hasFought $hasFought, keeps the supply',
    ({ first, second, hasFought }) => {
      const driver = createLeague()
      expect(importList(driver, 'p1', FORMATS[first]).supply!.used).toBe(85)
      if (hasFought) driver.recordResult(createPlayedOutcome(0))
      expect(importList(driver, 'p1', FORMATS[second]).supply!.used).toBe(85)
      const formats = [first, second]
      const expectedPrice = formats.includes('priced') ? 15 : formats.includes('unpriced') ? 0 : null
      expect(getUnit(driver).enhancement).toEqual(
        expectedPrice === null ? null : { name: 'Ember Crown', points: expectedPrice },
      )
      expect(previewList(driver, 'p1', FORMATS[second]).commands).toEqual([])
    },
  )

  test('among unlabelled wargear is asked for', () => {
    const driver = createLeague()
    expect(previewList(driver, 'p1', FORMATS.unlabelled).units[0]!.open).toEqual(['enhancement'])
    const plan = importList(driver, 'p1', FORMATS.unlabelled, { units: { 0: { enhancementName: 'Ember Crown' } } })
    expect([plan.units[0]!.open, plan.supply!.used, getUnit(driver).enhancement?.name]).toEqual([[], 85, 'Ember Crown'])
  })

  test('that is held is not counted twice when an unlabelled list has new points', () => {
    const driver = createLeague()
    importList(driver, 'p1', FORMATS.priced)
    const plan = importList(driver, 'p1', createList({ points: 90, enhancementCandidates: ['ember crown'] }))
    expect([plan.supply!.used, plan.units[0]!.changes]).toEqual([90, ['Points 85 → 90']])
  })

  test.each([15, null])('that is new after the first battle is neither taken nor charged (price %s)', (price) => {
    const driver = createLeague()
    importList(driver, 'p1', createList({ points: 70 }))
    const plan = importList(
      driver.recordResult(createPlayedOutcome(0)),
      'p1',
      createList({ enhancement: { name: 'Ember Crown', points: price } }),
    )
    expect([plan.supply!.used, getUnit(driver).enhancement]).toEqual([70, null])
    expect(plan.units[0]!.remarks).toEqual([expect.stringMatching(/needs Renowned Heroes/)])
  })

  test('that is an Upgrade goes to a unit that is not a Character', () => {
    const driver = createLeague()
    const upgrade = { character: false, enhancement: { name: 'Smoke Racks', points: 10 }, enhancementIsUpgrade: true }
    expect(importList(driver, 'p1', createList(upgrade)).units[0]!.changes).toEqual(['Upgrade: Smoke Racks'])
    expect(getUnit(driver)).toMatchObject({ points: 75, keywords: ['Infantry'], enhancement: upgrade.enhancement })
  })
})

test('a Damaged rule is taken from the file, asked for where it is not stated, and kept', () => {
  const driver = createLeague()
  const createTank = (damaged: boolean | null) => createList({ character: false, keywords: ['Vehicle'], damaged })
  expect(importList(driver, 'p1', createTank(null)).units[0]!.open).toEqual(['damaged'])
  expect(importList(driver, 'p1', createTank(true)).units[0]!.changes).toEqual(['Damaged: yes'])
  expect([importList(driver, 'p1', createTank(null)).statuses, getUnit(driver).damaged]).toEqual([['same'], true])
  const otherTable = createLeague()
  importList(otherTable, 'p1', createTank(true))
  expect(getUnit(otherTable).damaged).toBe(true)
})

test('a missing type keyword is flagged, except on an Epic Hero', () => {
  const getOpenFields = (overrides: Partial<ListedUnit>) =>
    previewList(createLeague(), 'p1', createList(overrides)).units[0]!.open
  expect(getOpenFields({ keywords: ['Imperium'] })).toEqual(['unitType'])
  expect(getOpenFields({ keywords: ['Beasts'] })).toEqual([])
  expect(getOpenFields({ keywords: [], epicHero: true })).toEqual([])
})

test('fillUnitTypes leaves a chosen type alone', () => {
  const list = '5x Cinder Rifles (60 pts)\n1x Slag Tank (200 pts)'
  const choices = { ...DEFAULT_IMPORT_CHOICES, units: { 1: { keywords: ['Vehicle'] } } }
  const filled = fillUnitTypes(previewList(createLeague(), 'p1', list, choices), choices, 'Infantry')
  expect(previewList(createLeague(), 'p1', list, filled).units.map(({ unit }) => unit.keywords)).toEqual([
    ['Infantry'],
    ['Vehicle'],
  ])
})

test('a text list’s "Silent King" is refused beside "The Silent King"', () => {
  const driver = createLeague().addUnit('p2', 'The Silent King', 'Character, Epic Hero')
  expect(previewList(driver, 'p1', '3x Silent King (420 pts)').units[0]!.problem).toMatch(/Blue already has/)
})

test('a unit that joins after the first battle can buy a Backstory Trait', () => {
  const details = { name: 'Exiles', text: '', crusadePoints: 1 }
  const driver = createLeague()
    .dispatch({ type: 'setBackstory', entry: 'exiles', details })
    .recordResult(createPlayedOutcome(0))
  importList(driver, 'p1', createList({}), { units: { 0: { backstoryId: 'exiles' } } })
  expect([getUnit(driver).backstory, driver.getRequisitionPoints('p1')]).toEqual([details, 5])
})
