import { getTurnEndIndex, type History } from '../../history/history'
import { getPlayerName } from '../../model/players'
import { requireValue } from '../../util/errors'
import type { BattleId, PlayerId } from '../../model/schemas'
import { createViewAtEntry, createTurnView, createPreviousTurnViews } from '../public/public-view'
import type { PublicView } from '../public/types'
import { gamePlayedEvent } from '../../rules/battles/results'
import { formatReportTitle } from './turn-summary'
import type { BattleBriefData } from '../../game/battle-brief'

/** Identifies a document within a turn. */
export type DocumentSubject =
  | { kind: 'report' }
  | { kind: 'chronicle' }
  | { kind: 'brief'; battle: BattleId }
  | { kind: 'dossier'; player: PlayerId }

/** The print page's input. It contains only views, so a document cannot reveal other state. */
export type DocumentJob = { view: PublicView } & (
  | { kind: 'report' }
  | { kind: 'chronicle'; earlier: PublicView[] }
  | { kind: 'brief'; brief: BattleBriefData }
  | { kind: 'dossier'; player: PlayerId }
)

export function createDocumentJob(history: History, turn: number, subject: DocumentSubject): DocumentJob {
  const view = createTurnView(history, turn, subject.kind === 'dossier' ? subject.player : null)
  if (subject.kind === 'brief') return createBriefJob(history, view, subject.battle)
  if (subject.kind !== 'chronicle') return { ...subject, view }
  const earlier = createPreviousTurnViews(history, view.turn).map(omitUnprintedFields)
  return { kind: 'chronicle', view, earlier }
}

/** A chronicle prints no earlier forces, rolls or roster news, which are most of a view's size. */
function omitUnprintedFields(view: PublicView): PublicView {
  return { ...view, forces: [], events: view.events.filter(({ topic }) => topic !== 'roll' && topic !== 'roster') }
}

/** The brief of a played game uses the state just before its result. */
function createBriefJob(history: History, latest: PublicView, battle: BattleId): DocumentJob {
  const findBrief = (view: PublicView): BattleBriefData | undefined => view.battles.find(({ id }) => id === battle)
  const brief = requireValue(findBrief(latest), 'battle')
  const resultIndex = history.entries
    .slice(0, getTurnEndIndex(history, latest.turn))
    .findLastIndex(({ events }) =>
      events.some((event) => event.battle === battle && event.kind === gamePlayedEvent.kind),
    )
  const view = brief.status === 'planned' || resultIndex < 0 ? latest : createViewAtEntry(history, resultIndex)
  return { kind: 'brief', view, brief: findBrief(view) ?? brief }
}

export function formatDocumentTitle(job: DocumentJob): string {
  switch (job.kind) {
    case 'report':
      return formatReportTitle(job.view)
    case 'chronicle':
      return job.view.phase === 'ended' ? 'Chronicle' : `Chronicle to turn ${job.view.turn}`
    case 'brief':
      return `Turn ${job.view.turn} brief, ${job.brief.title}`
    case 'dossier':
      return `Turn ${job.view.turn} private dossier, ${getPlayerName(job.view, job.player)}`
  }
}
