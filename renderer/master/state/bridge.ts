import { showNotice } from '@renderer/ui/notices'
import { throwValidationError, ValidationError } from '@shared/util/errors'
import type { IpcCallName, IpcPayload, IpcResults } from '@shared/ipc/contract'

type CallArguments<Name extends IpcCallName> = IpcPayload<Name> extends undefined ? [] : [IpcPayload<Name>]

/** Calls main over IPC. Throws a `ValidationError` if main rejects the call. */
export async function callMain<Name extends IpcCallName>(
  name: Name,
  ...[payload]: CallArguments<Name>
): Promise<IpcResults[Name]> {
  const reply = await window.hexmarshal.call(name, payload as IpcPayload<Name>)
  return 'refusal' in reply ? throwValidationError(reply.refusal) : reply.value
}

/** Like `callMain`, but shows the error and returns null. */
export function tryCallMain<Name extends IpcCallName>(
  name: Name,
  ...payload: CallArguments<Name>
): Promise<IpcResults[Name] | null> {
  return callMain(name, ...payload).catch(showError)
}

/** Shows `error` as a notice, and logs it unless it is a `ValidationError`. */
export function showError(error: unknown): null {
  if (!(error instanceof ValidationError)) logError(error)
  showNotice(error instanceof ValidationError ? error.message : 'Something went wrong, and nothing was changed.', 'bad')
  return null
}

export function logError(error: unknown): void {
  const text = (error instanceof Error && error.stack) || String(error)
  void window.hexmarshal.call('log', text.slice(0, 10_000))
}
