import type { MapRulesState } from '../../model/campaign'
import type { HexId } from '../../model/schemas'
import { formatList, formatCount } from '../../util/text-format'
import { getHex, formatHexLabel, formatHexTitle } from '../../model/hexes'
import { getMovementRange } from '../../rules/map/movement'
import { findSupplyLines } from '../../rules/map/supply'
import type { Overlay } from '../map-scene/overlay'
import { createSupplyOverlay } from '../map-scene/supply'
import { describeForcedChallenge } from '../../rules/battles/challenges'
import type { LabelledLine } from '../../engine/force-rules'
import type { Army } from '../../model/turn'

export interface ArmyOptions {
  lines: LabelledLine[]
  overlay: Overlay
}

/** A large territory has hundreds of supply sources, so only the nearest are listed. */
const MAX_LISTED_SOURCES = 6
const compareLabels = new Intl.Collator('en', { numeric: true }).compare

function formatLabels(hexes: readonly HexId[]): string {
  return hexes
    .map((hex) => formatHexLabel(hex).replaceAll(' ', '\u00a0'))
    .sort(compareLabels)
    .join(', ')
}

function formatNearestSources(sources: readonly string[]): string {
  const omittedCount = sources.length - MAX_LISTED_SOURCES
  return formatList(omittedCount > 0 ? [...sources.slice(0, MAX_LISTED_SOURCES), `${omittedCount} more`] : sources)
}

/** The destinations and supply of `army`, computed from public state only. */
export function getArmyOptions(mapState: MapRulesState, army: Army): ArmyOptions {
  const { march, fuelled, assault, fuel } = getMovementRange(mapState, army)
  const fuelOnlyHexIds = assault ? [] : fuelled.filter((hex) => !march.includes(hex))
  const sources = findSupplyLines(mapState, army.player, army.hex, 'battlefield').map(({ source }) =>
    formatHexTitle(mapState, source),
  )
  const lines: (LabelledLine | false)[] = [
    { label: 'Stands at', text: formatHexTitle(mapState, getHex(mapState, army.hex)) },
    sources.length > 0
      ? { label: 'Supply', text: `A battle here is supplied from ${formatNearestSources(sources)}.` }
      : { label: 'Supply', text: 'Cut off from every friendly refinery and factory.', tone: 'bad' },
    fuel.length > 0
      ? {
          label: 'Fuel',
          text: `It can draw on ${formatNearestSources(fuel.map(formatHexLabel))}. A refinery fuels one army a turn.`,
        }
      : { label: 'Fuel', text: 'It can draw on no refinery.', tone: 'bad' },
    { label: 'March', text: formatLabels(march) || 'Nowhere.' },
    fuelOnlyHexIds.length > 0 && {
      label: `With fuel, up to ${formatCount(mapState.settings.fuelledSteps, 'step')}`,
      text: formatLabels(fuelOnlyHexIds),
    },
    assault && { label: 'Space assault', text: 'Any hex that is not locked, on any world.' },
    ...createChallengeLines(mapState, army, [army.hex, ...march, ...fuelOnlyHexIds]),
  ]
  const highlights: Overlay['highlights'] = [
    { hexes: fuelOnlyHexIds, tone: 'fuel' },
    { hexes: march, tone: 'march' },
  ]
  return {
    lines: lines.filter((line) => line !== false),
    overlay: {
      ...createSupplyOverlay(mapState, [army]),
      highlights,
      lit: assault ? null : [army.hex, ...march, ...fuelOnlyHexIds],
      selectedArmy: army.id,
    },
  }
}

function createChallengeLines(mapState: MapRulesState, army: Army, hexes: readonly HexId[]): LabelledLine[] {
  const hexesByChallenge = new Map<string, HexId[]>()
  for (const hex of hexes) {
    const challenge = describeForcedChallenge(mapState, army.id, hex)
    if (challenge) hexesByChallenge.set(challenge, [...(hexesByChallenge.get(challenge) ?? []), hex])
  }
  return [...hexesByChallenge].map(([challenge, hexIds]) => ({
    label: challenge.replace(/ here$/, ' at'),
    text: formatLabels(hexIds),
  }))
}
