import { z } from 'zod'
import { defineEvent, createUnitRef, unitRefSchema } from '../../engine/event'
import { getArmy, getPlayerName, getPlayer, getCurrentTurnRecord } from '../../model/players'
import { defineHexPrompt } from '../../engine/prompt'
import { throwValidationError, assertNoError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { idSchema, type ArmyId, type HexId, type PlayerId } from '../../model/schemas'
import { getOwnedHexes, getHexIds } from '../map/ownership'
import { hasTraitPrompt, traitRollPrompt } from './warlord-traits'
import type { RuleModule } from '../../engine/ruleset'

// prettier-ignore
const ARMY_NAMES = [
  'Vanguard', 'Bulwark', 'Spearhead', 'Rearguard', 'Hammer', 'Anvil', 'Lance', 'Aegis', 'Talon', 'Rampart', 'Tempest',
  'Sentinel', 'Scythe', 'Gauntlet', 'Pike', 'Citadel', 'Javelin', 'Redoubt', 'Sabre', 'Palisade', 'Halberd', 'Barbican',
  'Trident', 'Portcullis', 'Mace', 'Keep', 'Glaive', 'Turret', 'Flail', 'Parapet', 'Falchion', 'Watchtower',
]

/** A name unique among all armies, so that an order need not name the player. */
function getUnusedArmyName(campaign: Campaign, usesUnusedNames?: true): string {
  const disbandedNames = usesUnusedNames ? Object.values(campaign.disbandedArmyNames) : []
  const usedNames = new Set([...Object.values(campaign.armies).map((army) => army.name), ...disbandedNames])
  for (let suffix = 1; ; suffix++) {
    const unusedName = ARMY_NAMES.map((name) => (suffix === 1 ? name : `${name} ${suffix}`)).find(
      (name) => !usedNames.has(name),
    )
    if (unusedName) return unusedName
  }
}

const armyRaisedEvent = defineEvent(
  'armyRaised',
  'campaign',
  z.strictObject({ army: idSchema, player: idSchema, hex: idSchema }),
  ({ army, player, hex }, names) => `${names.player(player)} raises ${names.army(army)} at ${names.hex(hex)}.`,
)

const newArmyArgsSchema = z.strictObject({ player: idSchema, usesUnusedNames: z.literal(true).optional() })
type NewArmyArgs = z.infer<typeof newArmyArgsSchema>

function placeArmy(context: CommandContext, { player, usesUnusedNames }: NewArmyArgs, hex: HexId): void {
  const { campaign, forces } = context
  let number = 1
  while (campaign.armies[`${player}-${number}`] || campaign.disbandedArmyNames[`${player}-${number}`]) number++
  const army = `${player}-${number}`
  const force = forces.getForceId(player, army)
  campaign.armies[army] = {
    id: army,
    player,
    number,
    name: getUnusedArmyName(campaign, usesUnusedNames),
    hex,
    force,
    warlord: null,
    trait: null,
  }
  context.emit(armyRaisedEvent, { army, player, hex })
  forces.handleArmyRaised(context, army)
}

function getDefaultArmyHex(campaign: Campaign, player: PlayerId): HexId | undefined {
  return getPlayer(campaign, player).capital ?? getOwnedHexes(campaign, player)[0]?.id
}

export const newArmyPrompt = defineHexPrompt({
  kind: 'newArmy',
  schema: newArmyArgsSchema,
  subject: ({ player }) => player,
  question(campaign, { player }) {
    if (!campaign.settings.armiesStartAnywhere) return null
    return {
      title: `${getPlayerName(campaign, player)} places a new army`,
      detail: 'On any hex they own.',
      player,
      hexes: getHexIds(getOwnedHexes(campaign, player)),
      suggested: getDefaultArmyHex(campaign, player),
    }
  },
  resolve(context, args, hex) {
    if (hex !== null) placeArmy(context, args, hex)
  },
  otherwise(context, args) {
    const defaultHexId = getDefaultArmyHex(context.campaign, args.player)
    if (defaultHexId !== undefined) placeArmy(context, args, defaultHexId)
  },
})

export function removeArmy(campaign: Campaign, army: ArmyId): void {
  campaign.disbandedArmyNames[army] = getArmy(campaign, army).name
  delete campaign.armies[army]
  delete campaign.orders[army]
  for (const effect of Object.values(campaign.effects)) if (effect.army === army) delete campaign.effects[effect.id]
}

export function ownsSchola(campaign: Campaign, player: PlayerId): boolean {
  return getOwnedHexes(campaign, player).some((hex) => hex.type === 'schola')
}

export const warlordNamedEvent = defineEvent(
  'warlordNamed',
  'roster',
  z.strictObject({ army: idSchema, unit: unitRefSchema }),
  ({ army, unit }, names) => `${names.unit(unit)} takes command of ${names.army(army)}.`,
)
const retrainedEvent = defineEvent(
  'retrained',
  'roster',
  z.strictObject({ army: idSchema }),
  ({ army }, names) => `The warlord of ${names.army(army)} retrains at the Schola.`,
)

const armyCommands = {
  setWarlord: defineCommand({
    schema: z.strictObject({
      army: idSchema,
      unit: idSchema.nullable(),
      /** Commands stored by format 1 lack it, and pass the trait to the new warlord. */
      resetsTrait: z.literal(true).optional(),
    }),
    label: ({ army }, campaign) => `the warlord of ${getArmy(campaign, army).name}`,
    apply(context, command) {
      const { campaign, forces } = context
      const army = getArmy(campaign, command.army)
      if (army.warlord === command.unit) return
      const previous = army.warlord ?? army.traitOwner
      const hadWarlord = previous !== undefined && !forces.isPlaceholder(campaign, previous)
      const losesTrait = command.resetsTrait && hadWarlord && army.trait !== null
      if (losesTrait) army.trait = null
      army.warlord = command.unit
      if (command.resetsTrait && command.unit !== null) army.traitOwner = command.unit
      if (command.unit === null) return
      const unit = forces.getCharacters(campaign, army.force).find((character) => character.id === command.unit)
      if (!unit) throwValidationError(`A warlord must be a character in the force of ${army.name}.`)
      const other = Object.values(campaign.armies).find(({ id, warlord }) => id !== army.id && warlord === unit.id)
      if (other) throwValidationError(`${unit.name} already leads ${other.name}.`)
      context.emit(warlordNamedEvent, { army: army.id, unit: createUnitRef(unit) })
      context.queue = army.player
      if (losesTrait && !hasTraitPrompt(campaign, army.id)) context.enqueuePrompt(traitRollPrompt, { army: army.id })
    },
  }),

  /** For an army with no warlord, which is the initial state of a Crusade army. */
  rollTrait: defineCommand({
    schema: z.strictObject({ army: idSchema }),
    label: ({ army }, campaign) => `a warlord trait for ${getArmy(campaign, army).name}`,
    apply(context, command) {
      const army = getArmy(context.campaign, command.army)
      context.assertLegal(army.trait && 'That warlord has a trait. Only experience or the Schola changes it.')
      context.assertLegal(
        Object.values(context.campaign.prompts).some(({ args }) => args.army === army.id)
          ? 'Settle the prompt waiting for that army first.'
          : null,
      )
      context.queue = army.player
      context.enqueuePrompt(traitRollPrompt, { army: army.id })
    },
  }),

  retrain: defineCommand({
    schema: z.strictObject({ army: idSchema }),
    label: ({ army }, campaign) => `retraining the warlord of ${getArmy(campaign, army).name}`,
    apply(context, command) {
      const { campaign, forces } = context
      const army = getArmy(campaign, command.army)
      const record = getCurrentTurnRecord(campaign)
      context.assertLegal(
        ownsSchola(campaign, army.player) ? null : 'Only the owner of the Schola can retrain a warlord.',
      )
      context.assertLegal(
        record.retrainings < campaign.settings.retrainingsPerTurn
          ? null
          : 'The Schola can retrain nobody else this turn.',
      )
      assertNoError(forces.getRetrainError(campaign, army.id))
      record.retrainings++
      context.queue = army.player
      context.emit(retrainedEvent, { army: army.id })
      forces.retrainWarlord(context, army.id)
    },
  }),
}

export const armiesModule = {
  commands: armyCommands,
  prompts: [newArmyPrompt],
  events: [armyRaisedEvent, warlordNamedEvent, retrainedEvent],
} satisfies RuleModule
