import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { traceOutline } from '@shared/views/map-scene/outline'
import { getHexCentre, findHexInDirection, findHexAtPoint, getMapGeometry } from '@shared/rules/map/map-geometry'
import { getLineColour } from '@shared/views/map-scene/style'
import { getTerrainDirtyBoxes, createTerrainPrimitives } from '@shared/views/map-scene/terrain'
import { createRoundBoard, STYLE, setBoardArmies, updateBoardHex } from '../../../../support/views/map-boards'
import { createBoxAround, containsPoint, translatePoint } from '@shared/model/geometry'

const HEX_AREA = 1.5 * Math.sqrt(3)
const board = createRoundBoard(3)
const geometry = getMapGeometry(board.map)

function getSignedArea(loop: { x: number; y: number }[]) {
  return (
    loop.reduce(
      (sum, a, index) => sum + a.x * loop[(index + 1) % loop.length]!.y - a.y * loop[(index + 1) % loop.length]!.x,
      0,
    ) / 2
  )
}

test('the outline of any set of hexes encloses exactly their area', async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(fc.nat(36)), (cells) => {
      const area = traceOutline(geometry, cells).reduce((sum, loop) => sum + getSignedArea(loop), 0)
      expect(area).toBeCloseTo(cells.length * HEX_AREA)
    }),
    { seed: 1 },
  )
})

test('a territory has one outer border, and another round a hole', () => {
  const all = board.map.hexes.map((_, index) => index)
  expect(traceOutline(geometry, all)).toHaveLength(1)
  expect(traceOutline(geometry, all.toSpliced(18, 1))).toHaveLength(2)
})

test('any point well inside a hex picks that hex, and space picks none', async () => {
  const offsetArbitrary = fc.double({ min: -0.6, max: 0.6, noNaN: true })
  await fc.assert(
    fc.property(fc.constantFrom(...board.map.hexes), offsetArbitrary, offsetArbitrary, (hex, x, y) => {
      expect(findHexAtPoint(board.map, translatePoint(getHexCentre(board.map, hex.id)!, { x, y }))).toBe(hex)
    }),
    { seed: 2 },
  )
  expect(findHexAtPoint(board.map, { x: 13, y: -3 })).toBeUndefined()
})

test('the arrow keys reach every hex, and left undoes right', () => {
  const [left, right] = [
    { x: -1, y: 0 },
    { x: 1, y: 0 },
  ]
  const reached = new Set(['w_0_0'])
  for (const hex of reached) {
    for (const direction of [left, right, { x: 0, y: 1 }, { x: 0, y: -1 }])
      reached.add(findHexInDirection(board.map, hex, direction)?.id ?? hex)
  }
  expect(reached.size).toBe(37)
  expect(findHexInDirection(board.map, findHexInDirection(board.map, 'w_0_0', right)!.id, left)!.id).toBe('w_0_0')
})

test('far out, the number of marks does not grow with the number of hexes', () => {
  const countPrimitives = (radius: number) => {
    const large = createRoundBoard(radius, (index) => (index % 2 ? 'red' : 'blue'))
    return createTerrainPrimitives(large, { ...STYLE, scale: 5 }, getMapGeometry(large.map).bounds).length
  }
  expect(countPrimitives(40)).toBe(countPrimitives(2))
})

test('only hexes near the box are described', () => {
  const labels = createTerrainPrimitives(createRoundBoard(30), STYLE, createBoxAround({ x: 7, y: -3 }, 1)).filter(
    (mark) => mark.kind === 'text',
  )
  expect(labels.map((mark) => mark.text)).toContain('0 0')
  expect(labels.length).toBeLessThan(25)
})

test.each([
  ['a new owner', updateBoardHex(board, 'w_1_1', { owner: 'blue' })],
  ['devastation', updateBoardHex(board, 'w_1_1', { devastated: true })],
  ['an army arriving', setBoardArmies(board, 'w_1_1')],
  ['a new capital', { ...board, players: { ...board.players, red: { ...board.players.red!, capital: 'w_1_1' } } }],
])('%s damages only its own hex', (_, after) => {
  const boxes = getTerrainDirtyBoxes(board, after)!
  expect(boxes).toHaveLength(1)
  expect(containsPoint(boxes[0]!, getHexCentre(board.map, 'w_1_1')!)).toBe(true)
})

test('a new colour damages everything, and a new name nothing', () => {
  const createChangedBoard = (change: object) => ({
    ...board,
    players: { ...board.players, red: { ...board.players.red!, ...change } },
  })
  expect(getTerrainDirtyBoxes(board, createChangedBoard({ colour: '#ffffff' }))).toBeNull()
  expect(getTerrainDirtyBoxes(board, createChangedBoard({ name: 'Crimson' }))).toEqual([])
})

test('a black player shows on the screen and a white one on paper', () => {
  expect(getLineColour('#000000', 'dark')).toBe('#666666')
  expect(getLineColour('#ffffff', 'ink')).toBe('#6b6b6b')
})
