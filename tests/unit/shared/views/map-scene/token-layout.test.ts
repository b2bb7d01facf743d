import { describe, expect, test } from 'vitest'
import { createMarchAnimation } from '@shared/views/map-scene/animations'
import { APOTHEM } from '@shared/views/map-scene/outline'
import { createAnnotationPrimitives } from '@shared/views/map-scene/overlay'
import { getHexCentre } from '@shared/rules/map/map-geometry'
import { createRoutePolyline } from '@shared/views/map-scene/routes'
import { findArmyAtPoint, layoutHexSlots, layoutTokens } from '@shared/views/map-scene/token-layout'
import { createRoundBoard, STYLE, setBoardArmies } from '../../../../support/views/map-boards'
import { getDistance } from '@shared/model/geometry'

const board = createRoundBoard(3)

describe.each([0, 1, 2])('a hex with %i icons', (icons) => {
  test.each([0, 1, 2, 3, 4, 5, 12])('seats %i armies inside it, with nothing covering anything else', (armies) => {
    const layout = layoutHexSlots(icons, armies)
    expect(layout.icons).toHaveLength(icons)
    expect(layout.tokens.length).toBeGreaterThanOrEqual(Math.min(armies, 3))
    for (const token of layout.tokens) {
      for (const other of layout.tokens.filter((otherToken) => otherToken !== token)) {
        expect(getDistance(token, other)).toBeGreaterThan(token.radius + other.radius)
      }
      for (const icon of layout.icons) {
        const getGap = (axis: 'x' | 'y') => Math.max(0, Math.abs(token[axis] - icon[axis]) - icon.radius)
        expect(Math.hypot(getGap('x'), getGap('y'))).toBeGreaterThan(token.radius)
      }
      const outwards = Math.max(Math.abs(token.y), Math.abs(token.x) * APOTHEM + Math.abs(token.y) / 2)
      expect(outwards + token.radius).toBeLessThan(APOTHEM)
    }
  })
})

test('two armies on a capital with a feature are each four fifths as wide as an army alone', () => {
  const [alone] = layoutHexSlots(0, 1).tokens
  for (const { radius } of layoutHexSlots(2, 2).tokens) expect(radius).toBeGreaterThan(alone!.radius * 0.8)
})

test('a crowd fans out, then stacks, and the selected army comes out of the stack', () => {
  const crowdedBoard = setBoardArmies(board, ...Array(7).fill('w_0_0'))
  expect(layoutTokens(crowdedBoard, 40).map((token) => token.armies.length)).toEqual([1, 1, 1, 4])
  const tokens = layoutTokens(crowdedBoard, 40, 'a6')
  expect(findArmyAtPoint(tokens, tokens[0]!.position)?.id).toBe('a6')
  expect(findArmyAtPoint(tokens, tokens[3]!.position)).toBeUndefined()
})

test('a step is straight and a flight is an arc', () => {
  expect(createRoutePolyline(board, ['w_0_0', 'w_0_1'])).toHaveLength(2)
  const flight = createRoutePolyline(board, ['w_0_-3', 'w_0_3'])
  expect(Math.abs(flight[12]!.x - flight[0]!.x)).toBeGreaterThan(0.5)
})

test('an order is dashed, a move is solid, and holding draws nothing', () => {
  const getDashFlags = (kind: 'order' | 'move', path: string[]) =>
    createAnnotationPrimitives(board, { arrows: [{ kind, path }] }, STYLE).map(
      (mark) => 'dash' in mark && mark.dash !== undefined,
    )
  expect(getDashFlags('order', ['w_0_0', 'w_0_1'])).toContain(true)
  expect(new Set(getDashFlags('move', ['w_0_0', 'w_0_1']))).toEqual(new Set([false]))
  expect(getDashFlags('order', ['w_0_0'])).toEqual([])
})

test('supply lines that share a link draw it once', () => {
  const supply = [
    ['w_0_0', 'w_0_1', 'w_0_2'],
    ['w_1_0', 'w_0_1', 'w_0_2'],
  ].map((path) => ({ kind: 'fuel' as const, path }))
  const dotted: any = createAnnotationPrimitives(board, { supply }, STYLE).find((mark) => 'dash' in mark)
  expect(dotted.runs).toHaveLength(3)
})

test('a marching army leaves from its old hex and ends in its new one', () => {
  const path = ['w_0_0', 'w_0_1', 'w_1_1']
  const march = createMarchAnimation(setBoardArmies(board, 'w_0_0'), setBoardArmies(board, 'w_1_1'), [
    { army: 'a1', path },
  ])
  const getDistanceToHex = (progress: number, hex: string) =>
    getDistance(
      (march.createPrimitives(progress, STYLE).find(({ kind }) => kind === 'icon') as any).position,
      getHexCentre(board.map, hex)!,
    )
  expect(
    Math.max(getDistanceToHex(0, 'w_0_0'), getDistanceToHex(0.5, 'w_0_1'), getDistanceToHex(1, 'w_1_1')),
  ).toBeLessThan(0.15)
})
