import type { ReactElement, ReactNode } from 'react'
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from 'react-aria-components'
import { joinClassNames } from './class-names'
import styles from './Tabs.module.css'

interface Props<Id extends string> {
  label: string
  tabs: readonly { id: Id; label: ReactNode; content: ReactNode }[]
  /** Omit `value` and `onChange` for uncontrolled tabs. */
  value?: Id
  onChange?(id: Id): void
  /** Fills a whole screen: a padded tab bar, and the panel takes the rest with no padding. */
  fill?: boolean
}

/** A tab is selected on `pointerdown`, which would unmount a focused field before the blur that commits it. */
export function commitFocusedField(): void {
  document.querySelector<HTMLElement>(':read-write:focus')?.blur()
}

export function Tabs<Id extends string>({ label, tabs, value, onChange, fill }: Props<Id>): ReactElement {
  function selectTab(id: Id): void {
    commitFocusedField()
    onChange?.(id)
  }
  return (
    <AriaTabs
      className={joinClassNames(styles.tabs, fill && styles.fill)}
      selectedKey={value}
      onSelectionChange={(id) => selectTab(id as Id)}
    >
      <TabList aria-label={label} className={styles.list}>
        {tabs.map((tab) => (
          <Tab key={tab.id} id={tab.id} className={styles.tab}>
            {tab.label}
          </Tab>
        ))}
      </TabList>
      {tabs.map((tab) => (
        <TabPanel key={tab.id} id={tab.id} className={styles.panel}>
          {tab.content}
        </TabPanel>
      ))}
    </AriaTabs>
  )
}
