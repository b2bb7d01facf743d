import type { ReactElement } from 'react'
import type { Command } from '@shared/game/commands'
import { hasTerritoryMode } from '@shared/model/capabilities'
import type { Campaign } from '@shared/model/campaign'
import { getHexTypes, HEX_ICONS, type HexIcon } from '@shared/model/hex-types'
import { buildingDetailsSchema, incomeDetailsSchema, requisitionDetailsSchema } from '@shared/model/rule-data'
import { PERCENT_RANGE } from '@shared/model/rule-effects'
import { sortByOrder } from '@shared/util/collections'
import { Grid, Section } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { MutedText } from '@renderer/ui/Text'
import { NumberField, TextArea, TextField } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import { NONE_ID, parseOptionalId } from '../../common/choices'
import { CommandDialog } from '../../common/commands'
import { useCampaign } from '../../state/store'
import { HEX_ICON_CHOICES } from '../editor/HexTypeDialog'
import { EffectListEditor } from './EffectListEditor'
import { ConditionFields, createDefaultPrice, PriceFields, useEntryForm, type EntryDialogProps } from './entry-fields'

const SCOPES = [
  { id: 'force', label: 'The whole force' },
  { id: 'unit', label: 'One unit' },
] as const

const AVAILABILITIES = [
  { id: 'afterWin', label: 'After a win' },
  { id: 'anyTime', label: 'At any time' },
  { id: 'byEffect', label: 'Only as a reward' },
] as const

export function RequisitionDialog({ id, onClose }: EntryDialogProps): ReactElement {
  const campaign = useCampaign()
  const existing = campaign.ruleData.requisitions[id]
  const { details, draft, update, error, getError } = useEntryForm('requisitions', existing, requisitionDetailsSchema, {
    ...requisitionDetailsSchema.parse({ name: 'Requisition', cost: createDefaultPrice(campaign) }),
    name: '',
  })
  return (
    <CommandDialog
      title={existing ? `Edit ${existing.name}` : 'Add a requisition'}
      size="medium"
      confirm="Save"
      command={error ?? { type: 'setRequisition', id, details }}
      draft={draft}
      onClose={onClose}
    >
      <Grid min={170}>
        <TextField label="Name" autoFocus value={details.name} onChange={(name) => update({ name })} />
        <PriceFields
          label="Cost"
          scopes={details.scope === 'unit' ? ['player', 'team', 'unit'] : undefined}
          value={details.cost}
          error={getError('cost', 'amount')}
          onChange={(cost) => update({ cost })}
        />
        <Select label="Bought for" options={SCOPES} value={details.scope} onChange={(scope) => update({ scope })} />
        <ConditionFields value={details} onChange={update} />
        <NumberField
          label={`Times a ${details.scope} can buy it`}
          placeholder="No limit"
          min={1}
          max={99}
          value={details.limit}
          error={getError('limit')}
          onChange={(limit) => update({ limit })}
          onClear={() => update({ limit: null })}
        />
      </Grid>
      <TextArea
        label="Its rule"
        rows={2}
        placeholder="Optional"
        value={details.text}
        error={getError('text')}
        onChange={(text) => update({ text })}
      />
      <Checkbox
        label="It is an upgrade: it lasts, and its rule is printed on briefs"
        value={details.isUpgrade}
        onChange={(isUpgrade) => update({ isUpgrade })}
      />
      <Section title="When it is bought" level={3}>
        <EffectListEditor value={details.effects} onChange={(effects) => update({ effects })} />
      </Section>
    </CommandDialog>
  )
}

const BUILDING_ICONS: HexIcon[] = [
  'castle',
  'mine',
  'tower',
  'farm',
  'depot',
  'shrine',
  'camp',
  'antenna',
  'laboratory',
]

/** The icon that `name` mentions or else an unused one, so that buildings differ on the map. */
function suggestBuildingIcon({ ruleData }: Campaign, name: string): HexIcon {
  const words = name.toLowerCase().split(/\W+/)
  const usedIcons = Object.values(ruleData.buildings).map(({ icon }) => icon)
  return (
    HEX_ICONS.find((icon) => words.includes(icon)) ??
    BUILDING_ICONS.find((icon) => !usedIcons.includes(icon)) ??
    'tower'
  )
}

