import { findHex, formatHexLabel, formatHexTitle } from '../model/hexes'
import { rolledEvent, formatRoll, type FormattedRoll } from '../engine/dice'
import { getEventData, type CampaignEvent, type NameResolver, type EventTopic } from '../engine/event'
import { getForceRules } from './presets'
import type { Campaign } from '../model/campaign'
import type { BattleId, HexId, PlayerId, UnitId } from '../model/schemas'
import { formatList } from '../util/text-format'
import { RULESET } from './ruleset'
import { findOwner, getOwnerPlayerIds } from '../model/owners'

/** An event's display text, with the players and hexes that it mentions. */
export interface FormattedEvent {
  kind: string
  topic: EventTopic
  text: string
  players: PlayerId[]
  hexes: HexId[]
  battle: BattleId | null
  roll: FormattedRoll | null
}

export function formatDecreeSuffix(reason: string): string {
  return reason === '' ? 'By decree.' : `By decree: ${reason}`
}

/** Returns a function that gives a unit's name in `campaign`, or the stored name if the unit has been deleted. */
export function createUnitNameResolver(campaign: Campaign): NameResolver['unit'] {
  let unitNames: Map<UnitId, string> | undefined
  return (unit) => {
    unitNames ??= new Map(
      getForceRules(campaign)
        .getUnitRefs(campaign)
        .map(({ id, name }) => [id, name]),
    )
    return unitNames.get(unit.id) ?? unit.name
  }
}

/** Returns a function that formats events with the current names in `campaign`. */
export function createEventFormatter(campaign: Campaign): (event: CampaignEvent) => FormattedEvent {
  const getUnitName = createUnitNameResolver(campaign)

  return (event) => {
    const players = new Set<PlayerId>()
    const hexes = new Set<HexId>()
    const names: NameResolver = {
      player(id) {
        for (const player of getOwnerPlayerIds(campaign, id)) players.add(player)
        return findOwner(campaign, id)?.name ?? (id.startsWith('p') ? 'A former player' : 'A former team')
      },
      players: (ids) => formatList(ids.map(names.player)),
      army(id) {
        const army = campaign.armies[id]
        // A disbanded army keeps only its id, which starts with its player's.
        const owner = army?.player ?? Object.keys(campaign.players).find((player) => id.startsWith(`${player}-`))
        if (owner !== undefined) players.add(owner)
        return army?.name ?? campaign.disbandedArmyNames[id] ?? 'An army'
      },
      hex(id) {
        hexes.add(id)
        const hex = findHex(campaign, id)
        return hex?.name ? formatHexTitle(campaign, hex) : formatHexLabel(id)
      },
      unit: getUnitName,
    }
    const definition = RULESET.events.get(event.kind)
    const text = definition?.formatText(event.data, names) ?? 'Something recorded by a newer version of Hexmarshal.'
    const roll = getEventData(event, rolledEvent)
    return {
      kind: event.kind,
      topic: event.decree === undefined ? (definition?.topic ?? 'campaign') : 'decree',
      text: event.decree === undefined ? text : `${text} ${formatDecreeSuffix(event.decree)}`,
      roll: roll ? formatRoll(roll, names) : null,
      players: [...players],
      hexes: [...hexes],
      battle: event.battle ?? null,
    }
  }
}
