import type { BattleBriefData, BriefSide } from '../../game/battle-brief'
import type { FormattedEvent } from '../../game/event-format'
import type { HexId } from '../../model/schemas'
import type { PublicView } from '../public/types'
import { groupReportEvents } from './turn-summary'

export interface ScoredSide {
  side: BriefSide
  /** Null if no scores were recorded. */
  score: number | null
  isWinner: boolean
}

/** The sides of `battle`, winner first. */
export function getScoredSides({ sides, scores, winner }: BattleBriefData): ScoredSide[] {
  return sides
    .map((side, index) => ({ side, score: scores[index] ?? null, isWinner: index === winner }))
    .sort((a, b) => Number(b.isWinner) - Number(a.isWinner))
}

/** The mission, location, date and, for an extra game, what it counts for. */
export function getBattleDetails({ lines, location, wager }: BattleBriefData): string[] {
  const findLineText = (label: string): string | undefined => lines.find((line) => line.label === label)?.text
  const countsFor = findLineText('Counts for')
  return [
    findLineText('Mission'),
    wager === null && location,
    findLineText('Date'),
    countsFor && `Counts for: ${countsFor}`,
  ].flatMap((text) => text || [])
}

/** One sentence for each event of `battle` that is not a roll, and for each unit that it killed or captured. */
export function getBattleConsequences(view: PublicView, battle: BattleBriefData): string[] {
  const events = groupReportEvents(view).battles.get(battle.id) ?? []
  const losses = view.unitNews.filter((news) => news.battle === battle.id && isUnitLoss(news))
  return [
    ...events.flatMap(({ roll, text }) => (roll ? [] : text)),
    ...losses.map(({ unit, text }) => `${unit.name} ${text}.`),
  ]
}

export function isUnitLoss({ kind }: PublicView['unitNews'][number]): boolean {
  return kind === 'fallen' || kind === 'captured'
}

/** A passed Out of Action test changes nothing, so reports omit it. */
export function isPassedTest({ roll, text }: FormattedEvent): boolean {
  return roll ? roll.result === 'Passed' : text.includes(') passes its Out of Action test')
}

/** The wager, the site, or else the first hex that the result affected. */
export function findBattleHexId(view: PublicView, { id, wager, site }: BattleBriefData): HexId | null {
  const events = groupReportEvents(view).battles.get(id) ?? []
  return wager ?? site ?? events.flatMap(({ topic, hexes }) => (topic === 'territory' ? hexes : []))[0] ?? null
}
