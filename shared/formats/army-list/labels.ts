/** The words that layout cannot replace, in the languages of the official app. */

export const WARLORD_LABEL =
  /^(?:warlord|kriegsherr|seigneur de guerre|se[ñn]or de (?:la )?guerra|signore della guerra|condottiero|ウォーロード|워로드)$/i
export const ENHANCEMENT_LABEL =
  /^(?:e|enh\.?|(?:enhancement|upgrade|optimisation|am[ée]lioration|mejora)(?:s|\(s\))?|verbesserung(?:en)?|(?:potenzia|migliora)ment[oi]|強化|강화)$/i
export const CHARACTER_WORD =
  /\b(?:epic hero|character|hq\b|qg\b|personnage|personaj|personagg|chara[kc]ter|h[ée]ro(?:s|es?)? [ée]pi|epischer? held)|キャラクター|캐릭터/i
export const LEADER_ROLE = /^(?:leader|support|meneur|appui|soutien|anf[üu]hrer|unterst[üu]tzung|l[ií]der|apoyo)/i
export const ALLIES_HEADING = /\b(?:alli[eé]|aliad|alleat|verb[üu]ndet)/i

const HEADING =
  /^(?:epic hero(?:es)?|(?:un)?(?:attached )?characters?|battleline|(?:dedicated )?transports?|other(?: datasheets?| units)?|allied units?|allies|attached units?(?: \d+| [a-z])?|infantry|mounted|vehicles?|monsters?|beasts?|swarms?|aircraft|fortifications?|configuration|stratagems|hq|troops|elites?|fast attack|heavy support|flyers?|lords? of war|personnages?|personajes?|personaggi|charakter(?:e|modelle?))$/i
const TYPE_KEYWORD =
  /^(?:battleline|dedicated transport|infantry|mounted|vehicle|monster|beast|swarm|aircraft|fortification)/i
const TRANSLATED_KEYWORDS: readonly [RegExp, string][] = [
  [/^(?:ligne|linien|l[ií]nea)/i, 'Battleline'],
  [/^infanter[ií]/i, 'Infantry'],
  [/^(?:v[ée]h[ií]cul|fahrzeug|veicol)/i, 'Vehicle'],
  [/^monstr/i, 'Monster'],
]

export function isKnownHeading(text: string): boolean {
  return HEADING.test(text)
}

/** The keyword shared by every unit under `heading`, as an array of zero or one. */
export function getHeadingKeywords(heading: string): string[] {
  const keyword = TYPE_KEYWORD.exec(heading)?.[0].toLowerCase()
  if (keyword) return [keyword.replace(/\b\w/g, (letter) => letter.toUpperCase())]
  return TRANSLATED_KEYWORDS.filter(([pattern]) => pattern.test(heading)).map(([, translation]) => translation)
}

/** Splits `Label: value`. */
export function parseField(text: string): { label: string; value: string } | null {
  const [, label, value] = /^([^:]{1,40}?) ?:(.*)$/.exec(text) ?? []
  return label === undefined || value === undefined ? null : { label, value: value.trim() }
}
