import { getPlayerName } from '@shared/model/players'
import type { Campaign } from '@shared/model/campaign'
import { getSideLead } from '@shared/rules/battles/battles'
import { getRemovablePlayers } from '@shared/rules/battles/participant-commands'
import type { Battle, Side } from '@shared/model/turn'
import type { MenuAction } from '@renderer/ui/Menu'
import { createCommandAction } from '../../common/commands'

/** One action for each stand-in or team-mate who can be taken out of `side`. */
export function getWithdrawalActions(campaign: Campaign, battle: Battle, side: Side): MenuAction[] {
  return getRemovablePlayers(campaign, battle, side).map((player) =>
    createCommandAction(
      campaign,
      `Take ${getPlayerName(campaign, player)} out`,
      { type: 'leaveBattle', battle: battle.id, player },
      side.standsInFor !== null && player === getSideLead(side)
        ? `${getPlayerName(campaign, side.standsInFor)} plays after all.`
        : undefined,
    ),
  )
}
