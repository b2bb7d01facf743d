import { useMemo, type ReactElement } from 'react'
import { BatchBuilder } from '@shared/formats/submission/batch-builder'
import { mergeReports, prepareReportedBattle, type ResultCommand } from '@shared/formats/submission/battle-report'
import { formatSender, formatSubmissionTitle } from '@shared/formats/submission/summary'
import { catchRefusal } from '@shared/history/correction/edits'
import { ValidationError } from '@shared/util/errors'
import { formatList } from '@shared/util/text-format'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { Row } from '@renderer/ui/Layout'
import { Callout, MutedText } from '@renderer/ui/Text'
import { useCampaign } from '../../state/store'
import { ClassicResultForm } from '../battles/ClassicResult'
import { CrusadeResultForm } from '../battles/crusade/CrusadeResult'
import { dispatchAcceptance } from './inbox-actions'
import type { InboxDialogProps } from './ReturnDialog'

/** The master's result form, filled in from the halves that have arrived. */
export function ReportDialog({ submissions, onClose }: InboxDialogProps): ReactElement {
  const campaign = useCampaign()
  const prepared = useMemo(
    () =>
      catchRefusal(() => {
        const reports = submissions.filter((submission) => submission.kind === 'report')
        const batch = new BatchBuilder(campaign)
        const battle = prepareReportedBattle(batch, reports)
        return { campaign: batch.campaign, battle, result: mergeReports(batch.campaign, battle, reports) }
      }),
    [campaign, submissions],
  )
  const title = `The ${formatSubmissionTitle(campaign, submissions[0])}`
  if (prepared instanceof ValidationError) {
    return (
      <Dialog title={title} onClose={onClose}>
        <Callout tone="bad">{prepared.message}</Callout>
      </Dialog>
    )
  }
  function acceptResult(result: ResultCommand): boolean {
    const isAccepted = dispatchAcceptance(submissions, { result })
    if (isAccepted) onClose()
    return isAccepted
  }
  const formProps = { campaign: prepared.campaign, battle: prepared.battle, action: 'Accept', onSubmit: acceptResult }
  const names = formatList(submissions.map(({ player }) => formatSender(campaign, player)))
  return (
    <Dialog title={title} size="full" onClose={onClose}>
      <Row spread>
        {' '}
        <MutedText>
          Filled in as reported by {names}. Their dice and choices are used wherever they still apply.
        </MutedText>
        <Button size="small" onPress={onClose}>
          Back to the inbox
        </Button>
      </Row>
      {prepared.result.type === 'classicResult' ? (
        <ClassicResultForm {...formProps} initial={prepared.result} />
      ) : (
        <CrusadeResultForm {...formProps} initial={prepared.result} />
      )}
    </Dialog>
  )
}
