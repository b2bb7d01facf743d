import type { Command, CommandOf } from '../../game/commands'
import type { Campaign, Player } from '../../model/campaign'
import { hasCrusadeForces } from '../../model/capabilities'
import { honourDetailsSchema, unitDetailsSchema, type CrusadeUnit } from '../../model/crusade'
import { getActivePlayers } from '../../model/players'
import type { ForceId, OwnerId, PlayerId, UnitId } from '../../model/schemas'
import type { BattleRecord } from '../../model/scoring'
import { CAMPAIGN_POINTS, getTrackerLedger } from '../../model/trackers'
import { createScar } from '../../rules/crusade/scars'
import { createUnitDetails, getForce, getForceUnits } from '../../rules/crusade/units'
import { getScoring } from '../../rules/scoring/score'
import { assignDefined, getUniqueName } from '../../util/collections'
import { throwValidationError } from '../../util/errors'
import { normalizeName } from '../../util/text-format'
import { getImportedKeywords } from '../army-list/import-plan/crusade'
import { splitAddedPoints } from '../army-list/import-plan/enhancement'
import { resolveListedUnit } from '../army-list/import-plan/resolve-unit'
import type { RosterRow } from '../army-list/table/read'
import { formatExcerpt } from '../input/text'
import type { OpeningTables, PlayerFigures } from './read'

type OpeningUnitCommand = CommandOf<'setOpeningUnit'>

/** False if the score follows from the record or the map, which opening points would count twice. */
export function usesOpeningPoints(campaign: Campaign): boolean {
  const { results, hexes, hexTiming, awards } = getScoring(campaign)
  return results === 'points' || (hexes !== 'none' && hexTiming !== 'current') || Object.keys(awards).length > 0
}

export function getOpeningRecord(campaign: Campaign, player: PlayerId): BattleRecord {
  return campaign.openingRecords[player] ?? { wins: 0, draws: 0, losses: 0 }
}

export function getOpeningPoints(campaign: Campaign, owner: OwnerId): number {
  return getTrackerLedger(campaign, CAMPAIGN_POINTS.id, { id: owner }).find(({ turn }) => turn === 0)?.amount ?? 0
}

/**
 * The points that `record` earns, for a row that gives none. Undefined if they depend on battle sizes, or if the
 * player's opening points were entered separately from their record.
 */
function deriveOpeningPoints(campaign: Campaign, player: PlayerId, record: BattleRecord): number | undefined {
  const { results, resultBands } = getScoring(campaign)
  const [band, otherBand] = Object.values(resultBands)
  if (results !== 'points' || !band || otherBand) return undefined
  const sumPoints = ({ wins, draws, losses }: BattleRecord): number =>
    wins * band.win + draws * band.draw + losses * band.loss
  const isDerived = getOpeningPoints(campaign, player) === sumPoints(getOpeningRecord(campaign, player))
  return isDerived ? sumPoints(record) : undefined
}

/** The command that leaves `unit` as it is, but for the given changes. */
export function createOpeningUnitCommand(
  force: ForceId,
  unit: CrusadeUnit,
  details: Partial<OpeningUnitCommand['details']>,
  past: OpeningUnitCommand['past'],
): OpeningUnitCommand {
  const { xp, kills, scars, enhancement, legendaryVeterans } = unit
  const honours = unit.honours.map((honour) => honourDetailsSchema.strip().parse(honour))
  return {
    type: 'setOpeningUnit',
    force,
    unit: unit.id,
    details: { ...unitDetailsSchema.strip().parse(unit), ...details },
    past: { xp, kills, honours, scars, enhancement, legendaryVeterans, ...past },
  }
}

/** Matches `names` against the players' names, and then against who plays them. */
function getRowPlayer(campaign: Campaign, names: readonly string[], lineNumber: number): Player {
  const [firstName] = names
  if (!firstName) throwValidationError(`Row ${lineNumber} names no player. Add a Player column, and fill it in.`)
  const normalizedNames = names.map(normalizeName)
  for (const field of ['name', 'person'] as const) {
    const [player, other] = getActivePlayers(campaign).filter((each) =>
      normalizedNames.includes(normalizeName(each[field])),
    )
    if (player && other) throwValidationError(`Row ${lineNumber} could be for ${player.name} or for ${other.name}.`)
    if (player) return player
  }
  return throwValidationError(
    `Row ${lineNumber}: there is no player called "${formatExcerpt(firstName)}". Correct the name, or add the player in Settings.`,
  )
}

function buildPlayerCommands(campaign: Campaign, rows: readonly PlayerFigures[]): Command[] {
  const lineNumbers = new Map<PlayerId, number>()
  return rows.flatMap(({ lineNumber, names, requisitionPoints, supplyLimit, points, record }): Command[] => {
    const { id, name } = getRowPlayer(campaign, names, lineNumber)
    if (lineNumbers.has(id)) throwValidationError(`Rows ${lineNumbers.get(id)} and ${lineNumber} are both for ${name}.`)
    lineNumbers.set(id, lineNumber)
    const mergedRecord = { ...getOpeningRecord(campaign, id) }
    assignDefined(mergedRecord, record)
    const score = points ?? deriveOpeningPoints(campaign, id, mergedRecord)
    const scores = score !== undefined && usesOpeningPoints(campaign) ? { [id]: score } : {}
    const figures: Command = { type: 'setOpeningFigures', scores, records: { [id]: mergedRecord } }
    if (!hasCrusadeForces(campaign)) return [figures]
    const forceCommand: CommandOf<'setOpeningForce'> = { type: 'setOpeningForce', force: id }
    assignDefined(forceCommand, { requisitionPoints, supplyLimit })
    return [figures, forceCommand]
  })
}

/** A row updates the force's unit of the same name, so that importing a table again adds no duplicates. */
function buildUnitCommands(campaign: Campaign, rows: readonly RosterRow[], createUnitId: () => UnitId): Command[] {
  if (rows.length > 0 && !hasCrusadeForces(campaign))
    throwValidationError('A table of units needs Crusade forces. Import each army list under Forces.')
  const usedKeys = new Set<string>()
  return rows.map((row) => {
    const force = getRowPlayer(campaign, [row.force, row.player].filter(Boolean), row.lineNumber).id
    const { unit } = resolveListedUnit(row.unit, null, {})
    const getKey = (name: string): string => `${force}/${normalizeName(name)}`
    const name = getUniqueName(unit.name, ' ', (candidate) => usedKeys.has(getKey(candidate)))
    usedKeys.add(getKey(name))
    const { points, enhancement } = splitAddedPoints(unit, true)
    const past = {
      ...(unit.progress && { ...unit.progress, scars: unit.progress.scars.map(createScar) }),
      ...(enhancement && { enhancement }),
    }
    const existingUnit = getForceUnits(getForce(campaign, force)).find((each) => getKey(each.name) === getKey(name))
    if (existingUnit) {
      const includedPoints = enhancement ? 0 : (existingUnit.enhancement?.points ?? 0)
      return createOpeningUnitCommand(force, existingUnit, { points: Math.max(0, points - includedPoints) }, past)
    }
    const { datasheet, models } = unit
    const details = { ...createUnitDetails(name), datasheet, points, models, keywords: getImportedKeywords(unit) }
    return { type: 'setOpeningUnit', force, unit: createUnitId(), details, past }
  })
}

export function buildOpeningCommands(campaign: Campaign, tables: OpeningTables, createUnitId: () => UnitId): Command[] {
  return [...buildPlayerCommands(campaign, tables.players), ...buildUnitCommands(campaign, tables.units, createUnitId)]
}
