import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { alignInOrder } from '@shared/formats/army-list/import-plan/align'
import { confirmMatches, getImportError, DEFAULT_IMPORT_CHOICES } from '@shared/formats/army-list/import-plan/plan'
import { createLeague } from '../../../../../support/crusade/crusade-driver'
import { importList, previewList } from '../../../../../support/formats/import-list'
import type { RosterSelection } from '../../../../../support/formats/rosters'

/** `spec` is a model count, optionally followed by a custom name: "5", "10 Alpha". */
function createSquad(spec: string): RosterSelection {
  const [models, customName] = spec.split(' ')
  const inside = [{ name: 'Rifleman', type: 'model', number: Number(models), pts: 15 * Number(models) }]
  return { name: 'Cinder Rifles', type: 'unit', categories: ['Infantry'], customName, inside }
}

function createForce(specs: string[]) {
  const driver = createLeague()
  const unitIds = importList(driver, 'p1', specs.map(createSquad)).units.map(({ id }) => id)
  return { driver, unitIds }
}

describe('twins', () => {
  // Each expected row is the index of the matched unit, or "new", followed by the kind of question.
  test.each([
    [
      ['5', '5'],
      ['5', '5'],
      ['0', '1'],
    ],
    [
      ['5', '5'],
      ['10', '5'],
      ['0 guess', '1'],
    ],
    [
      ['5', '5'],
      ['5', '10'],
      ['0', '1 guess'],
    ],
    [
      ['5', '5'],
      ['10', '10'],
      ['0', '1'],
    ],
    [
      ['5', '10'],
      ['10', '20'],
      ['0 guess', '1 guess'],
    ],
    [
      ['5', '10'],
      ['10', '5'],
      ['1 guess', '0 guess'],
    ],
    [
      ['5', '5'],
      ['5 Alpha', '5'],
      ['0 guess', '1'],
    ],
    [['5', '5'], ['5'], ['0 guess']],
    [['5', '10'], ['10'], ['1 guess']],
    [['5'], ['10'], ['0']],
    [['5'], ['5 Alpha'], ['0']],
    [['5'], ['5', '10'], ['0', 'new']],
    [['5'], ['10', '5'], ['new', '0 guess']],
    [
      ['5 Alpha', '5 Beta'],
      ['10 Beta', '5 Alpha'],
      ['1', '0'],
    ],
    [
      ['5 Alpha', '5 Beta'],
      ['5', '5'],
      ['0', '1'],
    ],
    [
      ['5 Alpha', '5 Beta'],
      ['5 Alpha', '5 Gamma'],
      ['0', 'new rename'],
    ],
    [
      ['5 Alpha', '5'],
      ['5 Gamma', '5'],
      ['new rename', '1'],
    ],
  ])('held %j and listed %j match as %j', (heldSpecs, listedSpecs, expectedRows) => {
    const { driver, unitIds } = createForce(heldSpecs)
    const rows = previewList(driver, 'p1', listedSpecs.map(createSquad)).units
    expect(
      rows.map(({ match, question }) => `${match ? unitIds.indexOf(match.id) : 'new'} ${question?.kind ?? ''}`.trim()),
    ).toEqual(expectedRows)
  })

  test('a guess blocks the import until it is confirmed or changed', () => {
    const { driver, unitIds } = createForce(['5', '5'])
    const list = ['10', '5'].map(createSquad)
    const plan = previewList(driver, 'p1', list)
    expect(getImportError(plan)).toMatch(/Answer 1 question/)
    expect(getImportError(previewList(driver, 'p1', list, confirmMatches(plan, DEFAULT_IMPORT_CHOICES)))).toBeNull()
    expect(getImportError(importList(driver, 'p1', list, { units: { 0: { match: unitIds[1] } } }))).toBeNull()
    expect(unitIds.map((id) => driver.getUnit(id).models)).toEqual([5, 10])
  })

  test('an accepted rename keeps the unit and its record', () => {
    const { driver, unitIds } = createForce(['5 Alpha'])
    driver.dispatchDecree({ type: 'setXp', unit: unitIds[0]!, xp: 4 })
    const list = [createSquad('5 Gamma')]
    const match = previewList(driver, 'p1', list).units[0]!.question!.unit.id
    importList(driver, 'p1', list, { units: { 0: { match } } })
    expect(Object.values(driver.getForce('p1').units)).toMatchObject([{ id: unitIds[0], name: 'Gamma', xp: 4 }])
  })

  test('a unit that changes is either the only candidate, interchangeable, or asked about', async () => {
    const specs = fc.array(fc.constantFrom('3', '5', '10'), { minLength: 2, maxLength: 4 })
    const property = fc.property(specs, specs, (heldSpecs, listedSpecs) => {
      const rows = previewList(createForce(heldSpecs).driver, 'p1', listedSpecs.map(createSquad)).units
      const matchIds = rows.flatMap(({ match }) => match?.id ?? [])
      expect(new Set(matchIds).size).toBe(Math.min(heldSpecs.length, listedSpecs.length))
      const isInterchangeable = new Set(listedSpecs).size === 1 && listedSpecs.length >= heldSpecs.length
      expect(rows.filter((row) => row.status === 'changed' && !row.question && !isInterchangeable)).toEqual([])
    })
    await fc.assert(property, { seed: 14, numRuns: 60 })
  })
})

test('alignInOrder finds the cheapest alignment, whichever array is longer', () => {
  const getCost = (a: number, b: number) => Math.abs(a - b)
  expect(alignInOrder([4, 9], [1, 5, 20, 9], getCost)).toEqual([
    [4, 5],
    [9, 9],
  ])
  expect(alignInOrder([1, 5, 20, 9], [9, 6], getCost)).toEqual([
    [5, 9],
    [9, 6],
  ])
})
