import { useMemo, type ReactElement } from 'react'
import type { CatalogueUnit, UnitSize } from '@shared/formats/catalogue/catalogue'
import {
  countCopies,
  findCatalogueUnit,
  getCatalogueDetails,
  getFactionLabel,
  getSizePoints,
  getStandardSizes,
} from '@shared/formats/catalogue/lookup'
import type { CrusadeForce, UnitDetails } from '@shared/model/crusade'
import { getForceUnits } from '@shared/rules/crusade/units'
import { formatCount } from '@shared/util/text-format'
import type { Choice } from '@renderer/ui/choice'
import { ComboBox } from '@renderer/ui/ComboBox'
import { Select } from '@renderer/ui/Select'
import { useCatalogueSet } from '../../state/catalogues'
import { dispatchCommands } from '../../state/store'
import styles from './catalogues.module.css'
import { useForceCatalogue } from './hooks'

interface Props {
  force: CrusadeForce
  value: Pick<UnitDetails, 'datasheet' | 'models'>
  autoFocus: boolean
  /** Called with all the details of a datasheet, or with those that its size changes. */
  onPick(details: Partial<UnitDetails>): void
}

/** Renders nothing without a catalogue. */
export function DatasheetPicker({ force, value, autoFocus, onPick }: Props): ReactElement | null {
  const set = useCatalogueSet()
  const catalogue = useForceCatalogue(force.id)
  const choices = useMemo(() => {
    const createChoices = (units: CatalogueUnit[] = [], role = ''): (Choice & { unit: CatalogueUnit })[] =>
      units
        .toSorted((a, b) => a.tag.localeCompare(b.tag) || a.name.localeCompare(b.name))
        .map((unit) => {
          const price = formatCount(getSizePoints(unit.sizes[0] as UnitSize, 0), 'point')
          const detail = [unit.sizes.length > 1 ? `From ${price}` : price, role, unit.tag].filter(Boolean).join(' · ')
          return { id: unit.name, label: unit.name, detail, unit }
        })
    return [...createChoices(catalogue?.ownUnits), ...createChoices(catalogue?.allies, 'Ally')].filter(
      ({ unit }) => catalogue && findCatalogueUnit(catalogue, unit.name) === unit,
    )
  }, [catalogue])
  if (!set) return null

  const unit = catalogue ? findCatalogueUnit(catalogue, value.datasheet) : undefined
  const earlierCopyCount = unit ? countCopies(getForceUnits(force), unit) : 0
  const sizes =
    unit?.sizes.filter((size) => getStandardSizes(unit).includes(size) || size.models === value.models) ?? []

  function pickFaction(factionId: string): void {
    const faction = set?.factions.find(({ id }) => id === factionId)
    if (faction)
      dispatchCommands({ type: 'editPlayer', player: force.id, details: { codex: getFactionLabel(faction) } })
  }

  function pickDatasheet(name: string): void {
    const picked = catalogue && findCatalogueUnit(catalogue, name)
    if (picked)
      onPick(getCatalogueDetails(picked, picked.sizes[0] as UnitSize, countCopies(getForceUnits(force), picked)))
  }

  function pickSize(id: string): void {
    const size = sizes.find(({ models }) => String(models) === id)
    if (size) onPick({ models: size.models, points: getSizePoints(size, earlierCopyCount) })
  }

  return (
    <div className={styles.datasheetPicker}>
      <ComboBox
        label="Faction"
        options={set.factions.map((faction) => ({ id: faction.id, label: getFactionLabel(faction) }))}
        value={catalogue?.faction.id ?? null}
        onChange={pickFaction}
      />
      <ComboBox
        label="Find a unit"
        hint={set.name}
        autoFocus={autoFocus}
        disabledReason={catalogue ? null : 'Choose the faction first.'}
        options={choices}
        value={unit?.name ?? null}
        onChange={pickDatasheet}
      />
      {unit && (
        <Select
          label="Size"
          options={sizes.map((size) => ({
            id: String(size.models),
            label: `${formatCount(size.models, 'model')}, ${formatCount(getSizePoints(size, earlierCopyCount), 'point')}`,
          }))}
          value={String(value.models)}
          onChange={pickSize}
        />
      )}
    </div>
  )
}
