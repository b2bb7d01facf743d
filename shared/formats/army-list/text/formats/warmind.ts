import type { TextLine } from '../lines'
import type { TextFormat } from '../format'

const ATTACHMENT_PREFIX = /^[└├↳] ?(leads|supports|led by|supported by): ?/i

/** `Name ×10 (160 pts)`, with a bodyguard under its leader as `└ Leads:`. */
export const warmindFormat: TextFormat = {
  name: 'Warmind',
  matches: (lines) => lines.some(({ text }) => ATTACHMENT_PREFIX.test(text) || /^built with warmind/i.test(text)),
  normalizeLines(lines) {
    const normalized: TextLine[] = []
    let lastUnit: TextLine | undefined
    for (const line of lines) {
      const [prefix, relation = ''] = ATTACHMENT_PREFIX.exec(line.text) ?? []
      const copy: TextLine = { ...line, text: line.text.slice(prefix?.length) }
      if (prefix && line.kind === 'priced') {
        const isBodyguard = !/ by$/i.test(relation)
        copy.role = isBodyguard ? 'bodyguard' : 'leader'
        if (lastUnit && isBodyguard) lastUnit.role ??= 'leader'
      }
      if (line.kind === 'priced') lastUnit = copy
      normalized.push(copy)
    }
    return normalized
  },
  countModels: () => ({ count: 1, guessed: false }),
}
