import { expect, test } from 'vitest'
import { selectProjectorDisplay, getWindowedBounds } from '../../../../main/windows/displays'

function createDisplay(id: number, x: number, width = 1920, height = 1080) {
  const bounds = { x, y: 0, width, height }
  return { id, bounds, workArea: bounds }
}
const [laptop, projector, television] = [
  createDisplay(1, 0, 1280, 720),
  createDisplay(2, 1280),
  createDisplay(3, -3840, 3840, 2160),
]
const laptopWindowBounds = { x: 100, y: 0, width: 1250, height: 700 }
const projectorWindowBounds = { ...laptopWindowBounds, x: 1200 }

test.each([
  ['one display', [laptop], laptopWindowBounds, null, undefined],
  ['a mirrored display', [laptop, createDisplay(2, 0)], laptopWindowBounds, null, undefined],
  ['a second display', [laptop, projector], laptopWindowBounds, null, 2],
  ['the master’s window mostly on the second', [laptop, projector], projectorWindowBounds, null, 1],
  ['three displays', [laptop, projector, television], laptopWindowBounds, null, 3],
  ['a third plugged in during the show', [laptop, projector, television], laptopWindowBounds, 2, 2],
  ['its display unplugged', [laptop, television], laptopWindowBounds, 2, 3],
  ['no display at all', [], laptopWindowBounds, 2, undefined],
])('the projector’s display with %s', (_, displays, app, current, id) => {
  expect(selectProjectorDisplay(displays, app, current)?.id).toBe(id)
})

test('with no display of its own, it is a 16:9 window that fits the master’s display', () => {
  expect(getWindowedBounds([createDisplay(1, 0, 1024, 768)], laptopWindowBounds)).toEqual({
    x: 0,
    y: 192,
    width: 1024,
    height: 576,
  })
})
