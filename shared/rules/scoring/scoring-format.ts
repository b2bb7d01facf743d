import { getScheduledActs } from '../../model/acts'
import type { Campaign } from '../../model/campaign'
import { sortByOrder } from '../../util/collections'
import { formatCount, formatList, formatNumber } from '../../util/text-format'
import { formatTarget, getScoring } from './score'

/** The scoring rules as sentences, for reports and Settings. */
export function describeScoring(campaign: Campaign): string {
  const { hexes, hexTiming, actValues, results, resultBands, maxGamesPerTurn, awards } = getScoring(campaign)
  const multipliers = getScheduledActs(campaign).map(({ id, name }) => `× ${actValues[id] ?? 1} in ${name}`)
  const timing = {
    current: ' while it is held',
    eachTurn: ' at the end of each turn',
    eachAct: ` at the end of each act${multipliers.length > 0 ? ` (${multipliers.join(', ')})` : ''}`,
  }[hexTiming]
  const bands = Object.values(results === 'points' ? resultBands : {})
    .sort((a, b) => b.minPoints - a.minPoints)
    .map(({ minPoints, win, draw, loss }, index) => {
      const anySize = index === 0 ? 'A game' : 'A smaller game'
      const subject = minPoints > 0 ? `A game of ${formatNumber(minPoints)} points or more` : anySize
      return `${subject} scores ${win} for a win, ${draw} for a draw and ${loss} for a loss.`
    })
  const awardTexts = sortByOrder(awards).map(({ name, points }) => `${name} (${formatNumber(points)})`)
  const target = formatTarget(campaign)
  const sentences = [
    hexes !== 'none' && `A hex scores ${hexes === 'count' ? '1' : 'its value'}${timing}.`,
    results === 'wins' && 'Each victory scores 1.',
    ...bands,
    bands.length > 0 &&
      maxGamesPerTurn !== null &&
      `A player scores for ${formatCount(maxGamesPerTurn, 'game')} a turn at most.`,
    awardTexts.length > 0 && `Awards: ${formatList(awardTexts)}.`,
    target !== null && `The campaign ends with the turn in which someone has ${target}.`,
  ]
  return sentences.filter(Boolean).join(' ') || 'Only the master’s awards score.'
}
