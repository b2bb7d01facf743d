import type { TextFormat } from '../format'
import { groupByDepth, guessModels, isMetadata, sumCounts } from '../models'

/** New Recruit's native text and BattleScribe's: `Name [50 pts]: wargear`, with a bullet for each kind of model. */
export const newRecruitFormat: TextFormat = {
  name: 'New Recruit or BattleScribe text',
  matches: (lines) =>
    lines.some((line) => line.kind === 'priced' && /\[[^\]]*\d ?pts[^\]]*\]/i.test(line.text)) &&
    lines.some((line) => line.kind === 'force' || (line.kind === 'heading' && line.marked) || /\]:/.test(line.text)),
  countModels({ line, details }) {
    const modelLines = groupByDepth(details.filter((detail) => !isMetadata(detail)))
      .filter(({ parent }) => parent.bulleted || parent.count !== null)
      // A line with no wargear of its own, over lines with wargear, is a choice of unit composition.
      .flatMap(({ parent, children }) =>
        !parent.item.includes(':') && children.length > 0 && children.every(({ item }) => item.includes(':'))
          ? children
          : [parent],
      )
    if (modelLines.length > 0) return { count: sumCounts(modelLines), guessed: false }
    const items = [...line.suffix.matchAll(/(?:^|, )(\d+)x ([^,]+)/gi)]
    return guessModels(
      line.name,
      items.map(([, count, item = '']) => ({ count: Number(count), item })),
    )
  },
  itemized: true,
}
