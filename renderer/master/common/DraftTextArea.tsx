import { useState, type ComponentProps, type ReactElement } from 'react'
import { Button } from '@renderer/ui/Button'
import { Row, Stack } from '@renderer/ui/Layout'
import { showNotice } from '@renderer/ui/notices'
import { MutedText } from '@renderer/ui/Text'
import { TextArea } from '@renderer/ui/TextField'
import { useTextDraft } from '../state/drafts'

interface Props extends Omit<ComponentProps<typeof TextArea>, 'onChange' | 'draftState' | 'onRevert'> {
  /** The `field` option of `useDraft`. */
  draftField: string
  onCommit(text: string): unknown
}

function DraftEditor({ draftField, className, ...props }: Props): ReactElement {
  const draft = useTextDraft(draftField, props.value)
  const [isEditing, setIsEditing] = useState(false)

  function setText(text: string | null): void {
    setIsEditing(text !== null)
    draft.setValue(text ?? props.value)
  }

  function offerRestore(text: string): void {
    showNotice('Your typing was discarded.', 'plain', { label: 'Restore', run: () => draft.setValue(text) })
  }

  return (
    <Stack gap={6} className={className}>
      <TextArea {...props} draftState={[draft.hasDraft ? draft.value : null, setText]} onRevert={offerRestore} />
      {draft.hasDraft && !isEditing && (
        <Row gap={6} wrap>
          <MutedText small>This draft is not in the campaign yet.</MutedText>
          <Button size="small" onPress={() => props.onCommit(draft.value) !== false && draft.discard()}>
            Save draft
          </Button>
          {/* Taking the focus would blur the field, which commits it. */}
          <Button size="small" variant="quiet" preventFocusOnPress onPress={draft.discard}>
            Discard draft
          </Button>
        </Row>
      )}
    </Stack>
  )
}

/** A text area that commits on blur, stores its uncommitted text, and marks a restored draft as not yet saved. */
export function DraftTextArea(props: Props): ReactElement {
  return <DraftEditor key={props.draftField} {...props} />
}
