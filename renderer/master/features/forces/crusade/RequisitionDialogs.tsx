import { useState, type ReactElement, type ReactNode } from 'react'
import type { PlainCommand } from '@shared/game/commands'
import { getRowText } from '@shared/model/settings/definition'
import { formatCount } from '@shared/util/text-format'
import { createBackstoryOptions, createScarOption } from '@shared/rules/crusade/prompt-options'
import { getHeroXpShare } from '@shared/rules/crusade/emerging-hero'
import { formatHonourTitle } from '@shared/rules/crusade/honours'
import { getRequisitionPoints } from '@shared/rules/crusade/ledger'
import { getRequisitionPrice, type UnitRequisition } from '@shared/rules/crusade/requisition-costs'
import { isWeaponHonour } from '@shared/rules/crusade/requisitions'
import { REQUISITIONS } from '@shared/rules/crusade/tables'
import { createUnitDetails, getRemainingSupply, getUnit } from '@shared/rules/crusade/units'
import { Row } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { FactList, MutedText } from '@renderer/ui/Text'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Checkbox, RadioCards } from '@renderer/ui/Toggles'
import { createRandomId } from '../../../state/ids'
import { useCampaign } from '../../../state/store'
import { EnhancementFields, type UnitDialogProps } from './EditUnit'
import { ValidatedCommandDialog } from './ValidationMessage'
import { parseUnitDraft, createUnitDraft, UnitFields } from './UnitFields'

interface RequisitionDialogProps extends UnitDialogProps {
  requisition: UnitRequisition
  command: PlainCommand | string
  children: ReactNode
}

function RequisitionDialog({ requisition, unit, children, ...dialog }: RequisitionDialogProps): ReactElement {
  const campaign = useCampaign()
  const { force } = getUnit(campaign, unit.id)
  const { cost, reason } = getRequisitionPrice(campaign, requisition, force, unit)
  const lines = [
    { label: 'Unit', text: unit.name },
    { label: 'Cost', text: `${cost} RP${reason ? ` = ${reason}` : ''}` },
    { label: 'In hand', text: `${getRequisitionPoints(campaign, force)} RP` },
    ...(requisition === 'repair' || requisition === 'backstory'
      ? []
      : [{ label: 'Supply left', text: formatCount(getRemainingSupply(campaign, force), 'point') }]),
  ]
  return (
    <ValidatedCommandDialog
      {...dialog}
      title={REQUISITIONS[requisition].name}
      size={requisition === 'emerging' ? 'medium' : 'small'}
      confirm={`Buy for ${cost} RP`}
    >
      <MutedText>{getRowText(campaign, REQUISITIONS[requisition])}</MutedText>
      <FactList lines={lines} />
      {children}
    </ValidatedCommandDialog>
  )
}

export function RepairDialog(props: UnitDialogProps): ReactElement {
  const campaign = useCampaign()
  const { id: unit, scars } = props.unit
  const [scar, setScar] = useState(scars[0] ?? null)
  const options = scars.map((id) => ({ ...createScarOption(campaign, id), id }))
  return (
    <RequisitionDialog
      {...props}
      requisition="repair"
      command={scar ? { type: 'repair', unit, scar } : 'Choose a scar.'}
    >
      <RadioCards label="Scar to remove" options={options} value={scar} onChange={setScar} />
    </RequisitionDialog>
  )
}

export function BackstoryDialog(props: UnitDialogProps): ReactElement {
  const [entry, setEntry] = useState<string | null>(null)
  const command = entry ? ({ type: 'backstoryTrait', unit: props.unit.id, entry } as const) : 'Choose a trait.'
  return (
    <RequisitionDialog {...props} requisition="backstory" command={command}>
      <Select
        label="Trait"
        autoFocus
        options={createBackstoryOptions(useCampaign())}
        value={entry}
        onChange={setEntry}
      />
    </RequisitionDialog>
  )
}

export function FreshRecruitsDialog(props: UnitDialogProps): ReactElement {
  const { unit } = props
  const [models, setModels] = useState(unit.models + 1)
  const [enteredPoints, setEnteredPoints] = useState<number | null>(null)
  const points = enteredPoints ?? Math.round((unit.points * (models || 0)) / unit.models)
  return (
    <RequisitionDialog
      {...props}
      requisition="recruits"
      command={{ type: 'freshRecruits', unit: unit.id, models, points }}
    >
      <Row gap={16} align="start">
        <NumberField
          label="Models in all"
          hint={`Now ${unit.models}`}
          autoFocus
          min={1}
          max={1000}
          value={models}
          onChange={setModels}
        />
        <NumberField
          label="Points in all"
          hint={`Now ${unit.points}`}
          step={5}
          value={points}
          onChange={setEnteredPoints}
        />
      </Row>
    </RequisitionDialog>
  )
}

export function RearmDialog(props: UnitDialogProps): ReactElement {
  const { unit } = props
  const [wargear, setWargear] = useState('')
  const [points, setPoints] = useState(unit.points)
  const [lost, setLost] = useState<string[]>([])
  return (
    <RequisitionDialog {...props} requisition="rearm" command={{ type: 'rearm', unit: unit.id, wargear, points, lost }}>
      <TextField label="What changes" placeholder="For the report" autoFocus value={wargear} onChange={setWargear} />
      <NumberField label="Points afterwards" step={5} value={points} onChange={setPoints} />
      {unit.honours.filter(isWeaponHonour).map((honour) => (
        <Checkbox
          key={honour.id}
          label={`Replaces the weapon with ${formatHonourTitle(honour)}`}
          hint="That honour is lost."
          value={lost.includes(honour.id)}
          onChange={(isLost) => setLost(isLost ? [...lost, honour.id] : lost.filter((id) => id !== honour.id))}
        />
      ))}
    </RequisitionDialog>
  )
}

export function RenownedHeroesDialog(props: UnitDialogProps): ReactElement {
  const [enhancement, setEnhancement] = useState({ name: '', points: 15 })
  const command = enhancement.name.trim()
    ? ({ type: 'renownedHeroes', unit: props.unit.id, ...enhancement } as const)
    : 'Name the Enhancement.'
  return (
    <RequisitionDialog {...props} requisition="renowned" command={command}>
      <EnhancementFields unit={props.unit} autoFocus value={enhancement} onChange={setEnhancement} />
    </RequisitionDialog>
  )
}

export function EmergingHeroDialog(props: UnitDialogProps): ReactElement {
  const { unit } = props
  const heroXp = getHeroXpShare(useCampaign(), unit)
  const [hero] = useState(createRandomId)
  const [draft, setDraft] = useState(() =>
    createUnitDraft({ ...createUnitDetails(''), points: 80, keywords: ['Character', ...unit.keywords] }),
  )
  const [archetype, setArchetype] = useState(false)
  const details = parseUnitDraft(draft)
  const command = !details.name
    ? 'Name the hero.'
    : archetype
      ? ({ type: 'emergingHero', unit: unit.id, hero, details, archetype } as const)
      : 'Confirm that the archetype matches.'
  return (
    <RequisitionDialog {...props} requisition="emerging" command={command}>
      <p>
        The unit keeps {unit.xp - heroXp} XP, and the hero gets {heroXp}. Honours and scars are shared out next.
      </p>
      <UnitFields value={draft} onChange={setDraft} autoFocus />
      <Checkbox
        label="The archetype matches"
        hint="Its weapons, armour and keywords are like the unit’s."
        value={archetype}
        onChange={setArchetype}
      />
    </RequisitionDialog>
  )
}
