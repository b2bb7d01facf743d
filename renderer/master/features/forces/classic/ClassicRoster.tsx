import type { ReactElement } from 'react'
import { getArmy } from '@shared/model/players'
import type { ArmyId } from '@shared/model/schemas'
import { sortByOrder } from '@shared/util/collections'
import { getClassicForce } from '@shared/rules/classic/units'
import { Stack } from '@renderer/ui/Layout'
import { useCampaign } from '../../../state/store'
import { AddClassicUnitForm } from './AddUnit'
import styles from './classic.module.css'
import { ClassicUnitRow } from './UnitRow'

/** An army's units, in one column beside the map and in several on the Forces screen. Dead units sort last. */
export function ClassicRoster({ army: id }: { army: ArmyId }): ReactElement {
  const campaign = useCampaign()
  const army = getArmy(campaign, id)
  const force = getClassicForce(campaign, army.force)
  const units = sortByOrder(force.units).sort(
    (a, b) => Number(a.dead) - Number(b.dead) || Number(b.id === army.warlord) - Number(a.id === army.warlord),
  )
  return (
    <Stack>
      <div className={styles.units}>
        {units.map((unit) => (
          <ClassicUnitRow key={unit.id} unitWithForce={{ unit, force, army }} />
        ))}
      </div>
      <AddClassicUnitForm key={force.id} force={force.id} />
    </Stack>
  )
}
