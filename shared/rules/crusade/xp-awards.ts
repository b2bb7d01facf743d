import { z } from 'zod'
import { defineEvent, createUnitRef, unitRefSchema } from '../../engine/event'
import { defineQueuedTask } from '../../engine/prompt'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { sum } from '../../util/collections'
import { idSchema } from '../../model/schemas'
import { formatList, formatCount } from '../../util/text-format'
import { getBattle, getSideIndex } from '../battles/battles'
import type { Outcome } from '../../model/turn'
import { countEscalations, getParticipation, participationArgsSchema } from './games'
import { getScarRestrictionError } from './honours'
import { canGainXp } from './keywords'
import { clampXpGain, gainRequisitionPoints, gainXp } from './ledger'
import { emitUnitEvent } from './events'
import type { CrusadeUnit, UnitResult } from '../../model/crusade'
import { getForce, type UnitWithForce } from './units'
import type { RuleModule } from '../../engine/ruleset'
import type { ChosenAgenda } from '../../model/agendas'
import { getAgendaXp, payAgendaTrackers } from './agendas'

export function getMarkError(unit: CrusadeUnit): string | null {
  return canGainXp(unit) ? getScarRestrictionError(unit) : `${unit.name} gains no XP.`
}

interface Award {
  amount: number
  reason: string
}

/** A unit's XP awards for a game, before Marked for Greatness and the XP cap. */
function getXpAwards(
  { settings }: Campaign,
  unit: CrusadeUnit,
  unitResult: UnitResult,
  ending: Outcome['ending'],
  agendas: readonly ChosenAgenda[],
): Award[] {
  const tally = unit.kills + unitResult.kills
  const killXp = Math.floor(tally / settings.killsPerXp) - Math.floor(unit.kills / settings.killsPerXp)
  const survived = ending === 'noVictors' && !unitResult.destroyed && !unitResult.reserve
  return [
    { amount: settings.xpForBattle, reason: 'Took part' },
    { amount: killXp, reason: `Tally of ${formatCount(tally, 'kill')}` },
    { amount: unitResult.agenda, reason: 'Agendas' },
    ...agendas.map((agenda) => ({ amount: getAgendaXp(agenda, unitResult), reason: agenda.name })),
    { amount: survived ? settings.xpForSurviving : 0, reason: 'Survived the catastrophe' },
  ]
}

/**
 * The XP that `unit` gains from `unitResult` and `isMarked`, within its cap. Under No Victors it assumes a passed save.
 */
export function getBattleXp(
  campaign: Campaign,
  unit: CrusadeUnit,
  unitResult: UnitResult,
  ending: Outcome['ending'],
  isMarked: boolean,
  agendas: readonly ChosenAgenda[],
): number {
  const earned = sum(getXpAwards(campaign, unit, unitResult, ending, agendas).map(({ amount }) => amount))
  return clampXpGain(campaign, unit, earned + (isMarked ? campaign.settings.xpForMark : 0))
}

export function markForGreatness(context: CommandContext, unitWithForce: UnitWithForce): number {
  emitUnitEvent(context, 'honour', unitWithForce, 'is Marked for Greatness')
  return gainXp(context, unitWithForce.unit, context.campaign.settings.xpForMark, 'Marked for Greatness')
}

const gainsEventDataSchema = z.strictObject({
  player: idSchema,
  requisitionPoints: z.int(),
  units: z.array(z.strictObject({ unit: unitRefSchema, xp: z.int() })),
})

const gainsEvent = defineEvent(
  'crusadeGains',
  'roster',
  gainsEventDataSchema,
  ({ player, requisitionPoints, units }, names) => {
    const amounts = [...new Set(units.map(({ xp }) => xp))].sort((a, b) => b - a)
    const getEarnerNames = (amount: number): string[] =>
      units.flatMap(({ unit, xp }) => (xp === amount ? names.unit(unit) : []))
    const xp = amounts.map((amount) => `${amount} XP for ${formatList(getEarnerNames(amount))}`)
    const all = requisitionPoints > 0 ? [`${requisitionPoints} RP`, ...xp] : xp
    return `${names.player(player)} gains ${all.join('; ')}.`
  },
)

/** One force's record, RP and XP for a game. */
export const battleAwardsTask = defineQueuedTask(
  'crusadeAwards',
  participationArgsSchema,
  (context, { battle: id, player }) => {
    const { campaign } = context
    const battle = getBattle(campaign, id)
    const outcome = battle.games.at(-1)?.outcome
    if (!outcome) return
    const force = getForce(campaign, player)
    const { unitResults, marked, agendas = [] } = getParticipation(campaign, battle, player)
    const won = outcome.winner === getSideIndex(battle, player)
    force.battles++
    if (won) force.victories += battle.games.length

    const basePoints = won || countEscalations(battle) === 0 ? campaign.settings.requisitionPerBattle : 0
    const requisitionPoints = gainRequisitionPoints(context, force, basePoints, 'Fought a battle')
    const units = unitResults.flatMap((unitResult) => {
      const unit = force.units[unitResult.unit]
      if (!unit) return []
      const earned = getXpAwards(campaign, unit, unitResult, outcome.ending, agendas)
      let xp = sum(earned.map(({ amount, reason }) => gainXp(context, unit, amount, reason)))
      if (marked.includes(unit.id)) xp += markForGreatness(context, { unit, force })
      unit.kills += unitResult.kills
      unit.battles++
      return xp > 0 ? [{ unit: createUnitRef(unit), xp }] : []
    })
    if (requisitionPoints > 0 || units.length > 0) context.emit(gainsEvent, { player, requisitionPoints, units })
    payAgendaTrackers(context, battle, player)
  },
)

export const xpAwardsModule = { prompts: [battleAwardsTask], events: [gainsEvent] } satisfies RuleModule
