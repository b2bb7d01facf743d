import { Check, ClipboardPaste, Pencil, Reply } from 'lucide-react'
import type { ReactElement } from 'react'
import type { Report } from '@shared/formats/submission/battle-report'
import type { InboxItem, InboxStatus } from '@shared/formats/submission/review'
import { describeHalf, formatReportedOutcome, formatSender } from '@shared/formats/submission/summary'
import { formatCount } from '@shared/util/text-format'
import { Button } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { Card, Grid, Row } from '@renderer/ui/Layout'
import { Tag } from '@renderer/ui/Text'
import { useCampaign } from '../../state/store'
import { canEditSubmission } from './EditDialog'
import { acceptSubmissions, dispatchAcceptance, preferSubmission } from './inbox-actions'
import styles from './inbox.module.css'

export interface InboxDialog extends Pick<InboxItem, 'submissions' | 'reason'> {
  kind: 'edit' | 'report' | 'return'
}

interface Props {
  item: InboxItem
  isSealed: boolean
  onOpenDialog(dialog: InboxDialog): void
}

const STATUS_TAGS: Record<InboxStatus, { label: string; tone: 'plain' | 'accent' | 'good' | 'bad' }> = {
  ready: { label: 'Ready', tone: 'good' },
  incomplete: { label: 'Incomplete', tone: 'accent' },
  disputed: { label: 'They disagree', tone: 'bad' },
  early: { label: 'Early', tone: 'accent' },
  repeated: { label: 'Repeated', tone: 'accent' },
  replaced: { label: 'Replaced', tone: 'plain' },
  stale: { label: 'Too late', tone: 'plain' },
  illegal: { label: 'Not legal now', tone: 'bad' },
}

function LineList({ lines, className }: { lines: readonly string[]; className?: string }): ReactElement | null {
  if (lines.length === 0) return null
  return (
    <ul className={className ?? styles.lines}>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  )
}

function ReportHalf({ item, report, onOpenDialog }: Omit<Props, 'isSealed'> & { report: Report }): ReactElement {
  const campaign = useCampaign()
  const player = campaign.players[report.player]
  const name = formatSender(campaign, report.player)
  const submissions = preferSubmission(item.submissions, report)
  const chooseOutcome = (): void => {
    if (item.missingPlayers.length > 0 || !dispatchAcceptance(submissions))
      onOpenDialog({ kind: 'report', submissions, reason: null })
  }
  return (
    <div role="group" aria-label={`Report from ${name}`} className={styles.half}>
      <Row>
        {player && <Emblem player={player} size={18} />}
        <strong>{name}</strong>
      </Row>
      {item.status !== 'ready' && <p className={styles.outcome}>{formatReportedOutcome(campaign, report)}</p>}
      <LineList lines={describeHalf(campaign, report)} className={styles.facts} />
      {(item.status === 'disputed' || item.status === 'illegal') && item.submissions.length > 1 && (
        <Row className={styles.halfActions}>
          {item.status === 'disputed' && (
            <Button size="small" onPress={chooseOutcome}>
              Use this result
            </Button>
          )}
          <Button
            size="small"
            variant="quiet"
            icon={Reply}
            onPress={() => onOpenDialog({ kind: 'return', submissions: [report], reason: item.reason })}
          >
            Return this half…
          </Button>
        </Row>
      )}
    </div>
  )
}

export function InboxCard({ item, isSealed, onOpenDialog }: Props): ReactElement {
  const { submissions, status, reason, summary, missingPlayers } = item
  const [first] = submissions
  const { players, turn } = useCampaign()
  const sender = players[first.player]
  const reports = submissions.filter((submission) => submission.kind === 'report')
  const isCurrent = status !== 'stale' && status !== 'replaced' && status !== 'early'
  const title = item.title.charAt(0).toUpperCase() + item.title.slice(1)
  const openDialog = (kind: InboxDialog['kind']): void => onOpenDialog({ kind, submissions, reason })
  return (
    <Card role="article" aria-label={title} gap={8}>
      <Row spread wrap>
        <Row wrap>
          {reports.length === 0 && sender && <Emblem player={sender} />}
          <h3 className={styles.title}>{title}</h3>
          {status !== 'ready' && <Tag tone={STATUS_TAGS[status].tone}>{STATUS_TAGS[status].label}</Tag>}
          {first.turn < turn && <Tag>From turn {first.turn}</Tag>}
          {item.hasPasted && <Tag icon={ClipboardPaste}>Pasted</Tag>}
        </Row>
        <Row gap={6}>
          <Button size="small" variant="quiet" icon={Reply} onPress={() => openDialog('return')}>
            Return…
          </Button>
          {isCurrent && (reports.length > 0 || canEditSubmission(first, isSealed)) && (
            <Button size="small" icon={Pencil} onPress={() => openDialog(reports.length > 0 ? 'report' : 'edit')}>
              {missingPlayers.length > 0 ? 'Enter the rest here…' : 'Edit…'}
            </Button>
          )}
          {summary && (
            <Button size="small" icon={Check} onPress={() => void acceptSubmissions(submissions)}>
              {status === 'ready' ? 'Accept' : 'Accept anyway'}
            </Button>
          )}
        </Row>
      </Row>
      {reason && <p className={STATUS_TAGS[status].tone === 'bad' ? styles.problem : undefined}>{reason}</p>}
      <LineList lines={summary?.lines ?? []} />
      {first.kind === 'photo' && (
        <img className={styles.photo} alt={first.caption || title} src={`data:image/jpeg;base64,${first.base64}`} />
      )}
      {reports.length > 0 && (
        <Grid min={240} gap={8}>
          {reports.map((report) => (
            <ReportHalf key={report.id} item={item} report={report} onOpenDialog={onOpenDialog} />
          ))}
        </Grid>
      )}
      <LineList lines={summary?.warnings ?? []} className={styles.warnings} />
      {summary && summary.details.length > summary.lines.length && (
        <details className={styles.details}>
          <summary>All {formatCount(summary.details.length, 'effect')}</summary>
          <LineList lines={summary.details} />
        </details>
      )}
    </Card>
  )
}
