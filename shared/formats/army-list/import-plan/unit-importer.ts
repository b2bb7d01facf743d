import type { Command } from '../../../game/commands'
import type { Campaign } from '../../../model/campaign'
import type { UnitId } from '../../../model/schemas'
import { formatNumber } from '../../../util/text-format'
import type { ListedUnit } from '../army-list'
import type { ExistingUnit } from './match-units'
import type { UnresolvedField } from './resolve-unit'

export interface KnownUnit extends ExistingUnit {
  character: boolean
  epicHero: boolean
  keywords: string[]
  damaged: boolean
  enhancementName: string | null
  /** What it has earned or suffered in the campaign, in a few words. Empty if nothing. */
  record: string
  /** A warlord that the app raised and nobody has filled in, which the list's warlord becomes. */
  placeholder: boolean
}

/** A listed unit once the force and the master have filled in what the list could not say. */
export interface ResolvedUnit extends Omit<
  ListedUnit,
  'character' | 'epicHero' | 'customName' | 'modelsGuessed' | 'damaged'
> {
  name: string
  damaged: boolean
  /** Whether the master typed `points`. */
  hasEditedPoints: boolean
  /** The Storied Past entry that a new unit buys as it joins. */
  backstoryId: string | null
  character: boolean
  epicHero: boolean
}

export interface UnitImportChanges {
  commands: Command[]
  /** What it brings or changes, in short phrases. */
  changes: string[]
  /** What the list says that is not taken over. */
  remarks: string[]
}

/** All that an import needs to know of a Classic or a Crusade force. Each method sees the changes made so far. */
export interface ForceImportAdapter {
  known: KnownUnit[]
  /** Whether this kind of force stores the field, and so asks for it. */
  usesField(field: UnresolvedField): boolean
  /** Whether the campaign knows a datasheet for an Epic Hero's, where a list does not say. */
  isEpicHero(datasheet: string): boolean
  planAddition(campaign: Campaign, id: UnitId, unit: ResolvedUnit): UnitImportChanges
  planUpdate(campaign: Campaign, id: UnitId, unit: ResolvedUnit): UnitImportChanges
  createRemoveCommand(id: UnitId): Command
}

type Detail = string | number | boolean | readonly string[]

/** The fields that differ, and each difference in words. */
export function diffUnitDetails<Details extends Record<string, Detail>>(
  before: NoInfer<Details>,
  after: Details,
): { changed: Partial<Details>; changes: string[] } {
  const keys = Object.keys(after).filter((key) => String(before[key]) !== String(after[key]))
  const formatValue = (value: Detail | undefined): string =>
    typeof value === 'number' ? formatNumber(value) : String(value ?? '') || 'none'
  return {
    changed: Object.fromEntries(keys.map((key) => [key, after[key]])) as Partial<Details>,
    changes: keys
      .filter((key) => key !== 'datasheet' || !(keys.includes('name') && after.name === after.datasheet))
      .map((key) => {
        const [oldValue, newValue] = [before[key], after[key]]
        const label = key.replace(/^./, (letter) => letter.toUpperCase()).replace(/(?<=.)[A-Z]/, ' $&')
        if (typeof newValue === 'boolean') return `${label}: ${newValue ? 'yes' : 'no'}`
        if (typeof newValue !== 'object' || typeof oldValue !== 'object')
          return `${label} ${formatValue(oldValue)} → ${formatValue(newValue)}`
        const added = newValue.filter((word) => !oldValue.includes(word)).map((word) => `+${word}`)
        return `${label} ${[...added, ...oldValue.filter((word) => !newValue.includes(word)).map((word) => `−${word}`)].join(', ')}`
      }),
  }
}
