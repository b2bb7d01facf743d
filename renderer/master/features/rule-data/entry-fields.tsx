import { useState, type ReactElement } from 'react'
import { z } from 'zod'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { getActivePlayers } from '@shared/model/players'
import type { Price } from '@shared/model/rule-data'
import { CAMPAIGN_POINTS, MAX_TRACKER_VALUE, type Tracker } from '@shared/model/trackers'
import type { Campaign } from '@shared/model/campaign'
import { sortByOrder, unique } from '@shared/util/collections'
import { Select } from '@renderer/ui/Select'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { NONE_ID, parseOptionalId } from '../../common/choices'
import { useDraft, type Draft } from '../../state/drafts'
import { useCampaign } from '../../state/store'

export interface EntryDialogProps {
  id: string
  onClose(): void
}

interface EntryForm<Details> {
  details: Details
  draft: Draft<Details>
  update(changes: Partial<Details>): void
  /** The first issue of any field. */
  error: string | undefined
  getError(...path: (string | number)[]): string | undefined
}

/** The draft of an entry of rule data. All new entries of one `kind` share a draft. */
export function useEntryForm<Details extends object>(
  kind: string,
  existing: (NoInfer<Details> & { id: string; order: number }) | undefined,
  schema: z.ZodType<Details>,
  emptyDetails: NoInfer<Details>,
): EntryForm<Details> {
  const [initialValue] = useState(() => {
    const fields = Object.entries(existing ?? emptyDetails).filter(([key]) => key !== 'id' && key !== 'order')
    return Object.fromEntries(fields) as Details
  })
  const draft = useDraft({
    field: `rule-data/${kind}/${existing?.id ?? 'new'}`,
    base: existing,
    schema: z.custom<Details>(
      (value) => value instanceof Object && Object.keys(initialValue).every((key) => key in value),
    ),
    initialValue,
  })
  const issues = schema.safeParse(draft.value).error?.issues ?? []
  return {
    details: draft.value,
    draft,
    update: (changes) => draft.setValue((previous) => ({ ...previous, ...changes })),
    error: issues[0]?.message,
    getError: (...path) => issues.find((issue) => issue.path.join() === path.join())?.message,
  }
}

/** In the first tracker that every player has or, without one, in RP. */
export function createDefaultPrice(campaign: Campaign): Price {
  const tracker = sortByOrder(campaign.trackers).find(({ scope, codex }) => scope === 'player' && codex === '')
  return { tracker: tracker?.id ?? (hasCrusadeForces(campaign) ? null : CAMPAIGN_POINTS.id), amount: 1 }
}

interface PriceProps {
  label: string
  value: Price
  error?: string
  scopes?: Tracker['scope'][]
  onChange(price: Price): void
}

export function PriceFields({ label, value, error, scopes = ['player', 'team'], onChange }: PriceProps): ReactElement {
  const campaign = useCampaign()
  const trackers = [...sortByOrder(campaign.trackers), CAMPAIGN_POINTS].filter(({ scope }) => scopes.includes(scope))
  return (
    <>
      <NumberField
        label={label}
        max={MAX_TRACKER_VALUE}
        value={value.amount}
        error={error}
        onChange={(amount) => onChange({ ...value, amount })}
      />
      <Select
        label="Paid in"
        hint={trackers.length === 1 && 'Add a currency as a tracker, under Scoring.'}
        options={[
          ...(hasCrusadeForces(campaign) ? [{ id: NONE_ID, label: 'RP' }] : []),
          ...trackers.map(({ id, name }) => ({ id, label: name })),
        ]}
        value={value.tracker ?? NONE_ID}
        onChange={(id) => onChange({ ...value, tracker: parseOptionalId(id) })}
      />
    </>
  )
}

interface Conditions {
  codex: string
  keyword: string
}

export function ConditionFields({
  value,
  onChange,
}: {
  value: Conditions
  onChange(changes: Partial<Conditions>): void
}): ReactElement {
  const campaign = useCampaign()
  const codexes = unique([value.codex, ...getActivePlayers(campaign).map(({ codex }) => codex)]).filter(Boolean)
  return (
    <>
      <Select
        label="Codex"
        hint={codexes.length === 0 && 'To limit it to one, give a player a codex in Settings.'}
        options={[{ id: NONE_ID, label: 'Every codex' }, ...codexes.map((codex) => ({ id: codex, label: codex }))]}
        value={value.codex || NONE_ID}
        onChange={(codex) => onChange({ codex: parseOptionalId(codex) ?? '' })}
      />
      {(hasCrusadeForces(campaign) || value.keyword !== '') && (
        <TextField
          label="Only units with the keyword"
          placeholder="Any unit"
          value={value.keyword}
          onChange={(keyword) => onChange({ keyword })}
        />
      )}
    </>
  )
}
