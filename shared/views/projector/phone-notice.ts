import type { Campaign } from '../../model/campaign'
import type { BattleId, PlayerId } from '../../model/schemas'
import { getPlayersBySide, isBattleOpen } from '../../rules/battles/battles'

/** The address for phones, and the progress of the night's reports. It says nothing of what was reported. */
export interface PhoneNotice {
  url: string
  /** The players of this turn's battles, in the battles' order. */
  reporters: { player: PlayerId; hasReported: boolean }[]
}

/** A player has reported when each of their battles has a result, or their half of it is in `waitingReports`. */
export function createPhoneNotice(
  campaign: Campaign,
  url: string,
  waitingReports: readonly { player: PlayerId; battle: BattleId }[],
): PhoneNotice {
  const reporters = new Map<PlayerId, boolean>()
  for (const battle of Object.values(campaign.battles)) {
    if (battle.status === 'void' || (battle.turn !== campaign.turn && !isBattleOpen(battle))) continue
    for (const player of getPlayersBySide(battle).flat()) {
      const isWaiting = waitingReports.some((report) => report.player === player && report.battle === battle.id)
      reporters.set(player, (reporters.get(player) ?? true) && (battle.status !== 'planned' || isWaiting))
    }
  }
  return { url, reporters: Array.from(reporters, ([player, hasReported]) => ({ player, hasReported })) }
}
