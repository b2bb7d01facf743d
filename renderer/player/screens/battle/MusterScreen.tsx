import { useState, type ReactElement } from 'react'
import { getDraftAgendas } from '@shared/game/result-drafts/crusade-result-draft'
import type { Campaign } from '@shared/model/campaign'
import type { BattleId, PlayerId, UnitId } from '@shared/model/schemas'
import type { Battle } from '@shared/model/turn'
import { getBattle } from '@shared/rules/battles/battles'
import { getAgendaOptions } from '@shared/rules/crusade/agendas'
import { formatCarriedOverState } from '@shared/rules/crusade/brief'
import { getRankLabel } from '@shared/rules/crusade/cards'
import { getBattleRoster } from '@shared/rules/crusade/games'
import { getTotalCrusadePoints } from '@shared/rules/crusade/honours'
import {
  getMusterError,
  getMusterUnavailability,
  getPlayerPointsLimit,
  getProposedMuster,
} from '@shared/rules/crusade/muster'
import { getTotalPoints, getUnitPoints } from '@shared/rules/crusade/units'
import { formatCount, formatNumber } from '@shared/util/text-format'
import { useDraft } from '../../state/drafts'
import { usePlayerState } from '../../state/player-state'
import { Button, Row } from '../../ui/controls'
import { Screen } from '../../ui/Screen'
import { SendButton } from '../../ui/SendButton'
import { useWalkthrough } from '../../ui/useWalkthrough'
import { AgendaChoices } from './AgendaChoices'
import { formatOpponents } from './BattleCard'

interface MusterProps {
  campaign: Campaign
  battle: Battle
  player: PlayerId
  unitIds: readonly UnitId[]
}

export function MusterTotal({ campaign, battle, player, unitIds }: MusterProps): ReactElement {
  const units = getBattleRoster(campaign, battle, player).filter(({ id }) => unitIds.includes(id))
  const [points, limit] = [getTotalPoints(units), getPlayerPointsLimit(campaign, battle, player).perPlayer]
  return (
    <p role="status" className="spread">
      <strong data-tone={points > limit ? 'bad' : undefined}>
        {formatNumber(points)} of {formatCount(limit, 'point')}
      </strong>
      <span className="muted">{formatCount(getTotalCrusadePoints(campaign, units), 'Crusade point')}</span>
    </p>
  )
}

export function MusterList(props: MusterProps & { onToggle(unit: UnitId, isMustered: boolean): void }): ReactElement[] {
  const { campaign, battle, player, unitIds, onToggle } = props
  return getBattleRoster(campaign, battle, player).map((unit) => {
    const isMustered = unitIds.includes(unit.id)
    const unavailability = getMusterUnavailability(campaign, battle, player, unit)
    return (
      <Row
        key={unit.id}
        title={unit.name}
        detail={
          unavailability ?? (formatCarriedOverState(campaign, battle, player, unit) || getRankLabel(campaign, unit))
        }
        aside={`${formatNumber(getUnitPoints(unit))} pts`}
        isPressed={isMustered}
        isDisabled={unavailability !== null && !isMustered}
        onPress={() => onToggle(unit.id, !isMustered)}
      />
    )
  })
}

export function MusterScreen({ battleId }: { battleId: BattleId }): ReactElement {
  const { campaign, player } = usePlayerState()
  const battle = getBattle(campaign, battleId)
  const draft = useDraft<Record<UnitId, boolean>>(`muster/${battleId}/${battle.games.length}`, {})
  const proposedIds = getProposedMuster(campaign, battle, player)
  const unitIds = getBattleRoster(campaign, battle, player).flatMap(({ id }) =>
    (draft.value[id] ?? proposedIds.includes(id)) ? id : [],
  )
  const agendaDraft = useDraft<{ agendas?: string[] }>(`agendas/${battleId}/${battle.games.length}`, {})
  const agendas = getDraftAgendas(campaign, battle, player, agendaDraft.value).map(({ id }) => id)
  const actions = agendaDraft.isStarted ? [{ type: 'chooseAgendas', battle: battleId, player, agendas } as const] : []
  const { submission } = useWalkthrough(campaign, { kind: 'muster', battle: battleId, units: unitIds, actions })
  const muster = { campaign, battle, player, unitIds }
  const title = `Muster ${formatOpponents(campaign, battle, player)}`
  const [step, setStep] = useState<'units' | 'agendas'>('units')
  function showStep(next: typeof step): void {
    setStep(next)
    scrollTo(0, 0)
  }
  const sendButton = <SendButton kind="muster" submission={submission} title={title} />
  if (step === 'agendas')
    return (
      <Screen
        subtitle={title}
        footer={
          <div className="with-back">
            <Button onPress={() => showStep('units')}>Back</Button>
            {sendButton}
          </div>
        }
      >
        <AgendaChoices
          {...{ campaign, battle, player }}
          ids={agendas}
          onChange={(ids) => agendaDraft.update({ agendas: ids })}
        />
      </Screen>
    )
  return (
    <Screen
      subtitle={title}
      footer={
        <>
          <MusterTotal {...muster} />
          {getAgendaOptions(campaign, battle, player).length === 0 ? (
            sendButton
          ) : (
            <Button
              isPrimary
              disabledReason={getMusterError(campaign, battle, player, unitIds)}
              onPress={() => showStep('agendas')}
            >
              On to agendas
            </Button>
          )}
        </>
      }
    >
      <div className="stack">
        <p className="muted">Tick the units that fight.</p>
        <MusterList {...muster} onToggle={(unit, isMustered) => draft.update({ [unit]: isMustered })} />
      </div>
    </Screen>
  )
}
