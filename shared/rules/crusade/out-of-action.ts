import { z } from 'zod'
import { emitRollEvent } from '../../engine/dice'
import { createUnitRef, defineEvent, unitRefSchema } from '../../engine/event'
import { getPlayerName } from '../../model/players'
import { defineDicePrompt, defineMultipleChoicePrompt, type Modifier } from '../../engine/prompt'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { idSchema, type PlayerId, type UnitId } from '../../model/schemas'
import { sum } from '../../util/collections'
import { formatCount } from '../../util/text-format'
import { getBattle, getSideIndex } from '../battles/battles'
import type { Battle } from '../../model/turn'
import { failureChoicePrompt } from './failed-test'
import {
  getEarlierUnitResults,
  countEscalations,
  findBattleUnit,
  getOrCreateParticipation,
  getParticipation,
  participationArgsSchema,
  type ParticipationArgs,
} from './games'
import { formatInjuryCount, getInjuryPenalty } from './epic-heroes'
import { hasKeyword } from './keywords'
import { setKhanStatus } from './khan'
import { emitUnitEvent } from './events'
import type { CrusadeUnit } from '../../model/crusade'
import { getForce, KHAN_UNIT_ID, getUnitPromptSubject, type UnitWithForce } from './units'
import type { RuleModule } from '../../engine/ruleset'

export const unitTestArgsSchema = participationArgsSchema.extend({ unit: idSchema })
type UnitTestArgs = z.infer<typeof unitTestArgsSchema>

/** Fortifications and Swarms pass without a roll. Without Lingering Injuries, so do Epic Heroes other than the Khan. */
function isUnitTested({ settings }: Campaign, unit: CrusadeUnit): boolean {
  if (hasKeyword(unit, 'Fortification', 'Swarm')) return false
  return settings.usesLingeringInjuries || unit.id === KHAN_UNIT_ID || !hasKeyword(unit, 'Epic Hero')
}

function findTestedUnit(campaign: Campaign, { battle, player, unit }: UnitTestArgs): UnitWithForce | null {
  const battleUnit = findBattleUnit(campaign, getBattle(campaign, battle), player, unit)
  return battleUnit ? { unit: battleUnit, force: getForce(campaign, player) } : null
}

function getTestModifiers(campaign: Campaign, { battle, player }: ParticipationArgs, unit: CrusadeUnit): Modifier[] {
  const { wearyModifier, escalationModifier } = campaign.settings
  const earlier = getEarlierUnitResults(campaign, getBattle(campaign, battle), player, unit.id).filter(Boolean).length
  return [
    { value: unit.scars.includes('weary') ? wearyModifier : 0, reason: 'Battle-weary' },
    { value: -getInjuryPenalty(campaign, unit), reason: `for ${formatInjuryCount(unit.injuries)}` },
    { value: earlier * escalationModifier, reason: `for ${formatCount(earlier, 'earlier battle')}` },
  ].filter(({ value }) => value !== 0)
}

function applyTestPass(context: CommandContext, unitWithForce: UnitWithForce): void {
  const { unit } = unitWithForce
  if (!hasKeyword(unit, 'Epic Hero') || unit.id === KHAN_UNIT_ID) return
  unit.injuries++
  emitUnitEvent(context, 'harm', unitWithForce, `fights on with ${formatInjuryCount(unit.injuries)}`)
}

function applyTestFailure(context: CommandContext, unitWithForce: UnitWithForce): void {
  const { unit } = unitWithForce
  if (unit.id === KHAN_UNIT_ID) return setKhanStatus(context, 'dead')
  if (!hasKeyword(unit, 'Epic Hero')) return context.enqueuePrompt(failureChoicePrompt, { unit: unit.id })
  unit.benched = true
  emitUnitEvent(context, 'harm', unitWithForce, 'will miss the force’s next battle')
}

