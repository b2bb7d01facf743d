import { z } from 'zod'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { createUnitRef, defineEvent, unitRefSchema } from '../../engine/event'
import type { RuleModule } from '../../engine/ruleset'
import type { Campaign } from '../../model/campaign'
import { formatHexLabel, getHex, updateHexes } from '../../model/hexes'
import { getActivePlayer } from '../../model/players'
import type { RuleData } from '../../model/rule-data'
import { idSchema, type PlayerId } from '../../model/schemas'
import { getNextOrder, getUniqueName } from '../../util/collections'
import { requireValue, throwValidationError } from '../../util/errors'
import { isBetweenGames } from '../crusade/games'
import { applyRuleEffects, tableRollPrompt } from './apply-effects'
import { addBuilding, getBuildingSites } from './buildings'
import { findPlayerUnit } from './conditions'
import { getTableRollError } from './custom-tables'
import { payPrice } from './prices'
import { getPurchaseError } from './purchases'

const purchasedEvent = defineEvent(
  'requisitionPurchased',
  'roster',
  z.strictObject({ player: idSchema, name: z.string(), unit: unitRefSchema.optional() }),
  ({ player, name, unit }, names) => `${names.player(player)} buys ${name}${unit ? ` for ${names.unit(unit)}` : ''}.`,
)

const buildingRemovedEvent = defineEvent(
  'buildingRemoved',
  'territory',
  z.strictObject({ hex: idSchema, name: z.string() }),
  ({ hex, name }, names) => `${name} at ${names.hex(hex)} is demolished.`,
)

function getEntry<Kind extends keyof RuleData>(campaign: Campaign, kind: Kind, id: string): RuleData[Kind][string] {
  return requireValue(campaign.ruleData[kind][id] as RuleData[Kind][string] | undefined, 'rule')
}

function beginPlayerAction(context: CommandContext, player: PlayerId): void {
  context.queue = getActivePlayer(context.campaign, player).id
  context.assertLegal(context.campaign.phase === 'ended' ? 'The campaign has ended.' : null)
}

const playCommands = {
  rollOnTable: defineCommand({
    schema: z.strictObject({ table: idSchema, player: idSchema }),
    label: ({ table }, campaign) => `rolling on ${getEntry(campaign, 'tables', table).name}`,
    apply(context, { table: id, player }) {
      beginPlayerAction(context, player)
      const table = getEntry(context.campaign, 'tables', id)
      context.assertLegal(getTableRollError(context.campaign, table, { player }))
      context.enqueuePrompt(tableRollPrompt, { table: id, target: { player, reason: table.name } })
    },
  }),

  purchaseRequisition: defineCommand({
    schema: z.strictObject({ requisition: idSchema, player: idSchema, unit: idSchema.optional() }),
    label: ({ requisition }, campaign) => `buying ${getEntry(campaign, 'requisitions', requisition).name}`,
    apply(context, { requisition: id, player, unit: unitId }) {
      const { campaign } = context
      beginPlayerAction(context, player)
      const requisition = getEntry(campaign, 'requisitions', id)
      const { name, text, isUpgrade, keyword, scope } = requisition
      if ((scope === 'unit') !== (unitId !== undefined)) throwValidationError(`${name} is bought for a ${scope}.`)
      const unit = unitId === undefined ? undefined : requireValue(findPlayerUnit(campaign, player, unitId), 'unit')
      const target = { player, unit: unitId, keyword, reason: name }
      context.assertLegal(getPurchaseError(campaign, requisition, target))
      context.assertLegal(
        isBetweenGames(campaign, player) ? 'Nothing can be bought until the escalation is fought.' : null,
      )
      context.emit(purchasedEvent, { player, name, unit: unit && createUnitRef(unit) })
      payPrice(context, requisition.cost, target)
      const { purchases } = campaign
      const key = getUniqueName(player, '-', (candidate) => candidate in purchases)
      const order = getNextOrder(purchases)
      purchases[key] = { id: key, order, requisition: id, name, text, isUpgrade, player, unit: unitId ?? null }
      applyRuleEffects(context, requisition.effects, target)
    },
  }),

  constructBuilding: defineCommand({
    schema: z.strictObject({ building: idSchema, player: idSchema, hex: idSchema }),
    label: ({ hex }) => `building at ${formatHexLabel(hex)}`,
    apply(context, { building: id, player, hex }) {
      const { campaign } = context
      beginPlayerAction(context, player)
      const building = getEntry(campaign, 'buildings', id)
      if (!getBuildingSites(campaign, player).includes(hex))
        throwValidationError('A building needs an undamaged hex of that player’s that has none yet.')
      // Starting positions are placed during the set-up, at no cost.
      const isSetup = campaign.phase === 'setup'
      context.assertLegal(
        isSetup || building.availability === 'anyTime' ? null : `${building.name} cannot be built at any time.`,
      )
      addBuilding(context, building, { player, hex, isFree: isSetup })
      applyRuleEffects(context, building.effects, { player, hex, reason: building.name })
    },
  }),

  demolishBuilding: defineCommand({
    schema: z.strictObject({ hex: idSchema }),
    label: ({ hex }) => `demolishing at ${formatHexLabel(hex)}`,
    apply(context, { hex }) {
      const { name } = requireValue(getHex(context.campaign, hex).building, 'building')
      updateHexes(context.campaign, [hex], { building: null })
      context.emit(buildingRemovedEvent, { hex, name })
    },
  }),
}

export const rulePlayModule = {
  commands: playCommands,
  events: [purchasedEvent, buildingRemovedEvent],
} satisfies RuleModule
