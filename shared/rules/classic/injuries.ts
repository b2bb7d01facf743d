import { z } from 'zod'
import { defineEvent, createUnitRef, unitRefSchema } from '../../engine/event'
import { getPlayerName } from '../../model/players'
import { defineSingleChoicePrompt } from '../../engine/prompt'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { idSchema, type PlayerId } from '../../model/schemas'
import { defineTableRollPrompt, type RollTable, type Roller } from '../battles/table-roll'
import {
  emitClassicUnitEvent,
  beginAdvance,
  getClassicPromptSubject,
  classicUnitArgsSchema,
  type ClassicUnitArgs,
} from './advances'
import { killUnit } from './death'
import type { Characteristic } from '../../model/classic'
import { getCharacteristic, findClassicUnit, getClassicUnit } from './units'
import type { RuleModule } from '../../engine/ruleset'

const casualtyArgsSchema = classicUnitArgsSchema.extend({ enemies: z.array(idSchema) })
type CasualtyArgs = z.infer<typeof casualtyArgsSchema>

export function getCharacterRoller(campaign: Campaign, args: ClassicUnitArgs): Roller | null {
  const unitWithForce = findClassicUnit(campaign, args.unit)
  return unitWithForce && !unitWithForce.unit.dead
    ? {
        player: unitWithForce.army.player,
        name: `${unitWithForce.unit.name} of ${unitWithForce.army.name}`,
        unit: createUnitRef(unitWithForce.unit),
      }
    : null
}

function applyMajorInjury(context: CommandContext, args: ClassicUnitArgs, name: Characteristic): void {
  const unitWithForce = getClassicUnit(context.campaign, args.unit)
  const isFatal = getCharacteristic(unitWithForce.unit, name) === 1
  unitWithForce.unit.injuries.push(name)
  if (isFatal) killUnit(context, unitWithForce)
}

export const MAJOR_INJURIES: RollTable<ClassicUnitArgs> = {
  title: 'Major injury',
  rows: (['WS', 'BS', 'S', 'T', 'I', 'Ld'] as const).map((name) => ({
    key: `majorInjury.${name}`,
    name: `−1 ${name}`,
    text: 'For good. At 0 the character dies.',
    tone: 'bad',
    apply: (context, args) => applyMajorInjury(context, args, name),
  })),
}

const majorInjuryRollPrompt = defineTableRollPrompt(
  'majorInjuryRoll',
  classicUnitArgsSchema,
  MAJOR_INJURIES,
  getCharacterRoller,
  getClassicPromptSubject,
)

export const capturedEvent = defineEvent(
  'captured',
  'roster',
  z.strictObject({ unit: unitRefSchema, player: idSchema, holder: idSchema }),
  ({ unit, player, holder }, names) =>
    `${names.unit(unit)} of ${names.player(player)} is taken prisoner by ${names.player(holder)}.`,
)

function imprisonUnit(context: CommandContext, args: ClassicUnitArgs, holder: PlayerId): void {
  const { unit, army } = getClassicUnit(context.campaign, args.unit)
  unit.prisoner = { holder, attempts: 0, attemptTurn: 0 }
  context.emit(capturedEvent, { unit: createUnitRef(unit), player: army.player, holder })
}

/** Asked only when there was more than one enemy. */
const captorPrompt = defineSingleChoicePrompt({
  kind: 'captor',
  schema: casualtyArgsSchema,
  subject: getClassicPromptSubject,
  question(campaign, args) {
    const prisoner = getCharacterRoller(campaign, args)
    if (!prisoner || args.enemies.length < 2) return null
    return {
      title: `Who holds ${prisoner.name}?`,
      player: null,
      options: args.enemies.map((id) => ({ id, label: getPlayerName(campaign, id) })),
    }
  },
  resolve: imprisonUnit,
  otherwise(context, args) {
    const [enemy] = args.enemies
    if (!getCharacterRoller(context.campaign, args)) return
    if (enemy !== undefined) imprisonUnit(context, args, enemy)
    else
      emitClassicUnitEvent(
        context,
        getClassicUnit(context.campaign, args.unit),
        'slips away, with no player to hold them',
      )
  },
})

function markRecuperating(context: CommandContext, { unit }: ClassicUnitArgs): void {
  getClassicUnit(context.campaign, unit).unit.missesNextBattle = true
}

export const INJURIES: RollTable<CasualtyArgs> = {
  title: 'Injury',
  rows: [
    { key: 'injury.1', name: 'Flesh wound', text: 'No effect.' },
    {
      key: 'injury.2',
      name: 'Scraped and bruised',
      text: 'Starts the next battle one wound down, with at least one left.',
      tone: 'bad',
      apply(context, { unit }) {
        getClassicUnit(context.campaign, unit).unit.woundsLost++
      },
    },
    { key: 'injury.3', name: 'Recuperating', text: 'Misses the next battle.', tone: 'bad', apply: markRecuperating },
    {
      key: 'injury.4',
      name: 'Major injury',
      text: 'Misses the next battle, and loses a point of one characteristic.',
      tone: 'bad',
      apply(context, { unit }) {
        markRecuperating(context, { unit })
        context.enqueuePrompt(majorInjuryRollPrompt, { unit })
      },
    },
    {
      key: 'injury.5',
      name: 'Captured',
      text: 'Becomes the enemy’s prisoner.',
      tone: 'bad',
      apply: (context, args) => context.enqueuePrompt(captorPrompt, args),
    },
    {
      key: 'injury.6',
      name: 'Stronger for it',
      text: 'Recovers, and rolls on Heroes of legend.',
      tone: 'good',
      apply: (context, { unit }) => beginAdvance(context, unit),
    },
  ],
}

export const injuryRollPrompt = defineTableRollPrompt(
  'injuryRoll',
  casualtyArgsSchema,
  INJURIES,
  getCharacterRoller,
  getClassicPromptSubject,
)

export const injuriesModule = {
  prompts: [majorInjuryRollPrompt, captorPrompt, injuryRollPrompt],
  events: [capturedEvent],
} satisfies RuleModule
