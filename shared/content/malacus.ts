import type { WarMap, World } from '../model/map'
import { createHex, createRoundWorldHexes } from '../model/create-hexes'
import { createBuiltInHexTypes, type BuiltInHexTypeId } from '../model/hex-types'

const STATION = { kind: 'station', colour: '#9aa6b6' } as const

const WORLDS: World[] = [
  { id: 'mp', name: 'Malacus Prime', kind: 'planet', colour: '#4f8fb3', x: 0, y: 0 },
  { id: 'or', name: 'Orhum', kind: 'planet', colour: '#c08552', x: 14.6, y: 4 },
  { id: 'iz', name: 'Izmak', kind: 'planet', colour: '#9b6bc4', x: 14.6, y: -6 },
  { id: 'st_1', name: 'Station 1', ...STATION, x: -8.3, y: -6.6 },
  { id: 'st_2', name: 'Station 2', ...STATION, x: 8.3, y: -6.6 },
  { id: 'st_3', name: 'Station 3', ...STATION, x: -8.3, y: 6.6 },
]

/** Symmetrical: every spaceport is adjacent to one factory and one refinery, and two hexes from a city. */
const FEATURES: [BuiltInHexTypeId, string[]][] = [
  ['spaceport', ['mp_c2', 'mp_g2', 'mp_c6', 'mp_g6', 'or_a2', 'or_e2']],
  ['refinery', ['mp_b2', 'mp_h2', 'mp_b5', 'mp_h5', 'or_b2', 'or_d3']],
  ['factory', ['mp_d3', 'mp_f3', 'mp_d6', 'mp_f6', 'or_b3', 'or_d2']],
  ['city', ['mp_e2', 'mp_e5', 'mp_e8', 'mp_a3', 'mp_i3', 'or_b1', 'or_d4']],
  ['schola', ['or_c3']],
]

export function createMalacusMap(): WarMap {
  const centre = { q: 0, r: 0 }
  const planetHexes = [...createRoundWorldHexes('mp', 4), ...createRoundWorldHexes('or', 2)].map((hex) => {
    const type = FEATURES.find(([, ids]) => ids.includes(hex.id))?.[0] ?? 'empty'
    return { ...hex, type, locked: type === 'schola' }
  })
  const stations = WORLDS.filter(({ kind }) => kind === 'station').map(({ id }) => createHex(id, id, centre, 'station'))
  const izmak = { ...createHex('iz_66', 'iz', centre, 'refinery66'), locked: true }
  return {
    name: 'Malacus',
    hexTypes: createBuiltInHexTypes(),
    worlds: WORLDS.map((world) => ({ ...world })),
    hexes: [...planetHexes, ...stations, izmak],
  }
}
