import type { ReactElement } from 'react'
import { getUsedRuleKeywords, hasKeyword, splitKeywords } from '@shared/rules/crusade/keywords'
import type { UnitDetails } from '@shared/model/crusade'
import { Button } from '@renderer/ui/Button'
import { Row } from '@renderer/ui/Layout'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import { useCampaign } from '../../../state/store'
import styles from './forces.module.css'

/** Editable unit details, with the keywords as one string. */
export type UnitDraft = Omit<UnitDetails, 'keywords'> & { keywords: string }

export function createUnitDraft({ name, datasheet, points, models, keywords, damaged, notes }: UnitDetails): UnitDraft {
  return { name, datasheet, points, models, keywords: keywords.join(', '), damaged, notes }
}

export function parseUnitDraft(draft: UnitDraft): UnitDetails {
  return { ...draft, name: draft.name.trim() || draft.datasheet, keywords: splitKeywords(draft.keywords) }
}

interface Props {
  value: UnitDraft
  onChange(value: UnitDraft): void
  autoFocus?: boolean
}

export function UnitFields({ value, onChange, autoFocus }: Props): ReactElement {
  const { settings } = useCampaign()
  const updateDraft = (changes: Partial<UnitDraft>): void => onChange({ ...value, ...changes })
  const keywords = splitKeywords(value.keywords)
  const toggleKeyword = (keyword: string): void =>
    updateDraft({
      keywords: (keywords.includes(keyword)
        ? keywords.filter((existing) => existing !== keyword)
        : [...keywords, keyword]
      ).join(', '),
    })
  return (
    <>
      <div className={styles.unitFields}>
        <TextField label="Name" autoFocus={autoFocus} value={value.name} onChange={(name) => updateDraft({ name })} />
        <TextField
          label="Datasheet"
          placeholder="If not its name"
          value={value.datasheet}
          onChange={(datasheet) => updateDraft({ datasheet })}
        />
        <NumberField label="Points" step={5} value={value.points} onChange={(points) => updateDraft({ points })} />
        <NumberField
          label="Models"
          min={1}
          max={1000}
          value={value.models}
          onChange={(models) => updateDraft({ models })}
        />
        <TextField
          className={styles.wide}
          label="Keywords"
          placeholder="With commas between, or click them below"
          value={value.keywords}
          onChange={(text) => updateDraft({ keywords: text })}
        />
      </div>
      <Row wrap gap={4} role="group" aria-label="Keywords that the rules use">
        {getUsedRuleKeywords(settings).map((keyword) => (
          // Excluded from the tab order, because keywords can be typed in the field above.
          <Button
            key={keyword}
            size="small"
            excludeFromTabOrder
            pressed={keywords.includes(keyword)}
            onPress={() => toggleKeyword(keyword)}
          >
            {keyword}
          </Button>
        ))}
      </Row>
      {hasKeyword({ keywords }, 'Monster', 'Vehicle') && (
        <Checkbox
          label="Its datasheet has a Damaged rule"
          value={value.damaged}
          onChange={(damaged) => updateDraft({ damaged })}
        />
      )}
    </>
  )
}
