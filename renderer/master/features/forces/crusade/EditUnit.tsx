import { useState, type ReactElement } from 'react'
import { noteSchema } from '@shared/model/schemas'
import type { CrusadeUnit } from '@shared/model/crusade'
import { Row } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { NumberField, TextArea, TextField } from '@renderer/ui/TextField'
import { useTextDraft } from '../../../state/drafts'
import { OptionPicker } from '../../catalogues/OptionPicker'
import styles from './forces.module.css'
import { ValidatedCommandDialog } from './ValidationMessage'
import { parseUnitDraft, createUnitDraft, UnitFields } from './UnitFields'

export interface UnitDialogProps {
  unit: CrusadeUnit
  onClose(): void
}

type Enhancement = NonNullable<CrusadeUnit['enhancement']>

export function EnhancementFields(props: {
  unit: CrusadeUnit
  value: Enhancement
  onChange(value: Enhancement): void
  autoFocus?: boolean
}): ReactElement {
  const { unit, value, onChange, autoFocus } = props
  return (
    <>
      <OptionPicker
        list={{ kind: 'enhancement', unit: unit.id }}
        onPick={({ name, points }) => onChange({ name, points })}
      />
      <Row align="start" gap={10}>
        <TextField
          className={styles.grow}
          label="Enhancement"
          autoFocus={autoFocus}
          value={value.name}
          onChange={(name) => onChange({ ...value, name })}
        />
        <NumberField
          label="Its points"
          step={5}
          value={value.points}
          onChange={(points) => onChange({ ...value, points })}
        />
      </Row>
    </>
  )
}

export function EditUnitDialog({ unit, onClose }: UnitDialogProps): ReactElement {
  const [draft, setDraft] = useState(() => createUnitDraft(unit))
  const [enhancement, setEnhancement] = useState(unit.enhancement)
  const notesDraft = useTextDraft(`unit-notes/${unit.id}`, unit.notes)
  return (
    <ValidatedCommandDialog
      title={`Edit ${unit.name}`}
      size="medium"
      confirm="Save"
      draft={notesDraft}
      command={{
        type: 'editCrusadeUnit',
        unit: unit.id,
        details: parseUnitDraft({ ...draft, notes: notesDraft.value }),
        enhancement: enhancement?.name.trim() ? enhancement : null,
      }}
      onClose={onClose}
    >
      <MutedText>For slips and new points values. New wargear or more models are requisitions.</MutedText>
      <UnitFields value={draft} onChange={setDraft} autoFocus />
      {enhancement && <EnhancementFields unit={unit} value={enhancement} onChange={setEnhancement} />}
      <TextArea
        label="Notes"
        hint="For you alone: no report or projector shows them."
        rows={3}
        schema={noteSchema}
        value={notesDraft.value}
        onChange={notesDraft.setValue}
      />
    </ValidatedCommandDialog>
  )
}
