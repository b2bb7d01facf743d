import type { ReactElement } from 'react'
import type { Team } from '@shared/model/campaign'
import type { OwnerId } from '@shared/model/schemas'
import { sortByOrder, sum } from '@shared/util/collections'
import { formatNumber } from '@shared/util/text-format'
import { truncateText } from '@shared/views/map-scene/primitives'
import { getIconCurvePath } from '@shared/views/map-scene/curves'
import { ICON_VIEWBOX_SIZE } from '@shared/views/map-scene/icons'
import { getLineColour, PALETTES, type Theme } from '@shared/views/map-scene/style'
import { getEmblemUrl, isImageEmblem } from '@shared/views/map-scene/emblems'

interface ScoreChartProps {
  /** The players or teams to plot. Other ids in `scoresByTurn` are ignored. */
  players: Readonly<Record<OwnerId, Team>>
  scoresByTurn: readonly Record<OwnerId, number>[]
  /** The turn of the first item of `scoresByTurn`. */
  firstTurn?: number
  theme?: Theme
  /** In SVG units, in which the font size is 13. */
  width?: number
  height?: number
  className?: string
}

const LABEL_HEIGHT = 19
const LABEL_COLUMN_WIDTH = 190
const DASH_PATTERNS = [undefined, '7 4', '1 5', '10 4 1 4']

/** A round tick interval that divides `range` into at most `maxIntervals` intervals. */
function getTickInterval(range: number, maxIntervals: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, range / maxIntervals)))
  return ([1, 2, 5].find((multiplier) => multiplier * power * maxIntervals >= range) ?? 10) * power
}

/** Separates overlapping labels. `preferredPositions` is sorted from top to bottom. */
function separateLabels(preferredPositions: readonly number[], lowest: number): number[] {
  let previousY = -Infinity
  const separatedPositions = preferredPositions.map((y) => (previousY = Math.max(y, previousY + LABEL_HEIGHT)))
  return separatedPositions.map((y, index) =>
    Math.min(y, lowest - (preferredPositions.length - 1 - index) * LABEL_HEIGHT),
  )
}

/** Upper bounds of a character's width at font size 13, in SVG units. */
const CHARACTER_WIDTHS = { narrow: 6.6, capital: 9, other: 13 }

