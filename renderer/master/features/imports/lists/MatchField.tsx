import type { ReactElement } from 'react'
import type { KnownUnit } from '@shared/formats/army-list/import-plan/unit-importer'
import { Button } from '@renderer/ui/Button'
import type { Choice } from '@renderer/ui/choice'
import { ComboBox } from '@renderer/ui/ComboBox'
import styles from './lists.module.css'
import type { RowFieldProps } from './props'

/** The match id for a unit that is not yet in the force. */
export const NEW_UNIT_ID = 'new'

interface Props extends RowFieldProps {
  options: Choice[]
  onSplit(existingUnit: KnownUnit): void
}

export function MatchField({ row, options, onChoose, onSplit }: Props): ReactElement {
  const { unit, match, question } = row
  return (
    <>
      <ComboBox
        hideLabel
        label={`In the force as: ${unit.name}`}
        options={options}
        value={match?.id ?? NEW_UNIT_ID}
        onChange={(id) => onChoose({ match: id === NEW_UNIT_ID ? null : id })}
      />
      {question?.kind === 'copies' && (
        <div role="group" aria-label={`Question: ${unit.name}`} className={styles.question}>
          Is this {unit.models} units, or one unit of {unit.models} models?
          <Button size="small" onPress={() => onSplit(question.unit)}>
            {unit.models} units
          </Button>
          <Button size="small" onPress={() => onChoose({ match: question.unit.id })}>
            One unit
          </Button>
        </div>
      )}
      {question && question.kind !== 'copies' && (
        <div role="group" aria-label={`Question: ${unit.name}`} className={styles.question}>
          {question.kind === 'guess'
            ? `A guess: is this ${question.unit.name}?`
            : `Is this ${question.unit.name}, renamed?`}
          <Button size="small" onPress={() => onChoose({ match: question.unit.id })}>
            {question.kind === 'guess' ? 'Yes' : 'Rename'}
          </Button>
          {question.kind === 'rename' && (
            <Button size="small" onPress={() => onChoose({ match: null })}>
              New unit
            </Button>
          )}
        </div>
      )}
    </>
  )
}
