import type { ReactElement } from 'react'
import { formatDay } from '@shared/rules/turn/calendar'
import { formatCount } from '@shared/util/text-format'
import type { PublicView } from '@shared/views/public/types'
import { formatTotals } from '@shared/views/reports/headlines'
import { getCampaignAwards } from '@shared/views/reports/mentions'
import { formatVictoryText } from '@shared/views/reports/turn-summary'
import styles from '../chronicle/chronicle.module.css'
import { ForcePages } from '../chronicle/ForcePages'
import { TurnChapter } from '../chronicle/TurnChapter'
import { Cover } from '../gazette/Cover'
import { formatLeadText } from '../gazette/FrontPage'
import { MentionsSection } from '../gazette/Mentions'
import type { ViewProps } from '../parts/Text'
import { ScoreChartSection, StandingsSection } from '../sections/Standings'
import { RevealedObjectives } from '../sections/TurnEvents'
import { Emblem } from '@renderer/ui/Emblem'
import { getActivePlayers } from '@shared/model/players'

export function Chronicle({ view, earlier }: ViewProps & { earlier: PublicView[] }): ReactElement {
  const turnViews = [...earlier, view]
  const hasEnded = view.phase === 'ended'
  return (
    <>
      <div className={styles.cover}>
        <Cover
          view={view}
          edition={view.firstTurn > 1 ? `From turn ${view.firstTurn}` : formatCount(view.turn, 'turn')}
          dateline={[
            `From ${formatDay((earlier[0] ?? view).dates.start, 'with year')}`,
            `to ${formatDay(view.dates.end, 'with year')}`,
          ]}
        />
        <div className={styles.coverText}>
          <p className={styles.coverTitle}>{hasEnded ? 'The chronicle' : 'The chronicle so far'}</p>
          <p className={styles.verdict}>{formatVictoryText(view) ?? formatLeadText(view)}</p>
          <p className={styles.totals}>{formatTotals(turnViews)}</p>
          <p className={styles.emblems}>
            {getActivePlayers(view).map((player) => (
              <Emblem key={player.id} player={player} size="2.4em" />
            ))}
          </p>
        </div>
      </div>
      <StandingsSection view={view} />
      <ScoreChartSection view={view} />
      <MentionsSection
        view={view}
        title={hasEnded ? 'Awards of the campaign' : 'Awards so far'}
        mentions={getCampaignAwards(view, turnViews)}
      />
      <RevealedObjectives view={view} />
      {turnViews.map((turnView) => (
        <TurnChapter key={turnView.turn} view={turnView} />
      ))}
      <ForcePages view={view} turnViews={turnViews} />
    </>
  )
}
