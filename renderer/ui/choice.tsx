import type { ReactElement, ReactNode } from 'react'
import { ListBoxItem, Text } from 'react-aria-components'
import styles from './overlay.module.css'

/** A selectable option. A prompt's options are assignable to this type. */
export interface Choice<Id extends string = string> {
  id: Id
  label: string
  detail?: string
  /** The reason that it is disabled. */
  disabled?: string | null
  icon?: ReactNode
}

export function ChoiceText({ label, detail }: Pick<Choice, 'label' | 'detail'>): ReactElement {
  return (
    <span className={styles.itemText}>
      <Text slot="label">{label}</Text>
      {detail && <Text slot="description">{detail}</Text>}
    </span>
  )
}

export function renderChoiceItem(choice: Choice): ReactElement {
  return (
    <ListBoxItem id={choice.id} textValue={choice.label} isDisabled={Boolean(choice.disabled)} className={styles.item}>
      {choice.icon}
      <ChoiceText label={choice.label} detail={choice.disabled || choice.detail} />
    </ListBoxItem>
  )
}
