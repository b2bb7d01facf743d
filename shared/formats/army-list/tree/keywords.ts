import { normalizeName } from '../../../util/text-format'
import { sanitizeName } from '../../input/text'
import { getDescendants, containsModels, isModel, getModels, type Selection } from './selection'

/** Categories that place a unit in a list, and say nothing of what it is. */
const NON_KEYWORD_CATEGORY =
  /^(hq|troops|elites?|fast attack|heavy support|flyers?|lords? of war|no force org.*|uncategori[sz]ed|allied units|unit|.*\bwarlord|.*:.*|\(.*\))$/i

/** Before the 10th edition, and in the 7th's unit types. */
const LEGACY_KEYWORDS: readonly [RegExp, string][] = [
  [/\b(biker?|jetbike|cavalry)\b/i, 'Mounted'],
  [/\bmonstrous\b/i, 'Monster'],
  [/\binfantry\b/i, 'Infantry'],
  [/\bvehicle\b/i, 'Vehicle'],
  [/\bbeasts?\b/i, 'Beast'],
]

export function getOwnKeywords(selection: Selection): string[] {
  return selection.categories
    .map((category) => category.replace(/^faction:\s*/i, ''))
    .filter((keyword) => keyword !== '' && !NON_KEYWORD_CATEGORY.test(keyword))
}

/** A unit's keywords are its own and its models'. */
export function getKeywords(unit: Selection): string[] {
  const parts = [unit, ...getDescendants(unit).filter(containsModels)]
  const listed = parts.flatMap(getOwnKeywords)
  const types = [...listed.filter((keyword) => /^(biker|cavalry)$/i.test(keyword)), ...getUnitTypes(unit)].join(', ')
  const keywords = [
    ...listed,
    ...LEGACY_KEYWORDS.filter(([pattern]) => pattern.test(types)).map(([, keyword]) => keyword),
    ...(isLegacyCharacter(unit) ? ['Character'] : []),
    ...(parts.some((part) => part.psyker) ? ['Psyker'] : []),
  ].map(sanitizeName)
  return [...new Map(keywords.map((keyword) => [normalizeName(keyword), keyword])).values()]
}

/** Those of the outermost profiles, so that a skimmer's drones do not make it infantry. */
function getUnitTypes(selection: Selection): string[] {
  return selection.profiles.length > 0 ? selection.profiles : selection.children.flatMap(getUnitTypes)
}

/** In the 7th edition a sergeant is a character too, which does not make one of the squad. */
function isLegacyCharacter(unit: Selection): boolean {
  const types = getUnitTypes(unit)
  const models = getModels(unit)
  const alone = (isModel(unit) && unit.type !== 'unit') || (models.length === 1 && models[0]?.number === 1)
  return alone && types.length > 0 && types.every((type) => /\bch(aracter)?\b/i.test(type))
}
