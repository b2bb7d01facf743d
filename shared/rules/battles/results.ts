import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { getCurrentTurnRecord, isAbsent, getPlayerName } from '../../model/players'
import { defineQueuedTask } from '../../engine/prompt'
import { requireValue, throwValidationError, assertNoError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { countSchema, idSchema, type BattleId, type UnitId } from '../../model/schemas'
import { enqueueAftermath, conquerWager } from './aftermath'
import {
  getBattle,
  getBattleAct,
  getBattleEditError,
  getInvolvedPlayers,
  isArmyBattle,
  isTurnGame,
  formatBattleTitle,
  getBattlePlayers,
  getPlayersBySide,
  getSide,
  formatMatchup,
} from './battles'
import { consumeEffects } from './effects'
import { getPhaseError, getTurnInProgressError } from '../turn/phases'
import { closeScenario } from './scenarios'
import { outcomeSchema, type Battle, type Outcome } from '../../model/turn'
import type { RuleModule } from '../../engine/ruleset'
import { enqueueForfeitClaims, enqueueResultClaims } from './result-claims'
import { usesSites } from './sites'
import { computeBattleTerms } from './terms'
import { scoreGame } from '../scoring/hooks'
import { isLastTurn } from '../turn/standings'
import { consumeBattleModifiers } from '../rule-data/battle-modifiers'
import { enqueueBattleTriggers } from '../rule-data/triggers'

/** `sides` are the sides' names. The winner's score comes first. */
export function describeOutcome({ ending, winner, retreater, scores }: Outcome, sides: readonly string[]): string {
  const ordered = winner === null ? scores : [...scores.slice(winner, winner + 1), ...scores.toSpliced(winner, 1)]
  const score = scores.length > 0 ? ` (${ordered.join('–')})` : ''
  const victor = winner === null ? null : sides[winner]
  switch (ending) {
    case 'played':
      return victor ? `Victory for ${victor}${score}` : `A draw${score}`
    case 'conceded':
      return `Victory for ${victor} by concession${score}`
    case 'retreat':
      return `${sides[retreater ?? 0]} retreated${victor ? `; victory for ${victor}` : ' in good order; a draw'}${score}`
    case 'noVictors':
      return `No victors${score}`
    case 'escalated':
      return `The stakes escalated${score}`
  }
}

export const gamePlayedEvent = defineEvent(
  'gamePlayed',
  'battle',
  z.strictObject({ sides: z.array(z.array(idSchema)), outcome: outcomeSchema }),
  ({ sides, outcome }, names) =>
    `${formatMatchup(sides, names)}: ${describeOutcome(outcome, sides.map(names.players))}.`,
)
const unplayedEvent = defineEvent(
  'unplayed',
  'battle',
  z.strictObject({
    sides: z.array(z.array(idSchema)),
    fate: z.enum(['carried', 'void', 'forfeited']),
    loser: z.int().nullable(),
  }),
  ({ sides, fate, loser }, names) => {
    const forfeited = `is forfeited by ${names.players(sides[loser ?? 0] ?? [])}`
    return `${formatMatchup(sides, names)} ${{ carried: 'is carried over to the next turn', void: 'is void', forfeited }[fate]}.`
  },
)

export function getPlayBattleError(campaign: Campaign, battle: Battle): string | null {
  if (battle.status !== 'planned') return 'That battle already has its result.'
  if (battle.turn > campaign.turn) return 'That battle has been carried over to the next turn.'
  return getTurnInProgressError(campaign)
}

/** A turn's game can be carried over or forfeited only after challenges close, so that it cannot free its players. */
function getUnplayedBattleError(campaign: Campaign, battle: Battle): string | null {
  const phaseError = battle.kind === 'extra' ? null : getPhaseError(campaign, 'battles', 'report')
  return getPlayBattleError(campaign, battle) ?? phaseError
}

/** Fixes everything that a later change to the map, the effects or the acts must not alter. */
function beginFirstGame({ campaign, forces }: CommandContext, battle: Battle): void {
  battle.terms ??= computeBattleTerms(campaign, forces, battle)
  battle.act = getBattleAct(campaign, battle)
  consumeEffects(campaign, battle)
  consumeBattleModifiers(campaign, battle)
  if (isTurnGame(battle) && (campaign.phase === 'orders' || campaign.phase === 'challenges'))
    getCurrentTurnRecord(campaign).playedEarly.push(...getInvolvedPlayers(battle))
}

function getOutcomeError({ kind, sides }: Battle, { ending, winner, retreater, scores }: Outcome): string | null {
  if ([winner, retreater].some((side) => side !== null && side >= sides.length))
    return 'That side is not in the battle.'
  if (scores.length > 0 && scores.length !== sides.length) return 'Give a score for every side, or for none.'
  if (ending === 'conceded' && winner === null) return 'Say which side conceded.'
  if ((ending === 'noVictors' || ending === 'escalated') && winner !== null) return 'That ending has no winner.'
  if ((ending === 'retreat') !== (retreater !== null))
    return 'A retreat, and only a retreat, names the side that retreated.'
  if (retreater !== null && sides.length > 2 && kind !== 'scenario')
    return 'Only a battle of two sides can end in a retreat.'
  return retreater !== null && retreater === winner ? 'The side that retreats cannot win.' : null
}

const closeGameTask = defineQueuedTask('gameClosed', z.strictObject({ battle: idSchema }), ({ campaign }, args) => {
  const battle = getBattle(campaign, args.battle)
  const escalated = battle.games.at(-1)?.outcome?.ending === 'escalated'
  if (escalated) battle.games.push({ outcome: null })
  battle.status = escalated ? 'planned' : 'settled'
})

/**
 * Records a game and queues its aftermath on the map. The prompts that `updateForces` enqueues follow it, and the
 * battle closes when all are resolved. `updateForces` returns the units that fought, if the game counts for the forces.
 */
export function recordGame(
  context: CommandContext,
  id: BattleId,
  outcome: Outcome,
  updateForces: (battle: Battle) => UnitId[],
): void {
  const { campaign } = context
  const battle = getBattle(campaign, id)
  assertNoError(getPlayBattleError(campaign, battle) ?? getOutcomeError(battle, outcome))
  const absent = battle.kind !== 'extra' && getBattlePlayers(battle).find((player) => isAbsent(campaign, player))
  context.assertLegal(
    absent ? `${getPlayerName(campaign, absent)} is absent this turn. Name a stand-in, or mark them present.` : null,
  )
  const needsSite =
    usesSites(campaign) && battle.kind !== 'scenario' && battle.countsFor.map && !getBattleEditError(battle)
  context.assertLegal(needsSite && battle.site === null ? 'Choose the battle’s site on its brief first.' : null)
  context.queue = id
  if (battle.games.length === 1) beginFirstGame(context, battle)
  requireValue(battle.games.at(-1), 'game').outcome = outcome
  battle.status = 'settling'
  context.emit(gamePlayedEvent, { sides: getPlayersBySide(battle), outcome })
  if (outcome.ending !== 'escalated') {
    battle.victor = outcome.winner
    if (battle.kind === 'scenario') closeScenario(context, battle)
    else if (isArmyBattle(campaign, battle)) enqueueAftermath(context, battle, outcome)
    else enqueueResultClaims(context, battle, outcome)
  }
  const fieldedUnits = updateForces(battle)
  scoreGame(context, battle, outcome, fieldedUnits)
  enqueueBattleTriggers(context, battle, outcome)
  context.enqueuePrompt(closeGameTask, { battle: id })
}

export function voidBattle(context: CommandContext, battle: Battle): void {
  context.queue = battle.id
  battle.status = 'void'
  battle.turn = Math.min(battle.turn, context.campaign.turn)
  context.emit(unplayedEvent, { sides: getPlayersBySide(battle), fate: 'void', loser: null })
  context.forces.handleBattleCancelled(context, battle)
  if (battle.kind === 'scenario') closeScenario(context, battle)
}

const unplayedBattleCommands = {
  carryOver: defineCommand({
    schema: z.strictObject({ battle: idSchema }),
    label: ({ battle }, campaign) => `carrying over ${formatBattleTitle(campaign, getBattle(campaign, battle))}`,
    apply(context, command) {
      const { campaign } = context
      const battle = getBattle(campaign, command.battle)
      assertNoError(getUnplayedBattleError(campaign, battle))
      if (isLastTurn(campaign)) throwValidationError('This is the last turn, so there is none to carry it over to.')
      context.queue = battle.id
      battle.turn++
      context.emit(unplayedEvent, { sides: getPlayersBySide(battle), fate: 'carried', loser: null })
    },
  }),

  /** The other side wins on the map; nothing is rolled and the forces gain nothing. */
  forfeit: defineCommand({
    schema: z.strictObject({ battle: idSchema, side: countSchema }),
    label: ({ battle }, campaign) => `forfeiting ${formatBattleTitle(campaign, getBattle(campaign, battle))}`,
    apply(context, command) {
      const battle = getBattle(context.campaign, command.battle)
      assertNoError(getUnplayedBattleError(context.campaign, battle))
      if (battle.kind === 'scenario') throwValidationError('A special scenario cannot be forfeited. Void it instead.')
      if (battle.sides.length > 2) throwValidationError('Only a battle of two sides can be forfeited. Void it instead.')
      getSide(battle, command.side)
      context.queue = battle.id
      battle.status = 'forfeited'
      battle.victor = 1 - command.side
      context.emit(unplayedEvent, { sides: getPlayersBySide(battle), fate: 'forfeited', loser: command.side })
      conquerWager(context, battle)
      enqueueForfeitClaims(context, battle)
      context.forces.handleBattleCancelled(context, battle)
    },
  }),

  voidBattle: defineCommand({
    schema: z.strictObject({ battle: idSchema }),
    label: ({ battle }, campaign) => `voiding ${formatBattleTitle(campaign, getBattle(campaign, battle))}`,
    apply(context, command) {
      const battle = getBattle(context.campaign, command.battle)
      if (battle.status !== 'planned') throwValidationError('That battle already has its result.')
      // Otherwise a challenger could avoid a target that the criteria require.
      if (battle.kind !== 'extra' && battle.declaredTurn === context.campaign.turn)
        context.assertLegal(getPhaseError(context.campaign, 'battles', 'report'))
      voidBattle(context, battle)
    },
  }),
}

export const battleResultsModule = {
  commands: unplayedBattleCommands,
  prompts: [closeGameTask],
  events: [gamePlayedEvent, unplayedEvent],
} satisfies RuleModule
