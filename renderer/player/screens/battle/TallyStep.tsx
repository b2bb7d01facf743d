import { Star } from 'lucide-react'
import type { ReactElement } from 'react'
import { getDraftAgendas, getParticipatingUnits } from '@shared/game/result-drafts/crusade-result-draft'
import { hasCrusadeForces } from '@shared/model/capabilities'
import type { CrusadeUnit } from '@shared/model/crusade'
import { getBattleCharacters } from '@shared/rules/classic/results'
import { formatAgendaText } from '@shared/rules/crusade/agendas'
import { getParticipation } from '@shared/rules/crusade/games'
import { canGainXp } from '@shared/rules/crusade/keywords'
import { getMusterError } from '@shared/rules/crusade/muster'
import { getMarkError } from '@shared/rules/crusade/xp-awards'
import { previewBattleXp } from '@shared/rules/crusade/xp-preview'
import { Button, Disclosure, FactList, Row, Section, Stepper, toggleItem } from '../../ui/controls'
import { AgendaChoices } from './AgendaChoices'
import { MusterList, MusterTotal } from './MusterScreen'
import { updateUnitRow, type ReportProps } from './report-draft'

function UnitTally({ unit, ...props }: ReportProps & { unit: CrusadeUnit }): ReactElement {
  const { campaign, battle, player, draft, update } = props
  const agendas = getDraftAgendas(campaign, battle, player, draft.force)
  const row = draft.force.rows[unit.id] ?? {}
  const isMarked = draft.force.marked === unit.id
  const xp = previewBattleXp(campaign, unit, row, draft.outcome.ending, isMarked, agendas)
  return (
    <div role="group" aria-label={unit.name} className="card">
      <p className="spread">
        <strong>{unit.name}</strong>
        {xp && <span data-tone="accent">{[`+${xp.gain} XP`, xp.newRankName].filter(Boolean).join(' · ')}</span>}
      </p>
      <div className="tally">
        <span className="muted">Kills</span>
        <Stepper
          label={`Kills of ${unit.name}`}
          value={row.kills ?? 0}
          onChange={(kills) => updateUnitRow(props, unit.id, { kills })}
        />
        <Button
          isPressed={row.destroyed ?? false}
          onPress={() => updateUnitRow(props, unit.id, { destroyed: !row.destroyed })}
        >
          Destroyed
        </Button>
        {canGainXp(unit) && (isMarked || getMarkError(unit) === null) ? (
          <Button
            label="Marked for Greatness"
            isPressed={isMarked}
            onPress={() => update({ force: { ...draft.force, marked: isMarked ? null : unit.id } })}
          >
            <Star size={19} aria-hidden />
          </Button>
        ) : (
          <span />
        )}{' '}
      </div>
      {agendas.map(
        ({ id, name, tracker }) =>
          (canGainXp(unit) || tracker !== null) && (
            <div key={id} className="spread">
              <span className="muted">{name}</span>
              <Stepper
                label={`${name} of ${unit.name}`}
                value={row.tallies?.[id] ?? 0}
                onChange={(markCount) =>
                  updateUnitRow(props, unit.id, { tallies: { ...row.tallies, [id]: markCount } })
                }
              />
            </div>
          ),
      )}
    </div>
  )
}

function FallenCharacters({ campaign, battle, player, draft, update }: ReportProps): ReactElement {
  const characters = getBattleCharacters(campaign, battle, player)
  return (
    <Section title="Fallen characters">
      <p className="muted">
        {characters.length > 0 ? 'Tick each of yours who was removed as a casualty.' : 'No character fights for you.'}
      </p>
      {characters.map(({ id, name }) => (
        <Row
          key={id}
          title={name}
          isPressed={draft.fallen.includes(id)}
          onPress={() => update({ fallen: toggleItem(draft.fallen, id) })}
        />
      ))}
    </Section>
  )
}

export function getTallyError({ campaign, battle, player, draft }: ReportProps): string | null {
  if (!hasCrusadeForces(campaign) || getParticipation(campaign, battle, player).decreed) return null
  const unitIds = getParticipatingUnits(campaign, battle, player, draft.force).map(({ id }) => id)
  return getMusterError(campaign, battle, player, unitIds)
}

export function TallyStep(props: ReportProps): ReactElement {
  const { campaign, battle, player, draft, update } = props
  if (!hasCrusadeForces(campaign)) return <FallenCharacters {...props} />
  const units = getParticipatingUnits(campaign, battle, player, draft.force)
  const muster = { campaign, battle, player, unitIds: units.map(({ id }) => id) }
  const agendas = getDraftAgendas(campaign, battle, player, draft.force)
  const isMustered = getParticipation(campaign, battle, player).units !== null
  return (
    <div className="stack">
      <Disclosure title={isMustered ? 'Change the muster' : 'Not mustered: check who fights'}>
        <MusterList
          {...muster}
          onToggle={(unit, fights) =>
            update({ force: { ...draft.force, fought: { ...draft.force.fought, [unit]: fights } } })
          }
        />
        <MusterTotal {...muster} />
        <AgendaChoices
          {...{ campaign, battle, player }}
          ids={agendas.map(({ id }) => id)}
          onChange={(agendas) => update({ force: { ...draft.force, agendas } })}
        />
      </Disclosure>
      {agendas.length > 0 && (
        <Disclosure title="How your agendas score">
          <FactList
            lines={agendas.map((agenda) => ({ label: agenda.name, text: formatAgendaText(campaign, agenda) }))}
          />
        </Disclosure>
      )}
      <p className="muted">
        {units.length > 0
          ? 'Count as you play. Star the one unit that is Marked for Greatness.'
          : 'No units fight, so only your force’s record and RP change.'}
      </p>
      {units.map((unit) => (
        <UnitTally key={unit.id} {...props} unit={unit} />
      ))}
    </div>
  )
}