function formatTestOutcome(unit: CrusadeUnit, passes: boolean): string {
  if (unit.id === KHAN_UNIT_ID) return passes ? 'Passed: the Khan lives.' : 'Failed: the Khan is dead.'
  if (hasKeyword(unit, 'Epic Hero')) return passes ? 'Passed: a Lingering Injury.' : 'Failed: misses the next battle.'
  return passes ? 'Passed: no harm.' : 'Failed: a scar or a Devastating Blow.'
}

const testReportedEvent = defineEvent(
  'outOfActionReported',
  'roll',
  z.strictObject({ unit: unitRefSchema, passed: z.boolean() }),
  ({ unit, passed }, names) => `Out of Action, ${names.unit(unit)}: die not recorded. ${passed ? 'Passed' : 'Failed'}.`,
)

export const outOfActionPrompt = defineDicePrompt({
  kind: 'outOfAction',
  schema: unitTestArgsSchema,
  subject: getUnitPromptSubject,
  question(campaign, args) {
    const unit = findTestedUnit(campaign, args)?.unit
    if (!unit || !isUnitTested(campaign, unit)) return null
    const modifiers = getTestModifiers(campaign, args, unit)
    const minFace = campaign.settings.outOfActionFails + 1 - sum(modifiers.map(({ value }) => value))
    return {
      title: `Out of Action test for ${unit.name}`,
      detail:
        minFace > 6 ? 'It cannot pass without a further modifier.' : `It passes on a ${Math.max(1, minFace)} or more.`,
      player: args.player,
      count: 1,
      modifiers,
      adjustable: true,
      passFace: minFace,
      outcomes: [1, 2, 3, 4, 5, 6].map((face) => formatTestOutcome(unit, face >= minFace)),
    }
  },
  resolve(context, args, roll) {
    const unitWithForce = findTestedUnit(context.campaign, args)
    if (!unitWithForce) return
    const passes = roll.total > context.campaign.settings.outOfActionFails
    const resultFields = passes
      ? ({ result: 'Passed', tone: 'good' } as const)
      : ({ result: 'Failed', tone: 'bad' } as const)
    emitRollEvent(context, roll, {
      title: 'Out of Action',
      player: args.player,
      unit: createUnitRef(unitWithForce.unit),
      ...resultFields,
    })
    if (passes) applyTestPass(context, unitWithForce)
    else applyTestFailure(context, unitWithForce)
  },
  resolveVerdict(context, args, passed) {
    const unitWithForce = findTestedUnit(context.campaign, args)
    if (!unitWithForce) return
    context.emit(testReportedEvent, { unit: createUnitRef(unitWithForce.unit), passed })
    if (passed) applyTestPass(context, unitWithForce)
    else applyTestFailure(context, unitWithForce)
  },
})

function getUnitsToTest(campaign: Campaign, battle: Battle, player: PlayerId): CrusadeUnit[] {
  const outcome = battle.games.at(-1)?.outcome
  const won = outcome?.winner === getSideIndex(battle, player)
  if (outcome?.ending === 'conceded' && !won && campaign.settings.concedingSkipsTests) return []
  const testsAllUnits = countEscalations(battle) > 0 && !won
  return getParticipation(campaign, battle, player)
    .unitResults.filter((unitResult) => testsAllUnits || unitResult.destroyed)
    .flatMap((unitResult) => findBattleUnit(campaign, battle, player, unitResult.unit) ?? [])
    .filter((unit) => isUnitTested(campaign, unit))
}

function countAutomaticPasses(campaign: Campaign, battle: Battle, player: PlayerId): number {
  if (battle.games.at(-1)?.outcome?.retreater !== getSideIndex(battle, player)) return 0
  return getParticipation(campaign, battle, player).unitResults.filter(
    (unitResult) => !unitResult.destroyed && !unitResult.caught,
  ).length
}

