import { Crown } from 'lucide-react'
import { memo, type ReactElement } from 'react'
import { nameSchema } from '@shared/model/schemas'
import { splitKeywords } from '@shared/rules/crusade/keywords'
import type { PlannedUnit } from '@shared/formats/army-list/import-plan/plan'
import type { UnresolvedField, UnitChoice } from '@shared/formats/army-list/import-plan/resolve-unit'
import type { Choice } from '@renderer/ui/choice'
import { Tag } from '@renderer/ui/Text'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Checkbox } from '@renderer/ui/Toggles'
import { BackstoryField, EnhancementField, TypeFields } from './CrusadeFields'
import styles from './lists.module.css'
import { MatchField } from './MatchField'
import { UnresolvedFieldMarker } from './OpenMarker'
import type { SplitHandler } from './props'

const STATUS_TAGS = {
  new: <Tag tone="good">New</Tag>,
  changed: <Tag tone="accent">Changed</Tag>,
  same: <Tag>Unchanged</Tag>,
  leftOut: <Tag>Left out</Tag>,
  refused: <Tag tone="bad">Refused</Tag>,
}

interface RowProps {
  row: PlannedUnit
  crusade: boolean
  hasTypeColumn: boolean
  hasKeywordsColumn: boolean
  backstories: Choice[]
  matches: Choice[] | null
  index: number
  onChange(index: number, choice: UnitChoice): void
  onSplit: SplitHandler
}

/** Memoised: each edit rebuilds the whole plan, but rarely changes other rows. */
export const ImportedUnitRow = memo(
  ImportedUnitRowContent,
  (before, now) =>
    before.onChange === now.onChange &&
    before.onSplit === now.onSplit &&
    JSON.stringify(before) === JSON.stringify(now),
)

function ImportedUnitRowContent({
  row,
  crusade,
  hasTypeColumn,
  hasKeywordsColumn,
  backstories,
  matches,
  index,
  onChange,
  onSplit,
}: RowProps): ReactElement {
  const onChoose = (choice: UnitChoice): void => onChange(index, choice)
  const { unit, match, status } = row
  const getFieldProps = (label: string): { label: string; hideLabel: true } => ({
    label: `${label}: ${unit.name}`,
    hideLabel: true,
  })
  const renderMarkedCell = (key: UnresolvedField, control: ReactElement): ReactElement => (
    <td>
      <UnresolvedFieldMarker row={row} field={key}>
        {control}
      </UnresolvedFieldMarker>
    </td>
  )
  return (
    <tr data-status={status} data-question={row.question?.kind}>
      <td>
        <Checkbox
          {...getFieldProps('Take')}
          value={status !== 'leftOut'}
          onChange={(on) => onChoose({ leftOut: !on })}
        />
      </td>
      <td className={styles.name}>
        <TextField
          {...getFieldProps('Name')}
          schema={nameSchema}
          hint={unit.name === unit.datasheet ? undefined : unit.datasheet}
          value={unit.name}
          onCommit={(text) => onChoose({ name: text.trim() })}
        />
      </td>
      <td className={styles.figure}>
        <NumberField {...getFieldProps('Points')} value={unit.points} onCommit={(points) => onChoose({ points })} />
      </td>
      {renderMarkedCell(
        'models',
        <NumberField
          {...getFieldProps('Models')}
          className={styles.figure}
          min={1}
          max={1000}
          value={unit.models}
          onCommit={(models) => onChoose({ models })}
        />,
      )}
      {renderMarkedCell(
        'character',
        <Checkbox
          {...getFieldProps('Character')}
          value={unit.character}
          onChange={(character) => onChoose({ character })}
        />,
      )}
      {crusade &&
        renderMarkedCell(
          'epicHero',
          <Checkbox
            {...getFieldProps('Epic Hero')}
            value={unit.epicHero}
            onChange={(epicHero) => onChoose({ epicHero })}
          />,
        )}
      {hasTypeColumn && (
        <td className={styles.type}>
          <TypeFields row={row} onChoose={onChoose} />
        </td>
      )}
      {hasKeywordsColumn && (
        <td className={styles.choice}>
          <TextField
            {...getFieldProps('Keywords')}
            placeholder="Optional"
            value={unit.keywords.join(', ')}
            onCommit={(text) => onChoose({ keywords: splitKeywords(text) })}
          />
        </td>
      )}
      {matches && (
        <td className={styles.match}>
          <MatchField
            row={row}
            options={matches}
            onChoose={onChoose}
            onSplit={(existingUnit) => onSplit(index, existingUnit)}
          />
        </td>
      )}
      <td className={styles.result}>
        {STATUS_TAGS[status]}{' '}
        {unit.warlord && (
          <Tag bare icon={Crown}>
            Warlord
          </Tag>
        )}
        {row.problem ? <p className={styles.problem}>{row.problem}</p> : <p>{row.changes.join(' · ')}</p>}
        <p className={styles.note}>
          {[...(match?.record ? [`Still has ${match.record}.`] : []), ...row.remarks].join(' ')}
        </p>
        {crusade && !unit.epicHero && status !== 'leftOut' && (
          <>
            <EnhancementField row={row} onChoose={onChoose} />
            {!match && backstories.length > 0 && <BackstoryField row={row} options={backstories} onChoose={onChoose} />}
          </>
        )}
      </td>
    </tr>
  )
}
