import type { ReactElement } from 'react'
import { agendaDetailsSchema } from '@shared/model/agendas'
import { blessingDetailsSchema, missionDetailsSchema } from '@shared/model/battle-lists'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { sortByOrder } from '@shared/util/collections'
import { Grid } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { MutedText } from '@renderer/ui/Text'
import { NumberField, TextArea, TextField } from '@renderer/ui/TextField'
import { NONE_ID, parseOptionalId } from '../../common/choices'
import { CommandDialog } from '../../common/commands'
import { useCampaign } from '../../state/store'
import { BonusFields } from '../battles/crusade/BonusFields'
import { useEntryForm, type EntryDialogProps } from '../rule-data/entry-fields'

interface TextFieldsProps {
  details: { name: string; text: string }
  update(changes: { name?: string; text?: string }): void
  getError(field: 'text'): string | undefined
}

function TextFields({ details, update, getError }: TextFieldsProps): ReactElement {
  return (
    <>
      <TextField label="Name" autoFocus value={details.name} onChange={(name) => update({ name })} />
      <TextArea
        label="Rules"
        placeholder="Optional. They are printed on the brief."
        value={details.text}
        error={getError('text')}
        onChange={(text) => update({ text })}
      />
    </>
  )
}

export function MissionDialog({ id, onClose }: EntryDialogProps): ReactElement {
  const campaign = useCampaign()
  const existing = campaign.ruleData.missions[id]
  const form = useEntryForm('missions', existing, missionDetailsSchema, {
    ...missionDetailsSchema.parse({ name: 'Mission' }),
    name: '',
  })
  const { details, draft, error, update } = form
  return (
    <CommandDialog
      title={existing ? `Edit ${existing.name}` : 'Add a mission'}
      size="medium"
      confirm="Save"
      command={error ?? { type: 'setMission', entry: id, details }}
      draft={draft}
      onClose={onClose}
    >
      <TextFields {...form} />
      {hasCrusadeForces(campaign) && (
        <BonusFields title="Victor bonus" value={details.bonus} onChange={(bonus) => update({ bonus })} />
      )}
    </CommandDialog>
  )
}

export function AgendaDialog({ id, onClose }: EntryDialogProps): ReactElement {
  const campaign = useCampaign()
  const existing = campaign.ruleData.agendas[id]
  const form = useEntryForm('agendas', existing, agendaDetailsSchema, {
    ...agendaDetailsSchema.parse({ name: 'Agenda', xp: 1 }),
    name: '',
  })
  const { details, draft, error, update, getError } = form
  const trackers = sortByOrder(campaign.trackers).filter(({ scope }) => scope !== 'hex')
  return (
    <CommandDialog
      title={existing ? `Edit ${existing.name}` : 'Add an agenda'}
      size="medium"
      confirm="Save"
      command={error ?? { type: 'setAgenda', entry: id, details }}
      draft={draft}
      onClose={onClose}
    >
      <TextFields {...form} />
      <MutedText>
        Each unit gets marks for it in the battle. XP goes by the unit’s own marks, and a player’s tracker by those of
        the whole force.
      </MutedText>
      <Grid min={170}>
        <NumberField
          label="Marks for each reward"
          min={1}
          max={99}
          value={details.marksPerReward}
          error={getError('marksPerReward')}
          onChange={(marksPerReward) => update({ marksPerReward })}
        />
        <NumberField
          label="Most rewards"
          placeholder="No limit"
          min={1}
          max={99}
          value={details.maxRewards}
          error={getError('maxRewards')}
          onChange={(maxRewards) => update({ maxRewards })}
          onClear={() => update({ maxRewards: null })}
        />
        <NumberField
          label="XP for the unit"
          max={99}
          value={details.xp}
          error={getError('xp')}
          onChange={(xp) => update({ xp })}
          onClear={() => update({ xp: 0 })}
        />
        {trackers.length > 0 && (
          <Select
            label="Tracker"
            options={[
              { id: NONE_ID, label: 'None' },
              ...trackers.map((tracker) => ({ id: tracker.id, label: tracker.name })),
            ]}
            value={details.tracker ?? NONE_ID}
            onChange={(tracker) => update({ tracker: parseOptionalId(tracker), amount: details.amount || 1 })}
          />
        )}
        {details.tracker !== null && (
          <NumberField
            label="Amount"
            max={999}
            value={details.amount}
            error={getError('amount')}
            onChange={(amount) => update({ amount })}
          />
        )}
        <TextField
          label="Only for the codex"
          placeholder="Everyone"
          value={details.codex}
          error={getError('codex')}
          onChange={(codex) => update({ codex })}
        />
      </Grid>
    </CommandDialog>
  )
}

export function BlessingDialog({ id, onClose }: EntryDialogProps): ReactElement {
  const campaign = useCampaign()
  const existing = campaign.ruleData.blessings[id]
  const form = useEntryForm('blessings', existing, blessingDetailsSchema, {
    ...blessingDetailsSchema.parse({ name: 'Blessing' }),
    name: '',
  })
  const { details, draft, error } = form
  return (
    <CommandDialog
      title={existing ? `Edit ${existing.name}` : 'Add a Blessing'}
      size="medium"
      confirm="Save"
      command={error ?? { type: 'setBlessing', entry: id, details }}
      draft={draft}
      onClose={onClose}
    >
      <TextFields {...form} />
    </CommandDialog>
  )
}
