import type { SceneContent } from './projector-state'

const MINIMUM_CHAPTER_MS = 7000
/** About 170 words a minute. */
const MS_PER_CHARACTER = 60

/** A chapter's duration in milliseconds, divided among its pages. */
export function getChapterDuration({ chapter, story, results }: Extract<SceneContent, { kind: 'story' }>): number {
  if (chapter === 0) return MINIMUM_CHAPTER_MS / 2
  return Math.max(MINIMUM_CHAPTER_MS, [story, ...results].join('').length * MS_PER_CHARACTER)
}
