import { formatSubmissionMessage } from '@shared/formats/submission/message'
import type { PlayerId } from '@shared/model/schemas'
import type { PlayerView } from '@shared/views/player/player-view'
import type { PublicView } from '@shared/views/public/types'
import { markAsSent, type OutboxItem } from '../state/outbox'
import { useStorage } from '../state/storage'
import { getPlayerStorageKey, useDevice } from '../state/store'

/** The JSON in an exported page's `#page-data`. */
export interface PageData {
  view: PlayerView
  /** Null if the reported turn is the current one. */
  report: PublicView | null
}

export function loadPageData({ view, report }: PageData): void {
  const storedId = useStorage.getState().entries[getPlayerStorageKey(view)] as PlayerId | undefined
  const player = view.rulesState.players[storedId ?? '']
  useDevice.setState({ transport: 'exported', view, report, player: player?.hasLeft === false ? player.id : null })
}

export function formatMessages(items: readonly OutboxItem[]): string {
  const { view } = useDevice.getState()
  return view ? items.map(({ submission }) => formatSubmissionMessage(view, submission)).join('\n\n') : ''
}

/** `navigator.clipboard` exists only in a secure context. Call this during a click. */
function copyText(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true })
  field.style.cssText = 'position:fixed;top:0;opacity:0'
  document.body.append(field)
  field.select()
  field.setSelectionRange(0, text.length)
  const wasCopied = document.execCommand('copy')
  field.remove()
  focused?.focus()
  return wasCopied
}

/** Returns false if the browser refused. */
export function copyMessages(items: readonly OutboxItem[]): boolean {
  const wasCopied = copyText(formatMessages(items))
  if (wasCopied) for (const item of items) markAsSent(item)
  return wasCopied
}
