import type { ReactElement } from 'react'
import { formatSignedNumber } from '@shared/util/text-format'
import { formatLedgerReason } from '@shared/rules/crusade/ledger'
import type { LedgerEntry } from '@shared/model/crusade'
import { formatBattleTitle } from '@shared/rules/battles/battles'
import { MutedText, Table } from '@renderer/ui/Text'
import { useCampaign } from '../../../state/store'
import styles from './forces.module.css'

/** The changes to a figure, newest first. Turn 0 marks an entry that belongs to no turn. */
export function LedgerTable({ entries, unit }: { entries: readonly LedgerEntry[]; unit: string }): ReactElement {
  const campaign = useCampaign()
  if (entries.length === 0) return <MutedText>None yet.</MutedText>
  let total = 0
  const rows = entries.map((entry) => ({ ...entry, total: (total += entry.amount) })).reverse()
  return (
    <div className={styles.ledger} tabIndex={0} role="group" aria-label={`${unit} ledger`}>
      <Table>
        <thead>
          <tr>
            <th>Turn</th>
            <th>For</th>
            <th data-number>{unit}</th>
            <th data-number>Total</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => {
            const battle = campaign.battles[row.battle ?? '']
            return (
              <tr key={index}>
                <td>{row.turn || '–'}</td>
                <td>
                  {formatLedgerReason(campaign, row) || 'Adjusted by hand'}
                  {battle && <MutedText small>{formatBattleTitle(campaign, battle)}</MutedText>}
                </td>
                <td data-number>{formatSignedNumber(row.amount)}</td>
                <td data-number>{row.total}</td>
              </tr>
            )
          })}
        </tbody>
      </Table>
    </div>
  )
}
