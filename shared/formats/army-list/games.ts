import { formatExcerpt } from '../input/text'

/** Phrases that only another game's list builders write. */
const GAME_SIGNATURES: readonly [RegExp, string][] = [
  [
    /age of sigmar|^general's regiment$|^drops: ?\d|^(?:battle formation|grand strategy|manifestation lore)\b/i,
    'Age of Sigmar',
  ],
  [/warhammer:? the old world|old-world-builder|^\W*(?:core|special|rare) units\b/i, 'Warhammer: The Old World'],
  [/horus heresy|^\W*rite of war\b|^\W*allegiance: (?:loyalist|traitor)|\(la - [ivx]+:/i, 'The Horus Heresy'],
  [/^\W*(?:warhammer 40,?000:? )?kill team(?: list| roster|$| ?[:(]| 20)|ktdash/i, 'Kill Team'],
  [/legions imperialis/i, 'Legions Imperialis'],
  [/\bnecromunda\b.*\bgang\b|^\W*gang rating\b/i, 'Necromunda'],
  [/middle-earth|\bmesbg\b/i, 'Middle-earth Strategy Battle Game'],
  [/grimdark future|one ?page ?rules|\[(?:gff?|aofs?) \d+ ?pts\]|\bQ\d\+ D\d\+/i, 'One Page Rules'],
  [/^\W*bolt action\b|\border dice\b/i, 'Bolt Action'],
  [/star wars:? legion|tabletopadmiral|legionhq/i, 'Star Wars: Legion'],
]

/** A roster file's `gameSystemName`, unless that is Warhammer 40,000 itself or missing. */
export function getOtherGameSystem(systemName: string): string | null {
  const isMainGame =
    /40[,. ]?000|40k/i.test(systemName) && !/kill team|heresy|apocalypse|\bepic\b|gothic/i.test(systemName)
  return systemName === '' || isMainGame ? null : formatExcerpt(systemName, 80)
}

export function detectOtherGame(lines: readonly string[]): string | null {
  return GAME_SIGNATURES.find(([pattern]) => lines.some((line) => pattern.test(line.slice(0, 200))))?.[1] ?? null
}
