import type { ReactElement } from 'react'
import type { BattleBriefData } from '@shared/game/battle-brief'
import { hasMap } from '@shared/model/capabilities'
import { getOwner } from '@shared/model/owners'
import { getPlayerName } from '@shared/model/players'
import { formatList } from '@shared/util/text-format'
import type { PublicView } from '@shared/views/public/types'
import { getBattleDetails, isUnitLoss } from '@shared/views/reports/battle-reports'
import { formatHexName, formatTotals, getDevastatedHexIds, getHeadline } from '@shared/views/reports/headlines'
import { formatDateRange } from '@shared/views/reports/schedule'
import { createTurnOverlay } from '@shared/views/reports/turn-overlay'
import { isTurnOver } from '@shared/views/reports/turn-summary'
import { StoryText } from '@renderer/ui/StoryText'
import { BattleReport } from '../gazette/BattleReport'
import { formatLeadText } from '../gazette/FrontPage'
import { Chapter } from '../parts/Chapter'
import { SecondaryText, type ViewProps } from '../parts/Text'
import { DecreesSection, HouseRulesSection, MembershipNews, OtherNews } from '../sections/TurnEvents'
import { canFitOnOnePage, MapOverview } from '../sections/WarMap'
import { TerritoryThumbnail } from './TerritoryThumbnail'
import styles from './chronicle.module.css'

function hasStoryOrPhoto({ story, photos }: BattleBriefData): boolean {
  return story.trim() !== '' || photos.length > 0
}

function formatBattleLine(battle: BattleBriefData): string {
  const details = [...(battle.wager === null ? [] : [battle.location]), ...getBattleDetails(battle)]
  return `${battle.title} (${details.join(', ')}): ${battle.result ?? 'Still to be played'}.`
}

function formatTransferLines(view: PublicView): string[] {
  const transfersByOwner = Map.groupBy(view.phase === 'setup' ? [] : view.handovers, ({ to }) => to)
  return [...transfersByOwner].map(([owner, transfers]) => {
    const hexTexts = transfers.map(
      ({ hex, from }) => `${formatHexName(view, hex)}${from === null ? '' : ` from ${getOwner(view, from).name}`}`,
    )
    return `${owner === null ? 'Now neutral:' : `${getOwner(view, owner).name} takes`} ${formatList(hexTexts)}.`
  })
}

function LineSection({ title, lines }: { title: string; lines: string[] }): ReactElement | null {
  if (lines.length === 0) return null
  return (
    <Chapter title={title} level={3}>
      <p className={styles.lines}>{lines.join('\n')}</p>
    </Chapter>
  )
}

export function TurnChapter({ view }: ViewProps): ReactElement {
  const lossLines = [
    ...view.unitNews
      .filter(isUnitLoss)
      .map(({ unit, player, text }) => `${unit.name} (${getPlayerName(view, player)}) ${text}.`),
    ...getDevastatedHexIds(view).map((hexId) => `${formatHexName(view, hexId)} is devastated.`),
  ]
  return (
    <Chapter title={`Turn ${view.turn}${isTurnOver(view) ? '' : ' so far'}`}>
      <div className={styles.opening}>
        <div>
          <p className={styles.headline}>{getHeadline(view)}</p>
          <p className={styles.dateline}>
            <SecondaryText>
              {`${view.act ? `${view.act.name}. ` : ''}${formatDateRange(view.dates)}. ${formatTotals([view])} ${formatLeadText(view)}`}
            </SecondaryText>
          </p>
          {view.story.trim() !== '' && <StoryText className={styles.story} text={view.story} />}
        </div>
        {hasMap(view) && (
          <figure>
            {canFitOnOnePage(view) ? (
              <MapOverview view={view} overlay={{ highlights: createTurnOverlay(view).highlights }} />
            ) : (
              <TerritoryThumbnail view={view} className={styles.thumbnail} />
            )}
          </figure>
        )}
      </div>
      {view.battles.filter(hasStoryOrPhoto).map((battle) => (
        <BattleReport key={battle.id} view={view} battle={battle} />
      ))}
      <LineSection
        title={view.battles.some(hasStoryOrPhoto) ? 'Other battles' : 'Battles'}
        lines={view.battles.filter((battle) => !hasStoryOrPhoto(battle)).map(formatBattleLine)}
      />
      <LineSection title="Hexes that changed hands" lines={formatTransferLines(view)} />
      <LineSection title="Deaths, captures and devastation" lines={lossLines} />
      <MembershipNews view={view} level={3} />
      <HouseRulesSection view={view} level={3} />
      <DecreesSection view={view} level={3} />
      <OtherNews view={view} level={3} />
    </Chapter>
  )
}
