import type { ReactElement } from 'react'
import { formatNumber, formatCount } from '@shared/util/text-format'
import { pointsOf, type UnparsedLine } from '@shared/formats/army-list/army-list'
import type { SupplyReport } from '@shared/formats/army-list/import-plan/supply'
import { Grid, Row, Section } from '@renderer/ui/Layout'
import { Callout, MutedText } from '@renderer/ui/Text'
import { Checkbox } from '@renderer/ui/Toggles'
import styles from './lists.module.css'
import type { PlanProps } from './props'

export function ListNotices({
  list,
  plan,
  choices,
  onChange,
  supply,
}: PlanProps & { supply: SupplyReport | null }): ReactElement {
  const { statedPoints, statedUnits } = list
  const { warlord } = plan
  const points = pointsOf(plan.units.map(({ unit }) => unit))
  return (
    <>
      <MutedText>
        {[list.name, list.format, formatCount(points, 'point')].filter(Boolean).join(' · ')}
        {warlord && !warlord.replaces && `. ${warlord.unit.name} takes command of ${warlord.army.name}.`}
      </MutedText>
      {list.otherGame && (
        <Callout tone="bad">
          This list is for {list.otherGame}, not Warhammer 40,000. Check that it is the right file.
        </Callout>
      )}
      {plan.isUnrelated && !list.otherGame && (
        <Callout tone="bad">
          None of this list’s units is in the force, so all would be added. Check that it is this player’s list.
        </Callout>
      )}
      {list.unparsedLines.length > 0 && <UnparsedLines lines={list.unparsedLines} />}
      {statedPoints !== null && statedPoints !== points && (
        <Callout tone="bad">
          The list gives its total as {formatCount(statedPoints, 'point')}, but its units add up to{' '}
          {formatNumber(points)}. Check that none is missing or mispriced.
        </Callout>
      )}
      {statedUnits !== null && statedUnits !== list.units.length && (
        <Callout tone="bad">
          The list says that it has {formatCount(statedUnits, 'unit')}, but {formatNumber(list.units.length)} could be
          found. It may be cut off.
        </Callout>
      )}
      {supply && <SupplySummary {...{ supply, choices, onChange }} />}
      {warlord?.replaces && (
        <Checkbox
          label={`Make ${warlord.unit.name} warlord of ${warlord.army.name}, in place of ${warlord.replaces.name}`}
          value={choices.changeWarlord}
          onChange={(changeWarlord) => onChange((before) => ({ ...before, changeWarlord }))}
        />
      )}
    </>
  )
}

function UnparsedLines({ lines }: { lines: readonly UnparsedLine[] }): ReactElement {
  const [verb, pronoun] = lines.length === 1 ? ['was', 'it is a unit'] : ['were', 'any is a unit']
  return (
    <Callout tone="bad">
      {formatCount(lines.length, 'line')} with points {verb} not understood, and will not be imported. If {pronoun},
      correct the list or add the unit by hand.
      <ul className={styles.unparsed} tabIndex={0} aria-label="Lines not understood">
        {lines.map(({ lineNumber, text }, index) => (
          <li key={index}>
            Line {formatNumber(lineNumber)}: {text}
          </li>
        ))}
      </ul>
    </Callout>
  )
}

function SupplySummary({
  supply,
  choices,
  onChange,
}: Pick<PlanProps, 'choices' | 'onChange'> & { supply: SupplyReport }): ReactElement {
  const proposedLimit = choices.supplyLimit ?? supply.suggestion?.limit
  return (
    <Row wrap gap={20}>
      <p>
        Supply after importing: <strong>{formatNumber(supply.used)}</strong> of {formatCount(supply.limit, 'point')}
      </p>
      {proposedLimit !== undefined && (
        <Checkbox
          label={`Raise the Supply Limit to ${formatNumber(proposedLimit)}${supply.suggestion?.fromList ? ', as the list has it' : ''}`}
          value={choices.supplyLimit !== null}
          onChange={(on) => onChange((before) => ({ ...before, supplyLimit: on ? proposedLimit : null }))}
        />
      )}
    </Row>
  )
}

export function UnlistedUnits({ plan, onChange }: PlanProps): ReactElement | null {
  if (plan.unlisted.length === 0) return null
  return (
    <Section level={3} title="In the force, but not on this list" detail="They stay, unless you tick them.">
      <Grid min={280}>
        {plan.unlisted.map(({ unit, removed, removalError }) => (
          <Checkbox
            key={unit.id}
            label={`Remove ${unit.name} (${formatCount(unit.points, 'point')})`}
            disabledReason={removalError}
            value={removed}
            onChange={(on) =>
              onChange((before) => ({
                ...before,
                remove: on ? [...before.remove, unit.id] : before.remove.filter((id) => id !== unit.id),
              }))
            }
          />
        ))}
      </Grid>
    </Section>
  )
}
