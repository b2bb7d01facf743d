import { unique } from '../../util/collections'
import { throwValidationError } from '../../util/errors'
import { formatList } from '../../util/text-format'
import { getOtherGameSystem } from '../army-list/games'
import { getChildren, getString } from '../input/element'
import { formatExcerpt } from '../input/text'
import type { CatalogueSet, CatalogueUnit, Faction } from './catalogue'
import { parseDocument, type CatalogueDocument } from './document'
import { EntryIndex, getName, isTrue, type Entry } from './entries'
import { getFactionLabel } from './lookup'
import { OptionGraphBuilder } from './option-graph'
import { getFileName, unzipSourceFiles, type SourceFile } from './source-files'
import { readUnit } from './units'

export interface ReadProgress {
  /** From 0 to 1. */
  fraction: number
  fileName: string
}

type DocumentsById = ReadonlyMap<string, CatalogueDocument>

/** A faction keyword is the faction's own if at least this share of its own files' units have it. */
const MIN_OWN_KEYWORD_SHARE = 0.25

/** Reads a BSData repository from its zip or its files. Throws a `ValidationError` if any catalogue is unreadable. */
export function readCatalogueSet(
  sources: readonly SourceFile[],
  onProgress?: (progress: ReadProgress) => void,
): CatalogueSet {
  const files = unzipSourceFiles(sources)
  const parsedDocuments = files.flatMap((file, fileIndex) => {
    onProgress?.({ fraction: fileIndex / files.length, fileName: getFileName(file.path) })
    return parseDocument(file) ?? []
  })
  if (parsedDocuments.length === 0)
    throwValidationError(
      'No catalogue was found. Choose the zip of a BSData repository, or its folder of .cat or .json files.',
    )
  // Of two copies of a file, the later revision is used.
  const getRevision = ({ root }: CatalogueDocument): number => Number(getString(root, 'revision')) || 0
  const documentsById = new Map(
    parsedDocuments
      .toSorted((a, b) => getRevision(a) - getRevision(b))
      .map((each) => [getString(each.root, 'id'), each]),
  )
  const documents = [...documentsById.values()]
  const gameSystem = findGameSystem(documents)
  const missingFiles = [...(gameSystem ? [] : ['the game system file']), ...findMissingLinks(documentsById)]
  const contents = readFactions(documentsById)
  if (contents.factions.length === 0)
    throwValidationError(
      `Those files have no faction with units${missingFiles.length > 0 ? `, and they need ${formatExcerpt(formatList(missingFiles), 300)}` : ''}. Import the whole repository.`,
    )
  return { name: (gameSystem && getName(gameSystem.root)) || 'Unnamed game system', missingFiles, ...contents }
}

function findGameSystem(documents: readonly CatalogueDocument[]): CatalogueDocument | undefined {
  const gameSystem = documents.find(({ isGameSystem }) => isGameSystem)
  const otherGame = gameSystem && getOtherGameSystem(getName(gameSystem.root))
  if (otherGame) throwValidationError(`Those catalogues are for ${otherGame}, not Warhammer 40,000.`)
  const getSystemId = ({ root, isGameSystem }: CatalogueDocument): string =>
    getString(root, isGameSystem ? 'id' : 'gameSystemId')
  const reference = gameSystem ?? (documents[0] as CatalogueDocument)
  const outlier = documents.find((each) => getSystemId(each) !== getSystemId(reference))
  if (outlier)
    throwValidationError(
      `${reference.fileName} and ${outlier.fileName} are for different games or editions. Import one repository at a time.`,
    )
  return gameSystem
}

function findMissingLinks(documentsById: DocumentsById): string[] {
  const links = [...documentsById.values()].flatMap(({ root }) => getChildren(root, 'catalogueLinks'))
  const missingLinks = links.filter((link) => !documentsById.has(getString(link, 'targetId')))
  return unique(missingLinks.map((link) => getName(link) || 'an unnamed catalogue')).sort()
}

/** `document`, then each file whose root entries it imports, transitively. Files may import each other. */
function getImportedDocuments(document: CatalogueDocument, documentsById: DocumentsById): CatalogueDocument[] {
  const imported = new Set([document])
  for (const { root } of imported)
    for (const link of getChildren(root, 'catalogueLinks')) {
      const target = documentsById.get(getString(link, 'targetId'))
      if (target && isTrue(link, 'importRootEntries')) imported.add(target)
    }
  return [...imported]
}

function readFactions(documentsById: DocumentsById): Pick<CatalogueSet, 'factions' | 'units' | 'options'> {
  const documents = [...documentsById.values()]
  const index = new EntryIndex(documents)
  const optionGraph = new OptionGraphBuilder(index)
  const units: CatalogueUnit[] = []
  /** Each result for an entry, with the faction tests that led to it. Another faction with the same answers reuses it. */
  const results = new Map<Entry, { answers: Map<string, boolean>; unitIndex: number | null }[]>()

  function getUnitIndex(entry: Entry, factionId: string): number | null {
    const earlierResults = results.get(entry) ?? []
    const reusable = earlierResults.find(({ answers }) =>
      [...answers].every(([id, answer]) => (id === factionId) === answer),
    )
    if (reusable) return reusable.unitIndex
    const answers = new Map<string, boolean>()
    const unit = readUnit(entry, index, optionGraph, (id) => {
      answers.set(id, id === factionId)
      return id === factionId
    })
    const unitIndex = unit && units.push(unit) - 1
    results.set(entry, [...earlierResults, { answers, unitIndex }])
    return unitIndex
  }

  function readFaction(document: CatalogueDocument): Faction {
    const [id, name] = [getString(document.root, 'id'), getName(document.root)]
    const members = new Map<string, { unitIndex: number; unit: CatalogueUnit; isFromOwnFile: boolean }>()
    for (const { root } of getImportedDocuments(document, documentsById))
      for (const entry of index.resolveChildren(root)) {
        const targetId = entry.ids[0] as string
        const unitIndex = members.has(targetId) ? null : getUnitIndex(entry, id)
        // A faction's library is named after it.
        const isFromOwnFile = getName(root).includes(getFactionLabel({ name }))
        if (unitIndex !== null)
          members.set(targetId, { unitIndex, unit: units[unitIndex] as CatalogueUnit, isFromOwnFile })
      }
    const ownFileMembers = [...members.values()].filter(({ isFromOwnFile }) => isFromOwnFile)
    const occurrences = Map.groupBy(
      ownFileMembers.flatMap(({ unit }) => unit.factionKeywords),
      (keyword) => keyword,
    )
    const isOwnKeyword = (keyword: string): boolean =>
      (occurrences.get(keyword)?.length ?? -1) >= MIN_OWN_KEYWORD_SHARE * ownFileMembers.length
    const faction: Faction = { id, name, units: [], allies: [] }
    for (const { unitIndex, unit, isFromOwnFile } of members.values())
      faction[isFromOwnFile || unit.factionKeywords.some(isOwnKeyword) ? 'units' : 'allies'].push(unitIndex)
    return faction
  }

  const factions = documents
    .filter(({ root, isGameSystem }) => !isGameSystem && !isTrue(root, 'library'))
    .map(readFaction)
    .filter((faction) => faction.units.length + faction.allies.length > 0)
  return { factions: factions.sort((a, b) => a.name.localeCompare(b.name)), units, options: optionGraph.nodes }
}
