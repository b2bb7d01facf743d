import { PenLine } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { noteSchema } from '@shared/model/schemas'
import type { PublicView } from '@shared/views/public/types'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { TextArea } from '@renderer/ui/TextField'
import { useTextDraft } from '../../state/drafts'
import { dispatchCommands } from '../../state/store'

export function StoryButton({ view }: { view: PublicView }): ReactElement {
  const [isOpen, setIsOpen] = useState(false)
  const draft = useTextDraft(`turn-story/${view.turn}`, view.story)

  function discardAndClose(): void {
    draft.discard()
    setIsOpen(false)
  }

  return (
    <>
      <Button icon={PenLine} onPress={() => setIsOpen(true)}>
        {draft.hasDraft ? 'Finish the story' : view.story === '' ? 'Write the story' : 'Edit the story'}
      </Button>
      {isOpen && (
        <Dialog
          title={`The story of turn ${view.turn}`}
          size="medium"
          onClose={() => setIsOpen(false)}
          onSubmit={() =>
            dispatchCommands({ type: 'setTurnStory', turn: view.turn, story: draft.value }) && discardAndClose()
          }
          footer={
            <>
              <Button onPress={discardAndClose}>Cancel</Button>
              <Button variant="primary" type="submit">
                Save the story
              </Button>
            </>
          }
        >
          <TextArea
            label="Story"
            hint="It opens the turn report. Leave an empty line between paragraphs. Markdown works: **bold**, *italic*, lists and quotes."
            rows={12}
            autoFocus
            schema={noteSchema}
            value={draft.value}
            onChange={draft.setValue}
          />
        </Dialog>
      )}
    </>
  )
}
