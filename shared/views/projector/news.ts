import type { EventTopic } from '../../engine/event'
import { findOwner } from '../../model/owners'
import { selectContenders } from '../../rules/turn/standings'
import { formatList, formatNumber } from '../../util/text-format'
import type { PublicView } from '../public/types'

const MAX_EVENT_COUNT = 8
const NEWS_TOPICS: readonly EventTopic[] = ['territory', 'battle', 'decree']

/** The turn's latest events, then a summary of the standings, so that a turn without events has an item too. */
export function createNewsItems(view: PublicView): string[] {
  const events = view.events.filter(({ topic }) => NEWS_TOPICS.includes(topic)).slice(-MAX_EVENT_COUNT)
  const items = events.map(({ text }) => text).reverse()
  return view.phase === 'setup' && items.length > 0 ? items : [...items, formatLeaders(view)]
}

function formatLeaders(view: PublicView): string {
  const formatNames = (ids: string[]): string => formatList(ids.flatMap((id) => findOwner(view, id)?.name ?? []))
  if (view.phase === 'setup') return 'The war is about to begin.'
  if (view.winners.length > 0) return `The war is over. Victory for ${formatNames(view.winners)}.`
  const contenders = selectContenders(view)
  const leaders = contenders.filter(({ rank }) => rank === 1)
  if (!leaders[0] || leaders.length === contenders.length) return 'Nobody has the lead.'
  return `In the lead: ${formatNames(leaders.map(({ owner }) => owner))}, with a score of ${formatNumber(leaders[0].score)}.`
}
