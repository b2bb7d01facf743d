import type { TextFormat } from '../format'

const UNIT_LINE = /^(?:\| ?)?\p{L}[\p{L}' -]* \d+ ?: .+\[\d+ ?pts?\]/iu

/** `Category N : [Meneur] count Name [Npts] wargear`. `|` marks an attached Character, and `---` a detail. */
export const frenchTournamentFormat: TextFormat = {
  name: 'French tournament text',
  matches: (lines) => lines.some(({ text }) => UNIT_LINE.test(text.slice(0, 200))),
  normalizeLines: (lines) =>
    lines.map((line) => {
      const text = line.text.replace(/^\| ?/, '')
      if (/^--+ ?/.test(text)) return { ...line, text: text.replace(/^--+ ?/, ''), bulleted: true }
      return { ...line, text, role: text === line.text ? undefined : 'leader' }
    }),
  countModels: () => ({ count: 1, guessed: false }),
}
