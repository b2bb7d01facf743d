import { getCommandError } from '@shared/game/reducer'
import type { Campaign } from '@shared/model/campaign'
import { formatHexTitle, getHex } from '@shared/model/hexes'
import type { CustomRequisition } from '@shared/model/rule-data'
import type { PlayerId } from '@shared/model/schemas'
import { getBuildingSites } from '@shared/rules/rule-data/buildings'
import { getPlayerUnits, hasCodex } from '@shared/rules/rule-data/conditions'
import { getTriggeredTables } from '@shared/rules/rule-data/custom-tables'
import { formatBuildingRules, formatRuleText } from '@shared/rules/rule-data/effect-format'
import { formatPrice } from '@shared/rules/rule-data/prices'
import { getOfferedRequisitions } from '@shared/rules/rule-data/purchases'
import { sortByOrder } from '@shared/util/collections'
import {
  createNamedOptions,
  createPurchaseForm,
  createRosterForm,
  createSelectField,
  type ActionForm,
} from './action-form'

function createRequisitionForm(campaign: Campaign, player: PlayerId, requisition: CustomRequisition): ActionForm {
  const { id, name, keyword, cost, scope } = requisition
  const action = { type: 'purchaseRequisition', requisition: id, player } as const
  const form = {
    id: `requisition/${id}`,
    title: name,
    detail: formatRuleText(campaign, requisition),
    priceText: formatPrice(campaign, cost),
  }
  if (scope === 'force')
    return createPurchaseForm({
      ...form,
      disabledReason: getCommandError(campaign, action),
      fields: [],
      build: () => action,
    })
  const units = createNamedOptions(getPlayerUnits(campaign, player, keyword))
  return createPurchaseForm({
    ...form,
    disabledReason: units.length > 0 ? null : 'Your force has no unit that can take it.',
    fields: [createSelectField('unit', 'Unit', units)],
    build: ({ unit }) => ({ ...action, unit: String(unit) }),
  })
}

function getBuildingForms(campaign: Campaign, player: PlayerId): ActionForm[] {
  const buildings = sortByOrder(campaign.ruleData.buildings).filter(
    ({ availability }) => campaign.phase === 'setup' || availability === 'anyTime',
  )
  if (buildings.length === 0) return []
  const sites = getBuildingSites(campaign, player).map((id) => ({
    id,
    label: formatHexTitle(campaign, getHex(campaign, id)),
  }))
  return buildings.map((building) =>
    createPurchaseForm({
      id: `building/${building.id}`,
      title: `Build: ${building.name}`,
      detail: formatBuildingRules(campaign, building),
      priceText: campaign.phase === 'setup' ? undefined : formatPrice(campaign, building.cost),
      disabledReason: sites.length > 0 ? null : 'You have no undamaged hex without a building.',
      fields: [createSelectField('hex', 'Hex', sites, '')],
      build: ({ hex }) => ({ type: 'constructBuilding', building: building.id, player, hex: String(hex) }),
    }),
  )
}

/** The requisitions, buildings and tables that the master has added to the campaign. */
export function getRuleDataForms(campaign: Campaign, player: PlayerId): ActionForm[] {
  const tables = getTriggeredTables(campaign, 'request').filter(({ codex }) => hasCodex(campaign, player, codex))
  return [
    ...getOfferedRequisitions(campaign, player).map((requisition) =>
      createRequisitionForm(campaign, player, requisition),
    ),
    ...getBuildingForms(campaign, player),
    ...tables.map(({ id, name }) => {
      const action = { type: 'rollOnTable', table: id, player } as const
      return createRosterForm({
        id: `table/${id}`,
        title: `Roll on ${name}`,
        disabledReason: getCommandError(campaign, action),
        fields: [],
        build: () => action,
      })
    }),
  ]
}
