import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { getActivePlayer, getAllArmies, getArmy, getPlayerName } from '../../model/players'
import { requireValue, throwValidationError, assertNoError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand, requireDecree, type CommandDefinition, type CommandContext } from '../../engine/command-context'
import { idSchema, type HexId } from '../../model/schemas'
import { formatCount } from '../../util/text-format'
import { getImpassableError, updateHexes, getHex, formatHexLabel } from '../../model/hexes'
import { isCapital } from '../map/ownership'
import type { Hex } from '../../model/map'
import { newArmyPrompt, removeArmy } from './armies'
import { getBattleArmyId, getOpenBattles } from '../battles/battles'
import { hexDevastatedEvent, hexRepairedEvent } from '../battles/destruction'
import { capitalChoicePrompt, capitalNamedEvent } from './territory-draft'
import { addEffect } from '../battles/effects'
import { armyMovedEvent } from './orders'
import { effectKindSchema, traitSchema } from '../../model/turn'
import { transferHexes } from '../map/territory-transfer'
import { assignTrait } from './warlord-traits'
import type { RuleModule } from '../../engine/ruleset'
import { getActiveOwner, getOwnerId } from '../../model/owners'

/** A command that exists only as a decree. */
export function defineDecreeCommand<Schema extends z.ZodObject>(
  rule: CommandDefinition<Schema>,
): CommandDefinition<Schema> {
  return defineCommand({
    ...rule,
    apply(context, command) {
      requireDecree(context)
      rule.apply(context, command)
    },
  })
}

const lockChangedEvent = defineEvent(
  'lockChanged',
  'territory',
  z.strictObject({ hex: idSchema, locked: z.boolean() }),
  ({ hex, locked }, names) => `${names.hex(hex)} is ${locked ? 'locked' : 'unlocked'}.`,
)
const armyDisbandedEvent = defineEvent(
  'armyDisbanded',
  'campaign',
  z.strictObject({ army: idSchema }),
  ({ army }, names) => `${names.army(army)} is disbanded.`,
)

function requireUnlockedHex(campaign: Campaign, id: HexId): Hex {
  const hex = getHex(campaign, id)
  assertNoError(getImpassableError(campaign, hex))
  return hex.locked ? throwValidationError(`Unlock ${formatHexLabel(id)} first.`) : hex
}

/** A player who loses their capital is prompted to choose another. */
export function reassignHexes(context: CommandContext, ids: readonly HexId[], owner: string | null): void {
  const { campaign } = context
  const hexes = ids.map((hex) => requireUnlockedHex(campaign, hex))
  const playersLosingCapital = hexes.flatMap((hex) =>
    hex.owner !== null && hex.owner !== owner && isCapital(campaign, hex) ? [hex.owner] : [],
  )
  if (owner !== null) getActiveOwner(campaign, getOwnerId(campaign, owner))
  transferHexes(context, ids, owner, 'grant')
  for (const player of playersLosingCapital) {
    context.queue = player
    context.enqueuePrompt(capitalChoicePrompt, { player })
  }
}

/** Maps each hex in use to the reason that it cannot be locked. */
export function getHexLockErrors(campaign: Campaign): Map<HexId, string> {
  const reasons = new Map<HexId, string>()
  for (const hex of Object.values(campaign.prompts).flatMap(({ args }) => Object.values(args).flat())) {
    if (typeof hex === 'string')
      reasons.set(hex, `A roll or choice about ${formatHexLabel(hex)} is waiting. Settle it first.`)
  }
  for (const { wager } of getOpenBattles(campaign)) {
    if (wager !== null)
      reasons.set(wager, `${formatHexLabel(wager)} is the wager of a battle. Settle or void that first.`)
  }
  for (const { hex, name } of getAllArmies(campaign))
    reasons.set(hex, `Move ${name} out of ${formatHexLabel(hex)} before locking it.`)
  return reasons
}

