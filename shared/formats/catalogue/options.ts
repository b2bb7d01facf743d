import { relicTierSchema, type CrusadeUnit, type RelicTier, type UnitDetails } from '../../model/crusade'
import type { CatalogueListKind } from '../../engine/prompt'
import { getDatasheetKey } from '../../rules/crusade/datasheet-name'
import { getScarName } from '../../rules/crusade/scars'
import { findScarByName } from '../../rules/crusade/tables'
import { normalizeName } from '../../util/text-format'
import { findCatalogueUnit, getDatasheetName, type FactionCatalogue } from './lookup'
import { evaluatePredicate, type PredicateSubject } from './evaluate-predicate'

/** A Battle Trait, Relic, Battle Scar or Enhancement. */
export interface CatalogueOption {
  name: string
  text: string
  /** `Codex`, a campaign book or a detachment. Empty if unknown. */
  source: string
  points: number
  tier: RelicTier | null
}

/** What the names of the enclosing groups say about an option. */
type GroupContext = Pick<CatalogueOption, 'source' | 'tier'> & { kind: CatalogueListKind | null }

const KIND_PATTERNS: readonly [CatalogueListKind, RegExp][] = [
  ['trait', /Battle Traits?/i],
  ['relic', /(?:Crusade|Artificer|Antiquity|Legendary) Relics?(?! Upgrade)/i],
  ['scar', /Battle Scars?/i],
  ['enhancement', /Enhancements?(?: - Upgrades)?/i],
]

export function findOptionKind(groupName: string): CatalogueListKind | null {
  return KIND_PATTERNS.find(([, pattern]) => pattern.test(groupName))?.[0] ?? null
}

function enterGroup(outer: GroupContext, groupName: string): GroupContext {
  const [kind = outer.kind, pattern] = KIND_PATTERNS.find(([, each]) => each.test(groupName)) ?? []
  const tier = relicTierSchema.options.find((id) => groupName.toLowerCase().includes(id))
  const source = pattern
    ? groupName
        .replace(pattern, '')
        .replace(/^[-: ]+|[-: ]$/g, '')
        .trim()
    : ''
  return { kind, tier: tier ?? outer.tier, source: source || outer.source }
}

/**
 * The options of `kind` that `unit` may take, the codex's first. A unit with no datasheet in the catalogue is offered
 * those of the whole faction that fit its keywords.
 */
export function listOptions(
  catalogue: FactionCatalogue,
  unit: Pick<UnitDetails, 'name' | 'datasheet' | 'keywords'>,
  kind: CatalogueListKind,
): CatalogueOption[] {
  const { set, faction, ownUnits } = catalogue
  const datasheet = findCatalogueUnit(catalogue, getDatasheetName(unit))
  const impliedKeywords = datasheet?.keywords ?? ownUnits[0]?.factionKeywords ?? []
  const keywordKeys = new Set([getDatasheetName(unit), ...unit.keywords, ...impliedKeywords].map(getDatasheetKey))
  const subject: PredicateSubject = {
    hasKeyword: (keyword) => keywordKeys.has(getDatasheetKey(keyword)),
    isFaction: (factionId) => factionId === faction.id,
  }
  const options = new Map<string, CatalogueOption>()
  const visitedIndexes = new Set<number>()
  function visitNode(nodeIndex: number, context: GroupContext): void {
    const node = set.options[nodeIndex]
    if (!node || visitedIndexes.has(nodeIndex) || evaluatePredicate(node.hiddenWhen, subject)) return
    const { name, children, text = '', points = 0, detachment } = node
    if (children) {
      visitedIndexes.add(nodeIndex)
      const inner = enterGroup(context, name)
      for (const child of children) visitNode(child, inner)
    } else if (context.kind === kind && !(kind === 'scar' && findScarByName(name))) {
      const option = { name, text, points, tier: context.tier, source: context.source || (detachment ?? '') }
      options.set(normalizeName(`${name} ${option.source}`), option)
    }
  }
  for (const { options: roots } of datasheet ? [datasheet] : ownUnits)
    for (const root of roots) visitNode(root, { kind: null, tier: null, source: '' })
  const getRank = ({ source }: CatalogueOption): number => (source === '' || /^codex/i.test(source) ? 0 : 1)
  return [...options.values()].sort(
    (a, b) => getRank(a) - getRank(b) || a.source.localeCompare(b.source) || a.name.localeCompare(b.name),
  )
}

/** `listOptions` without the honours and scars that `unit` already has. */
export function listUntakenOptions(
  catalogue: FactionCatalogue,
  unit: CrusadeUnit,
  kind: CatalogueListKind,
): CatalogueOption[] {
  const takenNames = [...unit.honours.map(({ name }) => name), ...unit.scars.map(getScarName)].map(normalizeName)
  return listOptions(catalogue, unit, kind).filter(({ name }) => !takenNames.includes(normalizeName(name)))
}
