import type { FormValues } from '@shared/engine/prompt'
import { buildReportContent, type ReportContent } from '@shared/formats/submission/battle-report'
import type { RecordedAnswer } from '@shared/formats/submission/schema'
import {
  createResultDraft,
  EMPTY_FORCE_DRAFT,
  type ForceDraft,
  type ResultDraft,
  type UnitResultInput,
} from '@shared/game/result-drafts/crusade-result-draft'
import type { Campaign } from '@shared/model/campaign'
import { hasCrusadeForces } from '@shared/model/capabilities'
import type { HexId, PlayerId, UnitId } from '@shared/model/schemas'
import type { Battle } from '@shared/model/turn'
import { getPlayersBySide } from '@shared/rules/battles/battles'
import { buildGloryAction, canGiveGlory } from '../../forms/glory-forms'
import { useDraft } from '../../state/drafts'
import type { Arrangement } from '../../state/navigation'

export const REPORT_STEPS = ['tally', 'result', 'dice', 'send'] as const

export interface ReportDraft extends Omit<ResultDraft, 'forces'> {
  step: (typeof REPORT_STEPS)[number]
  force: ForceDraft
  fallen: UnitId[]
  /** The fields `reason`, `to` and `reward` of a Moment of Glory. An empty reason gives none. */
  glory: FormValues
  mission: string
  site: HexId | null
  answers: RecordedAnswer[]
  story: string
}

export interface ReportProps {
  campaign: Campaign
  battle: Battle
  player: PlayerId
  draft: ReportDraft
  update(changes: Partial<ReportDraft>): void
}

/** The key includes the sides, because the outcome refers to them by index. */
export function useReportDraft(
  campaign: Campaign,
  battle: Battle,
  arrangement?: Arrangement,
): ReturnType<typeof useDraft<ReportDraft>> {
  const { outcome, bonuses, allAway } = createResultDraft(campaign, battle)
  const key = arrangement ? `${battle.id}/${arrangement.date}` : battle.id
  return useDraft<ReportDraft>(`report/${key}/${battle.games.length}/${getPlayersBySide(battle).join('/')}`, {
    step: battle.countsFor.forces ? 'tally' : 'result',
    outcome,
    bonuses,
    allAway,
    force: EMPTY_FORCE_DRAFT,
    fallen: [],
    glory: {},
    mission: '',
    site: null,
    answers: [],
    story: '',
  })
}

export function updateUnitRow({ draft: { force }, update }: ReportProps, unit: UnitId, changes: UnitResultInput): void {
  update({ force: { ...force, rows: { ...force.rows, [unit]: { ...force.rows[unit], ...changes } } } })
}

/** The mission that the player names decides the victor bonus, although the campaign does not have it yet. */
export function getBattleWithMission({ battle, draft }: ReportProps): Battle {
  return { ...battle, mission: battle.mission || draft.mission }
}

/** Without the story, so that typing it does not run the rules. A string names the missing input. */
export function buildDraftContent(props: ReportProps, arrangement?: Arrangement): ReportContent | string {
  const { campaign, player, draft } = props
  const { outcome, bonuses, hasEditedBonuses, allAway, force, fallen } = draft
  const resultDraft = hasCrusadeForces(campaign)
    ? { outcome, bonuses, hasEditedBonuses, allAway, forces: { [player]: force } }
    : { outcome, fallen }
  const content = buildReportContent(campaign, getBattleWithMission(props), player, resultDraft)
  if (typeof content === 'string') return content
  const hasGlory = String(draft.glory.reason ?? '').trim() !== '' && canGiveGlory(props)
  return {
    ...content,
    actions: hasGlory ? [buildGloryAction(props, draft.glory)] : [],
    mission: arrangement?.mission || draft.mission,
    site: arrangement?.site ?? draft.site,
    arranged: arrangement ? { date: arrangement.date, points: arrangement.points } : null,
  }
}
