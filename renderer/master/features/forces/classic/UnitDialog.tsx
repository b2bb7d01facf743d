import { useState, type ReactElement } from 'react'
import type { Command } from '@shared/game/commands'
import { labelSchema, nameSchema, noteSchema } from '@shared/model/schemas'
import { getRollableSpecialRules } from '@shared/rules/classic/advance-table'
import {
  CHARACTERISTICS,
  classicDetailsSchema,
  type Characteristic,
  type ClassicDetails,
  type ClassicUnit,
} from '@shared/model/classic'
import { Grid, Row, Section } from '@renderer/ui/Layout'
import { NumberField, TextArea, TextField } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import { useTextDraft } from '../../../state/drafts'
import { CommandDialog } from '../../../common/commands'
import styles from './classic.module.css'

export function ClassicUnitDialog({ unit, onClose }: { unit: ClassicUnit; onClose(): void }): ReactElement {
  const [details, setDetails] = useState(() => classicDetailsSchema.strip().parse(unit))
  const updateDetails = (changes: Partial<ClassicDetails>): void => setDetails({ ...details, ...changes })
  const notesDraft = useTextDraft(`unit-notes/${unit.id}`, unit.notes)
  const command: Command = { type: 'editClassicUnit', unit: unit.id, details: { ...details, notes: notesDraft.value } }

  function setCharacteristic(key: Characteristic, value: number | null): void {
    const characteristics = { ...details.characteristics }
    if (value === null) delete characteristics[key]
    else characteristics[key] = value
    updateDetails({ characteristics })
  }

  return (
    <CommandDialog
      title={unit.name}
      size="medium"
      confirm="Save"
      command={command}
      draft={notesDraft}
      onClose={onClose}
    >
      <Grid>
        <TextField
          label="Name"
          autoFocus
          schema={nameSchema}
          value={details.name}
          onChange={(value) => updateDetails({ name: value })}
        />
        <TextField
          label="Codex entry"
          placeholder="If it has a name of its own"
          schema={labelSchema}
          value={details.datasheet}
          onChange={(datasheet) => updateDetails({ datasheet })}
        />
      </Grid>
      <Row wrap gap={16} align="end">
        <NumberField label="Points" step={5} value={details.points} onChange={(points) => updateDetails({ points })} />
        <NumberField
          label="Models"
          min={1}
          max={1000}
          value={details.models}
          onChange={(models) => updateDetails({ models })}
        />
        <Row gap={16} className={styles.alignedRow}>
          <Checkbox
            label="Independent character"
            value={details.character}
            onChange={(character) => updateDetails({ character })}
          />
          <Checkbox label="Psyker" value={details.psyker} onChange={(psyker) => updateDetails({ psyker })} />
        </Row>
      </Row>
      <Section
        level={3}
        title="Characteristics"
        detail="Optional. Enter them as the codex prints them; advances and injuries are added for you."
      >
        <div className={styles.characteristics}>
          {CHARACTERISTICS.map((key) => (
            <NumberField
              key={key}
              label={key}
              max={10}
              value={details.characteristics[key] ?? null}
              onChange={(value) => setCharacteristic(key, value)}
              onClear={() => setCharacteristic(key, null)}
            />
          ))}
        </div>
      </Section>
      <Section level={3} title="Special rules from its codex" detail="Rolling one of these is a free choice instead.">
        <Grid min={130} gap={6}>
          {getRollableSpecialRules(details.character).map((rule) => (
            <Checkbox
              key={rule}
              label={rule}
              value={details.specialRules.includes(rule)}
              onChange={(hasRule) =>
                updateDetails({
                  specialRules: hasRule
                    ? [...details.specialRules, rule]
                    : details.specialRules.filter((other) => other !== rule),
                })
              }
            />
          ))}
        </Grid>
      </Section>
      <TextArea
        label="Private notes"
        rows={2}
        schema={noteSchema}
        value={notesDraft.value}
        onChange={notesDraft.setValue}
      />
    </CommandDialog>
  )
}
