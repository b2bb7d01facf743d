import type { TextFormat } from '../format'
import { countNestedModels } from '../models'

/** `Name - Faction - Detachment (N Points)`, then `Heading:` lines. A model's bullet may have no count. */
export const listForgeFormat: TextFormat = {
  name: 'ListForge',
  matches: (lines) =>
    lines.some((line) => line.kind === 'priced' && / - .+ - .+\)$/.test(line.text)) &&
    lines.some((line) => line.kind === 'heading' && line.text.endsWith(':')),
  countModels: countNestedModels,
  positionalHeadings: true,
}
