import type { ReactElement } from 'react'
import { getArmy } from '@shared/model/players'
import type { ArmyId } from '@shared/model/schemas'
import { formatNumber } from '@shared/util/text-format'
import { createUnitLines } from '@shared/rules/crusade/cards'
import { canGainXp } from '@shared/rules/crusade/keywords'
import { getRequisitionPoints } from '@shared/rules/crusade/ledger'
import { getForce, getUnitPoints, getSupplyLimit, getUsedSupply, getForceUnits } from '@shared/rules/crusade/units'
import { Button } from '@renderer/ui/Button'
import { Section } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { useCampaign } from '../../../state/store'
import { navigateTo } from '../../../state/navigation'
import styles from './forces.module.css'
import { RankInsignia } from './Rank'

/** Every army of a player musters from the same Order of Battle. */
export function CrusadeRoster({ army }: { army: ArmyId }): ReactElement {
  const campaign = useCampaign()
  const force = getForce(campaign, getArmy(campaign, army).force)
  const units = getForceUnits(force)
  const supply = `${formatNumber(getUsedSupply(force))} of ${formatNumber(getSupplyLimit(campaign, force))} points`
  return (
    <Section
      title="Order of Battle"
      level={3}
      detail={`${supply} · ${getRequisitionPoints(campaign, force)} RP`}
      actions={
        <Button size="small" onPress={() => navigateTo('forces', { kind: 'player', id: force.id })}>
          {units.length > 0 ? 'Open the force' : 'Add units'}
        </Button>
      }
    >
      {units.length === 0 && <MutedText small>No units yet.</MutedText>}
      <ul className={styles.roster}>
        {units.map((unit) => (
          <li key={unit.id}>
            <RankInsignia campaign={campaign} unit={unit} />
            <div>
              <strong>{unit.name}</strong>
              <p>
                {unit.benched && <span data-tone="bad">Misses the next battle</span>}
                {createUnitLines(campaign, unit).map(({ label, text, tone }, index) => (
                  <span key={index} data-tone={tone} title={text}>
                    {label}
                  </span>
                ))}
              </p>
            </div>
            <p>
              {getUnitPoints(unit)} pts
              {canGainXp(unit) && <small>{unit.xp} XP</small>}
            </p>
          </li>
        ))}
      </ul>
    </Section>
  )
}
