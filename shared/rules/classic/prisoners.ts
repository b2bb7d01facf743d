import { z } from 'zod'
import { getPlayerName } from '../../model/players'
import { defineHexPrompt } from '../../engine/prompt'
import { throwValidationError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { idSchema, type HexId, type PlayerId, type UnitId } from '../../model/schemas'
import { sum, unique } from '../../util/collections'
import { formatCount } from '../../util/text-format'
import { getHex, formatHexLabel, getHexValue } from '../../model/hexes'
import { getNonCapitalHexes, getHexIds } from '../map/ownership'
import type { Hex } from '../../model/map'
import { addEffect } from '../battles/effects'
import { defineTableRollPrompt, type RollTable } from '../battles/table-roll'
import { transferHexes } from '../map/territory-transfer'
import { emitClassicUnitEvent, beginAdvance, getClassicPromptSubject, classicUnitArgsSchema } from './advances'
import { killUnit } from './death'
import { getCharacterRoller } from './injuries'
import type { ClassicUnit } from '../../model/classic'
import { findClassicUnit, getClassicUnit, type ClassicUnitWithForce } from './units'
import type { RuleModule } from '../../engine/ruleset'

const executionArgsSchema = classicUnitArgsSchema.extend({ holder: idSchema })
type ExecutionArgs = z.infer<typeof executionArgsSchema>

function getPrisoner(
  campaign: Campaign,
  id: UnitId,
): ClassicUnitWithForce & { prison: NonNullable<ClassicUnit['prisoner']> } {
  const unitWithForce = getClassicUnit(campaign, id)
  return {
    ...unitWithForce,
    prison: unitWithForce.unit.prisoner ?? throwValidationError(`${unitWithForce.unit.name} is not a prisoner.`),
  }
}

export function releasePrisoner(context: CommandContext, id: UnitId, description: string): void {
  const unitWithForce = getClassicUnit(context.campaign, id)
  unitWithForce.unit.prisoner = null
  emitClassicUnitEvent(context, unitWithForce, `${description} and returns to the army`)
}

const traitorsGiftPrompt = defineHexPrompt({
  kind: 'traitorsGift',
  schema: z.strictObject({ player: idSchema, holder: idSchema }),
  question: (campaign, { player, holder }) => ({
    title: `${getPlayerName(campaign, player)} takes a hex from ${getPlayerName(campaign, holder)}`,
    detail: 'Any but the capital.',
    player,
    hexes: getHexIds(getNonCapitalHexes(campaign, holder)),
    decline: 'Take nothing',
  }),
  resolve(context, { player }, hex) {
    if (hex !== null) transferHexes(context, [hex], player, 'treachery')
  },
})

export const EXECUTIONS: RollTable<ExecutionArgs> = {
  title: 'Execution',
  rows: [
    {
      key: 'execution.1',
      name: 'Daring escape',
      text: 'The prisoner goes free and rolls on Heroes of legend.',
      tone: 'good',
      apply(context, { unit }) {
        releasePrisoner(context, unit, 'escapes')
        beginAdvance(context, unit)
      },
    },
    {
      key: 'execution.2',
      name: 'Traitors',
      text: 'The prisoner goes free, and their player may take one of the holder’s hexes.',
      tone: 'good',
      apply(context, { unit, holder }) {
        releasePrisoner(context, unit, 'is freed by traitors')
        context.enqueuePrompt(traitorsGiftPrompt, {
          player: getClassicUnit(context.campaign, unit).army.player,
          holder,
        })
      },
    },
    {
      key: 'execution.3',
      name: 'Faked death',
      text: 'The prisoner goes free.',
      tone: 'good',
      apply: (context, { unit }) => releasePrisoner(context, unit, 'plays dead'),
    },
    { key: 'execution.4', name: 'Delayed', text: 'Nothing happens.' },
    {
      key: 'execution.5',
      name: 'Interrogated',
      text: 'The prisoner stays, and the holder gains Preferred Enemy for one unit.',
      apply: (context, { unit, holder }) =>
        addEffect(context, {
          kind: 'preferredEnemy',
          player: holder,
          army: null,
          against: getClassicUnit(context.campaign, unit).army.player,
        }),
    },
    {
      key: 'execution.6',
      name: 'Executed',
      text: 'The prisoner dies.',
      tone: 'bad',
      apply: (context, { unit }) => killUnit(context, getClassicUnit(context.campaign, unit)),
    },
  ],
}

const executionRollPrompt = defineTableRollPrompt(
  'executionRoll',
  executionArgsSchema,
  EXECUTIONS,
  (campaign, args) => {
    const prisoner = findClassicUnit(campaign, args.unit)?.unit.prisoner && getCharacterRoller(campaign, args)
    return prisoner ? { ...prisoner, player: args.holder } : null
  },
  getClassicPromptSubject,
)

/** The hexes that could be part of a player's ransom. */
export function getRansomableHexes(campaign: Campaign, player: PlayerId): Hex[] {
  return getNonCapitalHexes(campaign, player).filter(
    (hex) => getHexValue(campaign, hex) <= campaign.settings.ransomLimit,
  )
}

function getRansomError(campaign: Campaign, player: PlayerId, hexes: HexId[]): string | null {
  const { ransomLimit } = campaign.settings
  const totalValue = sum(unique(hexes).map((hex) => getHexValue(campaign, getHex(campaign, hex))))
  const unownedHexId = hexes.find((hex) => getHex(campaign, hex).owner !== player)
  if (unownedHexId) return `${formatHexLabel(unownedHexId)} does not belong to ${getPlayerName(campaign, player)}.`
  return totalValue > ransomLimit
    ? `A ransom is at most ${formatCount(ransomLimit, 'victory point')}, and those hexes are worth ${totalValue}.`
    : null
}

const prisonerCommands = {
  swapPrisoners: defineCommand({
    schema: z.strictObject({ one: idSchema, other: idSchema }),
    label: () => 'swapping prisoners',
    apply(context, command) {
      const [one, other] = [getPrisoner(context.campaign, command.one), getPrisoner(context.campaign, command.other)]
      const mutual = one.prison.holder === other.army.player && other.prison.holder === one.army.player
      context.assertLegal(mutual ? null : 'A swap needs two players who each hold a character of the other.')
      for (const { unit } of [one, other]) releasePrisoner(context, unit.id, 'is exchanged')
    },
  }),

  /** With no hexes, the prisoner is released without a ransom. */
  ransomPrisoner: defineCommand({
    schema: z.strictObject({ unit: idSchema, hexes: z.array(idSchema) }),
    label: ({ unit }, campaign) => `the ransom of ${getClassicUnit(campaign, unit).unit.name}`,
    apply(context, { unit, hexes }) {
      const { campaign } = context
      const { army, prison } = getPrisoner(campaign, unit)
      const capitals = Object.values(campaign.players).map(({ capital }) => capital)
      if (hexes.some((hex) => capitals.includes(hex) || getHex(campaign, hex).locked))
        throwValidationError('A capital or a locked hex is never part of a ransom.')
      context.assertLegal(getRansomError(campaign, army.player, hexes))
      transferHexes(context, hexes, prison.holder, 'ransom')
      releasePrisoner(context, unit, hexes.length > 0 ? 'is ransomed' : 'is let go')
    },
  }),

  executePrisoner: defineCommand({
    schema: z.strictObject({ unit: idSchema }),
    label: ({ unit }, campaign) => `the execution of ${getClassicUnit(campaign, unit).unit.name}`,
    apply(context, { unit }) {
      const { campaign } = context
      const { prison } = getPrisoner(campaign, unit)
      const attempts = prison.attemptTurn === campaign.turn ? prison.attempts : 0
      context.assertLegal(
        attempts < campaign.settings.executionsPerTurn
          ? null
          : 'There can be no further attempt on this prisoner until next turn.',
      )
      Object.assign(prison, { attempts: attempts + 1, attemptTurn: campaign.turn })
      context.queue = prison.holder
      context.enqueuePrompt(executionRollPrompt, { unit, holder: prison.holder })
    },
  }),
}

export const prisonersModule = {
  commands: prisonerCommands,
  prompts: [traitorsGiftPrompt, executionRollPrompt],
} satisfies RuleModule
