import type { ReactElement } from 'react'
import type { VictorBonus } from '@shared/model/crusade'
import { Row } from '@renderer/ui/Layout'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import styles from './game.module.css'

interface Props {
  title: string
  value: VictorBonus
  onChange(value: VictorBonus): void
}

export function BonusFields({ title, value, onChange }: Props): ReactElement {
  const updateBonus = (changes: Partial<VictorBonus>): void => onChange({ ...value, ...changes })
  const renderAmountField = (key: 'requisitionPoints' | 'xp', label: string, max: number): ReactElement => (
    <NumberField
      className={styles.amount}
      label={label}
      placeholder="0"
      max={max}
      value={value[key] === 0 ? null : value[key]}
      onChange={(amount) => updateBonus({ [key]: amount })}
      onClear={() => updateBonus({ [key]: 0 })}
    />
  )
  return (
    <Row wrap gap={12} align="start" role="group" aria-label={title}>
      <TextField
        className={styles.bonus}
        label={title}
        placeholder="Whatever the mission gives, if anything"
        value={value.note}
        onChange={(note) => updateBonus({ note })}
      />
      {renderAmountField('requisitionPoints', 'Bonus RP', 10)}
      {renderAmountField('xp', 'Bonus XP', 99)}
      <Row gap={16} className={styles.alignedRow}>
        {value.xp > 0 && (
          <Checkbox
            label="For every unit"
            value={value.everyUnit}
            onChange={(everyUnit) => updateBonus({ everyUnit })}
          />
        )}
        <Checkbox label="A further mark" value={value.mark} onChange={(mark) => updateBonus({ mark })} />
        <Checkbox label="An honour" value={value.honour} onChange={(honour) => updateBonus({ honour })} />
      </Row>
    </Row>
  )
}
