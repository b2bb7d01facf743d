import { useCallback, useState, type ReactElement } from 'react'
import { formatCount } from '@shared/util/text-format'
import { findUnitType } from '@shared/rules/crusade/unit-type'
import { confirmMatches, fillUnitTypes } from '@shared/formats/army-list/import-plan/plan'
import type { UnitChoice } from '@shared/formats/army-list/import-plan/resolve-unit'
import { Button } from '@renderer/ui/Button'
import type { Choice } from '@renderer/ui/choice'
import { ITEM_BATCH_SIZE, ShowMoreButton } from '@renderer/ui/ShowMoreButton'
import { Callout, Table } from '@renderer/ui/Text'
import styles from './lists.module.css'
import type { PlanProps, SplitHandler } from './props'
import { NEW_UNIT_ID } from './MatchField'
import { ImportedUnitRow } from './UnitRow'

interface Props extends PlanProps {
  crusade: boolean
  backstories: Choice[]
  onSplit: SplitHandler
}

export function UnitTable({ list, plan, onChange, crusade, backstories, onSplit }: Props): ReactElement {
  const [renderedCount, setRenderedCount] = useState(ITEM_BATCH_SIZE)
  const hasUnresolvedFields = plan.units.some((row) => row.status !== 'leftOut' && row.open.length > 0)
  const questionCount = plan.units.filter(({ question }) => question).length
  const untypedCount = plan.units.filter((row) => row.open.includes('unitType')).length
  const hasTypeColumn = crusade && list.units.some((unit) => !findUnitType(unit) || unit.damaged === null)
  const matches: Choice[] = [
    { id: NEW_UNIT_ID, label: 'A new unit' },
    ...plan.known.map((unit) => ({
      id: unit.id,
      label: unit.name,
      detail: [formatCount(unit.points, 'point'), unit.record].filter(Boolean).join(', '),
    })),
  ]

  const updateUnitChoice = useCallback(
    (index: number, choice: UnitChoice): void => {
      onChange((before) => {
        // Each existing unit can match at most one imported unit.
        const others = Object.entries(before.units).map(([otherIndex, other]): [string, UnitChoice] => [
          otherIndex,
          choice.match && other.match === choice.match ? { ...other, match: undefined } : other,
        ])
        return { ...before, units: { ...Object.fromEntries(others), [index]: { ...before.units[index], ...choice } } }
      })
    },
    [onChange],
  )

  return (
    <>
      {questionCount > 0 && (
        <Callout
          tone="accent"
          action={
            <Button size="small" onPress={() => onChange((before) => confirmMatches(plan, before))}>
              Keep the matches as shown
            </Button>
          }
        >
          For {formatCount(questionCount, 'unit')}, the list does not show which of the force’s units is meant. A unit’s
          record follows its match, so answer under “In the force as”.
        </Callout>
      )}
      {hasUnresolvedFields && (
        <Callout
          tone="accent"
          action={
            untypedCount > 1 && (
              <Button size="small" onPress={() => onChange((before) => fillUnitTypes(plan, before, 'Infantry'))}>
                Set {untypedCount} missing types to Infantry
              </Button>
            )
          }
        >
          This list does not settle the fields marked with a question mark. Check them.
        </Callout>
      )}
      <div className={styles.units}>
        <Table label="Units on the list">
          <thead>
            <tr>
              <th>Take</th>
              <th>Name</th>
              <th>Points</th>
              <th>Models</th>
              <th>Character</th>
              {crusade && <th>Epic Hero</th>}
              {hasTypeColumn && <th>Type</th>}
              {crusade && !list.hasKeywords && <th>Keywords</th>}
              {plan.known.length > 0 && <th>In the force as</th>}
              <th>What happens</th>
            </tr>
          </thead>
          <tbody>
            {plan.units.slice(0, renderedCount).map((row, index) => (
              <ImportedUnitRow
                key={index}
                row={row}
                crusade={crusade}
                hasTypeColumn={hasTypeColumn}
                backstories={backstories}
                hasKeywordsColumn={crusade && !list.hasKeywords}
                matches={plan.known.length > 0 ? matches : null}
                index={index}
                onChange={updateUnitChoice}
                onSplit={onSplit}
              />
            ))}
          </tbody>
        </Table>
        {renderedCount < plan.units.length && (
          <ShowMoreButton
            remainingCount={plan.units.length - renderedCount}
            onShowMore={() => setRenderedCount(renderedCount + ITEM_BATCH_SIZE)}
          />
        )}
      </div>
    </>
  )
}
