import { catchRefusal } from '../../history/correction/edits'
import type { Campaign } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import { ValidationError } from '../../util/errors'
import { formatList } from '../../util/text-format'
import { buildAcceptance, isSubmissionAccepted } from './acceptance'
import { findReportedBattle, getDisagreements, getSidesKey, getStaleReportReason, type Report } from './battle-report'
import { previewSubmission } from './preview'
import { getSubmissionSubject, isGlorySubmission, type Submission, type SubmissionKind } from './schema'
import { formatSender, formatSubmissionTitle, summarizeAcceptance, type Summary } from './summary'
import { projectSubmissions } from './walkthrough'

export interface InboxEntry {
  submission: Submission
  /** A pasted message proves no identity. */
  isPasted: boolean
}

export type InboxStatus = 'ready' | 'incomplete' | 'disputed' | 'early' | 'repeated' | 'replaced' | 'stale' | 'illegal'

/** One submission, or the halves of one game. */
export interface InboxItem {
  submissions: [Submission, ...Submission[]]
  hasPasted: boolean
  title: string
  status: InboxStatus
  /** Explains any status but `ready`. */
  reason: string | null
  /** Null if accepting it unchanged is not possible. */
  summary: Summary | null
  /** For a report, the players whose halves have not arrived. */
  missingPlayers: PlayerId[]
}

type Verdict = Pick<InboxItem, 'status' | 'reason'>

/** No rule limits roster changes, announced games, stories, lore or photos, so they always wait for the master. */
const AUTOMATIC_KINDS: readonly SubmissionKind[] = ['orders', 'challenge', 'muster', 'report', 'purchase', 'answer']

export function canAcceptAutomatically({ status, hasPasted, submissions }: InboxItem): boolean {
  const [first] = submissions
  // The master must confirm that an Emerging Hero is like its unit.
  const hasEmergingHero = first.kind === 'purchase' && first.actions.some(({ type }) => type === 'emergingHero')
  return status === 'ready' && !hasPasted && !hasEmergingHero && AUTOMATIC_KINDS.includes(first.kind)
}

export function getPendingEntries<Entry extends InboxEntry>(campaign: Campaign, entries: readonly Entry[]): Entry[] {
  return entries.filter(({ submission }) => !isSubmissionAccepted(campaign, submission.id))
}

function getStaleReason(campaign: Campaign, submission: Submission): string | null {
  const { turn, phase } = campaign
  switch (submission.kind) {
    case 'orders':
      return submission.turn < turn || (submission.turn === turn && phase !== 'orders' && phase !== 'setup')
        ? `The orders of turn ${submission.turn} have been processed.`
        : null
    case 'challenge':
      return submission.turn < turn || phase === 'battles' || phase === 'report'
        ? `The challenges of turn ${submission.turn} are closed.`
        : null
    case 'muster':
      if (isGlorySubmission(submission)) return submission.turn < turn ? `Turn ${submission.turn} has ended.` : null
      return campaign.battles[submission.battle]?.status === 'planned' ? null : 'That battle is no longer to be played.'
    case 'report':
      return getStaleReportReason(campaign, submission)
    case 'answer':
      return Object.hasOwn(campaign.prompts, submission.prompt) ? null : 'That roll or choice has been settled.'
    default:
      return null
  }
}

/** Of two with the same subject and `createdAt`, the one that arrived later wins. */
function hasNewerSubmission(submission: Submission, pending: readonly Submission[]): boolean {
  const subject = getSubmissionSubject(submission)
  if (subject === '') return false
  const index = pending.indexOf(submission)
  const isNewer = (other: Submission, otherIndex: number): boolean =>
    getSubmissionSubject(other) === subject && (other.createdAt - submission.createdAt || otherIndex - index) > 0
  return pending.some(isNewer)
}

function isReplaced(campaign: Campaign, submission: Submission, pending: readonly Submission[]): boolean {
  const subject = getSubmissionSubject(submission)
  if (subject === '') return false
  return (
    hasNewerSubmission(submission, pending) ||
    Object.values(campaign.submissions.accepted).some(
      (record) => record.subject === subject && record.createdAt > submission.createdAt,
    )
  )
}

/** The waiting entries from devices that a newer one from a device replaces. The master need not see them. */
export function getWithdrawnEntries(campaign: Campaign, entries: readonly InboxEntry[]): InboxEntry[] {
  const deviceEntries = getPendingEntries(campaign, entries).filter(({ isPasted }) => !isPasted)
  const pending = deviceEntries.map(({ submission }) => submission)
  return deviceEntries.filter(({ submission }) => hasNewerSubmission(submission, pending))
}

function isRepeated(submission: Submission, pending: readonly Submission[]): boolean {
  if (getSubmissionSubject(submission) !== '') return false
  const serializeContent = (value: Submission): string => JSON.stringify({ ...value, id: '', createdAt: 0 })
  return pending
    .slice(0, pending.indexOf(submission))
    .filter(({ player, kind }) => player === submission.player && kind === submission.kind)
    .some((other) => serializeContent(other) === serializeContent(submission))
}

/** The verdict on `submission` alone, or null if it is current. */
function findTimingVerdict(campaign: Campaign, submission: Submission, pending: readonly Submission[]): Verdict | null {
  const staleReason = getStaleReason(campaign, submission)
  if (staleReason) return { status: 'stale', reason: staleReason }
  if (isReplaced(campaign, submission, pending)) return { status: 'replaced', reason: 'A newer one replaces it.' }
  if (submission.turn > campaign.turn) return { status: 'early', reason: `It is for turn ${submission.turn}.` }
  return isRepeated(submission, pending) ? { status: 'repeated', reason: 'It is the same as an earlier one.' } : null
}

