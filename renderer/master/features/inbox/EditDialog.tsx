import { useState, type ReactElement } from 'react'
import { buildAcceptance } from '@shared/formats/submission/acceptance'
import { editSubmission, getEditableParts, getEditableText } from '@shared/formats/submission/edit'
import type { Submission } from '@shared/formats/submission/schema'
import { formatSubmissionTitle } from '@shared/formats/submission/summary'
import { catchRefusal } from '@shared/history/correction/edits'
import { ValidationError } from '@shared/util/errors'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { Callout, MutedText } from '@renderer/ui/Text'
import { TextArea } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import { useTextDraft } from '../../state/drafts'
import { useCampaign } from '../../state/store'
import { acceptSubmissions } from './inbox-actions'
import type { InboxDialogProps } from './ReturnDialog'

export function canEditSubmission(submission: Submission, isSealed: boolean): boolean {
  if (submission.kind === 'orders') return !isSealed && submission.orders.length > 1
  if (submission.kind === 'muster' && submission.units) return true
  return 'actions' in submission ? submission.actions.length > 1 : getEditableText(submission) !== null
}

/** Omits parts of a submission, or rewrites its text, and then accepts it. */
export function EditDialog({ submissions: [submission], onClose }: InboxDialogProps): ReactElement {
  const campaign = useCampaign()
  const parts = getEditableParts(campaign, submission)
  const originalText = getEditableText(submission)
  const text = useTextDraft(`submission-text/${submission.id}`, originalText ?? '')
  const [omittedKeys, setOmittedKeys] = useState<string[]>([])
  const edited = catchRefusal(() => {
    const candidate = editSubmission(submission, { omittedKeys, text: text.value })
    buildAcceptance(campaign, [candidate], { sealsOrders: false })
    return candidate
  })
  const error = edited instanceof ValidationError ? edited.message : null

  function discardAndClose(): void {
    text.discard()
    onClose()
  }
  async function acceptEdited(): Promise<void> {
    if (!(edited instanceof ValidationError) && (await acceptSubmissions([edited]))) discardAndClose()
  }
  const footer = (
    <>
      <Button onPress={discardAndClose}>Cancel</Button>
      <Button variant="primary" disabledReason={error} onPress={() => void acceptEdited()}>
        Accept
      </Button>
    </>
  )
  return (
    <Dialog
      title={`The ${formatSubmissionTitle(campaign, submission)}`}
      size="medium"
      onClose={onClose}
      footer={footer}
    >
      {parts.length > 0 && <MutedText>Untick what you do not accept.</MutedText>}
      {parts.map(({ key, label }) => (
        <Checkbox
          key={key}
          label={label}
          value={!omittedKeys.includes(key)}
          onChange={(isKept) =>
            setOmittedKeys(isKept ? omittedKeys.filter((other) => other !== key) : [...omittedKeys, key])
          }
        />
      ))}
      {originalText !== null && (
        <TextArea label="Text" rows={8} autoFocus value={text.value} onChange={text.setValue} />
      )}
      {error && <Callout tone="bad">{error}</Callout>}
    </Dialog>
  )
}
