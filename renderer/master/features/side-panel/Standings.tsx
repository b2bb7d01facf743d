import { useMemo, type ReactElement } from 'react'
import { getOwner } from '@shared/model/owners'
import { formatRecord } from '@shared/rules/scoring/battle-records'
import { formatTarget, getScoreTitle, getScoreUnit } from '@shared/rules/scoring/score'
import {
  getStandings,
  getTeamStandings,
  hasPlayerScores,
  selectContenders,
  type OwnerStanding,
} from '@shared/rules/turn/standings'
import { Emblem } from '@renderer/ui/Emblem'
import { ExplanationPopover } from '@renderer/ui/Explain'
import { Section } from '@renderer/ui/Layout'
import { useCampaign } from '../../state/store'
import { AwardButton } from '../scoring/AwardButton'
import { ScoreDetails } from '../scoring/ScoreDetails'
import styles from './panel.module.css'
import { findPlayerTeam } from '@shared/model/teams'

/** With a null `maxScore`, the rows show their battle records instead of scores. */
function StandingList({
  label,
  rows,
  maxScore,
}: {
  label: string
  rows: OwnerStanding[]
  maxScore: number | null
}): ReactElement {
  const campaign = useCampaign()
  return (
    <ol aria-label={label}>
      {rows.map((standing) => {
        const owner = getOwner(campaign, standing.owner)
        const { score } = standing
        const team = findPlayerTeam(campaign, owner.id)
        return (
          <li key={owner.id}>
            <ExplanationPopover
              title={owner.name}
              reason={<ScoreDetails standing={standing} />}
              className={styles.standing}
            >
              <Emblem player={owner} size={21} />
              <span>
                {owner.name} {team && <Emblem player={team} size={13} />}
              </span>
              {maxScore === null ? (
                <small className={styles.record}>{formatRecord(standing)}</small>
              ) : (
                <>
                  <span
                    className={styles.bar}
                    style={{ width: `${(100 * Math.max(0, score)) / maxScore}%`, background: owner.colour }}
                  />
                  <strong>{score}</strong>
                </>
              )}
            </ExplanationPopover>
          </li>
        )
      })}
    </ol>
  )
}

export function StandingsPanel(): ReactElement {
  const campaign = useCampaign()
  const tables = useMemo(
    () => ({ standings: getStandings(campaign), teamStandings: getTeamStandings(campaign) }),
    [campaign],
  )
  const contenders = selectContenders(tables)
  const maxScore = Math.max(1, ...contenders.map(({ score }) => score))
  const target = formatTarget(campaign)
  return (
    <Section
      title={getScoreTitle(getScoreUnit(campaign))}
      detail={target && `The target is ${target}.`}
      actions={<AwardButton size="small" />}
      className={styles.standings}
    >
      <StandingList label="Standings" rows={contenders} maxScore={maxScore} />
      {tables.teamStandings.length > 0 && (
        <Section title="Players" level={3}>
          <StandingList
            label="Players’ standings"
            rows={selectContenders({ ...tables, teamStandings: [] })}
            maxScore={hasPlayerScores(campaign) ? maxScore : null}
          />
        </Section>
      )}
    </Section>
  )
}
