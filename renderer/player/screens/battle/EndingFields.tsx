import type { ReactElement } from 'react'
import {
  getParticipatingUnits,
  getUnitStartingState,
  isPlayerRetreating,
} from '@shared/game/result-drafts/crusade-result-draft'
import { Button, Row, Section, Stepper } from '../../ui/controls'
import { TextField } from '../../ui/fields'
import { updateUnitRow, type ReportProps } from './report-draft'

/** What an early ending needs to know about each of the player's units. */
export function EndingFields(props: ReportProps): ReactElement | null {
  const { campaign, battle, player, draft, update } = props
  const { ending, retreater } = draft.outcome
  const { rows } = draft.force
  const units = getParticipatingUnits(campaign, battle, player, draft.force)
  const survivors = units.filter(({ id }) => !rows[id]?.destroyed)
  if (ending === 'retreat' && retreater !== null) {
    const isRetreating = isPlayerRetreating(battle, player, draft.outcome)
    if (!isRetreating || units.length === 0)
      return (
        <Row
          title="Every retreating unit got away"
          detail="Then it is a draw."
          isPressed={draft.allAway}
          onPress={() => update({ allAway: !draft.allAway })}
        />
      )
    return (
      <Section title="Left behind">
        <p className="muted">
          Tick each unit that was on the table at the order and did not get away, destroyed or not. With none, it is a
          draw.
        </p>
        {units.map(({ id, name }) => (
          <Row
            key={id}
            title={name}
            isPressed={rows[id]?.caught ?? false}
            onPress={() => updateUnitRow(props, id, { caught: !rows[id]?.caught })}
          />
        ))}
        {battle.sides[retreater]?.players.some((other) => other !== player) && (
          <Row
            title="Every unit of your team-mates got away"
            isPressed={draft.allAway}
            onPress={() => update({ allAway: !draft.allAway })}
          />
        )}
      </Section>
    )
  }
  if (survivors.length === 0 || (ending !== 'noVictors' && ending !== 'escalated')) return null
  return (
    <Section title="Survivors">
      {ending === 'noVictors' && <p className="muted">Set each unit’s armour save: 3 for a 3+, or 7 for none.</p>}
      {survivors.map(({ id, name, save, models }) => {
        const row = { ...getUnitStartingState(campaign, battle, player, id), ...rows[id] }
        return (
          <div key={id} role="group" aria-label={name} className="card">
            <strong>{name}</strong>
            {ending === 'noVictors' ? (
              <div className="spread">
                <Button
                  isPressed={row.reserve ?? false}
                  onPress={() => updateUnitRow(props, id, { reserve: !row.reserve })}
                >
                  In reserve
                </Button>
                {!row.reserve && (
                  <Stepper
                    label={`Save of ${name}`}
                    min={2}
                    max={7}
                    value={row.save ?? save}
                    onChange={(value) => updateUnitRow(props, id, { save: value })}
                  />
                )}
              </div>
            ) : (
              <>
                <div className="spread">
                  <span className="muted">Models left</span>
                  <Stepper
                    label={`Models left in ${name}`}
                    min={1}
                    max={models}
                    value={row.models ?? models}
                    onChange={(value) => updateUnitRow(props, id, { models: value })}
                  />
                </div>
                <TextField
                  label="Wounds left"
                  placeholder="All"
                  value={row.wounds ?? ''}
                  onChange={(wounds) => updateUnitRow(props, id, { wounds })}
                />
              </>
            )}
          </div>
        )
      })}
    </Section>
  )
}