const turnDecreeCommands = {
  setOwner: defineDecreeCommand({
    schema: z.strictObject({ hexes: z.array(idSchema).min(1, 'Choose a hex.'), owner: idSchema.nullable() }),
    label: ({ hexes }) =>
      `the owner of ${hexes.length === 1 ? formatHexLabel(hexes.join()) : formatCount(hexes.length, 'hex', 'hexes')}`,
    apply: (context, { hexes, owner }) => reassignHexes(context, hexes, owner),
  }),

  setDevastated: defineDecreeCommand({
    schema: z.strictObject({ hex: idSchema, devastated: z.boolean() }),
    label: ({ hex, devastated }) => `${devastated ? 'devastating' : 'repairing'} ${formatHexLabel(hex)}`,
    apply(context, { hex, devastated }) {
      updateHexes(context.campaign, [hex], { devastated })
      context.emit(devastated ? hexDevastatedEvent : hexRepairedEvent, { hex })
    },
  }),

  setLocked: defineDecreeCommand({
    schema: z.strictObject({ hex: idSchema, locked: z.boolean() }),
    label: ({ hex, locked }) => `${locked ? 'locking' : 'unlocking'} ${formatHexLabel(hex)}`,
    apply(context, { hex, locked }) {
      assertNoError(getImpassableError(context.campaign, getHex(context.campaign, hex)))
      if (locked) assertNoError(getHexLockErrors(context.campaign).get(hex) ?? null)
      if (getHex(context.campaign, hex).owner !== null && locked) reassignHexes(context, [hex], null)
      updateHexes(context.campaign, [hex], { locked })
      context.emit(lockChangedEvent, { hex, locked })
    },
  }),

  setCapital: defineDecreeCommand({
    schema: z.strictObject({ player: idSchema, hex: idSchema }),
    label: ({ player }, campaign) => `the capital of ${getPlayerName(campaign, player)}`,
    apply(context, { player, hex }) {
      reassignHexes(context, [hex], player)
      getActivePlayer(context.campaign, player).capital = hex
      context.emit(capitalNamedEvent, { player, hex })
    },
  }),

  moveArmy: defineDecreeCommand({
    schema: z.strictObject({ army: idSchema, to: idSchema }),
    label: ({ army }, campaign) => `moving ${getArmy(campaign, army).name}`,
    apply(context, command) {
      const army = getArmy(context.campaign, command.army)
      const to = requireUnlockedHex(context.campaign, command.to).id
      if (to === army.hex) throwValidationError(`${army.name} is already there.`)
      context.emit(armyMovedEvent, {
        army: army.id,
        player: army.player,
        kind: 'decree',
        path: [army.hex, to],
        fuel: null,
      })
      // An order to hold names the army's hex, and would otherwise march it back.
      const order = context.campaign.orders[army.id]
      if (order?.to === army.hex) order.to = to
      army.hex = to
    },
  }),

  grantArmy: defineDecreeCommand({
    schema: z.strictObject({ player: idSchema }),
    label: ({ player }, campaign) => `a new army for ${getPlayerName(campaign, player)}`,
    apply(context, { player }) {
      context.queue = getActivePlayer(context.campaign, player).id
      context.enqueuePrompt(newArmyPrompt, { player })
    },
  }),

  disbandArmy: defineDecreeCommand({
    schema: z.strictObject({ army: idSchema }),
    label: ({ army }, campaign) => `disbanding ${getArmy(campaign, army).name}`,
    apply(context, command) {
      const army = getArmy(context.campaign, command.army)
      if (getOpenBattles(context.campaign).some((battle) => getBattleArmyId(battle, army.player) === army.id)) {
        throwValidationError(`${army.name} has a battle to fight. Settle or void it, or send another army.`)
      }
      removeArmy(context.campaign, army.id)
      context.emit(armyDisbandedEvent, command)
    },
  }),

  setTrait: defineDecreeCommand({
    schema: z.strictObject({ army: idSchema, trait: traitSchema }),
    label: ({ army }, campaign) => `the warlord trait of ${getArmy(campaign, army).name}`,
    apply: (context, { army, trait }) => assignTrait(context, army, trait),
  }),

  addEffect: defineDecreeCommand({
    schema: z.strictObject({ army: idSchema, kind: effectKindSchema, against: idSchema.nullable() }),
    label: ({ army }, campaign) => `an effect on ${getArmy(campaign, army).name}`,
    apply(context, { army, kind, against }) {
      const needsTarget = kind === 'hatred' || kind === 'preferredEnemy'
      if (needsTarget && against === null) throwValidationError('Say which player it is against.')
      addEffect(context, {
        kind,
        army,
        against: needsTarget ? against : null,
        player: getArmy(context.campaign, army).player,
      })
    },
  }),

  removeEffect: defineDecreeCommand({
    schema: z.strictObject({ effect: idSchema }),
    label: ({ effect }, campaign) =>
      `removing an effect from ${getPlayerName(campaign, requireValue(campaign.effects[effect], 'effect').player)}`,
    apply({ campaign }, { effect }) {
      delete campaign.effects[effect]
    },
  }),
}

export const turnDecreesModule = {
  commands: turnDecreeCommands,
  events: [lockChangedEvent, armyDisbandedEvent],
} satisfies RuleModule
