import { Check, Swords, TriangleAlert } from 'lucide-react'
import type { ReactElement } from 'react'
import { getDisagreements, type ReportedResult } from '@shared/formats/submission/battle-report'
import { formatReportedOutcome } from '@shared/formats/submission/summary'
import { catchRefusal } from '@shared/history/correction/edits'
import { getPlayerName } from '@shared/model/players'
import type { Battle } from '@shared/model/turn'
import { getPlayersBySide } from '@shared/rules/battles/battles'
import { ValidationError } from '@shared/util/errors'
import { formatList } from '@shared/util/text-format'
import { usePlayerState } from '../../state/player-state'
import { useDevice } from '../../state/store'
import { Row } from '../../ui/controls'

/** The results that the battle's other players have sent, compared with `own` if it is given. */
export function OtherResults({ battle, own }: { battle: Battle; own?: ReportedResult }): ReactElement[] {
  const { campaign } = usePlayerState()
  const results = useDevice((state) => state.results)
  const sidesJson = JSON.stringify(getPlayersBySide(battle))
  return results.flatMap((result) => {
    const isCurrent = result.battle === battle.id && result.game === battle.games.length - 1
    if (!isCurrent || JSON.stringify(result.sides) !== sidesJson) return []
    const disagreements = catchRefusal(() => getDisagreements(own ? [own, result] : [result]))
    if (disagreements instanceof ValidationError) return []
    const name = getPlayerName(campaign, result.player)
    const outcome = formatReportedOutcome(campaign, result)
    const props = !own
      ? { icon: <Swords className="muted" aria-hidden />, title: `${name} has reported`, detail: outcome }
      : disagreements.length === 0
        ? { icon: <Check data-tone="good" aria-hidden />, title: `${name} reported the same result` }
        : {
            icon: <TriangleAlert data-tone="bad" aria-hidden />,
            title: `You and ${name} differ on ${formatList(disagreements)}`,
            detail: `Theirs: ${outcome}`,
          }
    return <Row key={result.player} {...props} />
  })
}
