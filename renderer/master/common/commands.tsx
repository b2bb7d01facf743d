import { useMemo, type ComponentProps, type ReactElement, type ReactNode } from 'react'
import type { Command } from '@shared/game/commands'
import { getCommandError } from '@shared/game/reducer'
import type { Campaign } from '@shared/model/campaign'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import type { MenuAction } from '@renderer/ui/Menu'
import { showNotice } from '@renderer/ui/notices'
import { showError } from '../state/bridge'
import { getCurrentHistory, dispatchCommands, useCampaign } from '../state/store'

type Commands = Command | Command[]

/** The reducer's validation error for `commands`, memoised on the campaign and the commands. */
export function useCommandError(commands: Commands | null): string | null {
  const campaign = useCampaign()
  const json = JSON.stringify(commands)
  return useMemo(
    () => (json === 'null' ? null : getCommandError(campaign, JSON.parse(json) as Commands)),
    [campaign, json],
  )
}

interface ButtonProps extends ComponentProps<typeof Button> {
  command: Commands
  onDone?(): void
}

/** Dispatches `command`. Disabled, with the validation error as its reason, while the command is invalid. */
export function CommandButton({ command, onDone, ...rest }: ButtonProps): ReactElement {
  return (
    <Button
      {...rest}
      disabledReason={useCommandError(command)}
      onPress={() => dispatchCommands(command) && onDone?.()}
    />
  )
}

export function createCommandAction(campaign: Campaign, label: string, command: Commands, detail?: string): MenuAction {
  return {
    label,
    detail,
    disabledReason: getCommandError(campaign, command),
    onAction: () => dispatchCommands(command),
  }
}

/** Builds a batch from the current campaign and dispatches it as one undo step. */
export function dispatchCommandBatch(
  buildCommands: (campaign: Campaign) => Command[],
  label: string,
  emptyMessage = 'There is nothing left to do.',
): void {
  try {
    const commands = buildCommands(getCurrentHistory().campaign)
    if (commands.length > 0) dispatchCommands(commands, label)
    else showNotice(emptyMessage)
  } catch (error) {
    showError(error)
  }
}

interface DialogProps extends Pick<ComponentProps<typeof Dialog>, 'title' | 'size' | 'onClose'> {
  /** The label of the submit button. */
  confirm: string
  /** A string is the error message of an incomplete form. */
  command: Commands | string
  onDone?(): void
  /** Discarded on success and on Cancel, but kept on Escape. */
  draft?: { discard(): void }
  children: ReactNode
}

/** A form dialog that dispatches `command`, and stays open if validation fails. */
export function CommandDialog({ confirm, command, onDone, draft, children, ...dialog }: DialogProps): ReactElement {
  function discardAndClose(): void {
    draft?.discard()
    dialog.onClose()
  }
  function submitCommand(): void {
    if (typeof command === 'string') return showNotice(command, 'bad')
    if (!dispatchCommands(command)) return
    discardAndClose()
    onDone?.()
  }
  const footer = (
    <>
      <Button onPress={discardAndClose}>Cancel</Button>
      <Button variant="primary" type="submit" disabledReason={typeof command === 'string' ? command : null}>
        {confirm}
      </Button>
    </>
  )
  return (
    <Dialog {...dialog} onSubmit={submitCommand} footer={footer}>
      {children}
    </Dialog>
  )
}
