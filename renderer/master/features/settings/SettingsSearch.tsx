import { useMemo, type ReactElement } from 'react'
import type { Choice } from '@renderer/ui/choice'
import { ComboBox } from '@renderer/ui/ComboBox'
import { useCampaign } from '../../state/store'
import { createSearchIndex, searchEntries, type SearchEntry } from './search-index'
import styles from './settings.module.css'

export function SettingsSearch({ onSelect }: { onSelect(entry: SearchEntry): void }): ReactElement {
  const campaign = useCampaign()
  const index = useMemo(() => createSearchIndex(campaign), [campaign])
  const findOptions = (query: string): Choice[] =>
    searchEntries(index, query).map((entry) => ({
      id: String(index.indexOf(entry)),
      label: entry.title,
      detail: entry.location,
    }))
  function selectEntry(id: string): void {
    const entry = index[Number(id)]
    if (entry) onSelect(entry)
  }
  return (
    <ComboBox
      label="Search settings"
      hideLabel
      placeholder="Search settings…"
      className={styles.search}
      options={[]}
      findOptions={findOptions}
      value={null}
      onChange={selectEntry}
    />
  )
}
