import { filterEventData, type CampaignEvent, type UnitRef } from '../../engine/event'
import type { Campaign } from '../../model/campaign'
import { hasCrusadeForces } from '../../model/capabilities'
import type { ImageHash } from '../../model/pictures'
import type { BattleId, PlayerId, UnitId } from '../../model/schemas'
import { getBattlePlayers, getTurnBattles } from '../../rules/battles/battles'
import { classicUnitNewsEvent } from '../../rules/classic/advances'
import { capturedEvent } from '../../rules/classic/injuries'
import { UNIT_EVENTS } from '../../rules/crusade/events'
import { getParticipation } from '../../rules/crusade/games'
import { formatCount } from '../../util/text-format'

/** A notable fact about one unit in one turn. */
export interface UnitNews {
  kind: 'kills' | 'promoted' | 'honoured' | 'scarred' | 'captured' | 'fallen'
  unit: UnitRef
  player: PlayerId
  portrait: ImageHash | null
  /** A predicate with no subject and no full stop, such as "is now Blooded". */
  text: string
  battle: BattleId | null
}

type NewsFields = Pick<UnitNews, 'kind' | 'unit' | 'player' | 'text'>

const CRUSADE_NEWS_KINDS = { promotion: 'promoted', honour: 'honoured', harm: 'scarred', loss: 'fallen' } as const

/** Classic events of every kind share one definition, so their stored text is the only discriminator. */
function getClassicNewsKind(news: string): UnitNews['kind'] | null {
  if (news === 'is dead') return 'fallen'
  return news.startsWith('gains ') && !news.startsWith('gains no advance') ? 'honoured' : null
}

function parseUnitEvent(campaign: Campaign, event: CampaignEvent): NewsFields[] {
  return [
    ...Object.entries(CRUSADE_NEWS_KINDS).flatMap(([key, kind]) =>
      filterEventData([event], UNIT_EVENTS[key as keyof typeof CRUSADE_NEWS_KINDS]).map(
        ({ unit, player, what, otherUnit }) => ({
          kind,
          unit,
          player,
          text: otherUnit ? `${what} ${otherUnit.name}` : what,
        }),
      ),
    ),
    ...filterEventData([event], classicUnitNewsEvent).flatMap(({ unit, player, news }) => {
      const kind = getClassicNewsKind(news)
      return kind ? { kind, unit, player, text: news } : []
    }),
    ...filterEventData([event], capturedEvent).map(({ unit, player, holder }) => ({
      kind: 'captured' as const,
      unit,
      player,
      text: `is taken prisoner by ${campaign.players[holder]?.name ?? 'a former player'}`,
    })),
  ]
}

/** The units that share the turn's highest kill count. Empty if no kill is recorded. */
function getDeadliestUnits(campaign: Campaign): NewsFields[] {
  if (!hasCrusadeForces(campaign)) return []
  const totals = new Map<UnitId, { unit: UnitRef; player: PlayerId; killCount: number }>()
  for (const battle of getTurnBattles(campaign).filter(({ status }) => status !== 'void'))
    for (const player of getBattlePlayers(battle))
      for (const gameIndex of battle.games.keys())
        for (const { unit: id, kills } of getParticipation(campaign, battle, player, gameIndex).unitResults) {
          const name = campaign.crusade.forces[player]?.units[id]?.name
          if (name === undefined || kills === 0) continue
          totals.set(id, { unit: { id, name }, player, killCount: kills + (totals.get(id)?.killCount ?? 0) })
        }
  const maxKillCount = Math.max(0, ...[...totals.values()].map(({ killCount }) => killCount))
  return [...totals.values()]
    .filter(({ killCount }) => killCount === maxKillCount)
    .map(({ unit, player }) => ({
      unit,
      player,
      kind: 'kills',
      text: `has ${formatCount(maxKillCount, 'kill')} this turn`,
    }))
}

/** `events` are the visible events of the current turn of `campaign`. `getUnitName` returns a unit’s current name. */
export function getUnitNews(
  campaign: Campaign,
  events: readonly CampaignEvent[],
  getUnitName: (unit: UnitRef) => string,
): UnitNews[] {
  return [
    ...getDeadliestUnits(campaign).map((news) => ({ ...news, battle: null })),
    ...events.flatMap((event) =>
      parseUnitEvent(campaign, event).map((news) => ({ ...news, battle: event.battle ?? null })),
    ),
  ].map((news) => ({
    ...news,
    unit: { id: news.unit.id, name: getUnitName(news.unit) },
    portrait: campaign.pictures.portraits[news.unit.id] ?? null,
  }))
}
