import type { Campaign } from '../../../model/campaign'
import type { ForceId } from '../../../model/schemas'
import { formatList, formatCount } from '../../../util/text-format'
import { normalizeDatasheetName } from '../../../rules/crusade/datasheet-name'
import { getActiveEpicHeroes, formatInjuryCount } from '../../../rules/crusade/epic-heroes'
import { hasKeyword, isCharacter, normalizeKeywords } from '../../../rules/crusade/keywords'
import type { CrusadeForce, CrusadeUnit } from '../../../model/crusade'
import { findScarByName } from '../../../rules/crusade/tables'
import { createUnitDetails, getForce, getUnitPoints, getUnit, getForceUnits } from '../../../rules/crusade/units'
import { splitAddedPoints, splitUpdatedPoints } from './enhancement'
import { diffUnitDetails, type ForceImportAdapter, type ResolvedUnit, type UnitImportChanges } from './unit-importer'

interface UnitProgress {
  xp: number
  honours: readonly unknown[]
  scars: readonly unknown[]
}

function formatProgress({ xp, honours, scars }: UnitProgress): string[] {
  return [
    ...(xp > 0 ? [`${xp} XP`] : []),
    ...(honours.length > 0 ? [formatCount(honours.length, 'honour')] : []),
    ...(scars.length > 0 ? [formatCount(scars.length, 'scar')] : []),
  ]
}

function formatUnitRecord(unit: CrusadeUnit): string {
  const rest = [
    unit.injuries > 0 && formatInjuryCount(unit.injuries),
    unit.backstory && 'a Backstory Trait',
    unit.enhancement && 'an Enhancement',
  ]
  const record = [...formatProgress(unit), ...rest.filter((part) => typeof part === 'string')]
  return formatList(record) || (unit.battles + unit.kills > 0 || unit.benched ? 'a battle record' : '')
}

export function getImportedKeywords({ keywords, character, epicHero }: ResolvedUnit): string[] {
  return normalizeKeywords([
    ...(character || epicHero ? ['Character'] : []),
    ...(epicHero ? ['Epic Hero'] : []),
    ...keywords,
  ])
}

export function createCrusadeImportAdapter(campaign: Campaign, force: ForceId): ForceImportAdapter {
  const heroes = new Set(
    getActiveEpicHeroes(campaign).map(({ unit }) => normalizeDatasheetName(unit.datasheet || unit.name)),
  )
  return {
    known: getForceUnits(getForce(campaign, force)).map((unit) => ({
      ...unit,
      points: getUnitPoints(unit),
      character: isCharacter(unit),
      epicHero: hasKeyword(unit, 'Epic Hero'),
      enhancementName: unit.enhancement?.name ?? null,
      record: formatUnitRecord(unit),
      placeholder: false,
    })),
    usesField: () => true,
    isEpicHero: (datasheet) => heroes.has(normalizeDatasheetName(datasheet)),
    planAddition: (_, id, unit) => planUnitAddition(getForce(campaign, force), id, unit),
    planUpdate: planUnitUpdate,
    createRemoveCommand: (unit) => ({ type: 'removeCrusadeUnit', unit }),
  }
}

function formatEnhancement({ enhancementIsUpgrade }: ResolvedUnit, name: string): string {
  return `${enhancementIsUpgrade ? 'Upgrade' : 'Enhancement'}: ${name}`
}

function planUnitAddition(force: CrusadeForce, id: string, unit: ResolvedUnit): UnitImportChanges {
  const { name, datasheet, models, damaged, progress, backstoryId } = unit
  const { points, enhancement, remark } = splitAddedPoints(unit, force.battles === 0)
  const details = {
    ...createUnitDetails(name),
    datasheet,
    points,
    models,
    damaged,
    keywords: getImportedKeywords(unit),
  }
  const scars = progress?.scars.flatMap((scar) => findScarByName(scar) ?? []) ?? []
  const unknownScars = progress?.scars.filter((scar) => !findScarByName(scar)) ?? []
  return {
    commands: [
      {
        type: 'addCrusadeUnit',
        force: force.id,
        unit: id,
        details,
        past: { ...progress, scars, enhancement },
        ...(backstoryId !== null && { backstory: backstoryId }),
      },
    ],
    changes: [
      ...(progress ? formatProgress({ ...progress, scars }) : []),
      ...(enhancement ? [formatEnhancement(unit, enhancement.name)] : []),
    ],
    remarks: [
      ...unknownScars.map((scar) => `${scar} is not on the table of scars, and is left out.`),
      ...(remark ? [remark] : []),
    ],
  }
}

/** XP, honours, scars and an Enhancement once held are the campaign's to change, never a list's. */
function planUnitUpdate(campaign: Campaign, id: string, unit: ResolvedUnit): UnitImportChanges {
  const { unit: existingUnit, force } = getUnit(campaign, id)
  const { points, enhancement, wasIncluded, remark } = splitUpdatedPoints(existingUnit, unit, force.battles === 0)
  const listedKeywords = getImportedKeywords(unit)
  const keywords = [
    ...existingUnit.keywords.filter((word) => listedKeywords.includes(word)),
    ...listedKeywords.filter((word) => !existingUnit.keywords.includes(word)),
  ]
  const { name, datasheet, models, damaged } = unit
  // Lists state points with the Enhancement, so the change is described that way too.
  const { changed, changes } = diffUnitDetails(
    { ...existingUnit, datasheet: existingUnit.datasheet || existingUnit.name, points: getUnitPoints(existingUnit) },
    { name, datasheet, points: getUnitPoints({ ...existingUnit, points, enhancement }), models, keywords, damaged },
  )
  if (enhancement && !existingUnit.enhancement) changes.push(formatEnhancement(unit, enhancement.name))
  else if (enhancement && enhancement.points !== existingUnit.enhancement?.points)
    changes.push(`${enhancement.name} costs ${formatCount(enhancement.points, 'point')}`)

  const listedProgress = unit.progress && formatList(formatProgress(unit.progress))
  const remarks = [
    listedProgress !== null &&
      listedProgress !== formatList(formatProgress(existingUnit)) &&
      `The list has ${listedProgress || 'no XP'}: the campaign’s record stands.`,
    remark,
    force.battles > 0 && models > existingUnit.models && 'No RP is charged here for Fresh Recruits.',
  ].filter((text) => typeof text === 'string')
  const edit = {
    type: 'editCrusadeUnit',
    unit: id,
    details: { ...changed, datasheet, points },
    ...(enhancement && { enhancement }),
    ...(wasIncluded && { enhancementWasIncluded: true }),
  } as const
  return { commands: changes.length > 0 ? [edit] : [], changes, remarks }
}
