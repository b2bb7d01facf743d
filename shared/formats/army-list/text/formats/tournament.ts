import type { TextFormat } from '../format'
import { countNestedModels } from '../models'

/** The WTC header of `+ KEY: value` lines, over a full, compact or app-style body. */
export const tournamentFormat: TextFormat = {
  name: 'Tournament text',
  matches: (lines) => lines.some((line) => line.kind === 'header' && line.key === 'faction keyword'),
  countModels: countNestedModels,
}
