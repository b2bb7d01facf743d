import type { ReactElement } from 'react'
import type { ChoiceOption } from '@shared/engine/prompt'
import { getDraftWinner, getScoreHint, type OutcomeDraft } from '@shared/game/result-drafts/outcome-draft'
import { hasCrusadeForces } from '@shared/model/capabilities'
import type { Outcome } from '@shared/model/turn'
import { formatSideName } from '@shared/rules/battles/battles'
import { getEscalationError, getRetreatError } from '@shared/rules/crusade/battle-options'
import { Choices, Section } from '../../ui/controls'
import { SelectField, TextField } from '../../ui/fields'
import type { ReportProps } from './report-draft'

function getEndingOptions({ campaign, battle }: ReportProps): ChoiceOption[] {
  const { usesRetreat, usesNoVictors, usesEscalation } = campaign.settings
  const hasEarlyEndings = hasCrusadeForces(campaign) && battle.countsFor.forces
  const hasTwoSides = battle.sides.length === 2
  const options = [
    { id: 'played', label: 'Played out' },
    (hasTwoSides || !hasEarlyEndings) && { id: 'conceded', label: 'Conceded' },
    hasEarlyEndings &&
      usesRetreat &&
      hasTwoSides &&
      !getRetreatError(campaign, battle) && { id: 'retreat', label: 'Orders to Retreat' },
    hasEarlyEndings &&
      usesNoVictors && {
        id: 'noVictors',
        label: 'No Victors',
        detail: 'A draw. Each unit still on the table rolls its armour save.',
      },
    hasEarlyEndings &&
      usesEscalation &&
      !getEscalationError(campaign, battle) && {
        id: 'escalated',
        label: 'Escalating Stakes',
        detail: 'A draw for now. The survivors fight on in another game.',
      },
  ]
  return options.filter((option) => option !== false)
}

export function OutcomeFields(props: ReportProps): ReactElement {
  const { campaign, battle, draft, update } = props
  const { outcome } = draft
  const { ending, retreater, scores } = outcome
  const updateOutcome = (changes: Partial<OutcomeDraft>): void => update({ outcome: { ...outcome, ...changes } })
  const sides = battle.sides.map((side, index) => ({ id: String(index), label: formatSideName(campaign, side) }))
  const hint = getScoreHint(
    outcome,
    sides.map(({ label }) => label),
  )
  return (
    <Section title="The result">
      <div className="card">
        <SelectField
          label="How it ended"
          options={getEndingOptions(props)}
          value={ending}
          onChange={(id) => updateOutcome({ ending: id as Outcome['ending'] })}
        />
        <div className="columns">
          {sides.map(
            ({ id, label }, side) =>
              !(ending === 'retreat' && side === retreater) && (
                <TextField
                  key={id}
                  type="number"
                  label={`Score of ${label}`}
                  placeholder="Optional"
                  value={String(scores[side] ?? '')}
                  onChange={(text) => updateOutcome({ scores: scores.with(side, text === '' ? null : Number(text)) })}
                />
              ),
          )}
        </div>
        {(ending === 'played' || ending === 'conceded') && (
          <>
            <p className="muted">Who won</p>
            <Choices
              label="Winner"
              options={ending === 'played' ? [...sides, { id: 'draw', label: 'Draw' }] : sides}
              selectedIds={[getDraftWinner(outcome)?.toString()]}
              onSelect={(id) => updateOutcome({ winner: id === 'draw' ? id : Number(id) })}
            />
          </>
        )}
        {ending === 'retreat' && (
          <>
            <p className="muted">Who retreated</p>
            <Choices
              label="Who retreated"
              options={sides}
              selectedIds={[retreater?.toString()]}
              onSelect={(id) => updateOutcome({ retreater: Number(id) })}
            />
          </>
        )}
        {hint && <p data-tone="accent">{hint}</p>}
      </div>
    </Section>
  )
}
