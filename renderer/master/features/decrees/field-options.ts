import { getPlayerName } from '@shared/model/players'
import { getForceRules } from '@shared/game/presets'
import { getOpenPrompts } from '@shared/game/ruleset'
import type { Campaign } from '@shared/model/campaign'
import { sortByOrder } from '@shared/util/collections'
import { getHexes } from '@shared/model/hexes'
import { formatBattleTitle, getOpenBattles, formatSideName } from '@shared/rules/battles/battles'
import { createEffectLine } from '@shared/rules/battles/effects'
import { effectKindSchema, traitTableSchema } from '@shared/model/turn'
import { WARLORD_TRAIT_TABLES } from '@shared/rules/turn/warlord-traits'
import type { Choice } from '@renderer/ui/choice'
import { getArmyChoices, getHexChoices, NONE_ID, getOwnerChoices, getPlayerChoices } from '../../common/choices'

const getAllHexChoices = (campaign: Campaign): Choice[] => getHexChoices(campaign, getHexes(campaign))
const getOptionalPlayerChoices = (campaign: Campaign): Choice[] => [
  ...getPlayerChoices(campaign),
  { id: NONE_ID, label: 'Nobody' },
]
const createBooleanChoiceGetter = (yes: string, no: string) => (): Choice[] => [
  { id: 'yes', label: yes },
  { id: 'no', label: no },
]

/** The choices for each decree parameter. */
export const DECREE_PARAMETER_CHOICES = {
  hex: getAllHexChoices,
  wager: (campaign) => [{ id: NONE_ID, label: 'No wager' }, ...getAllHexChoices(campaign)],
  player: getPlayerChoices,
  opponent: getPlayerChoices,
  owner: (campaign) => [...getOwnerChoices(campaign), { id: NONE_ID, label: 'Nobody' }],
  against: getOptionalPlayerChoices,
  army: getArmyChoices,
  devastated: createBooleanChoiceGetter('Devastated', 'Repaired'),
  locked: createBooleanChoiceGetter('Locked', 'Unlocked'),
  trait: () =>
    traitTableSchema.options.flatMap((table) =>
      WARLORD_TRAIT_TABLES[table].traits.map((label, index) => ({
        id: `${table}/${index + 1}`,
        label,
        detail: `${WARLORD_TRAIT_TABLES[table].name} ${index + 1}`,
      })),
    ),
  effectKind: (campaign) =>
    effectKindSchema.options.map((id) => ({ id, label: getForceRules(campaign).effects[id].name })),
  effect: (campaign) =>
    sortByOrder(campaign.effects).map((effect) => ({
      id: effect.id,
      label: createEffectLine(campaign, getForceRules(campaign), effect).label,
      detail: campaign.armies[effect.army ?? '']?.name ?? getPlayerName(campaign, effect.player),
    })),
  battle: (campaign) =>
    getOpenBattles(campaign).map((battle) => ({ id: battle.id, label: formatBattleTitle(campaign, battle) })),
  side: (campaign) =>
    getOpenBattles(campaign).flatMap((battle) =>
      battle.sides.map((side, index) => ({
        id: `${battle.id}/${index}`,
        label: formatSideName(campaign, side),
        detail: formatBattleTitle(campaign, battle),
      })),
    ),
  prompt: (campaign) =>
    getOpenPrompts(campaign).map(({ prompt, question }) => ({ id: prompt.id, label: question.title })),
} satisfies Record<string, (campaign: Campaign) => Choice[]>

export type DecreeParameter = keyof typeof DECREE_PARAMETER_CHOICES