/** A pass injures an Epic Hero, so their owner may prefer to roll. */
function shouldPassAll(units: readonly CrusadeUnit[], passes: number): boolean {
  return passes >= units.length && !units.some((unit) => hasKeyword(unit, 'Epic Hero') && unit.id !== KHAN_UNIT_ID)
}

function enqueueUnitTests(context: CommandContext, args: ParticipationArgs, autoPassedIds: readonly UnitId[]): void {
  const { campaign } = context
  for (const unit of getUnitsToTest(campaign, getBattle(campaign, args.battle), args.player)) {
    const unitWithForce = { unit, force: getForce(campaign, args.player) }
    if (autoPassedIds.includes(unit.id)) {
      emitUnitEvent(context, 'roster', unitWithForce, 'passes its Out of Action test, thanks to the retreat')
      applyTestPass(context, unitWithForce)
    } else context.enqueuePrompt(outOfActionPrompt, { ...args, unit: unit.id })
  }
}

/** All of one force's tests. After a retreat its player first shares out the automatic passes. */
export const automaticPassesPrompt = defineMultipleChoicePrompt({
  kind: 'automaticPasses',
  schema: participationArgsSchema,
  subject: ({ player }) => player,
  question(campaign, { battle: id, player }) {
    const battle = getBattle(campaign, id)
    const passes = countAutomaticPasses(campaign, battle, player)
    const units = passes > 0 ? getUnitsToTest(campaign, battle, player) : []
    if (shouldPassAll(units, passes)) return null
    return {
      title: `${getPlayerName(campaign, player)} shares out ${formatCount(passes, 'automatic pass', 'automatic passes')}`,
      detail: 'One for each unit that got away. The other units roll.',
      player,
      min: 0,
      max: Math.min(passes, units.length),
      options: units.map((unit) => ({ id: unit.id, label: unit.name, detail: formatTestOutcome(unit, true) })),
    }
  },
  resolve: enqueueUnitTests,
  otherwise(context, args) {
    const battle = getBattle(context.campaign, args.battle)
    const units = getUnitsToTest(context.campaign, battle, args.player)
    enqueueUnitTests(
      context,
      args,
      shouldPassAll(units, countAutomaticPasses(context.campaign, battle, args.player))
        ? units.map(({ id }) => id)
        : [],
    )
  },
})

/** No Victors: a unit that fails is destroyed, and tests with the others. */
export const catastropheSavePrompt = defineDicePrompt({
  kind: 'catastropheSave',
  schema: unitTestArgsSchema.extend({ save: z.int() }),
  subject: getUnitPromptSubject,
  question(campaign, args) {
    const unit = findTestedUnit(campaign, args)?.unit
    if (!unit) return null
    return {
      title: `Armour save for ${unit.name}`,
      detail: args.save > 6 ? 'It has no save.' : `It survives on a ${args.save} or more.`,
      player: args.player,
      count: 1,
      adjustable: true,
      outcomes: [1, 2, 3, 4, 5, 6].map((face) => (face >= args.save ? 'Survives' : 'Destroyed')),
    }
  },
  resolve(context, args, roll) {
    const { campaign } = context
    const unit = findTestedUnit(campaign, args)?.unit
    const unitResult = getOrCreateParticipation(
      campaign,
      getBattle(campaign, args.battle),
      args.player,
    ).unitResults.find((row) => row.unit === args.unit)
    if (!unit || !unitResult) return
    unitResult.destroyed = roll.total < args.save
    const resultFields = unitResult.destroyed
      ? ({ result: 'Destroyed', tone: 'bad' } as const)
      : ({ result: 'Survives', tone: 'good' } as const)
    emitRollEvent(context, roll, {
      title: 'Armour save',
      player: args.player,
      unit: createUnitRef(unit),
      ...resultFields,
    })
  },
})

export const outOfActionModule = {
  prompts: [outOfActionPrompt, automaticPassesPrompt, catastropheSavePrompt],
  events: [testReportedEvent],
} satisfies RuleModule
