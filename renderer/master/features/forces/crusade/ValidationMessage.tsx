import { Gavel } from 'lucide-react'
import { useState, type ReactElement, type ReactNode } from 'react'
import { createDecree, type PlainCommand } from '@shared/game/commands'
import type { Campaign } from '@shared/model/campaign'
import { Button } from '@renderer/ui/Button'
import { Callout } from '@renderer/ui/Text'
import { DecreeDialog } from '../../decrees/DecreeDialog'
import { getCurrentHistory } from '../../../state/store'
import { CommandDialog, useCommandError } from '../../../common/commands'

interface Props {
  command: PlainCommand | null
  /** Called after the command is applied by decree. */
  onDone?(): void
}

/** Shows the validation error of `command`, and a decree button if a decree can override it. */
export function CommandErrorCallout({ command, onDone }: Props): ReactElement | null {
  const reason = useCommandError(command)
  const isDecreeRejected = useCommandError(command && reason ? createDecree('trial', command) : null) !== null
  const [pendingOverride, setPendingOverride] = useState<{ command: PlainCommand; before: Campaign } | null>(null)
  if (pendingOverride) {
    const closeDialog = (): void => {
      setPendingOverride(null)
      if (getCurrentHistory().campaign !== pendingOverride.before) onDone?.()
    }
    return <DecreeDialog title="Overrule by decree" command={pendingOverride.command} onClose={closeDialog} />
  }
  if (!command || !reason) return null
  const action = !isDecreeRejected && (
    <Button
      size="small"
      icon={Gavel}
      onPress={() => setPendingOverride({ command, before: getCurrentHistory().campaign })}
    >
      Overrule…
    </Button>
  )
  return (
    <div role="alert">
      <Callout tone="bad" action={action}>
        {reason}
      </Callout>
    </div>
  )
}

interface DialogProps {
  title: string
  confirm: string
  size?: 'small' | 'medium'
  /** A string is the error message of an incomplete form. */
  command: PlainCommand | string
  onClose(): void
  draft?: { discard(): void }
  children: ReactNode
}

/** A form dialog that validates its command on every change. */
export function ValidatedCommandDialog({ children, ...props }: DialogProps): ReactElement {
  function discardAndClose(): void {
    props.draft?.discard()
    props.onClose()
  }
  return (
    <CommandDialog {...props}>
      {children}
      <CommandErrorCallout
        command={typeof props.command === 'string' ? null : props.command}
        onDone={discardAndClose}
      />
    </CommandDialog>
  )
}
