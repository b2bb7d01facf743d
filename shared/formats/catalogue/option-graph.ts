import { LIMITS } from '../../model/limits'
import { unique } from '../../util/collections'
import { getChildren, getString, type Element } from '../input/element'
import { formatExcerpt } from '../input/text'
import type { OptionNode } from './catalogue'
import { getParts, validateAncestors, type Entry, type EntryIndex } from './entries'
import { evaluateGuards, getModifiers } from './modifiers'
import { findOptionKind } from './options'
import { compileHiddenPredicate } from './predicates'
import { clampPoints } from './pricing'

/** Collects the honours, scars and Enhancements that units link to. A shared group is stored once. */
export class OptionGraphBuilder {
  readonly nodes: OptionNode[] = []
  private readonly indexesByJson = new Map<string, number>()
  /** The first map is for entries outside any list of options, and the second for those inside one. */
  private readonly caches = [new Map<Entry, number[]>(), new Map<Entry, number[]>()] as const

  constructor(private readonly index: EntryIndex) {}

  /** The indexes of the nodes directly under `entry`. */
  addChildren(entry: Entry, isInList = false, ancestors: Entry[] = []): number[] {
    validateAncestors(entry, ancestors)
    const path = [...ancestors, entry]
    return unique(this.index.getChildEntries(entry).flatMap((child) => this.addEntry(child, isInList, path)))
  }

  private addEntry(entry: Entry, isInList: boolean, ancestors: Entry[]): number[] {
    if (entry.type === 'upgrade' && !isInList) return []
    const cache = this.caches[isInList ? 1 : 0]
    const indexes = cache.get(entry) ?? this.createNodes(entry, isInList, ancestors)
    cache.set(entry, indexes)
    return indexes
  }

  private createNodes(entry: Entry, isInList: boolean, ancestors: Entry[]): number[] {
    if (entry.type === 'model' || entry.type === 'unit') return this.addChildren(entry, false, ancestors)
    const { name } = entry
    const isGroup = entry.type === 'group'
    const children = isGroup ? this.addChildren(entry, isInList || findOptionKind(name) !== null, ancestors) : []
    if (name === '' || (isGroup && children.length === 0)) return []
    const hiddenWhen = compileHiddenPredicate(entry, this.index)
    if (hiddenWhen === true) return []
    const node: OptionNode = isGroup ? { name, hiddenWhen, children } : { name, hiddenWhen, ...this.readDetails(entry) }
    const json = JSON.stringify(node)
    const nodeIndex = this.indexesByJson.get(json) ?? this.nodes.push(node) - 1
    this.indexesByJson.set(json, nodeIndex)
    return [nodeIndex]
  }

  private readDetails(entry: Entry): Pick<OptionNode, 'text' | 'points' | 'detachment'> {
    const linkedInfos = getParts(entry, 'infoLinks').map(
      (link) => this.index.infoElements.get(getString(link, 'targetId')) ?? link,
    )
    const description = [...getParts(entry, 'profiles'), ...getParts(entry, 'rules'), ...linkedInfos]
      .map(getDescription)
      .find(Boolean)
    // The data marks keywords with `**` and `^^`.
    const text = formatExcerpt((description ?? '').replace(/\*\*|\^\^/g, '').replace(/\s+/g, ' '), LIMITS.note - 1)
    const points = clampPoints(this.index.getBasePoints(entry))
    return points > 0 ? { text, points, detachment: this.findDetachment(entry) } : { text }
  }

  /** The name of a selection without which `entry` is hidden. */
  private findDetachment(entry: Entry): string {
    const names = getModifiers(entry, 'hidden').flatMap((modifier) =>
      evaluateGuards<string[]>(modifier, {
        evaluateCondition: (condition) => {
          const isRosterWide = condition.scope === 'force' || condition.scope === 'roster'
          const required = isRosterWide ? this.index.findEntry(getString(condition, 'childId')) : null
          return required?.type === 'upgrade' && required.name !== entry.name ? [required.name] : []
        },
        evaluateLocalGroup: () => [],
        combineAll: (values) => values.flat(),
        combineAny: (values) => values.flat(),
      }),
    )
    return names[0] ?? ''
  }
}

/** Of a rule or a profile. */
function getDescription(info: Element): string {
  const characteristic = getChildren(info, 'characteristics').find(({ name }) => name === 'Description')
  return characteristic ? getString(characteristic, '$text') : getString(info, 'description')
}
