import type { PlayerId } from '../../model/schemas'
import type { PublicView } from '../public/types'
import { formatList, formatCount, formatSignedNumber } from '../../util/text-format'
import { formatHexLabel } from '../../model/hexes'
import { groupReportEvents, formatReportTitle, formatVictoryText } from './turn-summary'
import { getSchedules } from './schedule'
import { getOwner } from '../../model/owners'
import { formatRecord } from '../../rules/scoring/battle-records'
import { getScoreTitle } from '../../rules/scoring/score'
import { getScoreChange, getStandingsTables, type StandingsTable } from './standings-tables'

/** Formats the turn as plain text, since chat programs differ in markup. */
export function formatChatSummary(view: PublicView): string {
  const [schedule] = getSchedules(view)
  const groups = groupReportEvents(view)
  const parts: [string, string[]][] = [
    ...getStandingsTables(view).map((table, index): [string, string[]] => [
      index === 0 ? getScoreTitle(view.scoreUnit) : 'By player',
      formatStandingLines(view, table),
    ]),
    [
      'Battles',
      view.battles.map(({ title, location: where, result }) => `${title} (${where}): ${result ?? 'to be played'}`),
    ],
    ['Hexes', view.phase === 'setup' ? [] : formatTransferLines(view)],
    ['Players', groups.membership.map(({ text }) => text)],
    ['House rules', groups.houseRules.map(({ text }) => text)],
    ['Decrees', groups.decrees.map(({ text }) => text)],
    [`Turn ${schedule?.turn}`, schedule?.lines.map(({ label, text }) => `${label}: ${text}`) ?? []],
  ]
  return [
    `${view.name}: ${formatReportTitle(view)}`,
    view.gazette.headline,
    formatVictoryText(view),
    view.story.trim(),
    ...parts.map(([title, lines]) => lines.length > 0 && [title, ...lines].join('\n')),
  ]
    .filter(Boolean)
    .join('\n\n')
}

function formatStandingLines(view: PublicView, { scoreTitle, rows }: StandingsTable): string[] {
  return rows.map((row) => {
    const { rank, owner, score } = row
    const change = getScoreChange(view, row)
    const scoreText = ` ${score}${change === 0 ? '' : ` (${formatSignedNumber(change)})`}`
    return `${rank}. ${getOwner(view, owner).name}${scoreTitle === null ? `: ${formatRecord(row)}` : scoreText}`
  })
}

function formatTransferLines(view: PublicView): string[] {
  const labelsByOwner = new Map<PlayerId | null, string[]>()
  for (const { hex, to } of view.handovers)
    labelsByOwner.set(to, [...(labelsByOwner.get(to) ?? []), formatHexLabel(hex)])
  return [...labelsByOwner].map(([player, hexes]) => {
    const hexesText = hexes.length > 8 ? formatCount(hexes.length, 'hex', 'hexes') : formatList(hexes)
    return player === null ? `Now neutral: ${hexesText}` : `${getOwner(view, player).name} takes ${hexesText}`
  })
}
