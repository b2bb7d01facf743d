import type { ReactElement } from 'react'
import type { InboxItem } from '@shared/formats/submission/review'
import { formatSender } from '@shared/formats/submission/summary'
import { labelSchema } from '@shared/model/schemas'
import { formatList } from '@shared/util/text-format'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { TextField } from '@renderer/ui/TextField'
import { useTextDraft } from '../../state/drafts'
import { returnSubmissions } from '../../state/inbox'
import { useCampaign } from '../../state/store'

export interface InboxDialogProps extends Pick<InboxItem, 'submissions' | 'reason'> {
  onClose(): void
}

export function ReturnDialog({ submissions, reason, onClose }: InboxDialogProps): ReactElement {
  const campaign = useCampaign()
  const note = useTextDraft(`return-note/${submissions[0].id}`, reason ?? '')
  const error = labelSchema.safeParse(note.value).success ? null : 'A note can have at most 200 characters.'
  function discardAndClose(): void {
    note.discard()
    onClose()
  }
  function submitNote(): void {
    if (error) return
    void returnSubmissions(submissions, note.value.trim())
    discardAndClose()
  }
  const footer = (
    <>
      <Button onPress={discardAndClose}>Cancel</Button>
      <Button variant="primary" type="submit" disabledReason={error}>
        Return
      </Button>
    </>
  )
  const names = formatList(submissions.map(({ player }) => formatSender(campaign, player)))
  return (
    <Dialog title={`Return to ${names}`} onClose={onClose} onSubmit={submitNote} footer={footer}>
      <TextField
        label="Note"
        hint="A connected phone shows it. For a pasted message, tell the player yourself."
        autoFocus
        error={error}
        value={note.value}
        onChange={note.setValue}
      />
    </Dialog>
  )
}
