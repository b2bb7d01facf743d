import { unique } from '../../util/collections'
import { getString } from '../input/element'
import type { CatalogueUnit } from './catalogue'
import { findCompositions } from './compositions'
import { getName, getParts, type Entry, type EntryIndex } from './entries'
import { evaluatePredicate, type PredicateSubject } from './evaluate-predicate'
import { getModifiers } from './modifiers'
import type { OptionGraphBuilder } from './option-graph'
import { compileGuards, compileHiddenPredicate, removeFactionPrefix } from './predicates'
import { priceCompositions } from './pricing'

const NAME_TAG = /\s*\[(Legends|Crucible)\]/i
const DAMAGED_RULE = /^Damaged(?:$| ?[:\d])/i
const MAX_KEYWORD_COUNT = 100

function getLinkedCategories(entry: Entry, index: EntryIndex): string[] {
  return getParts(entry, 'categoryLinks').map(
    (link) => index.categoryNames.get(getString(link, 'targetId')) ?? getName(link),
  )
}

function getCategories(entry: Entry, index: EntryIndex, subject: PredicateSubject): string[] {
  const categories = new Set(getLinkedCategories(entry, index))
  for (const modifier of getModifiers(entry, 'category')) {
    const name = index.categoryNames.get(modifier.value)
    if (name === undefined || !evaluatePredicate(compileGuards(modifier, index, false), subject)) continue
    if (modifier.type === 'add') categories.add(name)
    else if (modifier.type === 'remove') categories.delete(name)
  }
  return [...categories]
}

/** Null unless `entry` is a unit that the faction can take. `isFaction` is called only if the result depends on it. */
export function readUnit(
  entry: Entry,
  index: EntryIndex,
  optionGraph: OptionGraphBuilder,
  isFaction: PredicateSubject['isFaction'],
): CatalogueUnit | null {
  const name = entry.name.replace(NAME_TAG, '')
  if (name === '' || entry.type === 'group' || (entry.type !== 'unit' && !index.containsModels(entry))) return null
  const ownKeywords = [entry.name, ...getLinkedCategories(entry, index).map(removeFactionPrefix)]
  const subject: PredicateSubject = { isFaction, hasKeyword: (keyword) => ownKeywords.includes(keyword) }
  if (evaluatePredicate(compileHiddenPredicate(entry, index), subject)) return null

  const compositions = findCompositions(entry, index, subject)
  if (compositions.size === 0) return null
  const selectedEntries = [...compositions.values()].flatMap((selections) => selections.map((each) => each.entry))
  const members = unique([entry, ...selectedEntries.filter(({ type }) => type === 'model' || type === 'unit')])
  const categories = unique(members.flatMap((member) => getCategories(member, index, subject))).filter(
    (category) => removeFactionPrefix(category) !== '' && !/^Allie[sd]\b/i.test(category),
  )
  const infos = members.flatMap((member) => ['profiles', 'infoLinks', 'rules'].flatMap((key) => getParts(member, key)))
  return {
    name,
    tag: NAME_TAG.exec(entry.name)?.[1] ?? '',
    keywords: unique(categories.map(removeFactionPrefix)).slice(0, MAX_KEYWORD_COUNT),
    factionKeywords: categories
      .filter((category) => category !== removeFactionPrefix(category))
      .map(removeFactionPrefix),
    damaged: infos.some((info) => DAMAGED_RULE.test(getString(info, 'name'))),
    sizes: priceCompositions(compositions, index, subject),
    options: optionGraph.addChildren(entry),
  }
}
