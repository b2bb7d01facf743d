import type { ReactElement } from 'react'
import { noteSchema } from '@shared/model/schemas'
import { dispatchCommands, useCampaign } from '../../state/store'
import { DraftTextArea } from '../../common/DraftTextArea'

/** `about` is a hex, a player, or `campaign`. */
export function PrivateNote({ about }: { about: string }): ReactElement {
  return (
    <DraftTextArea
      draftField={`note/${about}`}
      label="Private notes"
      placeholder="Never shown on the projector or in a report."
      rows={3}
      value={useCampaign().notes[about] ?? ''}
      schema={noteSchema}
      onCommit={(text) => dispatchCommands({ type: 'setNote', about, text })}
    />
  )
}
