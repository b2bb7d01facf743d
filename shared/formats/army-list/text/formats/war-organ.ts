import type { TextFormat } from '../format'
import { guessModels, sumCounts } from '../models'

/** `Name [N points]` over `• 9 Models with wargear`. A count with no "with" is wargear's. */
export const warOrganFormat: TextFormat = {
  name: 'WarOrgan',
  matches: (lines) =>
    lines.some(({ text }) => /^created with warorgan/i.test(text)) ||
    (lines.some(({ text }) => /\[[\d,]+ points\]$/i.test(text)) &&
      !lines.some(({ text, bulleted }) => bulleted && /^\d+x /i.test(text)) &&
      lines.some(({ bulleted, text }) => bulleted && !/[[(]\d+ p\w+[)\]]$/i.test(text))),
  countModels({ line, details }) {
    const counted = details.filter(({ count }) => count !== null)
    // "2 Cannons and Hull with ram" lists wargear before its "with".
    const modelLines = counted.filter(({ item }) => /^(?:(?! and )[^,])+? with /i.test(item))
    return modelLines.length > 0 ? { count: sumCounts(modelLines), guessed: false } : guessModels(line.name, counted)
  },
  positionalHeadings: true,
}
