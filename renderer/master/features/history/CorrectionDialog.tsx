import { FastForward, Gavel } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { History } from '@shared/history/history'
import { requireValue } from '@shared/util/errors'
import type { Correction } from '@shared/history/correction/correct'
import type { Edit } from '@shared/history/correction/edits'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { Stack } from '@renderer/ui/Layout'
import { showNotice } from '@renderer/ui/notices'
import { Callout, MutedText } from '@renderer/ui/Text'
import { commitChange } from '../../state/store'
import { AnswerForm } from '../prompts/AnswerForm'
import { CorrectionPreview } from './CorrectionEffects'
import { EntryEditor } from './EditStep'
import { useCorrection } from './useCorrection'

interface Props {
  history: History
  entry: number
  mode: 'correct' | 'strike'
  onClose(): void
}

export function CorrectionDialog({ history, entry, mode, onClose }: Props): ReactElement {
  const [edit, setEdit] = useState<Edit | null>(mode === 'strike' ? { entry } : null)
  const { label, turn } = requireValue(history.entries[entry], 'entry')
  const title = `${mode === 'strike' ? 'Strike out' : 'Correct'} ${label} (turn ${turn})`
  if (edit) return <ReplayDialog {...{ history, edit, title, onClose }} onBack={edit.change && (() => setEdit(null))} />
  return (
    <Dialog title={title} size="large" onClose={onClose}>
      <MutedText>Enter what it should have been. You will see what that changes before anything is saved.</MutedText>
      <EntryEditor history={history} entry={entry} onEdit={setEdit} />
    </Dialog>
  )
}

interface ReplayDialogProps extends Pick<Props, 'history' | 'onClose'> {
  edit: Edit
  title: string
  onBack: (() => void) | undefined
}

function ReplayDialog({ history, edit, title, onClose, onBack }: ReplayDialogProps): ReactElement {
  const { status, reply, rollAll } = useCorrection(history, edit)

  function acceptCorrection({ change }: Correction): void {
    if (!commitChange(change)) return
    onClose()
    showNotice('The history is corrected. Undo takes the whole correction back.', 'good')
  }

  const footer = (
    <>
      {status.kind === 'asking' && (
        <Button variant="quiet" icon={Gavel} onPress={() => reply('waive')}>
          Waive by decree
        </Button>
      )}
      {onBack && <Button onPress={onBack}>Back</Button>}
      <Button onPress={onClose}>Cancel</Button>
      {status.kind === 'ready' && (
        <Button variant="primary" onPress={() => acceptCorrection(status.correction)}>
          Accept the correction
        </Button>
      )}
    </>
  )
  return (
    <Dialog title={title} size="large" onClose={onClose} footer={footer}>
      {status.kind === 'working' && (
        <>
          <MutedText>Playing everything since then again, with the recorded dice…</MutedText>
          <progress aria-label="Playing again" value={status.progress} />
        </>
      )}
      {status.kind === 'refused' && <Callout tone="bad">{status.reason}</Callout>}
      {status.kind === 'ready' && <CorrectionPreview now={history.campaign} correction={status.correction} />}
      {status.kind === 'asking' && (
        <Stack key={status.pendingRequest.prompt.id} role="group" aria-label={status.pendingRequest.question.title}>
          <Callout tone="accent">
            Turn {status.pendingRequest.campaign.turn} now calls for this.{' '}
            {status.pendingRequest.error ?? 'No answer was recorded.'}
          </Callout>
          <strong>{status.pendingRequest.question.title}</strong>
          {status.pendingRequest.question.detail && <MutedText>{status.pendingRequest.question.detail}</MutedText>}
          <AnswerForm {...status.pendingRequest} onAnswer={reply}>
            <Button icon={FastForward} onPress={rollAll}>
              Roll every missing die
            </Button>
          </AnswerForm>
        </Stack>
      )}
    </Dialog>
  )
}
