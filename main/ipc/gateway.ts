import { ValidationError } from '@shared/util/errors'
import {
  IPC_CALL_SCHEMAS,
  type IpcCallName,
  type MainWindowEvents,
  type IpcPayload,
  type IpcReply,
  type IpcResults,
} from '@shared/ipc/contract'
import { ipcMain, type WebContents } from 'electron'
import type { ZodMiniType } from 'zod/mini'
import { describeDiskError } from '../files/disk-errors'
import { logError } from '../platform/log'
import { getPage, getWindow, type Page } from '../windows/pages'

export type Handlers = {
  [Name in IpcCallName]: (payload: IpcPayload<Name>) => IpcResults[Name] | Promise<IpcResults[Name]>
}

/** Handles `channel`, after checking that the sender is `page` and that the payload matches `schema`. */
export function handleIpc<Value>(
  page: Page,
  channel: string,
  schema: ZodMiniType<Value>,
  handler: (payload: Value, sender: WebContents) => unknown,
): void {
  ipcMain.handle(channel, async ({ sender, senderFrame }, payload: unknown): Promise<IpcReply<unknown>> => {
    try {
      if (getPage(sender) !== page || senderFrame !== sender.mainFrame) {
        throw new Error(`${channel} came from the wrong window`)
      }
      return { value: await handler(schema.parse(payload), sender) }
    } catch (error) {
      return { refusal: describeError(error) }
    }
  })
}

export function registerMasterHandlers(handlers: Handlers): void {
  for (const name of Object.keys(IPC_CALL_SCHEMAS) as IpcCallName[]) {
    handleIpc<unknown>(
      'master',
      `master:${name}`,
      IPC_CALL_SCHEMAS[name],
      handlers[name] as (payload: unknown) => unknown,
    )
  }
}

export function sendToMasterWindow<Name extends keyof MainWindowEvents>(
  name: Name,
  payload: MainWindowEvents[Name],
): void {
  getWindow('master')?.webContents.send(`master:${name}`, payload)
}

/** An error as a sentence for the master. Whatever is not a refusal also goes in the log. */
export function describeError(error: unknown): string {
  if (error instanceof ValidationError) return error.message
  void logError(error)
  return (
    describeDiskError(error) ?? 'Something went wrong. Help, “Save the log” gives a file to send with a bug report.'
  )
}
