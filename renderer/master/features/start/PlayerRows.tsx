import { ClipboardPaste, Plus, X } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { LIMITS } from '@shared/model/limits'
import type { PlayerDetails } from '@shared/model/campaign'
import { labelSchema } from '@shared/model/schemas'
import { Button, IconButton } from '@renderer/ui/Button'
import { REPEATABLE_PROPS } from '@renderer/ui/gestures'
import { Row, Stack } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { createEmptyPlayerDetails, PLAYER_DETAIL_FIELDS } from '../players/details'
import { AppearancePicker } from '../players/AppearancePicker'
import styles from './start.module.css'
import type { PlayerRow } from './campaign-draft'

interface Props {
  rows: PlayerRow[]
  onChange(rows: PlayerRow[]): void
  onPaste(): void
}

function appendPlayerRow(rows: PlayerRow[]): PlayerRow[] {
  return [
    ...rows,
    { key: (rows.at(-1)?.key ?? 0) + 1, details: createEmptyPlayerDetails(rows.map((row) => row.details)) },
  ]
}

export function createInitialPlayerRows(): PlayerRow[] {
  return Array.from({ length: 4 }).reduce<PlayerRow[]>(appendPlayerRow, [])
}

function getFallbackName(details: PlayerDetails, index: number): string {
  return details.person.trim() || `Player ${index + 1}`
}

/** An empty name defaults to its field's placeholder. */
export function resolvePlayerDetails(rows: readonly PlayerRow[]): PlayerDetails[] {
  return rows.map(({ details }, index) => ({
    ...details,
    name: details.name.trim() || getFallbackName(details, index),
  }))
}

export function PlayerRows({ rows, onChange, onPaste }: Props): ReactElement {
  const [added, setAdded] = useState(false)

  function updateRow(key: number, change: Partial<PlayerDetails>): void {
    onChange(rows.map((row) => (row.key === key ? { ...row, details: { ...row.details, ...change } } : row)))
  }

  function addRow(): void {
    setAdded(true)
    onChange(appendPlayerRow(rows))
  }

  return (
    <Stack gap={6} role="group" aria-label="Players">
      <div className={styles.player} aria-hidden>
        <span />
        {PLAYER_DETAIL_FIELDS.map((field) => (
          <MutedText key={field.key} small>
            {field.label}
          </MutedText>
        ))}
      </div>
      {rows.map(({ key, details }, index) => (
        <div key={key} className={styles.player}>
          <AppearancePicker
            canUpload={false}
            ownerName={`player ${index + 1}`}
            appearance={details}
            onChange={(appearance) => updateRow(key, appearance)}
          />
          {PLAYER_DETAIL_FIELDS.map((field) => (
            <TextField
              key={field.key}
              label={`${field.label}, player ${index + 1}`}
              hideLabel
              autoFocus={added && field.key === 'name'}
              placeholder={field.key === 'name' ? getFallbackName(details, index) : 'Optional'}
              value={details[field.key]}
              schema={labelSchema}
              onChange={(text) => updateRow(key, { [field.key]: text })}
            />
          ))}
          <IconButton
            icon={X}
            size="small"
            label={`Remove player ${index + 1}`}
            disabledReason={rows.length > 2 ? null : 'A campaign needs at least two players.'}
            onPress={() => onChange(rows.filter((row) => row.key !== key))}
          />
        </div>
      ))}
      <Row gap={12} className={styles.add}>
        <Button
          {...REPEATABLE_PROPS}
          icon={Plus}
          disabledReason={
            rows.length < LIMITS.players ? null : `A campaign can have at most ${LIMITS.players} players.`
          }
          onPress={addRow}
        >
          Add a player
        </Button>
        <Button icon={ClipboardPaste} onPress={onPaste}>
          Paste a list…
        </Button>
        <MutedText small>Others can join late.</MutedText>
      </Row>
    </Stack>
  )
}
