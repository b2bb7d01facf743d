import type { ReactElement, ReactNode } from 'react'
import { getPlayerName } from '@shared/model/players'
import { formatNumber, formatCount, formatSignedNumber } from '@shared/util/text-format'
import { getForceTally } from '@shared/rules/crusade/cards'
import { getCrusadePoints, getTotalCrusadePoints } from '@shared/rules/crusade/honours'
import { getForceLedger, getRequisitionPoints } from '@shared/rules/crusade/ledger'
import type { CrusadeForce } from '@shared/model/crusade'
import { getStartingSupply, getSupplyLimit, getUsedSupply, getForceUnits } from '@shared/rules/crusade/units'
import { ExplanationPopover } from '@renderer/ui/Explain'
import { FactList } from '@renderer/ui/Text'
import { useCampaign } from '../../../state/store'
import styles from './forces.module.css'
import { LedgerTable } from './Ledger'
import { Meter } from './Rank'

function Statistic({
  label,
  suffix,
  meter,
  children,
}: {
  label: string
  suffix?: string
  meter?: ReactNode
  children: ReactNode
}): ReactElement {
  return (
    <div role="group" aria-label={label} className={styles.stat}>
      <span>{label}</span>
      <p>
        <strong>{children}</strong> {suffix}
      </p>
      {meter}
    </div>
  )
}

/** Supply, RP and battle record, each with its calculation. */
export function ForceStatistics({ force }: { force: CrusadeForce }): ReactElement {
  const campaign = useCampaign()
  const name = getPlayerName(campaign, force.id)
  const [used, limit] = [getUsedSupply(force), getSupplyLimit(campaign, force)]
  const [requisitionPoints, cap] = [getRequisitionPoints(campaign, force), campaign.settings.requisitionCap]
  const units = getForceUnits(force)
  const { battles, victories } = getForceTally(campaign, force)
  const supply = [
    { label: 'At the start', text: formatNumber(getStartingSupply(campaign)) },
    { label: 'Since then', text: formatSignedNumber(force.extraSupply) },
    { label: 'In use', text: `${formatNumber(used)}, by ${formatCount(units.length, 'unit')} with any Enhancements` },
    { label: used > limit ? 'Over by' : 'Left', text: formatNumber(Math.abs(limit - used)) },
  ]
  const crusadePointLines = units.flatMap((unit) => {
    const value = getCrusadePoints(campaign, unit)
    return value === 0 ? [] : [{ label: unit.name, text: formatSignedNumber(value) }]
  })
  return (
    <div className={styles.stats}>
      <Statistic label="Supply" suffix={`of ${formatNumber(limit)}`} meter={<Meter value={used} max={limit} />}>
        <ExplanationPopover title={`Supply of ${name}`} reason={<FactList lines={supply} />}>
          {formatNumber(used)}
        </ExplanationPopover>
      </Statistic>
      <Statistic
        label="Requisition points"
        suffix={`of ${cap}`}
        meter={<Meter value={Math.min(requisitionPoints, cap)} max={cap} />}
      >
        <ExplanationPopover
          title={`Requisition points of ${name}`}
          reason={<LedgerTable entries={getForceLedger(campaign, force)} unit="RP" />}
        >
          {requisitionPoints}
        </ExplanationPopover>
      </Statistic>
      <Statistic label="Battles won" suffix={`of ${battles}`} meter={<Meter value={victories} max={battles} />}>
        {victories}
      </Statistic>
      <Statistic label="Crusade points">
        <ExplanationPopover
          title={`Crusade points of ${name}`}
          reason={crusadePointLines.length > 0 ? <FactList lines={crusadePointLines} /> : 'No unit has any.'}
        >
          {getTotalCrusadePoints(campaign, units)}
        </ExplanationPopover>
      </Statistic>
    </div>
  )
}
