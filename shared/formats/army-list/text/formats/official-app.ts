import type { TextFormat } from '../format'
import { countNestedModels } from '../models'

/** The Warhammer 40,000 app in any language, and the builders that copy it: `Name (95 Points)` over `• 1x` bullets. */
export const officialAppFormat: TextFormat = {
  name: 'Warhammer 40,000 app',
  matches: (lines) =>
    lines.some((line, index) => {
      const next = lines[index + 1]
      return line.kind === 'priced' && /\)\*?$/.test(line.text) && next?.kind === 'detail' && next.bulleted
    }) &&
    lines.some(
      (line) => line.kind === 'detail' && line.bulleted && line.count !== null && !/\d ?p\w+\)$/i.test(line.text),
    ),
  countModels: countNestedModels,
  positionalHeadings: true,
}
