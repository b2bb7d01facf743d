import { ChevronDown } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import { ComboBox as AriaComboBox, Button, Input, ListBox, Popover } from 'react-aria-components'
import { normalizeName } from '@shared/util/text-format'
import { renderChoiceItem, type Choice } from './choice'
import { joinClassNames } from './class-names'
import styles from './field.module.css'
import { FieldLayout, type FieldProps } from './FieldParts'
import overlay from './overlay.module.css'

/** A map can have thousands of hexes; typing narrows them down. */
const MAX_VISIBLE_OPTIONS = 80

interface Props<Id extends string> extends FieldProps {
  options: readonly Choice<Id>[]
  value: Id | null
  onChange(id: NoInfer<Id>): void
  placeholder?: string
  /** Replaces the filtering of `options` by label. */
  findOptions?(query: string): readonly Choice<Id>[]
}

function normalizeSearchText(text: string): string {
  return normalizeName(text).replace(/[\s_]/g, '')
}

/** A select with text filtering, for long lists. */
export function ComboBox<Id extends string>(props: Props<Id>): ReactElement {
  const { options, value, onChange, findOptions, placeholder = 'Type to search…' } = props
  const [inputText, setInputText] = useState<string | null>(null)
  const [focused, setFocused] = useState(false)
  const selectedOption = options.find((option) => option.id === value)
  const visibleOptions = useMemo(() => {
    if (findOptions) return findOptions(inputText ?? '').slice(0, MAX_VISIBLE_OPTIONS)
    const query = normalizeSearchText(inputText ?? '')
    const matches = query ? options.filter((option) => normalizeSearchText(option.label).includes(query)) : options
    // Exact matches rank first: "B1" matches MP B1 before MP B12.
    const getMatchRank = (option: Choice): number =>
      Number(!normalizeSearchText(option.label).replace(/\)$/, '').endsWith(query))
    return (query ? matches.toSorted((a, b) => getMatchRank(a) - getMatchRank(b)) : matches).slice(
      0,
      MAX_VISIBLE_OPTIONS,
    )
  }, [options, findOptions, inputText])

  function selectOption(id: Id | undefined): void {
    setInputText(null)
    if (id !== undefined && id !== value) onChange(id)
  }

  return (
    <AriaComboBox
      className={joinClassNames(styles.field, props.className)}
      // React Aria builds every item even while the list is closed, which is too slow for a table of combo boxes.
      items={focused ? visibleOptions : selectedOption ? [selectedOption] : []}
      value={selectedOption?.id ?? null}
      inputValue={inputText ?? selectedOption?.label ?? ''}
      onInputChange={setInputText}
      onChange={(id) => selectOption((id ?? undefined) as Id | undefined)}
      onFocusChange={setFocused}
      onBlur={() => setInputText(null)}
      isDisabled={Boolean(props.disabledReason)}
      allowsEmptyCollection
    >
      <FieldLayout {...props}>
        <div className={styles.combo}>
          <Input
            className={styles.input}
            placeholder={placeholder}
            autoFocus={props.autoFocus}
            data-idle={!inputText || undefined}
            onFocus={(event) => event.target.select()}
            onKeyDownCapture={(event) => {
              // Enter takes the first match when the arrow keys have not picked one.
              if (event.key !== 'Enter' || !inputText || event.currentTarget.getAttribute('aria-activedescendant'))
                return
              event.preventDefault()
              selectOption(visibleOptions.find((option) => !option.disabled)?.id)
            }}
          />
          <Button>
            <ChevronDown size={16} aria-hidden />
          </Button>
        </div>
      </FieldLayout>
      <Popover className={overlay.popover} offset={4}>
        <ListBox<Choice> className={overlay.list} renderEmptyState={() => <p className={overlay.item}>No match</p>}>
          {renderChoiceItem}
        </ListBox>
      </Popover>
    </AriaComboBox>
  )
}