/** Halves of an arranged game may give different dates, so the date separates games only where a player reports two. */
function groupReports(campaign: Campaign, reports: readonly Report[]): Report[][] {
  const getGameKey = (report: Report): string =>
    `${findReportedBattle(campaign, report)?.id ?? getSidesKey(report.sides)}/${report.game}`
  const hasRepeatedPlayer = (group: Report[]): boolean => new Set(group.map(({ player }) => player)).size < group.length
  const splitGroup = (group: Report[], getKey: (report: Report) => unknown): Report[][] =>
    hasRepeatedPlayer(group) ? [...Map.groupBy(group, getKey).values()] : [group]
  return [...Map.groupBy(reports, getGameKey).values()]
    .flatMap((group) => splitGroup(group, ({ arranged }) => arranged?.date))
    .flatMap((group) => splitGroup(group, ({ id }) => id))
}

function findReportVerdict(campaign: Campaign, reports: Report[], missingPlayers: PlayerId[]): Verdict | null {
  const disagreements = catchRefusal(() => getDisagreements(reports))
  if (disagreements instanceof ValidationError) return { status: 'illegal', reason: disagreements.message }
  if (disagreements.length > 0) return { status: 'disputed', reason: `They differ on ${formatList(disagreements)}.` }
  if (missingPlayers.length === 0) return null
  for (const report of reports) {
    const { error } = previewSubmission(campaign, { ...report, answers: [] })
    if (error !== null) return { status: 'illegal', reason: error }
  }
  const names = missingPlayers.map((player) => formatSender(campaign, player))
  return { status: 'incomplete', reason: `Waiting for ${formatList(names)}.` }
}

function reviewGroup(
  campaign: Campaign,
  submissions: InboxItem['submissions'],
  timingVerdict: Verdict | null,
  sealsOrders: boolean,
): Omit<InboxItem, 'submissions' | 'hasPasted' | 'title'> {
  const [first] = submissions
  const reports = submissions.filter((submission) => submission.kind === 'report')
  const missingPlayers = (reports[0]?.sides.flat() ?? []).filter((id) => !reports.some(({ player }) => player === id))
  const verdict = timingVerdict ?? (reports.length > 0 ? findReportVerdict(campaign, reports, missingPlayers) : null)
  const canBeOverridden = reports.length === 0 && (verdict?.status === 'repeated' || verdict?.status === 'replaced')
  if (verdict && !canBeOverridden) return { ...verdict, summary: null, missingPlayers }
  const acceptance = catchRefusal(() => buildAcceptance(campaign, submissions, { sealsOrders }))
  if (!(acceptance instanceof ValidationError)) {
    const summary = summarizeAcceptance(first, acceptance, sealsOrders)
    return { status: 'ready', reason: null, ...verdict, summary, missingPlayers }
  }
  // The reducer's message names the destination.
  const reason = first.kind === 'orders' && sealsOrders ? 'One of the sealed orders is not legal.' : acceptance.message
  return { status: 'illegal', reason, ...verdict, summary: null, missingPlayers }
}

/** A phone builds on its pending submissions, so one may become legal only when the sender's earlier ones are accepted. */
function findDependencyVerdict(
  campaign: Campaign,
  submission: Submission,
  current: readonly Submission[],
): Verdict | null {
  const { kind, player, createdAt } = submission
  if (kind !== 'purchase' && kind !== 'roster' && kind !== 'lore' && kind !== 'muster') return null
  const earlier = current
    .filter((other) => other.player === player && other.createdAt < createdAt && other.kind !== 'orders')
    .sort((a, b) => a.createdAt - b.createdAt)
  if (earlier.length === 0 || previewSubmission(projectSubmissions(campaign, earlier), submission).error !== null)
    return null
  return { status: 'early', reason: `Accept what ${formatSender(campaign, player)} sent before this first.` }
}

/** Checks each pending entry against `campaign`. Items are in order of arrival. */
export function reviewInbox(campaign: Campaign, entries: readonly InboxEntry[], sealsOrders: boolean): InboxItem[] {
  const pendingEntries = getPendingEntries(campaign, entries)
  const pending = pendingEntries.map(({ submission }) => submission)
  const verdicts = new Map(pending.map((submission) => [submission, findTimingVerdict(campaign, submission, pending)]))
  const current = pending.filter((submission) => !verdicts.get(submission))
  const currentReports = current.filter((submission) => submission.kind === 'report')
  const reportGroups: Submission[][] = groupReports(campaign, currentReports)
  return pending.flatMap((submission) => {
    const [first = submission, ...others] = reportGroups.find((group) => group.includes(submission)) ?? []
    if (first !== submission) return []
    const submissions: InboxItem['submissions'] = [first, ...others]
    const review = reviewGroup(campaign, submissions, verdicts.get(first) ?? null, sealsOrders)
    return {
      submissions,
      hasPasted: pendingEntries.some((entry) => entry.isPasted && submissions.includes(entry.submission)),
      title: formatSubmissionTitle(campaign, first),
      ...review,
      ...(review.status === 'illegal' && findDependencyVerdict(campaign, first, current)),
    }
  })
}
