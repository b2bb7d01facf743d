import type { FormField, FormValues } from '@shared/engine/prompt'
import type { PlayerAction } from '@shared/formats/submission/actions'
import type { Campaign } from '@shared/model/campaign'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { getPlayer } from '@shared/model/players'
import type { PlayerId } from '@shared/model/schemas'
import { getRowText } from '@shared/model/settings/definition'
import type { Battle } from '@shared/model/turn'
import { getOpponents } from '@shared/rules/battles/battles'
import { formatGameName } from '@shared/rules/crusade/games'
import { getEligibleGloryGivers } from '@shared/rules/crusade/preparations'
import { TABLE_RULES } from '@shared/rules/crusade/tables'
import {
  createBattleForm,
  createNamedOptions,
  createSelectField,
  createTextField,
  type ActionForm,
} from './action-form'

interface GloryTarget {
  campaign: Campaign
  battle: Battle
  player: PlayerId
}

const GLORY_REWARDS = [
  { id: 'requisitionPoint', label: 'A requisition point' },
  { id: 'commandPoint', label: 'A command point' },
]

/** `game` is an index in `battle.games`, by default the last. */
export function canGiveGlory({ campaign, battle, player }: GloryTarget, game = battle.games.length - 1): boolean {
  if (!hasCrusadeForces(campaign) || !campaign.settings.usesMomentsOfGlory || !battle.countsFor.forces) return false
  return battle.sides.length > 1 && getEligibleGloryGivers(campaign, battle, game).includes(player)
}

export function createGloryFields({ campaign, battle, player }: GloryTarget): FormField[] {
  const opponents = getOpponents(battle, player).map((id) => getPlayer(campaign, id))
  return [
    createTextField('reason', 'What earned it'),
    createSelectField('to', 'Given to', createNamedOptions(opponents)),
    createSelectField('reward', 'Reward', GLORY_REWARDS),
  ]
}

export function buildGloryAction(
  { battle, player }: GloryTarget,
  inputs: FormValues,
  game = battle.games.length - 1,
): PlayerAction<'battle'> {
  const { reason = '', to = getOpponents(battle, player)[0], reward } = inputs
  return {
    type: 'momentOfGlory',
    battle: battle.id,
    game,
    player,
    to: String(to),
    reward: reward === 'commandPoint' ? reward : 'requisitionPoint',
    reason: String(reason),
  }
}

/** A form for each game that has its result, until the turn ends. An unplayed game's fields are in its report. */
export function getGloryForms(target: GloryTarget): ActionForm[] {
  const { campaign, battle } = target
  const { status, games, turn } = battle
  if (status === 'void' || status === 'forfeited' || turn < campaign.turn) return []
  return [...games.keys()]
    .filter((game) => (status !== 'planned' || game < games.length - 1) && canGiveGlory(target, game))
    .map((game) =>
      createBattleForm(battle.id, {
        id: `glory/${game}`,
        title: `Give a Moment of Glory${games.length > 1 ? `: ${formatGameName(game)}` : ''}`,
        detail: getRowText(campaign, TABLE_RULES.glory),
        fields: createGloryFields(target),
        build: (values) => buildGloryAction(target, values, game),
      }),
    )
}
