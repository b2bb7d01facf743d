import { splitTextLines, normalizeText } from '../../input/text'
import { findPoints } from '../points'

/** A non-empty line without its quote marks, chat prefix, emphasis and bullet. */
export interface TextLine {
  /** 1-based. */
  lineNumber: number
  text: string
  bulleted: boolean
  /** Indentation, plus the nesting that the bullet's shape implies. */
  depth: number
  /** Set by a format that marks attachment outside the unit's own lines. */
  role?: 'leader' | 'bodyguard'
  /** Set by a format that names the unit outside its own line. */
  customName?: string
  /** Set by a format on a priced line that must be reported and not read as a unit. */
  ambiguous?: boolean
}

const BULLET = /^(?:[•◦▪▫●○‣⁃·]|[-–—*o](?= )|(?:\. )+) ?/
const TIMESTAMP = String.raw`(?:[\d./-]{6,10},? (?:à )?)?\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?(?:, [\d./-]{6,10})?`
const CHAT_PREFIX = new RegExp(String.raw`^(?:\[${TIMESTAMP}\]|${TIMESTAMP}(?: -)?) (?:<[^>]{1,40}>|[^:]{1,40}:) `, 'i')

export function splitLines(text: string): TextLine[] {
  return splitTextLines(normalizeText(text)).flatMap((rawLine, index) => {
    const indented = rawLine
      .replace(/^(?:> ?)+/, '')
      .replace(CHAT_PREFIX, '')
      .replaceAll('\t', '    ')
    const content = removeEmphasis(indented.normalize()).replace(/ +/g, ' ').trim()
    if (!/[\p{L}\p{N}]/u.test(content)) return []
    const bullet = BULLET.exec(content)?.[0] ?? ''
    // A hollow bullet or a second dot is one level deeper even where pasting lost the indentation.
    const bulletDepth = /[◦○▫o]/.test(bullet) ? 1 : bullet.length > 2 ? bullet.length : 0
    return {
      lineNumber: index + 1,
      text: content.slice(bullet.length),
      bulleted: bullet !== '',
      depth: indented.length - indented.trimStart().length + bulletDepth,
    }
  })
}

const BRACKETED_AMOUNT = /\((\d[\d,. ]{0,5}\d) ?(?!power|model)\p{L}{3,12}\)$/iu

/** Where no line has a known word for points, `Name (95 word)` above a counted bullet is a price in another language. */
export function translatePointsUnit(lines: readonly TextLine[]): readonly TextLine[] {
  const hasAmount = (line: TextLine): boolean => !line.bulleted && BRACKETED_AMOUNT.test(line.text)
  const hasAppLayout = lines.some((line, index) => {
    const next = lines[index + 1]
    return hasAmount(line) && next?.bulleted && /^\d+x /.test(next.text)
  })
  if (!hasAppLayout || lines.some(({ text }) => findPoints(text) !== null)) return lines
  return lines.map((line) =>
    hasAmount(line) ? { ...line, text: line.text.replace(BRACKETED_AMOUNT, '($1 points)') } : line,
  )
}

/** Removes Markdown's and chat apps' bold, italic and code marks. */
export function removeEmphasis(text: string): string {
  return text.replace(/`|\*\*|__/g, '').replace(/(?<!\w)([*_])(?! )([^*_]{1,200})(?<! )\1(?!\w)/g, '$2')
}
