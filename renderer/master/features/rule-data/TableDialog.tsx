import { ClipboardPaste, ListFilter, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { parseTableRows } from '@shared/formats/table-rows'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { tableDetailsSchema, type CustomTableRow, type TableDetails } from '@shared/model/rule-data'
import {
  findRangeProblem,
  formatRange,
  getPossibleResults,
  parseRange,
  tableDiceSchema,
  type TableDice,
} from '@shared/model/table-dice'
import { ValidationError } from '@shared/util/errors'
import { Button, IconButton } from '@renderer/ui/Button'
import { Card, Grid, Row } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { MutedText } from '@renderer/ui/Text'
import { TextArea, TextField } from '@renderer/ui/TextField'
import { CommandDialog } from '../../common/commands'
import { useCampaign } from '../../state/store'
import { EffectListEditor } from './EffectListEditor'
import { ConditionFields, useEntryForm, type EntryDialogProps } from './entry-fields'

export const TRIGGERS: { id: TableDetails['trigger']; label: string }[] = [
  { id: 'request', label: 'When asked for, on a force’s page' },
  { id: 'win', label: 'By the winner of a battle' },
  { id: 'loss', label: 'By the loser of a battle' },
  { id: 'battle', label: 'By everyone in a battle, afterwards' },
  { id: 'rankUp', label: 'For a Battle Trait, at a new rank' },
  { id: 'turnStart', label: 'By everyone, each turn' },
  { id: 'turnStartLeader', label: 'By the leader, each turn' },
  { id: 'turnStartLast', label: 'By the player in last place, each turn' },
]

/** Stands for a range that could not be read. No dice can roll it. */
const INVALID_RANGE = { min: -1, max: -1 }

/** Covers the results above those of `rows`. */
function createNextRow(dice: TableDice, rows: readonly CustomTableRow[]): CustomTableRow {
  const result = getPossibleResults(dice).find((candidate) => rows.every(({ max }) => max < candidate))
  return {
    ...(result === undefined ? INVALID_RANGE : { min: result, max: result }),
    name: '',
    text: '',
    codex: '',
    keyword: '',
    effects: [],
  }
}

interface RowProps {
  dice: TableDice
  row: CustomTableRow
  number: number
  rangeError: string | null
  onChange(changes: Partial<CustomTableRow>): void
  onRemove(): void
}

function RowEditor({ dice, row, number, rangeError, onChange, onRemove }: RowProps): ReactElement {
  const [showsConditions, setShowsConditions] = useState(false)
  const isInvalid = row.min === INVALID_RANGE.min
  const [typed, setTyped] = useState('')
  const typedRange = parseRange(dice, typed) ?? INVALID_RANGE
  const rangeText = typedRange.min === row.min && typedRange.max === row.max ? typed : isInvalid ? '' : formatRange(row)
  return (
    <Card role="group" aria-label={`Row ${number}`}>
      <Row align="start">
        <Grid min={150} style={{ flex: 1, gridTemplateColumns: '150px 1fr 2fr' }}>
          <TextField
            label="Roll"
            value={rangeText}
            error={isInvalid ? 'Write a roll like 3 or 2-5.' : rangeError}
            onChange={(text) => {
              setTyped(text)
              onChange(parseRange(dice, text) ?? INVALID_RANGE)
            }}
          />
          <TextField label="Result" value={row.name} onChange={(name) => onChange({ name })} />
          <TextField label="Text" placeholder="Optional" value={row.text} onChange={(text) => onChange({ text })} />
        </Grid>
        <IconButton
          icon={ListFilter}
          label={`Limit row ${number} to a codex or keyword`}
          onPress={() => setShowsConditions(true)}
        />
        <IconButton icon={Trash2} label={`Remove row ${number}`} onPress={onRemove} />
      </Row>
      {(showsConditions || row.codex !== '' || row.keyword !== '') && (
        <Grid min={200}>
          <ConditionFields value={row} onChange={onChange} />
        </Grid>
      )}
      <EffectListEditor value={row.effects} onChange={(effects) => onChange({ effects })} />
    </Card>
  )
}

function PasteRows({ dice, onPaste }: { dice: TableDice; onPaste(rows: CustomTableRow[]): void }): ReactElement {
  const [text, setText] = useState('')
  const [error, setError] = useState<string | null>(null)
  function readRows(): void {
    try {
      onPaste(parseTableRows(dice, text))
    } catch (caught) {
      if (!(caught instanceof ValidationError)) throw caught
      setError(caught.message)
    }
  }
  return (
    <Card>
      <TextArea
        label="Rows from a spreadsheet"
        hint="Three columns: the roll, the result and its text."
        autoFocus
        value={text}
        error={error}
        onChange={setText}
      />
      <Row>
        <Button onPress={readRows}>Use these rows</Button>
      </Row>
    </Card>
  )
}

export function TableDialog({ id, onClose }: EntryDialogProps): ReactElement {
  const campaign = useCampaign()
  const existing = campaign.ruleData.tables[id]
  const { details, draft, update, error } = useEntryForm('tables', existing, tableDetailsSchema, {
    name: '',
    dice: 'D6',
    trigger: 'request',
    codex: '',
    keyword: '',
    rows: [],
  })
  const [isPasting, setIsPasting] = useState(false)
  const { dice, rows, trigger } = details
  const problem = findRangeProblem(dice, rows)
  const unnamedIndex = rows.findIndex(({ name }) => name.trim() === '')
  const rowError = unnamedIndex < 0 ? undefined : `Row ${unnamedIndex + 1} needs a result.`
  return (
    <CommandDialog
      title={existing ? `Edit ${existing.name}` : 'Add a table'}
      size="large"
      confirm="Save"
      command={rowError ?? error ?? { type: 'setTable', id, details }}
      draft={draft}
      onClose={onClose}
    >
      <Grid min={280}>
        <TextField
          label="Name"
          autoFocus
          placeholder="Such as Events"
          value={details.name}
          onChange={(name) => update({ name })}
        />
        <Select
          label="Dice"
          options={tableDiceSchema.options.map((option) => ({ id: option, label: option }))}
          value={dice}
          onChange={(choice) => update({ dice: choice })}
        />
        <Select
          label="Rolled"
          options={TRIGGERS.filter((option) => option.id !== 'rankUp' || hasCrusadeForces(campaign))}
          value={trigger}
          onChange={(choice) => update({ trigger: choice })}
        />
        <ConditionFields value={details} onChange={update} />
      </Grid>
      {trigger === 'rankUp' && (
        <MutedText small>Each row is a Battle Trait. One that the unit already has is rolled again.</MutedText>
      )}
      {rows.map((row, index) => (
        <RowEditor
          key={`${index}/${rows.length}`}
          dice={dice}
          row={row}
          number={index + 1}
          rangeError={problem?.index === index ? problem.message : null}
          onChange={(changes) => update({ rows: rows.with(index, { ...row, ...changes }) })}
          onRemove={() => update({ rows: rows.toSpliced(index, 1) })}
        />
      ))}
      {isPasting && (
        <PasteRows
          dice={dice}
          onPaste={(pasted) => {
            // A row that is pasted again keeps the effects and conditions that it was given here.
            update({
              rows: pasted.map(({ min, max, name, text, ...rest }) => ({
                ...rest,
                ...rows.find((row) => row.name === name),
                min,
                max,
                name,
                text,
              })),
            })
            setIsPasting(false)
          }}
        />
      )}
      <Row>
        <Button icon={Plus} onPress={() => update({ rows: [...rows, createNextRow(dice, rows)] })}>
          Add a row
        </Button>
        <Button icon={ClipboardPaste} pressed={isPasting} onPress={() => setIsPasting(!isPasting)}>
          Paste rows…
        </Button>
      </Row>
    </CommandDialog>
  )
}
