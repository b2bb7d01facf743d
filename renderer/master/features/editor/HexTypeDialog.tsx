import { useState, type ReactElement } from 'react'
import { hasArmies } from '@shared/model/capabilities'
import {
  DEFAULT_HEX_TYPE_DETAILS,
  HEX_ICONS,
  hexTypeDetailsSchema,
  isBuiltInHexType,
  MAX_HEX_VALUE,
  type HexIcon,
  type HexTypeDetails,
  type HexTypeId,
} from '@shared/model/hex-types'
import type { PlainCommand } from '@shared/game/commands'
import { MapIcon } from '@renderer/print/map/Swatch'
import type { Choice } from '@renderer/ui/choice'
import { Grid, Row } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { NumberField, TextArea, TextField } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import { useTextDraft } from '../../state/drafts'
import { useCampaign } from '../../state/store'
import { ValidatedCommandDialog } from '../forces/crusade/ValidationMessage'

export const HEX_ICON_CHOICES: Choice<HexIcon>[] = HEX_ICONS.map((id) => ({
  id,
  label: id === 'refinery66' ? 'Orbit' : id.charAt(0).toUpperCase() + id.slice(1),
  icon: <MapIcon icon={id} />,
}))
const ICON_CHOICES: Choice<HexIcon | 'none'>[] = [{ id: 'none', label: 'None' }, ...HEX_ICON_CHOICES]

const FACILITY_LABELS = [
  ['isPort', 'Port'],
  ['isFactory', 'Factory'],
  ['isRefinery', 'Refinery'],
] as const

/** Edits the hex type `id`, or adds it if the map has none with that id. */
export function HexTypeDialog({ id, onClose }: { id: HexTypeId; onClose(): void }): ReactElement {
  const campaign = useCampaign()
  const [savedType] = useState(campaign.map.hexTypes[id])
  const [fields, setFields] = useState<HexTypeDetails>(() =>
    savedType ? hexTypeDetailsSchema.strip().parse(savedType) : { ...DEFAULT_HEX_TYPE_DETAILS, name: '', icon: 'flag' },
  )
  const updateFields = (changes: Partial<HexTypeDetails>): void => setFields({ ...fields, ...changes })
  const ruleDraft = useTextDraft(`hex-type-rule/${savedType?.id ?? 'new'}`, savedType?.publicRule)
  const details = { ...fields, publicRule: ruleDraft.value }
  const command: PlainCommand = { type: savedType ? 'editHexType' : 'addHexType', hexType: id, details }
  return (
    <ValidatedCommandDialog
      title={savedType ? `Hex type: ${savedType.name}` : 'New hex type'}
      confirm="Save"
      size="medium"
      draft={ruleDraft}
      command={fields.name.trim() ? command : 'Give it a name.'}
      onClose={onClose}
    >
      <Grid min={150}>
        <TextField
          label="Name"
          autoFocus
          schema={hexTypeDetailsSchema.shape.name}
          value={fields.name}
          onChange={(name) => updateFields({ name })}
        />
        <Select
          label="Icon"
          options={ICON_CHOICES}
          value={fields.icon ?? 'none'}
          onChange={(icon) => updateFields({ icon: icon === 'none' ? null : icon })}
        />
        <NumberField
          label="Victory points"
          max={MAX_HEX_VALUE}
          value={fields.value}
          onChange={(value) => updateFields({ value })}
        />
      </Grid>
      {!isBuiltInHexType(id) && (
        <Checkbox
          label="Impassable"
          hint="Nobody can own, enter or cross it."
          value={fields.isImpassable}
          onChange={(isImpassable) => updateFields({ isImpassable })}
        />
      )}
      {hasArmies(campaign) && !fields.isImpassable && (
        <Row wrap gap={18}>
          {FACILITY_LABELS.map(([key, label]) => (
            <Checkbox
              key={key}
              label={label}
              value={fields[key]}
              onChange={(value) => updateFields({ [key]: value })}
            />
          ))}
        </Row>
      )}
      <TextArea
        label="Rule for the briefs"
        hint="Everyone can read it. It is printed for the battles of whoever holds such a hex, and for those fought there."
        rows={3}
        schema={hexTypeDetailsSchema.shape.publicRule}
        value={ruleDraft.value}
        onChange={ruleDraft.setValue}
      />
    </ValidatedCommandDialog>
  )
}
