import type { ReactElement } from 'react'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { getRowText, type RuleTable, type TableRow } from '@shared/model/settings/definition'
import { rowTextSchema } from '@shared/game/house-rule-commands'
import { dispatchCommands, useCampaign } from '../../../state/store'
import { DraftTextArea } from '../../../common/DraftTextArea'
import { CollapsibleGroup } from './CollapsibleGroup'
import { RuleOriginTag } from './Provenance'
import styles from './rules.module.css'

function TextOverrideRow({ table, row }: { table: string; row: TableRow }): ReactElement {
  const campaign = useCampaign()
  const text = getRowText(campaign, row)
  const setTextOverride = (newText: string | null): boolean =>
    dispatchCommands({ type: 'setWording', key: row.key, text: newText })
  // The source's lasting effects cite an older edition, so their Crusade text is this app's adaptation.
  const isAdaptedText = hasCrusadeForces(campaign) && row.key.startsWith('effect.')
  return (
    <li className={styles.wording}>
      <strong aria-hidden>{row.name}</strong>
      <RuleOriginTag
        subject={`“${row.name}” in ${table}`}
        isSuggested={isAdaptedText}
        changed={text !== row.text}
        onReset={() => setTextOverride(null)}
      />
      <DraftTextArea
        draftField={`wording/${row.key}`}
        label={`${table}: ${row.name}`}
        hideLabel
        rows={1}
        className={styles.prose}
        schema={rowTextSchema}
        value={text}
        onCommit={setTextOverride}
      />
    </li>
  )
}

export function TextOverrideTables({ tables }: { tables: readonly RuleTable[] }): ReactElement[] {
  const { textOverrides } = useCampaign()
  return tables.map(({ title, rows }) => (
    <CollapsibleGroup
      key={title}
      title={title}
      changeCount={rows.filter(({ key }) => key in textOverrides).length}
      isInitiallyOpen={false}
    >
      {rows.map((row) => (
        <TextOverrideRow key={row.key} table={title} row={row} />
      ))}
    </CollapsibleGroup>
  ))
}
