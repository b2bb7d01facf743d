import type { BattleBriefData } from '../../game/battle-brief'
import { findHex, formatHexLabel, formatHexTitle, getHexValue } from '../../model/hexes'
import { getOwner } from '../../model/owners'
import type { HexId, OwnerId } from '../../model/schemas'
import { hexDevastatedEvent } from '../../rules/battles/destruction'
import { hexChangedEvent } from '../../rules/map/territory-transfer'
import { selectContenders } from '../../rules/turn/standings'
import { unique } from '../../util/collections'
import { formatCount, formatList } from '../../util/text-format'
import type { PublicView } from '../public/types'
import { formatVictoryText } from './turn-summary'

/** The hexes that were devastated in the turn of `view`. */
export function getDevastatedHexIds({ events }: PublicView): HexId[] {
  return unique(events.flatMap(({ kind, hexes }) => (kind === hexDevastatedEvent.kind ? hexes : [])))
}

export function formatHexName(view: PublicView, hexId: HexId): string {
  const hex = findHex(view, hexId)
  return hex ? formatHexTitle(view, hex) : formatHexLabel(hexId)
}

/** Most valuable first. Draft picks are not conquests. */
function getConquests(view: PublicView): { hex: HexId; to: OwnerId }[] {
  const getValue = (hexId: HexId): number => {
    const hex = findHex(view, hexId)
    return hex ? getHexValue(view, hex) : 0
  }
  return (view.phase === 'setup' ? [] : view.handovers)
    .flatMap(({ hex, to }) => (to === null ? [] : { hex, to }))
    .sort((a, b) => getValue(b.hex) - getValue(a.hex))
}

function hasBeenPlayed({ status }: BattleBriefData): boolean {
  return status === 'settling' || status === 'settled'
}

/** Null if several contenders share the highest of `scores`. */
function findSoleLeader(view: PublicView, scores: Record<OwnerId, number> | undefined): OwnerId | null {
  const getScore = (owner: OwnerId): number => scores?.[owner] ?? 0
  const [first, second] = selectContenders(view)
    .map(({ owner }) => owner)
    .sort((a, b) => getScore(b) - getScore(a))
  return first !== undefined && second !== undefined && getScore(first) > getScore(second) ? first : null
}

function getWinningMargin({ scores, winner }: BattleBriefData): number {
  return winner === null ? 0 : (scores[winner] ?? 0) - Math.max(0, ...scores.toSpliced(winner, 1))
}

/** The won battle with the widest margin. */
export function findWidestVictory(battles: readonly BattleBriefData[]): BattleBriefData | undefined {
  return battles
    .filter((battle) => hasBeenPlayed(battle) && battle.winner !== null)
    .sort((a, b) => getWinningMargin(b) - getWinningMargin(a))[0]
}

function formatVictoryHeadline({ sides, winner }: BattleBriefData): string {
  const loserNames = sides.flatMap(({ name }, index) => (index === winner ? [] : name))
  const winningSide = sides[winner ?? 0]
  return `${winningSide?.name} ${winningSide?.players.length === 1 ? 'defeats' : 'defeat'} ${formatList(loserNames)}`
}

/** In order of priority: the campaign's winner, a new leader, a conquest, a devastation, a victory, the present state. */
export function proposeHeadline(view: PublicView): string {
  const victoryText = formatVictoryText(view)
  if (victoryText !== null) return victoryText
  if (view.phase === 'setup') return 'The eve of war'
  const leader = findSoleLeader(view, view.scoresByTurn.at(-1))
  const conquests = getConquests(view)
  if (leader !== null && view.turn > view.firstTurn && leader !== findSoleLeader(view, view.scoresByTurn.at(-2))) {
    const conquest = conquests.find(({ to }) => to === leader)
    return `${getOwner(view, leader).name} seizes the lead${conquest ? ` at ${formatHexLabel(conquest.hex)}` : ''}`
  }
  if (conquests[0]) return `${getOwner(view, conquests[0].to).name} takes ${formatHexName(view, conquests[0].hex)}`
  const [devastatedHexId] = getDevastatedHexIds(view)
  if (devastatedHexId !== undefined) return `${formatHexName(view, devastatedHexId)} burns`
  const widestVictory = findWidestVictory(view.battles)
  if (widestVictory) return formatVictoryHeadline(widestVictory)
  if (view.battles.some(({ status }) => status === 'planned')) return 'The battle lines are drawn'
  if (leader !== null) return `${getOwner(view, leader).name} holds the lead`
  return view.turn === 1 ? 'The war begins' : 'The war hangs in the balance'
}

export function getHeadline(view: PublicView): string {
  return view.gazette.headline ?? proposeHeadline(view)
}

/** One sentence that counts what happened in `views`, which has one view for each turn. Empty if nothing did. */
export function formatTotals(views: readonly PublicView[]): string {
  const battles = views.flatMap((view) => view.battles)
  const losses = views.flatMap(({ unitNews }) => unitNews.filter(({ kind }) => kind === 'fallen'))
  const pendingBattles = views.at(-1)?.battles.filter(({ status }) => status === 'planned') ?? []
  const totals: [count: number, singular: string, plural: string][] = [
    [battles.filter(hasBeenPlayed).length, 'battle fought', 'battles fought'],
    [pendingBattles.length, 'battle to come', 'battles to come'],
    [views.flatMap(getConquests).length, 'hex taken', 'hexes taken'],
    [views.flatMap(getDevastatedHexIds).length, 'hex devastated', 'hexes devastated'],
    [losses.length, 'unit lost', 'units lost'],
  ]
  const texts = totals.filter(([count]) => count > 0).map((total) => formatCount(...total))
  return texts.length === 0 ? '' : `${formatList(texts)}.`
}

/** What happened to the battle's wager, or else the battle's title. */
export function formatBattleHeadline(view: PublicView, battle: BattleBriefData): string {
  if (battle.wager === null) return battle.title
  if (!hasBeenPlayed(battle)) return `The battle for ${battle.location}`
  const { wager } = battle
  const eventKinds = view.events
    .filter((event) => event.battle === battle.id && event.hexes.includes(wager))
    .map(({ kind }) => kind)
  if (eventKinds.includes(hexChangedEvent.kind)) return `${battle.location} falls`
  return eventKinds.includes(hexDevastatedEvent.kind) ? `${battle.location} burns` : `The battle for ${battle.location}`
}
