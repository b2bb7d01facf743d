import { ChevronDown } from 'lucide-react'
import type { ReactElement } from 'react'
import { Select as AriaSelect, Button, ListBox, Popover, SelectValue } from 'react-aria-components'
import { renderChoiceItem, type Choice } from './choice'
import { joinClassNames } from './class-names'
import styles from './field.module.css'
import { FieldLayout, type FieldProps } from './FieldParts'
import overlay from './overlay.module.css'

interface Props<Id extends string> extends FieldProps {
  options: readonly Choice<Id>[]
  value: Id | null
  onChange(id: NoInfer<Id>): void
  placeholder?: string
}

export function Select<Id extends string>(props: Props<Id>): ReactElement {
  const { options, value, onChange, placeholder = 'Choose…' } = props
  const selectedOption = options.find((option) => option.id === value)
  return (
    <AriaSelect
      className={joinClassNames(styles.field, props.className)}
      value={selectedOption?.id ?? null}
      onChange={(id) => id !== null && id !== value && onChange(id as Id)}
      isDisabled={Boolean(props.disabledReason)}
      autoFocus={props.autoFocus}
    >
      <FieldLayout {...props}>
        <Button className={joinClassNames(styles.input, styles.select)}>
          {selectedOption?.icon}
          <SelectValue className={styles.value}>{selectedOption?.label ?? placeholder}</SelectValue>
          <ChevronDown size={16} aria-hidden />
        </Button>
      </FieldLayout>
      <Popover className={overlay.popover} offset={4}>
        <ListBox className={overlay.list} items={options}>
          {renderChoiceItem}
        </ListBox>
      </Popover>
    </AriaSelect>
  )
}
