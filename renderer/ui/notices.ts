import { create } from 'zustand'

export type NoticeTone = 'plain' | 'good' | 'bad'

export interface Notice {
  id: number
  text: string
  tone: NoticeTone
  action?: { label: string; run(): void }
}

const MAX_VISIBLE_NOTICES = 3
let lastId = 0

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }))

/** Shows a toast. Use the `bad` tone for errors. */
export function showNotice(text: string, tone: NoticeTone = 'plain', action?: Notice['action']): void {
  const notice = { id: ++lastId, text, tone, action }
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((other) => other.text !== text), notice].slice(-MAX_VISIBLE_NOTICES),
  }))
}

export function dismissNotice(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }))
}
