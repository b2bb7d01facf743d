import type { ReactElement, ReactNode } from 'react'
import { STARTING_TEMPLATE_IDS, STARTING_TEMPLATES } from '@shared/game/starting-templates'
import { dateSchema, labelSchema } from '@shared/model/schemas'
import { SETTINGS } from '@shared/model/settings'
import { formatDay, getWeekStart } from '@shared/rules/turn/calendar'
import { Stack } from '@renderer/ui/Layout'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Checkbox, RadioCards } from '@renderer/ui/Toggles'
import type { CampaignForm } from './campaign-draft'
import { PlayerRows } from './PlayerRows'
import styles from './start.module.css'

const TEMPLATE_CHOICES = STARTING_TEMPLATE_IDS.map((id) => ({
  id,
  label: STARTING_TEMPLATES[id].name,
  detail: STARTING_TEMPLATES[id].summary,
}))

interface Props {
  form: CampaignForm & { start: string; usesTeams: boolean }
  defaultName: string
  onChange(changes: Partial<CampaignForm>): void
  onPastePlayers(): void
  /** Shown under the players. */
  children: ReactNode
}

export function CampaignStep({ form, defaultName, onChange, onPastePlayers, children }: Props): ReactElement {
  const { start, firstTurn } = form
  const dateHint =
    dateSchema.safeParse(start).success &&
    `Turn ${firstTurn || 1} runs from ${formatDay(getWeekStart(start), 'with year')}.`
  return (
    <>
      <RadioCards
        label="Rules"
        hideLabel
        className={styles.templates}
        options={TEMPLATE_CHOICES}
        value={form.preset}
        onChange={(preset) => onChange({ preset })}
      />
      <div className={styles.form}>
        <Stack gap={12}>
          <TextField
            label="Campaign name"
            placeholder={defaultName}
            value={form.name}
            schema={labelSchema}
            onChange={(name) => onChange({ name })}
            autoFocus
          />
          <div className={styles.dates}>
            <TextField
              label="Start date"
              type="date"
              hint={dateHint}
              value={start}
              schema={dateSchema}
              onChange={(value) => onChange({ start: value })}
            />
            <NumberField
              label="First turn"
              min={1}
              max={SETTINGS.turns.max}
              value={firstTurn}
              onChange={(turn) => onChange({ firstTurn: Number.isSafeInteger(turn) ? turn : 0 })}
            />
          </div>
          <Checkbox
            label="Players are in teams"
            value={form.usesTeams}
            onChange={(usesTeams) => onChange({ usesTeams })}
          />
          {STARTING_TEMPLATES[form.preset].offersStarterPack && (
            <Checkbox
              label="Add our missions and agendas"
              value={form.usesStarterPack}
              onChange={(usesStarterPack) => onChange({ usesStarterPack })}
            />
          )}
        </Stack>
        <Stack gap={24}>
          <PlayerRows rows={form.rows} onChange={(rows) => onChange({ rows })} onPaste={onPastePlayers} />
          {children}
        </Stack>
      </div>
    </>
  )
}
