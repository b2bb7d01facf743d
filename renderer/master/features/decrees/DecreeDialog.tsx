import type { ReactElement, ReactNode } from 'react'
import { createDecree, type PlainCommand } from '@shared/game/commands'
import { noteSchema } from '@shared/model/schemas'
import { Callout, MutedText } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { useTextDraft } from '../../state/drafts'
import { CommandDialog, useCommandError } from '../../common/commands'

interface Props {
  title: string
  /** A string is the error message of an incomplete form. */
  command: PlainCommand | string
  onClose(): void
  /** Fields above the reason. */
  children?: ReactNode
}

/** Asks for an optional reason, and dispatches `command` as a decree. */
export function DecreeDialog({ title, command, onClose, children }: Props): ReactElement {
  const reasonDraft = useTextDraft(`decree-reason/${title}`)
  const { value: reason, setValue: setReason } = reasonDraft
  const commandError = useCommandError(typeof command === 'string' ? null : createDecree('', command))
  return (
    <CommandDialog
      title={title}
      confirm="Issue the decree"
      draft={reasonDraft}
      command={typeof command === 'string' ? command : (commandError ?? createDecree(reason, command))}
      onClose={onClose}
    >
      <MutedText>
        A decree overrules the rules. Players see it, with any reason you give, in the history and the turn report.
      </MutedText>
      {children}
      {commandError && <Callout tone="bad">{commandError}</Callout>}
      <TextField
        label="Reason"
        placeholder="Optional"
        value={reason}
        schema={noteSchema}
        onChange={setReason}
        autoFocus={!children}
      />
    </CommandDialog>
  )
}
