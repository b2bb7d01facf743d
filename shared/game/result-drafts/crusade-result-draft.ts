import type { CommandOf } from '../commands'
import type { Campaign } from '../../model/campaign'
import type { PlayerId, UnitId } from '../../model/schemas'
import { getEarlierUnitResults, getBattleRoster } from '../../rules/crusade/games'
import { getProposedMuster } from '../../rules/crusade/muster'
import { victorBonusSchema, type CrusadeUnit, type UnitResult, type VictorBonus } from '../../model/crusade'
import { formatVictorBonus, getMissionBonuses } from '../../rules/crusade/victor-bonus'
import { getBattlePlayers, getSideIndex } from '../../rules/battles/battles'
import type { Battle, Outcome } from '../../model/turn'
import { buildOutcome, createOutcomeDraft, type OutcomeDraft } from './outcome-draft'
import type { ChosenAgenda } from '../../model/agendas'
import { getAgendaOptions, getChosenAgendas } from '../../rules/crusade/agendas'

export type CrusadeResultCommand = CommandOf<'crusadeResult'>
export type UnitResultInput = Partial<Omit<UnitResult, 'unit'>>

/** One force's input. It stores only edited values, so the rest reflects later muster changes. */
export interface ForceDraft {
  /** Units added to the muster, or taken out, on the result form. */
  fought: Record<UnitId, boolean>
  rows: Record<UnitId, UnitResultInput>
  marked: UnitId | null
  warlordDestroyed: boolean
  /** Set if the agendas were changed on the result form. Read them through `getDraftAgendas`. */
  agendas?: string[]
}

export interface ResultDraft {
  outcome: OutcomeDraft
  forces: Record<PlayerId, ForceDraft>
  /** Read them through `getDraftBonuses`. */
  bonuses: VictorBonus[]
  /** True if an empty bonus is intended, and the mission's does not apply. */
  hasEditedBonuses?: boolean
  /** Used only for a retreating side with no muster to derive it from. */
  allAway: boolean
}

export const EMPTY_FORCE_DRAFT: ForceDraft = { fought: {}, rows: {}, marked: null, warlordDestroyed: false }

export function createResultDraft(
  campaign: Campaign,
  battle: Battle,
  recordedResult?: CrusadeResultCommand,
): ResultDraft {
  const forces = (recordedResult?.forces ?? []).map(
    ({ player, units, marked = null, warlordDestroyed = false, agendas }) => {
      const rows = Object.fromEntries(units.map(({ unit, ...input }) => [unit, input]))
      const fought = Object.fromEntries(getBattleRoster(campaign, battle, player).map(({ id }) => [id, id in rows]))
      return [player, { fought, rows, marked, warlordDestroyed, ...(agendas && { agendas }) }] as const
    },
  )
  return {
    outcome: createOutcomeDraft(battle, recordedResult?.outcome),
    forces: Object.fromEntries(forces),
    bonuses: battle.games.map((_, game) => victorBonusSchema.parse(recordedResult?.bonuses?.[game] ?? {})),
    ...(recordedResult && recordedResult.outcome.winner !== null && { hasEditedBonuses: true }),
    allAway: recordedResult?.outcome.ending === 'retreat' && recordedResult.outcome.winner === null,
  }
}

/** The entered bonus of each game or, where there is none, its mission's. */
export function getDraftBonuses(campaign: Campaign, battle: Battle, draft: ResultDraft): VictorBonus[] {
  if (draft.hasEditedBonuses) return draft.bonuses
  const missionBonuses = getMissionBonuses(campaign, battle)
  return draft.bonuses.map((bonus, game) => (formatVictorBonus(bonus) === '' && missionBonuses[game]) || bonus)
}

export function getDraftAgendas(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  { agendas: ids }: Pick<ForceDraft, 'agendas'>,
): ChosenAgenda[] {
  if (!ids) return getChosenAgendas(campaign, battle, player)
  return getAgendaOptions(campaign, battle, player).filter(({ id }) => ids.includes(id))
}

export function getParticipatingUnits(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  draft: ForceDraft,
): CrusadeUnit[] {
  const mustered = new Set(getProposedMuster(campaign, battle, player))
  return getBattleRoster(campaign, battle, player).filter(({ id }) => draft.fought[id] ?? mustered.has(id))
}

/** In an escalation, a survivor's state after the previous game is its starting state and its default result. */
export function getUnitStartingState(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  unit: UnitId,
): UnitResultInput {
  const before = getEarlierUnitResults(campaign, battle, player, unit).findLast(Boolean)
  return before ? { models: before.models, wounds: before.wounds } : {}
}

/** Drops the input fields that belong to other endings. */
function filterInputForEnding(
  input: UnitResultInput,
  ending: Outcome['ending'],
  isRetreating: boolean,
): UnitResultInput {
  const { destroyed, kills, agenda, caught, reserve, save, models, wounds } = input
  const row = {
    destroyed,
    kills,
    agenda,
    ...(isRetreating && { caught }),
    ...(ending === 'noVictors' && !destroyed && { reserve, save }),
    ...(ending === 'escalated' && !destroyed && { models, wounds }),
  }
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined))
}

export function isPlayerRetreating(battle: Battle, player: PlayerId, { ending, retreater }: OutcomeDraft): boolean {
  return ending === 'retreat' && retreater === getSideIndex(battle, player)
}

/** Returns the command, or an error message if the draft is incomplete. */
export function buildResultCommand(
  campaign: Campaign,
  battle: Battle,
  draft: ResultDraft,
): CrusadeResultCommand | string {
  const outcome = buildOutcome(draft.outcome)
  if (typeof outcome === 'string') return outcome
  if (!battle.countsFor.forces) return { type: 'crusadeResult', battle: battle.id, outcome }
  const forces = getBattlePlayers(battle).map((player) => {
    const force = draft.forces[player] ?? EMPTY_FORCE_DRAFT
    const agendas = getDraftAgendas(campaign, battle, player, force).map(({ id }) => id)
    const units = getParticipatingUnits(campaign, battle, player, force).map(({ id }) => {
      const input = { ...getUnitStartingState(campaign, battle, player, id), ...force.rows[id] }
      const tallies = Object.entries(input.tallies ?? {}).filter(
        ([agenda, count]) => count !== 0 && agendas.includes(agenda),
      )
      return {
        unit: id,
        ...(tallies.length > 0 && { tallies: Object.fromEntries(tallies) }),
        ...filterInputForEnding(input, outcome.ending, isPlayerRetreating(battle, player, draft.outcome)),
      }
    })
    const marked = units.some(({ unit }) => unit === force.marked) ? force.marked : null
    return {
      player,
      units,
      marked,
      warlordDestroyed: force.warlordDestroyed,
      ...((force.agendas || agendas.length > 0) && { agendas }),
    }
  })
  const retreatingForces = forces.filter(({ player }) => isPlayerRetreating(battle, player, draft.outcome))
  const hasEveryUnitEscaped = retreatingForces.every(({ units }) =>
    units.length > 0 ? units.every(({ caught }) => !caught) : draft.allAway,
  )
  if (outcome.ending === 'retreat' && hasEveryUnitEscaped) outcome.winner = null
  const bonuses = getDraftBonuses(campaign, battle, draft)
  const hasVictorBonus = outcome.winner !== null && bonuses.some((bonus) => formatVictorBonus(bonus) !== '')
  return { type: 'crusadeResult', battle: battle.id, outcome, forces, bonuses: hasVictorBonus ? bonuses : [] }
}
