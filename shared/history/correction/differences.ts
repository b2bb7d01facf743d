import { hasMap } from '../../model/capabilities'
import { getOwner } from '../../model/owners'
import type { Campaign } from '../../model/campaign'
import { formatRecord } from '../../rules/scoring/battle-records'
import { formatScore, getScoreUnit } from '../../rules/scoring/score'
import { getStandings, getTeamStandings } from '../../rules/turn/standings'
import { createFieldFormatter, type FieldFormatter } from './field-format'
import { PREVIEW_SECTIONS, type Category, type PreviewItem } from './preview-sections'
import { findChangedPaths, getAtPath, isContainer, type Path } from './state-diff'

/** One row of the preview. An empty text means that the state has nothing to show there. */
export interface Difference {
  id: string
  subject: string
  now: string
  corrected: string
  /** The differing paths of the state that this row reports. */
  paths: Path[]
}

type Pair<Value> = [now: Value, corrected: Value]

/** True for retry counters, submission records and sort keys. A player's `order` is excluded, because the rules use it. */
function isBookkeeping(path: Path): boolean {
  return (
    path[0] === 'promptAttemptCounts' || path[0] === 'submissions' || (path.at(-1) === 'order' && path[0] !== 'players')
  )
}

/** Removes the facts that both lists have, counting repeats. */
function subtractFacts([now, corrected]: Pair<string[]>): Pair<string[]> {
  const remaining = [...corrected]
  const removed = now.filter((fact) => !remaining.includes(fact) || !remaining.splice(remaining.indexOf(fact), 1))
  return [removed, remaining]
}

/**
 * The facts that differ for one item. A changed field that no fact group declares, or whose group reads the same in
 * both states, is formatted generically. Therefore every path in `paths` contributes text.
 */
function compareItems(
  items: Pair<PreviewItem | undefined>,
  itemPath: Path,
  paths: Path[],
  formatters: Pair<FieldFormatter>,
): Pair<string[]> {
  const [now, corrected] = items
  const facts: Pair<string[]> = [[], []]
  const coveredFields: string[][] = []
  for (const [index, { fields }] of ((corrected ?? now)?.groups ?? []).entries()) {
    const [removed, added] = subtractFacts([now?.groups[index]?.facts ?? [], corrected?.groups[index]?.facts ?? []])
    facts[0].push(...removed)
    facts[1].push(...added)
    if (removed.length + added.length > 0) coveredFields.push(...fields)
  }
  const hasFacts = facts.flat().length > 0
  // The groups summarize an item that exists in only one state.
  if (hasFacts && (!now || !corrected)) return facts
  for (const path of paths) {
    // A path shorter than its field is a whole object that was added or removed.
    const relativePath = path.slice(itemPath.length)
    const isCovered = (field: string[]): boolean =>
      relativePath.length <= field.length && matchesPattern(relativePath, field.slice(0, relativePath.length))
    if (coveredFields.some(isCovered)) continue
    if (now?.isSecret || corrected?.isSecret) return hasFacts ? facts : [['As sealed'], ['Changed, and still sealed']]
    let texts = formatters.map((format) => format(path, itemPath.length))
    // Two ids can have the same name.
    if (texts[0] === texts[1]) texts = formatters.map((format) => format(path, itemPath.length, 'raw'))
    texts.forEach((text, side) => text && facts[side]?.push(text))
  }
  return facts
}

function createDifference(id: string, subject: string, facts: Pair<string[]>, paths: Path[]): Difference {
  return { id, subject, now: facts[0].join('; '), corrected: facts[1].join('; '), paths }
}

/** Standings are derived from the state, so they have no paths. */
function compareStandings(states: Pair<Campaign>): Difference[] {
  const [now, corrected] = states.map(
    (campaign) =>
      new Map(
        [
          ...getTeamStandings(campaign).map((row) => [row.team, row] as const),
          ...getStandings(campaign).map((row) => [row.player, row] as const),
        ].map(([owner, row]) => {
          const unit = getScoreUnit(campaign)
          const facts = [
            `Place ${row.rank}`,
            ...(unit === 'victories' || unit === 'hexes' ? [] : [formatScore(unit, row.score)]),
            ...(hasMap(campaign) ? [formatScore('hexes', row.hexes)] : []),
            formatRecord(row),
          ]
          return [owner, facts]
        }),
      ),
  )
  return [...(corrected ?? [])].flatMap(([player, correctedFacts]) => {
    const facts = subtractFacts([now?.get(player) ?? [], correctedFacts])
    return facts.flat().length > 0 ? [createDifference(player, getOwner(states[1], player).name, facts, [])] : []
  })
}

function matchesPattern(path: Path, pattern: readonly string[]): boolean {
  return pattern.length <= path.length && pattern.every((key, index) => key === '*' || key === path[index])
}

/**
 * The rows of a correction's preview, by category. They derive from a structural diff of the two states, so a field
 * that `PREVIEW_SECTIONS` does not know is still shown.
 */
export function getDifferences(now: Campaign, corrected: Campaign): [Category, Difference[]][] {
  const formatters: Pair<FieldFormatter> = [createFieldFormatter(now, corrected), createFieldFormatter(corrected, now)]
  const changedPaths = findChangedPaths(now, corrected).filter((path) => !isBookkeeping(path))
  const pathsBySection = Map.groupBy(changedPaths, (path) =>
    PREVIEW_SECTIONS.find(({ pattern }) => matchesPattern(path, pattern)),
  )
  const rows = new Map<Category, Difference[]>([['Standings', compareStandings([now, corrected])]])
  for (const section of PREVIEW_SECTIONS) {
    const { category, pattern, createDescriber } = section
    const sectionPaths = pathsBySection.get(section)
    if (!sectionPaths) continue
    const describers = [now, corrected].map((campaign) => {
      const describe = createDescriber(campaign)
      return (path: Path) => (isContainer(getAtPath(campaign, path)) ? describe(path.map(String)) : undefined)
    })
    for (const [id, paths] of Map.groupBy(sectionPaths, (path) => path.slice(0, pattern.length).join('/'))) {
      const itemPath = paths[0]?.slice(0, pattern.length) ?? []
      const [nowItem, correctedItem] = describers.map((describe) => describe(itemPath))
      const subject = (correctedItem ?? nowItem)?.subject ?? id
      const facts = compareItems([nowItem, correctedItem], itemPath, paths, formatters)
      rows.set(category, [...(rows.get(category) ?? []), createDifference(id, subject, facts, paths)])
    }
  }
  return [...rows].filter(([, differences]) => differences.length > 0)
}
