import { expect, type Locator, type Page } from '@playwright/test'

function getMapLocator(scope: Page | Locator) {
  return scope.locator('[data-map]').first()
}

/** The page coordinates of a hex (by id) or an army token (by id or name), after the camera stops moving. */
export async function getMapPoint(scope: Page | Locator, name: string) {
  const map = getMapLocator(scope)
  await expect(map.locator('canvas').first()).toBeAttached()
  await expect(map).not.toHaveAttribute('data-moving')
  const point = await map.evaluate((element: any, targetName) => {
    const [offset, box] = [element.locate(targetName), element.getBoundingClientRect()]
    const scale = Math.round(box.width) / element.offsetWidth
    return offset && { x: box.left + offset.x * scale, y: box.top + offset.y * scale }
  }, name)
  if (!point) throw new Error(`The map has no hex or army called ${name}.`)
  return point as { x: number; y: number }
}

export async function clickOnMap(scope: Page | Locator, name: string) {
  const { x, y } = await getMapPoint(scope, name)
  await getMapLocator(scope).page().mouse.click(x, y)
}

/** Drags `army` over `hex` without releasing the pointer. */
export async function startDragOnMap(scope: Page | Locator, army: string, hex: string) {
  const { mouse } = getMapLocator(scope).page()
  const [from, to] = [await getMapPoint(scope, army), await getMapPoint(scope, hex)]
  await mouse.move(from.x, from.y)
  await mouse.down()
  await mouse.move(from.x + 6, from.y + 6)
  await mouse.move(to.x, to.y, { steps: 4 })
}

export async function dragOnMap(scope: Page | Locator, army: string, hex: string) {
  await startDragOnMap(scope, army, hex)
  await getMapLocator(scope).page().mouse.up()
}
