import type { MapRenderState } from '@shared/views/map-scene/primitives'
import type { SceneStyle } from '@shared/views/map-scene/style'
import { createBuiltInHexTypes } from '@shared/model/hex-types'

export const STYLE: SceneStyle = { theme: 'dark', scale: 40, labels: true, patterns: false }

/** One round world whose hexes are `w_Q_R`, shared by `red` and `blue`, with no features or armies. */
export function createRoundBoard(
  radius: number,
  getOwner: (index: number) => string | null = () => 'red',
): MapRenderState {
  const hexes: any[] = []
  for (let q = -radius; q <= radius; q++) {
    for (let r = Math.max(-radius, -q - radius); r <= Math.min(radius, radius - q); r++) {
      const defaults = { type: 'empty', name: '', locked: false, devastated: false }
      hexes.push({ id: `w_${q}_${r}`, world: 'w', q, r, owner: getOwner(hexes.length), ...defaults })
    }
  }
  const createPlayer = (id: string, colour: string, order: number): any => ({
    id,
    name: id,
    colour,
    order,
    emblem: 'axe',
    capital: null,
  })
  return {
    map: {
      name: '',
      hexTypes: createBuiltInHexTypes(),
      hexes,
      worlds: [{ id: 'w', name: 'World', kind: 'planet', colour: '#4f93b5', x: 7, y: -3 }],
    },
    players: { red: createPlayer('red', '#e8743b', 1), blue: createPlayer('blue', '#56b4e9', 2) },
    teams: {},
    armies: {},
  }
}

export function updateBoardHex(board: MapRenderState, id: string, change: object): MapRenderState {
  const hexes = board.map.hexes.map((hex) => (hex.id === id ? { ...hex, ...change } : hex))
  return { ...board, map: { ...board.map, hexes } }
}

/** Places the red armies `a1`, `a2`… in `hexes`, one each. */
export function setBoardArmies(board: MapRenderState, ...hexes: string[]): MapRenderState {
  const armies = hexes.map((hex, index): any => ({
    id: `a${index + 1}`,
    player: 'red',
    number: index + 1,
    name: 'Army',
    hex,
  }))
  return { ...board, armies: Object.fromEntries(armies.map((army) => [army.id, army])) }
}
