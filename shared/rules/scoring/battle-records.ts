import type { Campaign } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import type { BattleRecord } from '../../model/scoring'
import type { ResultAmounts } from '../../model/trackers'
import type { Outcome } from '../../model/turn'
import { getReadonlySnapshot } from '../../util/immer'

export const EMPTY_RECORD: Readonly<BattleRecord> = { wins: 0, draws: 0, losses: 0 }

const RECORD_FIELDS = { win: 'wins', draw: 'draws', loss: 'losses' } as const

export function getSideResult({ winner }: Outcome, sideIndex: number): keyof ResultAmounts {
  return winner === null ? 'draw' : winner === sideIndex ? 'win' : 'loss'
}

/**
 * The games that count for the score, added to `openingRecords`. Every game of an escalation chain counts with the
 * last game's outcome, or as a draw while that is unplayed.
 */
export function getBattleRecords(
  campaign: Campaign,
  openingRecords: Campaign['openingRecords'] = campaign.openingRecords,
): Map<PlayerId, BattleRecord> {
  const records = new Map(Object.entries(openingRecords).map(([player, record]) => [player, { ...record }]))
  for (const { games, sides, countsFor } of Object.values(getReadonlySnapshot(campaign.battles))) {
    const played = games.flatMap(({ outcome }) => outcome ?? [])
    const last = played.at(-1)
    if (!last || !countsFor.score) continue
    sides.forEach((side, index) => {
      for (const player of side.players) {
        const record = records.get(player) ?? { ...EMPTY_RECORD }
        record[RECORD_FIELDS[getSideResult(last, index)]] += played.length
        records.set(player, record)
      }
    })
  }
  return records
}

export function formatRecord({ wins, draws, losses }: BattleRecord): string {
  return `${wins} won, ${draws} drawn, ${losses} lost`
}
