import { LIMITS } from '../../model/limits'
import { throwValidationError } from '../../util/errors'
import { getChildren, getString, type Element } from '../input/element'
import { formatExcerpt } from '../input/text'
import { throwNestingError, type CatalogueDocument } from './document'

/** A selection entry or group. A link is merged with its target, whose elements come first in `elements`. */
export interface Entry {
  /** The target's id, then those of the links to it. */
  ids: string[]
  name: string
  type: 'unit' | 'model' | 'upgrade' | 'group'
  elements: Element[]
  children?: Entry[]
  containsModels?: boolean
}

/** Both editions' points cost type, for a set whose game system file is missing. */
const DEFAULT_POINTS_TYPE_ID = '51b2-306e-1021-d207'
const ENTRY_CONTAINERS = [
  ['selectionEntries', 'selectionEntry'],
  ['selectionEntryGroups', 'selectionEntryGroup'],
  ['entryLinks', 'entryLink'],
] as const
const INDEXED_CONTAINERS = [
  ...ENTRY_CONTAINERS,
  ['sharedSelectionEntries', 'selectionEntry'],
  ['sharedSelectionEntryGroups', 'selectionEntryGroup'],
] as const

export function getName(element: Element): string {
  return formatExcerpt(getString(element, 'name').replace(/\s+/g, ' '), LIMITS.name - 1)
}

export function isTrue(element: Element, key: string): boolean {
  return element[key] === true || element[key] === 'true'
}

function throwCycleError(name: string): never {
  throwValidationError(`The catalogue entry "${name}" links to itself, so it cannot be read.`)
}

/** Throws if `entry` is among its own `ancestors`, or is nested too deeply. */
export function validateAncestors(entry: Entry, ancestors: readonly Entry[]): void {
  if (ancestors.includes(entry)) throwCycleError(entry.name)
  if (ancestors.length > LIMITS.nesting) throwNestingError(`The catalogue entry "${entry.name}"`)
}

/** Resolves ids across all files of a set. Entries are created on first use, since most are wargear. */
export class EntryIndex {
  readonly categoryNames = new Map<string, string>()
  readonly forceNames = new Map<string, string>()
  /** Shared profiles, rules and information groups. */
  readonly infoElements = new Map<string, Element>()
  readonly pointsTypeId: string
  private readonly elements = new Map<string, Element>()
  private readonly entries = new Map<Element, Entry | null>()

  constructor(documents: readonly CatalogueDocument[]) {
    for (const { root, fileName } of documents) {
      this.indexElements(root, fileName, 0)
      for (const category of getChildren(root, 'categoryEntries', 'categoryEntry'))
        this.categoryNames.set(getString(category, 'id'), getName(category))
      for (const force of getChildren(root, 'forceEntries', 'forceEntry'))
        this.forceNames.set(getString(force, 'id'), getName(force))
      for (const info of [
        ...getChildren(root, 'sharedProfiles', 'profile'),
        ...getChildren(root, 'sharedRules', 'rule'),
      ])
        this.infoElements.set(getString(info, 'id'), info)
    }
    const costTypes = documents.flatMap(({ root }) => getChildren(root, 'costTypes'))
    const pointsType = costTypes.find((costType) => /^(?:pts|points)$/i.test(getName(costType)))
    this.pointsTypeId = pointsType ? getString(pointsType, 'id') : DEFAULT_POINTS_TYPE_ID
  }

  private indexElements(parent: Element, fileName: string, depth: number): void {
    if (depth > LIMITS.nesting) throwNestingError(fileName)
    for (const [plural, singular] of depth === 0 ? INDEXED_CONTAINERS : ENTRY_CONTAINERS) {
      if (parent[plural] === undefined) continue
      for (const child of getChildren(parent, plural, singular)) {
        this.elements.set(getString(child, 'id'), child)
        this.indexElements(child, fileName, depth + 1)
      }
    }
  }

  findEntry(id: string): Entry | null {
    const element = this.elements.get(id)
    return element ? this.resolveElement(element, 0) : null
  }

  /** Null for a link whose target is in a missing file. */
  private resolveElement(element: Element, linkDepth: number): Entry | null {
    let entry = this.entries.get(element)
    if (entry !== undefined) return entry
    if (linkDepth > LIMITS.nesting) throwCycleError(getName(element))
    const id = getString(element, 'id')
    if (element.targetId === undefined) {
      const { type } = element
      const isTyped = type === 'unit' || type === 'model' || type === 'upgrade'
      entry = { ids: [id], name: getName(element), type: isTyped ? type : 'group', elements: [element] }
    } else {
      const targetElement = this.elements.get(getString(element, 'targetId'))
      const target = targetElement && this.resolveElement(targetElement, linkDepth + 1)
      entry = target
        ? { ids: [...target.ids, id], name: target.name, type: target.type, elements: [...target.elements, element] }
        : null
    }
    this.entries.set(element, entry)
    return entry
  }

  /** The entries directly under `element`, which may be a file's root. */
  resolveChildren(element: Element): Entry[] {
    const children: Entry[] = []
    for (const [plural, singular] of ENTRY_CONTAINERS)
      for (const childElement of getChildren(element, plural, singular)) {
        const child = this.resolveElement(childElement, 0)
        if (child) children.push(child)
      }
    return children
  }

  getChildEntries(entry: Entry): Entry[] {
    return (entry.children ??= entry.elements.flatMap((element) => this.resolveChildren(element)))
  }

  containsModels(entry: Entry, depth = 0): boolean {
    if (entry.containsModels !== undefined) return entry.containsModels
    if (depth > LIMITS.nesting) throwNestingError(`The catalogue entry "${entry.name}"`)
    // Set first, so that a cycle ends here.
    entry.containsModels = entry.type === 'model'
    entry.containsModels ||= this.getChildEntries(entry).some((child) => this.containsModels(child, depth + 1))
    return entry.containsModels
  }

  /** Before modifiers. A link's cost overrides its target's, unless it is zero. */
  getBasePoints({ elements }: Entry): number {
    let points = 0
    for (const element of elements)
      for (const cost of getChildren(element, 'costs'))
        if (cost.typeId === this.pointsTypeId) points = Number(getString(cost, 'value')) || points
    return points
  }
}

/** The `plural` children of all of an entry's elements. */
export function getParts({ elements }: Entry, plural: string): Element[] {
  return elements.length === 1
    ? getChildren(elements[0] as Element, plural)
    : elements.flatMap((element) => getChildren(element, plural))
}
