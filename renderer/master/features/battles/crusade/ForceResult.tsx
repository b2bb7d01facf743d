import { useCallback, useMemo, useState, type ReactElement } from 'react'
import type { PlayerId, UnitId } from '@shared/model/schemas'
import { formatCount } from '@shared/util/text-format'
import { getParticipation, getBattleRoster } from '@shared/rules/crusade/games'
import { getSide, getSideIndex } from '@shared/rules/battles/battles'
import { Button } from '@renderer/ui/Button'
import { Row } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { Checkbox } from '@renderer/ui/Toggles'
import {
  getDraftAgendas,
  getUnitStartingState,
  getParticipatingUnits,
  type ForceDraft,
  type UnitResultInput,
} from '../../../../../shared/game/result-drafts/crusade-result-draft'
import { EXTRA_HEADINGS, UnitResultRow, type ExtraColumns } from './UnitResultRow'
import styles from './game.module.css'
import { BattleForceCard, MusterList, type BattleForceProps } from './MusterList'
import { AgendaPicker } from './AgendaPicker'

interface Props extends BattleForceProps {
  value: ForceDraft
  extra: ExtraColumns
  onChange(player: PlayerId, change: (draft: ForceDraft) => Partial<ForceDraft>): void
}

export function ForceResultCard({ value, extra, onChange, ...force }: Props): ReactElement {
  const { campaign, battle, player } = force
  const [mustering, setMustering] = useState(false)
  const units = getParticipatingUnits(campaign, battle, player, value)
  const unmusteredCount = getBattleRoster(campaign, battle, player).length - units.length
  const isMusterAssumed = !getParticipation(campaign, battle, player).units && Object.keys(value.fought).length === 0
  const inTeam = getSide(battle, getSideIndex(battle, player)).players.length > 1
  const agendaIds = value.agendas
  const agendas = useMemo(
    () => getDraftAgendas(campaign, battle, player, { agendas: agendaIds }),
    [campaign, battle, player, agendaIds],
  )
  // XP that was typed before an agenda was chosen still counts, so it stays visible.
  const hasTypedXp = agendas.length === 0 || units.some(({ id }) => value.rows[id]?.agenda)
  const agendaHeadings = [...agendas.map(({ name }) => name), ...(hasTypedXp ? ['Agenda XP'] : [])]
  const onInputChange = useCallback(
    (unit: UnitId, changes: UnitResultInput) =>
      onChange(player, ({ rows }) => ({ rows: { ...rows, [unit]: { ...rows[unit], ...changes } } })),
    [onChange, player],
  )
  const onMark = useCallback(
    (unit: UnitId, on: boolean) => onChange(player, () => ({ marked: on ? unit : null })),
    [onChange, player],
  )

  return (
    <BattleForceCard {...force} title="Result" units={units}>
      {mustering && (
        <MusterList
          {...force}
          value={units.map(({ id }) => id)}
          onToggle={(unit, on) => onChange(player, ({ fought }) => ({ fought: { ...fought, [unit]: on } }))}
        />
      )}
      {!mustering && units.length === 0 && (
        <MutedText>No units are mustered, so only the force’s record and RP change.</MutedText>
      )}
      {!mustering && units.length > 0 && isMusterAssumed && (
        <MutedText small>No muster was confirmed, so check who fought.</MutedText>
      )}
      {!mustering && units.length > 0 && (
        <table className={styles.rows}>
          <thead>
            <tr>
              {['Unit', 'Destroyed', ...(extra ? EXTRA_HEADINGS[extra] : []), 'Kills', ...agendaHeadings, 'Marked'].map(
                (heading, index) => (
                  <th key={index}>{heading}</th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {units.map((unit) => {
              const { models = null, wounds = '' } = getUnitStartingState(campaign, battle, player, unit.id)
              const row = { campaign, unit, extra, agendas, hasTypedXp, models, wounds, onInputChange, onMark }
              return (
                <UnitResultRow key={unit.id} {...row} input={value.rows[unit.id]} marked={value.marked === unit.id} />
              )
            })}
          </tbody>
        </table>
      )}
      {!mustering && units.length > 0 && (
        <AgendaPicker {...force} value={agendas} onChange={(ids) => onChange(player, () => ({ agendas: ids }))} />
      )}
      {inTeam && campaign.settings.usesTeamBattleRules && (
        <Checkbox
          label="Its warlord was destroyed"
          hint="If its team wins, this decides who shares out the victor bonus."
          value={value.warlordDestroyed}
          onChange={(warlordDestroyed) => onChange(player, () => ({ warlordDestroyed }))}
        />
      )}
      {units.length + unmusteredCount > 0 && (
        <Row spread className={styles.footer}>
          <MutedText small>
            {unmusteredCount > 0 ? `${formatCount(unmusteredCount, 'unit')} stayed behind` : 'Every unit fought'}
          </MutedText>
          <Button size="small" variant={mustering ? 'primary' : 'quiet'} onPress={() => setMustering(!mustering)}>
            {mustering ? 'Back to the result' : 'Change who fought'}
          </Button>
        </Row>
      )}
    </BattleForceCard>
  )
}
