import type { NativeMenuAction } from '@shared/ipc/actions'
import { useUpgradeProgress } from './upgrade'

const handlers = new Map<NativeMenuAction, (() => unknown)[]>()
let muted = false

/** Handles a native menu item or its shortcut. The newest handler takes precedence until it is removed. */
export function registerActionHandler(action: NativeMenuAction, handler: () => unknown): () => void {
  handlers.set(action, [...(handlers.get(action) ?? []), handler])
  return () => void handlers.set(action, handlers.get(action)?.filter((other) => other !== handler) ?? [])
}

/** Ignores menu actions and dropped files, as in presentation mode. Returns a function that unmutes them. */
export function muteActions(): () => void {
  muted = true
  return () => void (muted = false)
}

export function areActionsMuted(): boolean {
  return muted
}

/** A text field commits when it loses focus. Call this before anything that reads its value or unmounts it. */
export function commitFocusedField(): void {
  if (hasUncommittedInput() && document.activeElement instanceof HTMLElement) document.activeElement.blur()
}

export function runAction(action: NativeMenuAction): void {
  if (muted || useUpgradeProgress.getState().upgrade) return
  if (action === 'undo' || action === 'redo') {
    if (hasUncommittedInput()) return void document.execCommand(action)
  } else commitFocusedField()
  handlers.get(action)?.at(-1)?.()
}

/** Undo and redo have two shortcuts each, but a menu item can have only one accelerator. */
export function handleUndoKeys(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented || hasUncommittedInput()) return
  const key = event.key.toLowerCase()
  if (key !== 'z' && key !== 'y') return
  event.preventDefault()
  runAction(key === 'y' || event.shiftKey ? 'redo' : 'undo')
}

/** A field is marked idle when it has no uncommitted text. */
function hasUncommittedInput(): boolean {
  return document.activeElement?.matches(':read-write:not([data-idle])') ?? false
}
