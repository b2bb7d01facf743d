import { Plus, Search, Users } from 'lucide-react'
import { useCallback, useState, type ComponentType, type ReactElement } from 'react'
import { getPlayerArmies } from '@shared/model/players'
import type { UnitId } from '@shared/model/schemas'
import { normalizeName, formatCount } from '@shared/util/text-format'
import type { CrusadeForce, CrusadeUnit } from '@shared/model/crusade'
import { getUnitPoints, getForceUnits } from '@shared/rules/crusade/units'
import { Button } from '@renderer/ui/Button'
import { EmptyState, Row, Section } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { ITEM_BATCH_SIZE, ShowMoreButton } from '@renderer/ui/ShowMoreButton'
import { TextField } from '@renderer/ui/TextField'
import { useCampaign } from '../../../state/store'
import { AddCrusadeUnitsForm, hasUnitFormDraft } from './AddUnits'
import { EditUnitDialog, type UnitDialogProps } from './EditUnit'
import styles from './forces.module.css'
import {
  BackstoryDialog,
  EmergingHeroDialog,
  RearmDialog,
  FreshRecruitsDialog,
  RenownedHeroesDialog,
  RepairDialog,
} from './RequisitionDialogs'
import { CrusadeUnitCard, type UnitDialogKind } from './UnitCard'
import { UnitDecreeDialog } from './UnitDecree'
import { PortraitDialog } from '../PortraitDialog'
import { UnitLoreDialog } from '../Lore'

const DIALOGS: Partial<Record<UnitDialogKind, ComponentType<UnitDialogProps>>> = {
  edit: EditUnitDialog,
  portrait: PortraitDialog,
  lore: UnitLoreDialog,
  decree: UnitDecreeDialog,
  repair: RepairDialog,
  recruits: FreshRecruitsDialog,
  rearm: RearmDialog,
  renowned: RenownedHeroesDialog,
  emerging: EmergingHeroDialog,
  backstory: BackstoryDialog,
}

const SORT_ORDERS = [
  { id: 'roster', label: 'Roster order', compare: () => 0 },
  { id: 'xp', label: 'Most XP first', compare: (a: CrusadeUnit, b: CrusadeUnit) => b.xp - a.xp },
  {
    id: 'points',
    label: 'Most points first',
    compare: (a: CrusadeUnit, b: CrusadeUnit) => getUnitPoints(b) - getUnitPoints(a),
  },
  { id: 'name', label: 'By name', compare: (a: CrusadeUnit, b: CrusadeUnit) => a.name.localeCompare(b.name) },
]

const MAX_UNITS_WITHOUT_SEARCH = 6

export function CrusadeUnitList({ force }: { force: CrusadeForce }): ReactElement {
  const campaign = useCampaign()
  const units = getForceUnits(force)
  const [form, setForm] = useState<'used' | 'offered' | 'closed'>(() => (hasUnitFormDraft(force) ? 'used' : 'offered'))
  // The form opens by default for an empty force, and closes if units are imported instead.
  const adding = form === 'used' || (form === 'offered' && units.length === 0)
  const [query, setQuery] = useState('')
  const [order, setOrder] = useState('roster')
  const [renderedCount, setRenderedCount] = useState(ITEM_BATCH_SIZE)
  const [open, setOpen] = useState<{ task: UnitDialogKind; unit: UnitId } | null>(null)
  const onOpenDialog = useCallback((task: UnitDialogKind, unit: UnitId) => setOpen({ task, unit }), [])

  const normalizedQuery = units.length > MAX_UNITS_WITHOUT_SEARCH ? normalizeName(query) : ''
  const matchesQuery = (unit: CrusadeUnit): boolean =>
    normalizeName([unit.name, unit.datasheet, ...unit.keywords].join(' ')).includes(normalizedQuery)
  const matchingUnits = (normalizedQuery ? units.filter(matchesQuery) : units).sort(
    SORT_ORDERS.find(({ id }) => id === order)?.compare,
  )
  // Show the newest unit next to the form.
  if (adding && order === 'roster') matchingUnits.reverse()
  const warlords = new Map(getPlayerArmies(campaign, force.id).map((army) => [army.warlord, army.name]))
  const Dialog = open && DIALOGS[open.task]
  const dialogUnit = open && force.units[open.unit]

  const actions = (
    <>
      {units.length > MAX_UNITS_WITHOUT_SEARCH && (
        <>
          <TextField
            className={styles.tool}
            type="search"
            hideLabel
            label="Find a unit"
            placeholder="Find a unit"
            value={query}
            onChange={setQuery}
          />
          <Select
            className={styles.tool}
            hideLabel
            label="Order of the units"
            options={SORT_ORDERS}
            value={order}
            onChange={setOrder}
          />
        </>
      )}
      {!adding && (
        <Button variant="primary" icon={Plus} onPress={() => setForm('used')}>
          Add units
        </Button>
      )}
    </>
  )
  return (
    <Section title={`Order of Battle · ${formatCount(units.length, 'unit')}`} actions={actions}>
      {adding && (
        <AddCrusadeUnitsForm
          force={force}
          autoFocus={form === 'used'}
          onAdded={() => setForm('used')}
          onClose={() => setForm('closed')}
        />
      )}
      {units.length === 0 && (
        <EmptyState icon={Users} title="No units yet">
          Type them in, or import an army list. Battles can be recorded without a roster too.
        </EmptyState>
      )}
      {units.length > 0 && matchingUnits.length === 0 && <EmptyState icon={Search} title="No unit matches" />}
      <div className={styles.units}>
        {matchingUnits.slice(0, renderedCount).map((unit) => (
          <CrusadeUnitCard
            key={unit.id}
            campaign={campaign}
            unit={unit}
            warlordArmyName={warlords.get(unit.id)}
            onOpenDialog={onOpenDialog}
          />
        ))}
      </div>
      {matchingUnits.length > renderedCount && (
        <Row>
          <ShowMoreButton
            remainingCount={matchingUnits.length - renderedCount}
            onShowMore={() => setRenderedCount(renderedCount + ITEM_BATCH_SIZE)}
          />
        </Row>
      )}
      {Dialog && dialogUnit && <Dialog unit={dialogUnit} onClose={() => setOpen(null)} />}
    </Section>
  )
}
