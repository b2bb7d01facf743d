import { z } from 'zod'
import { emitRollEvent } from '../../engine/dice'
import { defineEvent } from '../../engine/event'
import { getArmy } from '../../model/players'
import { defineDicePrompt, defineSingleChoicePrompt } from '../../engine/prompt'
import { getRowForFace } from '../../model/settings/definition'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { idSchema, type ArmyId } from '../../model/schemas'
import { traitTableSchema, traitSchema, type Trait, type WarlordTraitTable } from '../../model/turn'
import type { RuleModule } from '../../engine/ruleset'

// prettier-ignore
export const WARLORD_TRAIT_TABLES: Record<WarlordTraitTable, { name: string; traits: string[] }> = {
  command: {
    name: 'Command',
    traits: ['Inspiring Presence', 'Intimidating Presence', 'The Dust of a Thousand Worlds', 'Master of the Vanguard', 'Target Priority', 'Coordinated Assault'],
  },
  personal: {
    name: 'Personal',
    traits: ['Master of Defence', 'Master of Offence', 'Master of Manoeuvre', 'Legendary Fighter', 'Tenacity', 'Immovable Object'],
  },
  strategic: {
    name: 'Strategic',
    traits: ['Conqueror of Cities', 'Night Attacker', 'Master of Ambush', 'Strategic Genius', 'Divide to Conquer', 'Princeps of Deceit'],
  },
}

export function getTraitName({ table, face }: Trait): string {
  return getRowForFace(WARLORD_TRAIT_TABLES[table].traits, face)
}

const traitGainedEvent = defineEvent(
  'traitGained',
  'roster',
  z.strictObject({ army: idSchema, trait: traitSchema }),
  ({ army, trait }, names) => `The warlord of ${names.army(army)} now has ${getTraitName(trait)}.`,
)

export function assignTrait(context: CommandContext, army: ArmyId, trait: Trait): void {
  const recipient = getArmy(context.campaign, army)
  recipient.trait = trait
  // A trait rolled for an army with no warlord belongs to the next one named.
  if (recipient.warlord === null) delete recipient.traitOwner
  context.emit(traitGainedEvent, { army, trait })
}

/** The die comes first, and the table is chosen after it. */
export const traitRollPrompt = defineDicePrompt({
  kind: 'traitRoll',
  schema: z.strictObject({ army: idSchema }),
  subject: ({ army }) => army,
  question(campaign, args) {
    const army = campaign.armies[args.army]
    if (!army) return null
    return {
      title: `Warlord trait for ${army.name}`,
      detail: 'Roll first, then choose the table.',
      player: army.player,
      count: 1,
    }
  },
  resolve(context, { army }, roll) {
    const { player } = getArmy(context.campaign, army)
    emitRollEvent(context, roll, { title: 'Warlord trait', player, result: 'The table is chosen next' })
    context.enqueuePrompt(traitChoicePrompt, { army, face: roll.face })
  },
})

const traitChoicePrompt = defineSingleChoicePrompt({
  kind: 'traitChoice',
  schema: z.strictObject({ army: idSchema, face: z.int() }),
  subject: ({ army }) => army,
  question(campaign, args) {
    const army = campaign.armies[args.army]
    if (!army) return null
    const options = traitTableSchema.options.map((table) => ({
      id: table,
      label: getTraitName({ table, face: args.face }),
      detail: `${WARLORD_TRAIT_TABLES[table].name} ${args.face}`,
    }))
    return { title: `Choose the trait for ${army.name}`, player: army.player, options }
  },
  resolve: (context, { army, face }, table) =>
    assignTrait(context, army, { table: traitTableSchema.parse(table), face }),
})

export function hasTraitPrompt(campaign: Campaign, army: ArmyId): boolean {
  return Object.values(campaign.prompts).some(
    ({ kind, args }) => args.army === army && (kind === traitRollPrompt.kind || kind === traitChoicePrompt.kind),
  )
}

export const warlordTraitsModule = {
  prompts: [traitRollPrompt, traitChoicePrompt],
  events: [traitGainedEvent],
} satisfies RuleModule
