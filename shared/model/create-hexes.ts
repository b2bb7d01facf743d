import type { Axial } from './hex-grid'
import type { Hex } from './map'
import type { HexTypeId } from './hex-types'

/** A, B … Z, AA, AB … */
export function formatColumnName(index: number): string {
  const letter = String.fromCharCode(97 + (index % 26))
  return index < 26 ? letter : formatColumnName(Math.floor(index / 26) - 1) + letter
}

export function createHex(id: string, world: string, { q, r }: Axial, type: HexTypeId = 'empty'): Hex {
  return { id, world, q, r, type, name: '', owner: null, locked: false, devastated: false }
}

/** A round world, with columns lettered from the left and each column numbered from its top. */
export function createRoundWorldHexes(world: string, radius: number): Hex[] {
  const hexes: Hex[] = []
  for (let column = 0; column <= 2 * radius; column++) {
    const q = column - radius
    const top = Math.max(0, -q) - radius
    for (let row = 0; row <= 2 * radius - Math.abs(q); row++) {
      hexes.push(createHex(`${world}_${formatColumnName(column)}${row + 1}`, world, { q, r: top + row }))
    }
  }
  return hexes
}
