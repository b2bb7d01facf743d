import { useMemo, type ReactElement } from 'react'
import { Emblem } from '@renderer/ui/Emblem'
import { formatReportedOutcome } from '@shared/formats/submission/summary'
import { createBattleBrief } from '@shared/game/battle-brief'
import { getDraftAgendas } from '@shared/game/result-drafts/crusade-result-draft'
import type { Campaign } from '@shared/model/campaign'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { getPlayer, getPlayerName } from '@shared/model/players'
import type { PlayerId } from '@shared/model/schemas'
import type { Battle } from '@shared/model/turn'
import { formatBattleTitle, getOpponents, getSideIndex } from '@shared/rules/battles/battles'
import { getPlayBattleError } from '@shared/rules/battles/results'
import { getBattleRoster, getParticipation } from '@shared/rules/crusade/games'
import { getBlessingAllowance } from '@shared/rules/crusade/muster'
import { formatCount, formatList } from '@shared/util/text-format'
import { navigateTo } from '../../state/navigation'
import { usePlayerState } from '../../state/player-state'
import { Button, TextLines } from '../../ui/controls'
import { OtherResults } from './OtherResults'
import { useReportDraft } from './report-draft'

/** Such as "v Ashen Host". */
export function formatOpponents(campaign: Campaign, battle: Battle, player: PlayerId): string {
  const names =
    getSideIndex(battle, player) < 0 ? [] : getOpponents(battle, player).map((id) => getPlayerName(campaign, id))
  return names.length > 0 ? `v ${formatList(names)}` : formatBattleTitle(campaign, battle)
}

export function BattleCard({ battle }: { battle: Battle }): ReactElement {
  const { campaign, player, pending } = usePlayerState()
  const brief = useMemo(() => createBattleBrief(campaign, battle), [campaign, battle])
  const draft = useReportDraft(campaign, battle)
  const side = brief.sides[getSideIndex(battle, player)]
  const isPlanned = battle.status === 'planned' && side !== undefined
  const [opponent] = getOpponents(battle, player)
  const canMuster =
    isPlanned &&
    hasCrusadeForces(campaign) &&
    battle.countsFor.forces &&
    getBattleRoster(campaign, battle, player).length > 0
  const muster = canMuster ? getParticipation(campaign, battle, player).units : null
  const report = pending
    .filter((submission) => submission.kind === 'report')
    .find((submission) => submission.battle === battle.id && submission.game === battle.games.length - 1)
  const isReported = report !== undefined
  const isMusterNext = canMuster && !muster && !isReported && !draft.isStarted
  const agendaNames = canMuster
    ? getDraftAgendas(campaign, battle, player, draft.value.force).map(({ name }) => name)
    : []
  const mates =
    side?.players.flatMap((other) => (other.player === player ? [] : getPlayerName(campaign, other.player))) ?? []
  const role = side?.role && (side.role === 'attacker' ? 'you attack' : 'you defend')
  const blessingCount = canMuster
    ? (getBlessingAllowance(campaign, battle, getSideIndex(battle, player))?.count ?? 0)
    : 0
  const lines = [
    [battle.mission, brief.location, isPlanned && role, mates.length > 0 && `with ${formatList(mates)}`]
      .filter(Boolean)
      .join(' · '),
    isPlanned && side.pointsReason,
    canMuster && !isReported && (muster ? `${formatCount(muster.length, 'unit')} mustered` : 'Not mustered yet'),
    !isReported && agendaNames.length > 0 && `Agendas: ${formatList(agendaNames)}`,
    isPlanned && report && `You reported: ${formatReportedOutcome(campaign, report)}`,
    !isReported && blessingCount > 0 && `You get ${formatCount(blessingCount, 'Blessing')}: see the Brief`,
    brief.result,
  ]
  const startLabel = hasCrusadeForces(campaign) && battle.countsFor.forces ? 'Start the tally' : 'Report the result'
  const title = formatOpponents(campaign, battle, player)
  return (
    <div role="group" aria-label={title} className="card">
      <h3 className="inline">
        {opponent && <Emblem player={getPlayer(campaign, opponent)} size={30} />} {title}
      </h3>
      <TextLines lines={lines.flatMap((line) => line || [])} />
      {isPlanned && <OtherResults battle={battle} own={report} />}
      <div className="choices">
        <Button onPress={() => navigateTo({ screen: 'battle', battle: battle.id })}>
          {isPlanned ? 'Brief' : 'Story and details'}
        </Button>
        {canMuster && !isReported && (
          <Button isPrimary={isMusterNext} onPress={() => navigateTo({ screen: 'muster', battle: battle.id })}>
            Muster
          </Button>
        )}
      </div>
      {isPlanned && (
        <Button
          isPrimary={!isReported && !isMusterNext}
          disabledReason={getPlayBattleError(campaign, battle)}
          onPress={() => {
            if (isReported) draft.update({ step: 'result' })
            navigateTo({ screen: 'report', game: battle.id })
          }}
        >
          {isReported ? 'Change your report' : draft.isStarted ? 'Continue your report' : startLabel}
        </Button>
      )}
    </div>
  )
}
