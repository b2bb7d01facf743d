import type { UnitCard } from '../../engine/force-rules'
import type { Mention } from '../../model/gazette'
import type { ImageHash } from '../../model/pictures'
import { formatCount } from '../../util/text-format'
import type { PublicView } from '../public/types'
import type { UnitNews } from '../public/unit-news'
import { findWidestVictory } from './headlines'

/** In order of priority. */
const MENTION_TITLES: Record<UnitNews['kind'], string> = {
  kills: 'Deadliest',
  promoted: 'Promoted',
  fallen: 'Fallen',
  captured: 'Captured',
  honoured: 'Honoured',
  scarred: 'Scarred',
}
/** One row of cards. */
const PROPOSED_MENTION_COUNT = 3

function formatSentence(predicate: string): string {
  const text = predicate.replace(/^is (?!no )|^has (?=\d)/, '')
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`
}

/** At most one award of each kind and one for each unit. A player with no award yet is preferred. */
function proposeMentions({ unitNews }: PublicView): Mention[] {
  const mentions: Mention[] = []
  for (const [kind, title] of Object.entries(MENTION_TITLES)) {
    const candidates = unitNews.filter(
      (news) => news.kind === kind && !mentions.some(({ unit }) => unit?.id === news.unit.id),
    )
    const news = candidates.find(({ player }) => !mentions.some((other) => other.player === player)) ?? candidates[0]
    if (news) mentions.push({ title, player: news.player, unit: news.unit, text: formatSentence(news.text) })
  }
  return mentions.slice(0, PROPOSED_MENTION_COUNT)
}

/** Omits an edited award whose player a correction has removed. */
export function getMentions(view: PublicView): Mention[] {
  return (view.gazette.mentions ?? proposeMentions(view)).filter(({ player }) => player in view.players)
}

export function findMentionPortrait(view: PublicView, { unit }: Mention): ImageHash | null {
  const card = view.forces.flatMap(({ units }) => units).find(({ id }) => id === unit?.id)
  return (card ?? view.unitNews.find((news) => news.unit.id === unit?.id))?.portrait ?? null
}

/** The items that share the highest positive value. */
function selectHighest<Item>(items: readonly Item[], getValue: (item: Item) => number): Item[] {
  const maxValue = items.reduce((highest, item) => Math.max(highest, getValue(item)), 0)
  return maxValue > 0 ? items.filter((item) => getValue(item) === maxValue) : []
}

/** An award that more recipients share distinguishes none of them, and is omitted. */
const MAX_TIED_RECIPIENTS = 2

/** The awards for the whole campaign. `views` has one view for each turn, and `view` is the last. */
export function getCampaignAwards(view: PublicView, views: readonly PublicView[]): Mention[] {
  const units = view.forces.flatMap(({ player, units: cards }) => cards.map((card) => ({ player, card })))
  const createUnitAwards = (title: string, getValue: (card: UnitCard) => number, noun: string): Mention[] =>
    selectHighest(units, ({ card }) => getValue(card)).map(({ player, card }) => ({
      title,
      player,
      unit: { id: card.id, name: card.name },
      text: `${formatCount(getValue(card), noun)}.`,
    }))
  const losses = views.flatMap(({ unitNews }) => unitNews.filter(({ kind }) => kind === 'fallen'))
  const createPlayerAwards = (
    title: string,
    getValue: (row: PublicView['standings'][number]) => number,
    ...nouns: [singular: string, plural: string]
  ): Mention[] =>
    selectHighest(view.standings, getValue).map((row) => ({
      title,
      player: row.player,
      unit: null,
      text: `${formatCount(getValue(row), ...nouns)}.`,
    }))
  const widestVictory = findWidestVictory(views.flatMap(({ battles }) => battles).filter(({ scores }) => scores.length))
  const widestVictoryAwards = (widestVictory?.sides[widestVictory.winner ?? 0]?.players ?? []).map(({ player }) => ({
    title: 'Greatest victory',
    player,
    unit: null,
    text: `Turn ${widestVictory?.turn}: ${widestVictory?.result}.`,
  }))
  return [
    createPlayerAwards('Most victories', ({ wins }) => wins, 'battle won', 'battles won'),
    widestVictoryAwards,
    createPlayerAwards(
      'Heaviest losses',
      (row) => losses.filter(({ player }) => player === row.player).length,
      'unit lost',
      'units lost',
    ),
    createUnitAwards('Deadliest', ({ progress }) => progress?.killCount ?? 0, 'kill'),
    createUnitAwards('Most experienced', ({ progress }) => progress?.xp ?? 0, 'experience point'),
    createUnitAwards('Most decorated', ({ honourCount }) => honourCount, 'honour'),
  ].flatMap((awards) => (awards.length <= MAX_TIED_RECIPIENTS ? awards : []))
}
