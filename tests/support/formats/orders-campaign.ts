import type { Campaign } from '@shared/model/campaign'
import { createCampaignFromPosition } from '../../probe/positions'

const createHex = (id: string, q: number, r: number, owner: string | null, overrides = {}) => ({
  id,
  world: id.split('_')[0],
  q,
  r,
  owner,
  type: 'empty',
  locked: false,
  devastated: false,
  ...overrides,
})

/**
 * Turn 5. The world KA is a strip of two rows, A1 to F2, with a refinery on A1 and a port on F1. The moon LU has A1, G7
 * and the locked G8. Two armies are called Outriders.
 */
export function createOrdersCampaign(): Campaign {
  const strip = [...'abcdef'].flatMap((column, q) =>
    [1, 2].map((row) => {
      const id = `ka_${column}${row}`
      const overrides = { ka_a1: { type: 'refinery' }, ka_f1: { type: 'spaceport' }, ka_c2: { name: 'Hive Dolor' } }[id]
      return createHex(id, q, row - 1, q < 3 ? 'p1' : 'p2', overrides)
    }),
  )
  const createPlayer = (id: string, name: string, person: string) => ({
    id,
    name,
    person,
    alliance: null,
    team: null,
    sharesFuel: false,
  })
  const createArmy = (id: string, name: string, hex: string) => ({
    id,
    name,
    hex,
    player: id.slice(0, 2),
    number: Number(id[3]),
  })
  const campaign = createCampaignFromPosition({
    players: [createPlayer('p1', 'Iron Choir', 'Sam'), createPlayer('p2', 'Öö Valvurid', 'Kai')],
    hexes: [
      ...strip,
      createHex('lu_a1', 0, 0, null),
      createHex('lu_g7', 0, 1, null),
      createHex('lu_g8', 0, 2, null, { locked: true }),
    ],
    armies: [
      createArmy('p1-1', 'The Last Verse', 'ka_b1'),
      createArmy('p1-2', 'Outriders', 'ka_a2'),
      createArmy('p2-1', 'Hold to Dawn', 'ka_f1'),
      createArmy('p2-2', 'Outriders', 'ka_e2'),
    ],
  })
  campaign.map.worlds[0]!.name = 'Karst Major'
  return { ...campaign, turn: 5, turnRecords: Array(5).fill(campaign.turnRecords[0]) }
}
