import { normalizeName } from '@shared/util/text-format'

export interface ManualSection {
  /** The fragment by which the docs link to it, or empty for the start of its page. */
  anchor: string
  title: string
  level: number
  /** Without Markdown's punctuation. */
  plainText: string
}

export interface ManualPage {
  id: string
  title: string
  markdown: string
  sections: ManualSection[]
}

export interface ManualLocation {
  pageId: string
  anchor: string
}

export interface SearchResult {
  page: ManualPage
  section: ManualSection
  excerpt: string
}

const MAX_RESULT_COUNT = 30
const EXCERPT_LENGTH = 180

/** The fragment that GitHub gives to a heading, so that one link works in both. */
export function getAnchor(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')
}

function stripMarkdown(markdown: string): string {
  return markdown
    .replace(/!\[[^\]]*\]\([^)]*\)|[*`]|-{3,}/g, '')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/[\s|]+/g, ' ')
    .trim()
}

export function parseManualPage(id: string, markdown: string): ManualPage {
  const withoutCode = markdown.replace(/^```[^]*?^```/gm, (block) => block.replaceAll('#', ''))
  const sections = withoutCode.split(/^(?=#{1,4} )/m).map((text): ManualSection => {
    const [, marks = '#', heading = '', body = ''] = /^(#+) (.*)([^]*)/.exec(text) ?? []
    const [title, level] = [stripMarkdown(heading), marks.length]
    return { anchor: level === 1 ? '' : getAnchor(title), title, level, plainText: stripMarkdown(body) }
  })
  return { id, title: sections[0]?.title ?? id, markdown, sections }
}

/** Where a link on the page `currentPageId` leads, or null if that is outside the manual. */
export function resolveLink(href: string, currentPageId: string): ManualLocation | null {
  const match = /^(?:([\w-]+)\.md)?(?:#(.*))?$/.exec(href)
  return match && { pageId: match[1] ?? currentPageId, anchor: match[2] ?? '' }
}

/** The sections that hold every word of `query`, those with the words in their title first. */
export function searchManual(pages: readonly ManualPage[], query: string): SearchResult[] {
  const terms = query.split(/\s+/).map(normalizeName).filter(Boolean)
  const matches = pages.flatMap((page) =>
    page.sections.flatMap((section) => {
      const [title, body] = [normalizeName(section.title), normalizeName(section.plainText)]
      const scores = terms.map((term) => (title.includes(term) ? 10 : 0) + Math.min(5, body.split(term).length - 1))
      return scores.includes(0) ? [] : { page, section, score: scores.reduce((total, score) => total + score, 0) }
    }),
  )
  return matches
    .toSorted((left, right) => right.score - left.score)
    .slice(0, MAX_RESULT_COUNT)
    .map(({ page, section }) => ({ page, section, excerpt: getExcerpt(section.plainText, terms) }))
}

function getExcerpt(text: string, terms: readonly string[]): string {
  const sentences = text.split(/(?<=[.:]) /)
  const index = sentences.findIndex((sentence) => terms.some((term) => normalizeName(sentence).includes(term)))
  const excerpt = sentences.slice(Math.max(0, index)).join(' ')
  return excerpt.length > EXCERPT_LENGTH ? `${excerpt.slice(0, EXCERPT_LENGTH).trimEnd()}…` : excerpt
}