export function BuildingDialog({ id, onClose }: EntryDialogProps): ReactElement {
  const campaign = useCampaign()
  const existing = campaign.ruleData.buildings[id]
  const { details, draft, update, error, getError } = useEntryForm('buildings', existing, buildingDetailsSchema, {
    ...buildingDetailsSchema.parse({ name: 'Building', cost: createDefaultPrice(campaign) }),
    name: '',
    icon: suggestBuildingIcon(campaign, ''),
  })
  const isIconSuggested = !existing && details.icon === suggestBuildingIcon(campaign, details.name)
  const enablesSites =
    hasTerritoryMode(campaign) && !campaign.settings.battlesHaveSites && details.defenderPercent !== 0
  const commands: Command[] = [
    { type: 'setBuilding', id, details },
    ...(enablesSites ? [{ type: 'setSetting', key: 'battlesHaveSites', value: true } as const] : []),
  ]
  return (
    <CommandDialog
      title={existing ? `Edit ${existing.name}` : 'Add a building'}
      size="medium"
      confirm="Save"
      command={error ?? commands}
      draft={draft}
      onClose={onClose}
    >
      <Grid min={170}>
        <TextField
          label="Name"
          autoFocus
          placeholder="Such as Fort"
          value={details.name}
          onChange={(name) => update({ name, ...(isIconSuggested && { icon: suggestBuildingIcon(campaign, name) }) })}
        />
        <PriceFields
          label="Cost"
          value={details.cost}
          error={getError('cost', 'amount')}
          onChange={(cost) => update({ cost })}
        />
        <Select label="Icon" options={HEX_ICON_CHOICES} value={details.icon} onChange={(icon) => update({ icon })} />
        <Select
          label="Built"
          options={AVAILABILITIES}
          value={details.availability}
          onChange={(availability) => update({ availability })}
        />
        <NumberField
          label="Defender’s extra points, %"
          {...PERCENT_RANGE}
          step={5}
          value={details.defenderPercent}
          error={getError('defenderPercent')}
          onChange={(defenderPercent) => update({ defenderPercent })}
        />
      </Grid>
      {enablesSites && <MutedText small>From now on, each battle names the hex where it is fought.</MutedText>}
      <TextArea
        label="Rule for its defender"
        rows={2}
        placeholder="Optional. It is printed on the brief."
        value={details.text}
        error={getError('text')}
        onChange={(text) => update({ text })}
      />
      <Section title="When it is built" level={3} detail="For something that it yields each turn, add an income.">
        <EffectListEditor value={details.effects} onChange={(effects) => update({ effects })} />
      </Section>
    </CommandDialog>
  )
}

export function IncomeDialog({ id, onClose }: EntryDialogProps): ReactElement {
  const campaign = useCampaign()
  const existing = campaign.ruleData.incomes[id]
  const { details, draft, update, error, getError } = useEntryForm('incomes', existing, incomeDetailsSchema, {
    name: 'Income',
    hexType: null,
    building: null,
    gain: createDefaultPrice(campaign),
  })
  const sources = [
    { key: 'hexType', label: 'From hexes of the type', anyLabel: 'Any type', items: getHexTypes(campaign) },
    {
      key: 'building',
      label: 'That have the building',
      anyLabel: 'None needed',
      items: sortByOrder(campaign.ruleData.buildings),
    },
  ] as const
  return (
    <CommandDialog
      title={existing ? `Edit ${existing.name}` : 'Add an income'}
      size="medium"
      confirm="Save"
      command={error ?? { type: 'setIncome', id, details }}
      draft={draft}
      onClose={onClose}
    >
      <Grid min={170}>
        <TextField
          label="Name"
          autoFocus
          value={details.name}
          error={getError('name')}
          onChange={(name) => update({ name })}
        />
        {sources
          .filter(({ items }) => items.length > 0)
          .map(({ key, label, anyLabel, items }) => (
            <Select
              key={key}
              label={label}
              options={[{ id: NONE_ID, label: anyLabel }, ...items.map((item) => ({ id: item.id, label: item.name }))]}
              value={details[key] ?? NONE_ID}
              onChange={(choice) => update({ [key]: parseOptionalId(choice) })}
            />
          ))}
        <PriceFields
          label="Each hex yields"
          value={details.gain}
          error={getError('gain', 'amount')}
          onChange={(gain) => update({ gain })}
        />
      </Grid>
    </CommandDialog>
  )
}
