import { useState, type ReactElement } from 'react'
import type { PlainCommand } from '@shared/game/commands'
import { createBackstoryOptions, createHonourOption, createScarOption } from '@shared/rules/crusade/prompt-options'
import { createScar } from '@shared/rules/crusade/scars'
import { hasKeyword } from '@shared/rules/crusade/keywords'
import { MAX_XP, scarSchema as scarSchema, SCARS } from '@shared/model/crusade'
import type { Choice } from '@renderer/ui/choice'
import { Select } from '@renderer/ui/Select'
import { MutedText } from '@renderer/ui/Text'
import { NumberField } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import { useCatalogueOptions } from '../../catalogues/hooks'
import { DecreeDialog } from '../../decrees/DecreeDialog'
import { useCampaign } from '../../../state/store'
import { EnhancementFields, type UnitDialogProps } from './EditUnit'

type UnitDecreeKind =
  'xp' | 'kills' | 'grant' | 'strip' | 'scar' | 'heal' | 'injuries' | 'enhance' | 'veterans' | 'backstory'

export function UnitDecreeDialog({ unit, onClose }: UnitDialogProps): ReactElement {
  const campaign = useCampaign()
  const isEpicHero = hasKeyword(unit, 'Epic Hero')
  const [change, setChange] = useState<UnitDecreeKind>(
    isEpicHero && campaign.settings.usesLingeringInjuries ? 'injuries' : 'xp',
  )
  const [values, setValues] = useState({ xp: unit.xp, kills: unit.kills, injuries: unit.injuries })
  const [benched, setBenched] = useState(unit.benched)
  const [enhancement, setEnhancement] = useState(unit.enhancement ?? { name: '', points: 15 })
  const [selectedId, setSelectedId] = useState<string | null>(null)
  const codexScars = useCatalogueOptions({ kind: 'scar', unit: unit.id }).map(({ name, text }) => ({
    id: createScar(name),
    label: name,
    detail: text,
  }))

  const lists: Partial<Record<UnitDecreeKind, Choice[]>> = {
    strip: unit.honours.map((honour) => createHonourOption(campaign, honour)),
    scar: [
      ...SCARS.filter((scar) => !unit.scars.includes(scar)).map((scar) => createScarOption(campaign, scar)),
      ...codexScars,
    ],
    backstory: createBackstoryOptions(campaign),
    heal: unit.scars.map((scar) => createScarOption(campaign, scar)),
  }
  const changes: Choice<UnitDecreeKind>[] = [
    { id: 'xp', label: 'Set its XP' },
    { id: 'kills', label: 'Set its kills' },
    { id: 'grant', label: 'Grant an honour' },
    { id: 'strip', label: 'Take an honour away', disabled: unit.honours.length > 0 ? null : 'It has none.' },
    { id: 'scar', label: 'Give it a scar' },
    { id: 'heal', label: 'Remove a scar', disabled: unit.scars.length > 0 ? null : 'It has none.' },
    { id: 'enhance', label: 'Give it an Enhancement' },
    { id: 'veterans', label: 'Buy Legendary Veterans regardless' },
    { id: 'backstory', label: 'Buy a Backstory Trait regardless' },
    {
      id: 'injuries',
      label: 'Set its Lingering Injuries',
      disabled: isEpicHero ? null : 'Only an Epic Hero has them.',
    },
  ]
  const isKindEnabled: Partial<Record<UnitDecreeKind, boolean>> = {
    backstory: campaign.settings.usesBackstory,
    injuries: campaign.settings.usesLingeringInjuries,
  }
  const options = lists[change]
  const choice = (options?.find(({ id }) => id === selectedId) ?? options?.[0])?.id ?? null

  function buildCommand(): PlainCommand | string {
    const unitField = { unit: unit.id }
    if (change === 'xp') return { type: 'setXp', ...unitField, xp: values.xp }
    if (change === 'kills') return { type: 'setKills', ...unitField, kills: values.kills }
    if (change === 'injuries') return { type: 'setInjuries', ...unitField, injuries: values.injuries, benched }
    if (change === 'grant') return { type: 'grantHonour', ...unitField, honour: null }
    if (change === 'veterans') return { type: 'legendaryVeterans', ...unitField }
    if (change === 'enhance')
      return enhancement.name.trim() ? { type: 'editCrusadeUnit', ...unitField, details: {}, enhancement } : 'Name it.'
    if (choice === null) return 'There is none to choose.'
    if (change === 'backstory') return { type: 'backstoryTrait', ...unitField, entry: choice }
    if (change === 'strip') return { type: 'removeHonour', ...unitField, honour: choice }
    const text = codexScars.find(({ id }) => id === choice)?.detail
    return {
      type: 'setScar',
      ...unitField,
      scar: scarSchema.parse(choice),
      has: change === 'scar',
      ...(text && { text }),
    }
  }

  return (
    <DecreeDialog title={`Decree for ${unit.name}`} command={buildCommand()} onClose={onClose}>
      <Select
        label="Change"
        autoFocus
        options={changes.filter(({ id }) => isKindEnabled[id] ?? true)}
        value={change}
        onChange={setChange}
      />
      {(change === 'xp' || change === 'kills' || change === 'injuries') && (
        <NumberField
          key={change}
          label={{ xp: 'XP', kills: 'Kills', injuries: 'Lingering Injuries' }[change]}
          max={MAX_XP}
          value={values[change]}
          onChange={(value) => setValues({ ...values, [change]: value })}
        />
      )}
      {change === 'injuries' && (
        <Checkbox label="Misses the force’s next battle" value={benched} onChange={setBenched} />
      )}
      {change === 'enhance' && <EnhancementFields unit={unit} value={enhancement} onChange={setEnhancement} />}
      {change === 'grant' && <MutedText>You roll for the honour, or choose it, next.</MutedText>}
      {options && (
        <Select
          label={change === 'strip' ? 'Honour' : change === 'backstory' ? 'Trait' : 'Scar'}
          options={options}
          value={choice}
          onChange={setSelectedId}
        />
      )}
    </DecreeDialog>
  )
}
