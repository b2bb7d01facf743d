import type { TextFormat } from '../format'
import { sumCounts } from '../models'

/** `── HEADING ──`, then `Name [N pts]` over unbulleted `6x Model` lines and a `Weapons:` line. */
export const ironBuiltFormat: TextFormat = {
  name: 'IronBuilt',
  matches: (lines) =>
    lines.some(({ text }) => /^── .+ ─/.test(text)) && lines.some(({ text }) => /\[[\d,]+ pts\]$/i.test(text)),
  countModels: ({ details }) => ({ count: sumCounts(details.filter(({ count }) => count !== null)), guessed: false }),
}
