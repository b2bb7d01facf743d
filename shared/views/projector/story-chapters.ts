import type { History } from '../../history/history'
import { createViewAtEntry, createTurnView } from '../public/public-view'
import type { PublicView } from '../public/types'

/** The view for "The story so far". `chapter` 0 is the end of set-up, and `chapter` n is the end of turn n. */
export function createChapterView(history: History, chapter: number): PublicView {
  if (chapter > 0) return createTurnView(history, chapter)
  return createViewAtEntry(history, history.entries.findLastIndex((entry) => entry.phase === 'setup') + 1)
}
