import { z } from 'zod'
import { hasCrusadeForces } from '../../model/capabilities'
import { LIMITS } from '../../model/limits'
import { getPlayerName } from '../../model/players'
import { defineQueuedTask } from '../../engine/prompt'
import { throwValidationError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { idSchema, type PlayerId } from '../../model/schemas'
import { unique } from '../../util/collections'
import { formatCount } from '../../util/text-format'
import { getBattle, formatBattleTitle, getBattlePlayers, getSide } from '../battles/battles'
import { recordGame } from '../battles/results'
import { outcomeSchema, type Battle, type Outcome } from '../../model/turn'
import { battleAwardsTask, getMarkError } from './xp-awards'
import { getEscalationError, getRetreatError } from './battle-options'
import {
  countEscalations,
  getMusteredUnits,
  getOrCreateGame,
  getOrCreateParticipation,
  getParticipation,
} from './games'
import { healRestedHeroes } from './epic-heroes'
import { getAvailableUnits, setMuster } from './muster'
import { catastropheSavePrompt, automaticPassesPrompt } from './out-of-action'
import { promotionTask } from './promotion'
import { getRankForXp } from './ranks'
import { refundAllPurchases } from './refunds'
import { unitResultSchema, victorBonusSchema } from '../../model/crusade'
import { getForce, KHAN_UNIT_ID } from './units'
import { enqueueBonusHonours, formatVictorBonus, victorBonusTask } from './victor-bonus'
import type { RuleModule } from '../../engine/ruleset'
import { getRuleOffError } from '../../model/settings/switches'
import { agendaIdsSchema } from '../../model/agendas'
import { getChosenAgendas, setAgendas } from './agendas'

export const forceReportSchema = z.strictObject({
  player: idSchema,
  /** One result for each unit that fought. The list also defines the muster. */
  units: z.array(unitResultSchema).max(LIMITS.unitsPerForce + 1),
  marked: idSchema.nullable().default(null),
  /** Replaces the agendas chosen at muster. */
  agendas: agendaIdsSchema.optional(),
  /** Decides who shares out a team's victor bonus. */
  warlordDestroyed: z.boolean().default(false),
})
export type ForceReport = z.infer<typeof forceReportSchema>

/** A force with no report keeps its muster and gets default unit results. */
function recordForceReport(
  context: CommandContext,
  battle: Battle,
  player: PlayerId,
  ending: Outcome['ending'],
  report?: ForceReport,
): void {
  const { campaign } = context
  const rows = new Map(report?.units.map((unitResult) => [unitResult.unit, unitResult]))
  if (report && rows.size < report.units.length) throwValidationError('A unit can have only one row in a result.')
  setMuster(
    context,
    battle,
    player,
    report ? [...rows.keys()] : getMusteredUnits(campaign, battle, player).map((unit) => unit.id),
  )
  if (report?.agendas) setAgendas(context, battle, player, report.agendas)
  const agendaIds = getChosenAgendas(campaign, battle, player).map(({ id }) => id)
  const units = getMusteredUnits(campaign, battle, player)
  const participation = getOrCreateParticipation(campaign, battle, player)
  participation.warlordDestroyed = report?.warlordDestroyed ?? false
  participation.unitResults = units.map((unit) => {
    const unitResult = rows.get(unit.id) ?? unitResultSchema.parse({ unit: unit.id })
    context.assertLegal(
      (unitResult.models ?? 0) > unit.models ? `${unit.name} has only ${formatCount(unit.models, 'model')}.` : null,
    )
    const hasStrayTally = Object.keys(unitResult.tallies ?? {}).some((id) => !agendaIds.includes(id))
    context.assertLegal(hasStrayTally ? `${unit.name} has a tally for an agenda that was not chosen.` : null)
    if (ending === 'noVictors' && unitResult.save !== null) unit.save = unitResult.save
    return unitResult
  })

  const marked = units.find((unit) => unit.id === report?.marked)
  if (report?.marked)
    context.assertLegal(marked ? getMarkError(marked) : 'Only a unit that fought can be Marked for Greatness.')
  participation.marked = marked ? [marked.id] : []

  const force = getForce(campaign, player)
  const ids = units.map((unit) => unit.id).filter((unit) => unit !== KHAN_UNIT_ID)
  if (ids.length > 0 && countEscalations(battle) === 0) force.lastMuster = ids
  const availableIds = getAvailableUnits(campaign, battle, player).map((unit) => unit.id)
  healRestedHeroes(
    context,
    force,
    availableIds.filter((unit) => !ids.includes(unit)),
  )
}

/** Without a muster, the entered outcome is used unchanged. */
function getRetreatOutcomeError(campaign: Campaign, battle: Battle, { retreater, winner }: Outcome): string | null {
  if (retreater === null || battle.sides.length < 2) return null
  const unitResults = getSide(battle, retreater).players.map(
    (player) => getParticipation(campaign, battle, player).unitResults,
  )
  if (unitResults.flat().some((unitResult) => unitResult.caught))
    return winner === null ? 'A unit did not get away, so the retreat is a defeat and not a draw.' : null
  return winner !== null && unitResults.every((rows) => rows.length > 0)
    ? 'Every unit got away, so the retreat is a draw.'
    : null
}

const battleHonoursTask = defineQueuedTask('crusadeHonours', z.strictObject({ battle: idSchema }), (context, args) => {
  const { campaign } = context
  const battle = getBattle(campaign, args.battle)
  for (const unit of getBattlePlayers(battle).flatMap((player) => getMusteredUnits(campaign, battle, player)))
    if (unit.rank < getRankForXp(campaign, unit.xp)) context.enqueuePrompt(promotionTask, { unit: unit.id })
  enqueueBonusHonours(context, battle)
})

/** RP and XP first, then the tests, then honours. */
function enqueuePostBattlePrompts(context: CommandContext, battle: Battle, { ending, winner }: Outcome): void {
  const { campaign } = context
  const forces = getBattlePlayers(battle).map((player) => ({ battle: battle.id, player }))
  for (const force of ending === 'noVictors' ? forces : []) {
    const { unitResults } = getParticipation(campaign, battle, force.player)
    getMusteredUnits(campaign, battle, force.player).forEach((unit, index) => {
      const unitResult = unitResults[index]
      if (unitResult && !unitResult.destroyed && !unitResult.reserve)
        context.enqueuePrompt(catastropheSavePrompt, { ...force, unit: unit.id, save: unitResult.save ?? unit.save })
    })
  }
  for (const force of forces) context.enqueuePrompt(battleAwardsTask, force)
  if (winner !== null)
    context.enqueuePrompt(victorBonusTask, { battle: battle.id, team: getSide(battle, winner).players })
  for (const force of forces) context.enqueuePrompt(automaticPassesPrompt, force)
  context.enqueuePrompt(battleHonoursTask, { battle: battle.id })
}

const crusadeResultCommands = {
  crusadeResult: defineCommand({
    schema: z.strictObject({
      battle: idSchema,
      outcome: outcomeSchema,
      forces: z.array(forceReportSchema).max(LIMITS.players).default([]),
      /** One for each game of the chain. */
      bonuses: z.array(victorBonusSchema).max(20).default([]),
    }),
    label: ({ battle }, campaign) => `the result of ${formatBattleTitle(campaign, getBattle(campaign, battle))}`,
    apply(context, { battle: battleId, outcome: enteredOutcome, forces, bonuses }) {
      const { campaign } = context
      if (!hasCrusadeForces(campaign)) throwValidationError('This campaign uses Classic forces.')
      if (unique(forces.map(({ player }) => player)).length < forces.length)
        throwValidationError('A force can report only once.')
      const outcome = {
        ...enteredOutcome,
        scores: enteredOutcome.scores.map((score, side) => (side === enteredOutcome.retreater ? 0 : score)),
      }
      recordGame(context, battleId, outcome, (battle) => {
        if (!battle.countsFor.forces) {
          if (outcome.ending !== 'played' && outcome.ending !== 'conceded')
            throwValidationError('A game that does not count for the forces is either played out or conceded.')
          refundAllPurchases(context, battle)
          return []
        }
        const players = getBattlePlayers(battle)
        const nonParticipant = forces.find(({ player }) => !players.includes(player))
        context.assertLegal(
          nonParticipant ? `${getPlayerName(campaign, nonParticipant.player)} fields no force in that battle.` : null,
        )
        if (outcome.ending === 'escalated') context.assertLegal(getEscalationError(campaign, battle))
        if (outcome.ending === 'noVictors') context.assertLegal(getRuleOffError(campaign, 'usesNoVictors'))
        if (outcome.ending === 'retreat') context.assertLegal(getRetreatError(campaign, battle))
        context.assertLegal(
          bonuses.length > battle.games.length ? 'There is one victor bonus for each battle won.' : null,
        )
        refundAllPurchases(context, battle, players)
        for (const player of players) {
          const report = forces.find((force) => force.player === player)
          recordForceReport(context, battle, player, outcome.ending, report)
        }
        context.assertLegal(getRetreatOutcomeError(campaign, battle, outcome))
        const game = getOrCreateGame(campaign, battle)
        game.bonuses = outcome.winner === null ? [] : bonuses.filter((bonus) => formatVictorBonus(bonus) !== '')
        game.mission = battle.mission
        // An escalation has a mission of its own.
        if (outcome.ending === 'escalated') battle.mission = ''
        enqueuePostBattlePrompts(context, battle, outcome)
        return players.flatMap((player) => game.participations[player]?.units ?? [])
      })
    },
  }),
}

export const crusadeResultsModule = {
  commands: crusadeResultCommands,
  prompts: [battleHonoursTask],
} satisfies RuleModule
