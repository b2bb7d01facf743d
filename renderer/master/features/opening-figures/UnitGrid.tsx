import { Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { splitItems } from '@shared/formats/army-list/fields'
import { createOpeningUnitCommand } from '@shared/formats/opening-figures/commands'
import type { CommandOf } from '@shared/game/commands'
import { honourDetailsSchema, MAX_XP, type CrusadeUnit } from '@shared/model/crusade'
import { getActivePlayers } from '@shared/model/players'
import { nameSchema, type ForceId } from '@shared/model/schemas'
import { createScar, getScarName } from '@shared/rules/crusade/scars'
import { getForce, getForceUnits } from '@shared/rules/crusade/units'
import { formatCount } from '@shared/util/text-format'
import { IconButton } from '@renderer/ui/Button'
import { Table } from '@renderer/ui/Text'
import { Select } from '@renderer/ui/Select'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { dispatchCommands, useCampaign } from '../../state/store'
import styles from './opening-figures.module.css'

type UnitCommand = CommandOf<'setOpeningUnit'>

function UnitRow({ force, unit }: { force: ForceId; unit: CrusadeUnit }): ReactElement {
  const updateUnit = (details: Partial<UnitCommand['details']>, past: UnitCommand['past'] = {}): boolean =>
    dispatchCommands(createOpeningUnitCommand(force, unit, details, past))
  const getFieldProps = (heading: string): { label: string; hideLabel: true } => ({
    label: `${heading} of ${unit.name}`,
    hideLabel: true,
  })
  /** An honour that keeps its name keeps its kind and text. A new one is a Battle Trait. */
  function setHonours(text: string): boolean {
    const honours = splitItems(text).map((name) => {
      const existingHonour = unit.honours.find((honour) => honour.name === name)
      return existingHonour ? honourDetailsSchema.strip().parse(existingHonour) : { kind: 'trait' as const, name }
    })
    return updateUnit({}, { honours })
  }
  return (
    <tr>
      <td>
        <TextField
          {...getFieldProps('Name')}
          schema={nameSchema}
          value={unit.name}
          onCommit={(name) => updateUnit({ name })}
        />
      </td>
      <td>
        <NumberField
          {...getFieldProps('Points')}
          className={styles.number}
          value={unit.points}
          onCommit={(points) => updateUnit({ points })}
        />
      </td>
      <td>
        <NumberField
          {...getFieldProps('XP')}
          className={styles.number}
          max={MAX_XP}
          value={unit.xp}
          onCommit={(xp) => updateUnit({}, { xp })}
        />
      </td>
      <td>
        <NumberField
          {...getFieldProps('Kills')}
          className={styles.number}
          max={9999}
          value={unit.kills}
          onCommit={(kills) => updateUnit({}, { kills })}
        />
      </td>
      <td>
        <TextField
          {...getFieldProps('Honours')}
          value={unit.honours.map(({ name }) => name).join(', ')}
          onCommit={setHonours}
        />
      </td>
      <td>
        <TextField
          {...getFieldProps('Scars')}
          value={unit.scars.map(getScarName).join(', ')}
          onCommit={(text) => updateUnit({}, { scars: splitItems(text).map(createScar) })}
        />
      </td>
      <td>
        <IconButton
          icon={Trash2}
          size="small"
          label={`Remove ${unit.name}`}
          onPress={() => dispatchCommands({ type: 'removeCrusadeUnit', unit: unit.id })}
        />
      </td>
    </tr>
  )
}

/** Shows one force at a time, because a campaign can have thousands of units. */
export function UnitGrid(): ReactElement | null {
  const campaign = useCampaign()
  const [selectedId, setSelectedId] = useState<ForceId | null>(null)
  const forces = getActivePlayers(campaign)
    .map(({ id, name }) => ({ id, name, units: getForceUnits(getForce(campaign, id)) }))
    .filter(({ units }) => units.length > 0)
  const force = forces.find(({ id }) => id === selectedId) ?? forces[0]
  if (!force) return null
  return (
    <>
      <Select
        label="Units of"
        options={forces.map(({ id, name, units }) => ({ id, label: `${name}: ${formatCount(units.length, 'unit')}` }))}
        value={force.id}
        onChange={setSelectedId}
      />
      <Table label={`Units of ${force.name}`}>
        <thead>
          <tr>
            {['Unit', 'Points', 'XP', 'Kills', 'Honours', 'Scars'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {force.units.map((unit) => (
            <UnitRow key={unit.id} force={force.id} unit={unit} />
          ))}
        </tbody>
      </Table>
    </>
  )
}
