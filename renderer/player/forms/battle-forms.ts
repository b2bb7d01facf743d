import type { Campaign } from '@shared/model/campaign'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { LIMITS } from '@shared/model/limits'
import type { BattleId, PlayerId } from '@shared/model/schemas'
import { getRowText } from '@shared/model/settings/definition'
import type { Battle } from '@shared/model/turn'
import {
  findNearestArmies,
  getBattle,
  getBattleArmyId,
  getBattleEditError,
  getOpponents,
  getSideIndex,
} from '@shared/rules/battles/battles'
import { countEscalations, getParticipation } from '@shared/rules/crusade/games'
import { getCallKhanError } from '@shared/rules/crusade/khan'
import { getBlessingAllowance } from '@shared/rules/crusade/muster'
import { getFieldedUnits } from '@shared/rules/crusade/preparations'
import { PURCHASE_NAMES } from '@shared/rules/crusade/refunds'
import { getPaymentError, getRequisitionPrice } from '@shared/rules/crusade/requisition-costs'
import { REQUISITIONS } from '@shared/rules/crusade/tables'
import { getForce } from '@shared/rules/crusade/units'
import { sortByOrder } from '@shared/util/collections'
import { formatCount } from '@shared/util/text-format'
import type { ChoiceOption } from '@shared/engine/prompt'
import {
  createBattleForm,
  createNamedOptions,
  createNumberField,
  createSelectField,
  createTextField,
  type ActionForm,
} from './action-form'
import { getGloryForms } from './glory-forms'

function getCrusadeBattleForms(campaign: Campaign, battle: Battle, player: PlayerId): (ActionForm | false)[] {
  const { settings } = campaign
  const force = getForce(campaign, player)
  const participation = getParticipation(campaign, battle, player)
  const { khan, duel, fee, blessings } = participation
  const side = getSideIndex(battle, player)
  const blessingCount = getBlessingAllowance(campaign, battle, side)?.count ?? 0
  const listedBlessings = sortByOrder(campaign.ruleData.blessings).map(({ name, text }) => ({
    id: name,
    label: name,
    detail: text,
  }))
  const target = { battle: battle.id, player }
  const getDuellistOptions = (players: PlayerId[]): ChoiceOption[] => [
    { id: '', label: 'To be picked after deployment' },
    ...createNamedOptions(players.flatMap((id) => getFieldedUnits(campaign, battle, id))),
  ]
  return [
    blessingCount > 0 &&
      createBattleForm(battle.id, {
        id: 'blessings',
        title: `Name your ${formatCount(blessingCount, 'Blessing')}`,
        fields: Array.from({ length: blessingCount }, (_, index) =>
          listedBlessings.length > 0
            ? createSelectField(
                `name${index}`,
                `Blessing ${index + 1}`,
                [{ id: '', label: 'None' }, ...listedBlessings],
                blessings[index],
              )
            : createTextField(`name${index}`, `Blessing ${index + 1}`, blessings[index], true),
        ),
        build: (values) => ({
          type: 'chooseBlessings',
          battle: battle.id,
          side,
          names: Object.values(values)
            .map((name) => String(name).trim())
            .filter(Boolean),
        }),
      }),
    countEscalations(battle) > 0 &&
      !fee &&
      createBattleForm(battle.id, {
        id: 'fee',
        title: 'Bring fresh units',
        detail: 'Admits units that did not fight in the last battle.',
        price: { cost: settings.escalationFee, reason: null },
        fields: [],
        build: () => ({ type: 'payEscalationFee', ...target }),
      }),
    settings.usesFatedDuel &&
      createBattleForm(battle.id, {
        id: 'duel',
        title: duel ? 'Name the units of your Fated Duel' : REQUISITIONS.duel.name,
        detail: getRowText(campaign, REQUISITIONS.duel),
        ...(!duel && {
          price: getRequisitionPrice(campaign, 'duel', force),
          disabledReason: getPaymentError(campaign, 'duel', force),
        }),
        fields: [
          createSelectField('own', 'Your unit', getDuellistOptions([player]), duel?.own ?? ''),
          createSelectField('enemy', 'Enemy unit', getDuellistOptions(getOpponents(battle, player)), duel?.enemy ?? ''),
        ],
        build: ({ own, enemy }) => ({
          type: duel ? 'nameDuellists' : 'fatedDuel',
          ...target,
          own: String(own) || null,
          enemy: String(enemy) || null,
        }),
      }),
    settings.usesKhan &&
      !khan &&
      createBattleForm(battle.id, {
        id: 'khan',
        title: REQUISITIONS.khan.name,
        detail: getRowText(campaign, REQUISITIONS.khan),
        price: getRequisitionPrice(campaign, 'khan', force),
        disabledReason: getCallKhanError(campaign, battle, player),
        fields: [createNumberField('points', 'His points', 0, 1)],
        build: ({ points }) => ({ type: 'callKhan', ...target, points: Number(points) }),
      }),
    ...(['khan', 'duel', 'fee'] as const).map(
      (purchase) =>
        participation[purchase] !== null &&
        createBattleForm(battle.id, {
          id: `cancel/${purchase}`,
          title: `Cancel ${PURCHASE_NAMES[purchase]}`,
          fields: [],
          build: () => ({ type: 'cancelPurchase', ...target, purchase }),
        }),
    ),
  ]
}

export function getBattleForms(campaign: Campaign, battleId: BattleId, player: PlayerId): ActionForm[] {
  const battle = getBattle(campaign, battleId)
  const isPreparing = battle.status === 'planned' && getSideIndex(battle, player) >= 0
  const army = getBattleArmyId(battle, player)
  const armies = army && !getBattleEditError(battle) ? findNearestArmies(campaign, player, battle.wager) : []
  const forms: (ActionForm | false)[] = [
    armies.length > 1 &&
      createBattleForm(battleId, {
        id: 'army',
        title: 'Choose the army that fights',
        fields: [createSelectField('army', 'Army', createNamedOptions(armies), army ?? '')],
        build: (values) => ({ type: 'chooseArmy', battle: battleId, army: String(values.army) }),
      }),
    ...(isPreparing && hasCrusadeForces(campaign) && battle.countsFor.forces
      ? getCrusadeBattleForms(campaign, battle, player)
      : []),
    ...getGloryForms({ campaign, battle, player }),
    {
      id: 'story',
      kind: 'story',
      title: 'Tell the story',
      detail: 'It is added to the battle’s story in the turn report.',
      fields: [{ key: 'text', label: 'The story', type: 'text', initial: '', maxLength: LIMITS.note }],
      build: ({ text }) => ({ kind: 'story', battle: battleId, text: String(text) }),
    },
  ]
  return forms.filter((form) => form !== false)
}
