import type { ReactElement } from 'react'
import {
  getDraftAgendas,
  getDraftBonuses,
  getParticipatingUnits,
} from '@shared/game/result-drafts/crusade-result-draft'
import { hasCrusadeForces } from '@shared/model/capabilities'
import type { VictorBonus } from '@shared/model/crusade'
import { getRowText } from '@shared/model/settings/definition'
import { getSide, getSideIndex } from '@shared/rules/battles/battles'
import { usesSites } from '@shared/rules/battles/sites'
import { formatGameName } from '@shared/rules/crusade/games'
import { canGainXp } from '@shared/rules/crusade/keywords'
import { TABLE_RULES } from '@shared/rules/crusade/tables'
import { canGiveGlory, createGloryFields } from '../../forms/glory-forms'
import { Disclosure, Row, Stepper } from '../../ui/controls'
import { FormFields, TextField } from '../../ui/fields'
import { getMissionNames, SitePicker } from './ArrangeScreen'
import { EndingFields } from './EndingFields'
import { OutcomeFields } from './OutcomeFields'
import { getBattleWithMission, updateUnitRow, type ReportProps } from './report-draft'

function BonusFields({
  title,
  bonus,
  onChange,
}: {
  title: string
  bonus: VictorBonus
  onChange(bonus: VictorBonus): void
}): ReactElement {
  const renderToggle = (key: 'everyUnit' | 'mark' | 'honour', label: string): ReactElement => (
    <Row title={label} isPressed={bonus[key]} onPress={() => onChange({ ...bonus, [key]: !bonus[key] })} />
  )
  const renderAmount = (key: 'requisitionPoints' | 'xp', label: string, max: number): ReactElement => (
    <div className="spread">
      {label}{' '}
      <Stepper
        label={label}
        max={max}
        value={bonus[key]}
        onChange={(amount) => onChange({ ...bonus, [key]: amount })}
      />
    </div>
  )
  return (
    <Disclosure title={title}>
      <TextField label="What the mission gives" value={bonus.note} onChange={(note) => onChange({ ...bonus, note })} />
      {renderAmount('requisitionPoints', 'Bonus RP', 10)}
      {renderAmount('xp', 'Bonus XP', 99)}
      {bonus.xp > 0 && renderToggle('everyUnit', 'The XP is for every unit')}
      {renderToggle('mark', 'A further Marked for Greatness')}
      {renderToggle('honour', 'An honour')}
    </Disclosure>
  )
}

function CrusadeFields({ isWinner, ...props }: ReportProps & { isWinner: boolean }): ReactElement {
  const { campaign, battle, player, draft, update } = props
  const { force } = draft
  const bonuses = getDraftBonuses(campaign, getBattleWithMission(props), { ...draft, forces: {} })
  const units = getParticipatingUnits(campaign, battle, player, force).filter(canGainXp)
  // XP that was typed before an agenda was chosen still counts, so it stays visible.
  const hasTypedXp =
    getDraftAgendas(campaign, battle, player, force).length === 0 || units.some(({ id }) => force.rows[id]?.agenda)
  const isInTeam = getSide(battle, getSideIndex(battle, player)).players.length > 1
  return (
    <>
      <EndingFields {...props} />
      {isInTeam && campaign.settings.usesTeamBattleRules && (
        <Row
          title="Your warlord was destroyed"
          detail="If your team wins, this decides who shares out the victor bonus."
          isPressed={force.warlordDestroyed}
          onPress={() => update({ force: { ...force, warlordDestroyed: !force.warlordDestroyed } })}
        />
      )}
      <div className="card sections">
        {units.length > 0 && hasTypedXp && (
          <Disclosure title="Agenda XP">
            {units.map(({ id, name }) => (
              <div key={id} className="spread">
                {name}{' '}
                <Stepper
                  label={`Agenda XP of ${name}`}
                  value={force.rows[id]?.agenda ?? 0}
                  onChange={(agenda) => updateUnitRow(props, id, { agenda })}
                />
              </div>
            ))}
          </Disclosure>
        )}
        {isWinner &&
          bonuses.map((bonus, game) => (
            <BonusFields
              key={game}
              title={bonuses.length > 1 ? `Victor bonus: ${formatGameName(game)}` : 'Victor bonus'}
              bonus={bonus}
              onChange={(next) => update({ bonuses: bonuses.with(game, next), hasEditedBonuses: true })}
            />
          ))}
        {canGiveGlory(props) && (
          <Disclosure title="Give a Moment of Glory">
            <p className="muted">{getRowText(campaign, TABLE_RULES.glory)} To give one, say what earned it.</p>
            <FormFields
              fields={createGloryFields(props)}
              inputs={draft.glory}
              onChange={(glory) => update({ glory })}
            />
          </Disclosure>
        )}
      </div>
    </>
  )
}

export function ResultStep(props: ReportProps & { isWinner: boolean }): ReactElement {
  const { campaign, battle, draft, update } = props
  return (
    <>
      <OutcomeFields {...props} />
      {hasCrusadeForces(campaign) && battle.countsFor.forces && <CrusadeFields {...props} />}
      {battle.mission === '' && (
        <TextField
          label="Mission"
          suggestions={getMissionNames(campaign)}
          placeholder="Optional"
          value={draft.mission}
          onChange={(mission) => update({ mission })}
        />
      )}
      {usesSites(campaign) && battle.countsFor.map && battle.site === null && (
        <SitePicker campaign={campaign} value={draft.site} onChange={(site) => update({ site })} />
      )}
    </>
  )
}
