import type { ReactElement } from 'react'
import { MAX_TRACKER_VALUE, type ResultAmounts } from '@shared/model/trackers'
import { NumberField } from '@renderer/ui/TextField'

export const AMOUNT_RANGE = { min: -MAX_TRACKER_VALUE, max: MAX_TRACKER_VALUE }

const FIELDS = [
  ['win', 'Win'],
  ['draw', 'Draw'],
  ['loss', 'Loss'],
] as const

interface Props {
  amounts: ResultAmounts
  /** The `NumberField` callback that receives the new amounts. */
  trigger: 'onChange' | 'onCommit'
  onUpdate(amounts: ResultAmounts): unknown
}

export function ResultAmountFields({ amounts: { win, draw, loss }, trigger, onUpdate }: Props): ReactElement[] {
  const amounts = { win, draw, loss }
  return FIELDS.map(([key, label]) => (
    <NumberField
      key={key}
      label={label}
      {...AMOUNT_RANGE}
      value={amounts[key]}
      {...{ [trigger]: (amount: number) => onUpdate({ ...amounts, [key]: amount }) }}
    />
  ))
}
