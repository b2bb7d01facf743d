import type { ReactElement } from 'react'
import { findUnitType, replaceUnitType, UNIT_TYPES, usesDamagedRule } from '@shared/rules/crusade/unit-type'
import type { Choice } from '@renderer/ui/choice'
import { Select } from '@renderer/ui/Select'
import { Checkbox } from '@renderer/ui/Toggles'
import { NONE_ID, parseOptionalId } from '../../../common/choices'
import styles from './lists.module.css'
import { UnresolvedFieldMarker } from './OpenMarker'
import type { RowFieldProps } from './props'

const TYPE_OPTIONS = UNIT_TYPES.map((type) => ({ id: type, label: type }))

export function TypeFields({ row, onChoose }: RowFieldProps): ReactElement {
  const { unit } = row
  return (
    <>
      <UnresolvedFieldMarker row={row} field="unitType">
        <Select
          hideLabel
          className={styles.grow}
          label={`Type: ${unit.name}`}
          options={TYPE_OPTIONS}
          value={findUnitType(unit)}
          onChange={(type) => onChoose({ keywords: replaceUnitType(unit, type) })}
        />
      </UnresolvedFieldMarker>
      {usesDamagedRule(unit) && !unit.epicHero && (
        <UnresolvedFieldMarker row={row} field="damaged">
          <Checkbox label="Damaged rule" value={unit.damaged} onChange={(damaged) => onChoose({ damaged })} />
        </UnresolvedFieldMarker>
      )}
    </>
  )
}

/** For formats that list an Enhancement among the wargear, with no label. */
export function EnhancementField({ row, onChoose }: RowFieldProps): ReactElement | null {
  const { unit, match } = row
  if (unit.enhancementCandidates.length === 0 || match?.enhancementName) return null
  const options = [...new Set(unit.enhancementCandidates)].map((name) => ({ id: name, label: name }))
  return (
    <UnresolvedFieldMarker row={row} field="enhancement">
      <Select
        hideLabel
        className={styles.grow}
        label={`Enhancement: ${unit.name}`}
        placeholder="Choose its Enhancement…"
        options={[{ id: NONE_ID, label: 'No Enhancement' }, ...options]}
        value={row.open.includes('enhancement') ? null : (unit.enhancement?.name ?? NONE_ID)}
        onChange={(name) => onChoose({ enhancementName: parseOptionalId(name) })}
      />
    </UnresolvedFieldMarker>
  )
}

export function BackstoryField({ row, options, onChoose }: RowFieldProps & { options: Choice[] }): ReactElement {
  return (
    <Select
      hideLabel
      className={styles.backstory}
      label={`Backstory Trait: ${row.unit.name}`}
      options={[{ id: NONE_ID, label: 'No Backstory Trait' }, ...options]}
      value={row.unit.backstoryId ?? NONE_ID}
      onChange={(id) => onChoose({ backstoryId: parseOptionalId(id) })}
    />
  )
}