function estimateTextWidth(text: string): number {
  const { narrow, capital, other } = CHARACTER_WIDTHS
  return sum(
    [...text].map((character) =>
      /[a-ln-vx-z\d\s.,'’-]/.test(character) ? narrow : /[A-LN-VX-Z]/.test(character) ? capital : other,
    ),
  )
}

/** Truncates `name` until it fits the label column beside the emblem and `score`. */
function truncateLabel(name: string, score: number): string {
  const maxWidth = LABEL_COLUMN_WIDTH - 48 - estimateTextWidth(formatNumber(score))
  let maxLength = 30
  while (estimateTextWidth(truncateText(name, maxLength)) > maxWidth) maxLength--
  return truncateText(name, maxLength)
}

/** Each line is labelled at its end, in place of a legend. Lines with no room for a label are dimmed. */
export function ScoreChart(props: ScoreChartProps): ReactElement {
  const { scoresByTurn, firstTurn = 1, theme = 'ink', width = 720, height = 300, className } = props
  const palette = PALETTES[theme]
  const plot = { left: 42, top: 12, right: width - LABEL_COLUMN_WIDTH, bottom: height - 28 }
  const getLatestScore = (player: Team): number => scoresByTurn.at(-1)?.[player.id] ?? 0
  const players = sortByOrder(props.players)
    .filter((player) => scoresByTurn.some((scores) => player.id in scores))
    .sort((a, b) => getLatestScore(b) - getLatestScore(a))
  const labelledPlayers = players.slice(0, Math.floor((plot.bottom - plot.top) / LABEL_HEIGHT) + 1)

  const allScores = scoresByTurn.flatMap((turn) => players.flatMap(({ id }) => turn[id] ?? []))
  const highest = Math.max(3, ...allScores)
  const lowest = Math.min(highest - 3, ...allScores)
  const step = getTickInterval(highest - lowest, 6)
  const [axisMin, axisMax] = [Math.floor(lowest / step) * step, Math.ceil(highest / step) * step]
  const ticks = Array.from({ length: (axisMax - axisMin) / step + 1 }, (_, index) => axisMin + index * step)
  const turns = scoresByTurn.length
  const x = (turn: number): number => plot.left + (plot.right - plot.left) * (turns > 1 ? turn / (turns - 1) : 1)
  const y = (score: number): number =>
    plot.bottom - ((plot.bottom - plot.top) * (score - axisMin)) / (axisMax - axisMin)
  /** Offset tied players' lines, so that they do not overlap. */
  const getTieOffset = (player: Team, scores: Record<OwnerId, number>): number => {
    const tiedPlayers = labelledPlayers.filter(({ id }) => scores[id] === scores[player.id])
    return tiedPlayers.includes(player)
      ? (tiedPlayers.indexOf(player) - (tiedPlayers.length - 1) / 2) * Math.min(2.4, 12 / tiedPlayers.length)
      : 0
  }
  const rows = separateLabels(labelledPlayers.map(getLatestScore).map(y), plot.bottom)
  const summary = labelledPlayers.map((player) => `${player.name} ${getLatestScore(player)}`).join(', ')

  return (
    <svg
      className={className}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`Scores by turn. Now: ${summary}`}
      fontFamily='Barlow, "Noto Sans", sans-serif'
      fontSize={13}
      fill={palette.label}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {ticks.map((tick) => (
        <g key={tick}>
          <path d={`M${plot.left} ${y(tick)}H${plot.right}`} stroke={palette.coast} strokeWidth={tick ? 0.4 : 1} />
          <text x={plot.left - 8} y={y(tick) + 4} textAnchor="end">
            {formatNumber(tick)}
          </text>
        </g>
      ))}
      {scoresByTurn.map(
        (_, turn) =>
          turn % getTickInterval(turns, 16) === 0 && (
            <text key={turn} x={x(turn)} y={height - 8} textAnchor="middle">
              {turn === 0 ? `Turn ${firstTurn}` : firstTurn + turn}
            </text>
          ),
      )}
      {players.toReversed().map((player) => {
        const row = rows[labelledPlayers.indexOf(player)]
        const colour = getLineColour(player.colour, theme)
        const points = scoresByTurn.flatMap((scores, turn) => {
          const score = scores[player.id]
          return score === undefined
            ? []
            : `${x(turn).toFixed(1)} ${(y(score) + getTieOffset(player, scores)).toFixed(1)}`
        })
        const dash = theme === 'ink' ? DASH_PATTERNS[player.order % DASH_PATTERNS.length] : undefined
        const line = `M${points.join('L')}${turns === 1 ? `H${plot.left}` : ''}`
        if (row === undefined) return <path key={player.id} d={line} fill="none" stroke={colour} opacity={0.35} />
        return (
          <g key={player.id}>
            <g fill="none" stroke={colour}>
              <path d={line} strokeWidth={2.2} strokeDasharray={dash} />
              <path d={points.map((point) => `M${point}h.01`).join('')} strokeWidth={turns > 16 ? 3 : 4.6} />
              <path d={`M${plot.right + 6} ${y(getLatestScore(player))}L${plot.right + 18} ${row}`} strokeWidth={0.7} />
              {isImageEmblem(player.emblem) ? (
                <image href={getEmblemUrl(player.emblem)} x={plot.right + 21} y={row - 8} width={16} height={16} />
              ) : (
                <path
                  d={getIconCurvePath(player.emblem)}
                  strokeWidth={2.4}
                  transform={`translate(${plot.right + 22} ${row - 7}) scale(${14 / ICON_VIEWBOX_SIZE})`}
                />
              )}
            </g>
            <text x={plot.right + 41} y={row + 4.5} fill={palette.text}>
              <tspan fontWeight={600}>{formatNumber(getLatestScore(player))}</tspan>{' '}
              <tspan dx={3}>{truncateLabel(player.name, getLatestScore(player))}</tspan>
            </text>
          </g>
        )
      })}
    </svg>
  )
}
