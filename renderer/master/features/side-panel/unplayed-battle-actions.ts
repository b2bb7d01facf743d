import type { Campaign } from '@shared/model/campaign'
import { formatSideName } from '@shared/rules/battles/battles'
import type { Battle } from '@shared/model/turn'
import type { MenuAction } from '@renderer/ui/Menu'
import { createCommandAction } from '../../common/commands'

/** The actions that resolve a battle without a game. */
export function getUnplayedBattleActions(campaign: Campaign, { id: battle, kind, sides }: Battle): MenuAction[] {
  const forfeits = (kind === 'scenario' || sides.length > 2 ? [] : sides).map((side, index) =>
    createCommandAction(
      campaign,
      `${formatSideName(campaign, side)} forfeits`,
      { type: 'forfeit', battle, side: index },
      'The other side wins, and nothing is rolled.',
    ),
  )
  return [
    createCommandAction(
      campaign,
      'Carry over',
      { type: 'carryOver', battle },
      kind === 'extra' ? 'It is played next turn.' : 'It becomes their game next turn.',
    ),
    ...forfeits,
    createCommandAction(campaign, 'Void', { type: 'voidBattle', battle }, 'Nobody wins, and nothing changes.'),
  ]
}
