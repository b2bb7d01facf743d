import { Plus, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { hasTerritoryMode } from '@shared/model/capabilities'
import { getActivePlayers } from '@shared/model/players'
import { nameSchema } from '@shared/model/schemas'
import { trackerDetailsSchema, type TrackerDetails } from '@shared/model/trackers'
import { findTrackerProblem } from '@shared/rules/scoring/tracker-commands'
import { isScopeAvailable } from '@shared/rules/scoring/tracker-holders'
import { sortByOrder, unique } from '@shared/util/collections'
import { Button, IconButton } from '@renderer/ui/Button'
import { ListItem } from '@renderer/ui/Item'
import { Card, Grid, Row, Section } from '@renderer/ui/Layout'
import { showNotice } from '@renderer/ui/notices'
import { Select } from '@renderer/ui/Select'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import { NONE_ID, parseOptionalId } from '../../common/choices'
import { CommandDialog } from '../../common/commands'
import { createRandomId } from '../../state/ids'
import { dispatchCommands, useCampaign } from '../../state/store'
import { AMOUNT_RANGE, ResultAmountFields } from './ResultAmountFields'
import type { Command } from '@shared/game/commands'
import { MutedText } from '@renderer/ui/Text'

const SCOPES = [
  { id: 'player', label: 'Each player', gainsText: 'Each player gains this from a game.' },
  { id: 'unit', label: 'Each unit', gainsText: 'Each unit that fights gains this from a game.' },
  { id: 'team', label: 'Each team', gainsText: 'A team gains this from each of its games.' },
  { id: 'hex', label: 'Each side, in each hex', gainsText: 'A side gains this in the hex where a game is fought.' },
] as const

const VISIBILITIES = [
  { id: 'public', label: 'Everyone' },
  { id: 'owner', label: 'Its owner and you' },
  { id: 'master', label: 'Only you' },
] as const

function TrackerDialog({ id, onClose }: { id: string; onClose(): void }): ReactElement {
  const campaign = useCampaign()
  const existing = campaign.trackers[id]
  const [details, setDetails] = useState<TrackerDetails>(() => ({
    ...trackerDetailsSchema.strip().parse(existing ?? { name: 'Tracker', scope: 'player' }),
    name: existing?.name ?? '',
  }))
  const update = (changes: Partial<TrackerDetails>): void => setDetails({ ...details, ...changes })
  const problem = findTrackerProblem(campaign, id, details)
  const getError = (field: keyof TrackerDetails): string | null => (problem?.field === field ? problem.message : null)
  const { scope } = details
  const hasActs = Object.keys(campaign.acts).length > 0
  const isTerritoryTracker = scope === 'hex' && hasTerritoryMode(campaign)
  const enablesSites =
    isTerritoryTracker && !campaign.settings.battlesHaveSites && Object.values(details.gains).some(Boolean)
  const disablesClaims = details.decidesOwner && !existing?.decidesOwner && campaign.settings.claimsEnabled
  const settingCommands: Command[] = [
    ...(enablesSites ? [{ type: 'setSetting', key: 'battlesHaveSites', value: true } as const] : []),
    ...(disablesClaims ? [{ type: 'setSetting', key: 'claimsEnabled', value: false } as const] : []),
  ]
  const codexes = unique([details.codex, ...getActivePlayers(campaign).map(({ codex }) => codex)]).filter(Boolean)
  return (
    <CommandDialog
      title={existing ? `Edit ${existing.name}` : 'Add a tracker'}
      size="medium"
      confirm="Save"
      command={problem?.message ?? [{ type: 'setTracker', tracker: id, details }, ...settingCommands]}
      onClose={onClose}
    >
      <Grid min={200}>
        <TextField
          label="Name"
          autoFocus
          placeholder="Such as Influence"
          schema={nameSchema}
          value={details.name}
          error={getError('name')}
          onChange={(name) => update({ name })}
        />
        <Select
          label="Who has it"
          hint={getError('scope')}
          options={SCOPES.filter((option) => option.id === scope || isScopeAvailable(campaign, option.id))}
          value={scope}
          onChange={(choice) => update({ scope: choice, codex: '', decidesOwner: false })}
        />
        <Select
          label="Who sees it"
          options={VISIBILITIES}
          value={details.visibility}
          onChange={(visibility) => update({ visibility })}
        />
        {(scope === 'player' || scope === 'unit') && (
          <Select
            label="Codex"
            hint={codexes.length === 0 && 'To limit it to one, give a player a codex in Settings.'}
            options={[{ id: NONE_ID, label: 'Every codex' }, ...codexes.map((codex) => ({ id: codex, label: codex }))]}
            value={details.codex || NONE_ID}
            onChange={(codex) => update({ codex: parseOptionalId(codex) ?? '' })}
          />
        )}
      </Grid>
      <Row gap={12} align="start">
        <NumberField
          label="Starts at"
          {...AMOUNT_RANGE}
          value={details.initial}
          error={getError('initial')}
          onChange={(initial) => update({ initial })}
        />
        {(['min', 'max'] as const).map((key) => (
          <NumberField
            key={key}
            label={key === 'min' ? 'Lowest' : 'Highest'}
            placeholder="No limit"
            {...AMOUNT_RANGE}
            value={details[key]}
            error={getError(key)}
            onChange={(value) => update({ [key]: value })}
            onClear={() => update({ [key]: null })}
          />
        ))}
      </Row>
      <Section title="From results" level={3} detail={SCOPES.find((option) => option.id === scope)?.gainsText}>
        <Row gap={12} align="start">
          <ResultAmountFields amounts={details.gains} trigger="onChange" onUpdate={(gains) => update({ gains })} />
        </Row>
        {enablesSites && <MutedText small>From now on, each battle names the hex where it is fought.</MutedText>}
      </Section>
      {(details.resetsEachAct || hasActs || scope === 'hex') && (
        <Checkbox
          label="Starts again with each act"
          hint={!hasActs && 'The campaign has no acts yet. Add them in Settings.'}
          value={details.resetsEachAct}
          onChange={(resetsEachAct) => update({ resetsEachAct })}
        />
      )}
      {isTerritoryTracker && (
        <Checkbox
          label="Whoever has strictly the most holds the hex"
          hint={getError('decidesOwner') ?? (disablesClaims && 'Results will no longer give claims.')}
          value={details.decidesOwner}
          onChange={(decidesOwner) => update({ decidesOwner })}
        />
      )}
    </CommandDialog>
  )
}

function describeTracker({ scope, codex, visibility }: TrackerDetails): string {
  const audience = VISIBILITIES.find(({ id }) => id === visibility)?.label.toLowerCase()
  return [SCOPES.find(({ id }) => id === scope)?.label, codex, `seen by ${audience}`].filter(Boolean).join(' · ')
}

export function TrackersCard(): ReactElement {
  const { trackers } = useCampaign()
  const [editedId, setEditedId] = useState<string | null>(null)
  function removeTracker(id: string, name: string): void {
    if (dispatchCommands({ type: 'removeTracker', tracker: id }))
      showNotice(`${name} is removed, with its values. Undo brings it back.`)
  }
  return (
    <Card>
      <Section
        title="Trackers"
        level={3}
        detail="Other numbers that your campaign keeps, such as a currency or influence."
        actions={
          <Button icon={Plus} size="small" onPress={() => setEditedId(createRandomId())}>
            Add a tracker
          </Button>
        }
      />
      {sortByOrder(trackers).map((tracker) => (
        <ListItem
          key={tracker.id}
          title={tracker.name}
          detail={describeTracker(tracker)}
          onPress={() => setEditedId(tracker.id)}
          actions={
            <IconButton
              icon={Trash2}
              label={`Remove ${tracker.name}`}
              onPress={() => removeTracker(tracker.id, tracker.name)}
            />
          }
        />
      ))}
      {editedId !== null && <TrackerDialog id={editedId} onClose={() => setEditedId(null)} />}
    </Card>
  )
}
