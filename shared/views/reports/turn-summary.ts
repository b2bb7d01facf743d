import { getOwner } from '../../model/owners'
import type { BattleId } from '../../model/schemas'
import type { PublicView } from '../public/types'
import { memoizeByIdentity } from '../../util/memoize'
import { formatList } from '../../util/text-format'
import { attendanceEvent, MEMBERSHIP_EVENT_KINDS } from '../../rules/turn/player-commands'
import { armyMovedEvent } from '../../rules/turn/orders'
import { gamePlayedEvent } from '../../rules/battles/results'
import { hexChangedEvent } from '../../rules/map/territory-transfer'
import type { FormattedEvent } from '../../game/event-format'

/** A turn's events, grouped by report section. */
export interface ReportEventGroups {
  battles: Map<BattleId, FormattedEvent[]>
  failedOrders: FormattedEvent[]
  /** Who joined, left, handed over or was absent. */
  membership: FormattedEvent[]
  houseRules: FormattedEvent[]
  roster: FormattedEvent[]
  decrees: FormattedEvent[]
  other: FormattedEvent[]
}

/** These events duplicate a table or a battle heading. */
const OMITTED_EVENT_KINDS = new Set([
  armyMovedEvent.kind,
  gamePlayedEvent.kind,
  'challenged',
  'paired',
  'extraGameAdded',
  'turnBegan',
  'campaignEnded',
])

export const groupReportEvents = memoizeByIdentity((view: PublicView): ReportEventGroups => {
  const battles = new Map(view.battles.map(({ id }): [BattleId, FormattedEvent[]] => [id, []]))
  const groups: ReportEventGroups = {
    battles,
    failedOrders: [],
    membership: [],
    houseRules: [],
    roster: [],
    decrees: view.decreeLines,
    other: [],
  }
  for (const event of view.events) {
    const battle = battles.get(event.battle ?? '')
    if (event.topic === 'decree' || OMITTED_EVENT_KINDS.has(event.kind)) continue
    else if (event.kind === attendanceEvent.kind && !isNetAttendanceChange(view, event)) continue
    else if (MEMBERSHIP_EVENT_KINDS.has(event.kind)) groups.membership.push(event)
    else if (event.topic === 'rules') groups.houseRules.push(event)
    else if (event.topic === 'roster' || (event.topic === 'roll' && !battle)) groups.roster.push(event)
    else if (battle) battle.push(event)
    else if (event.topic === 'move') groups.failedOrders.push(event)
    else if (event.kind !== hexChangedEvent.kind) groups.other.push(event)
  }
  return groups
})

/** A player's attendance events alternate, so an even count cancels out, and an odd count equals its last event. */
function isNetAttendanceChange(view: PublicView, event: FormattedEvent): boolean {
  const toggles = view.events.filter(({ kind, players }) => kind === event.kind && players[0] === event.players[0])
  return toggles.length % 2 === 1 && toggles.at(-1) === event
}

export function isTurnOver({ phase }: Pick<PublicView, 'phase'>): boolean {
  return phase === 'report' || phase === 'ended'
}

export function formatReportTitle(view: Pick<PublicView, 'phase' | 'turn'>): string {
  if (view.phase === 'setup') return `Before turn ${view.turn}`
  if (view.phase === 'ended') return `Turn ${view.turn}: the final report`
  return isTurnOver(view) ? `Turn ${view.turn} report` : `Turn ${view.turn} so far`
}

export function formatVictoryText(view: PublicView): string | null {
  const names = view.winners.map((owner) => getOwner(view, owner).name)
  return names.length === 0 ? null : `${formatList(names)} ${names.length === 1 ? 'wins' : 'share'} the campaign`
}
