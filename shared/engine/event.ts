import { z } from 'zod'
import { idSchema, type ArmyId, type BattleId, type HexId, type PlayerId } from '../model/schemas'

/** A fact that a command caused. It is formatted when displayed, so past events use current names. */
export interface CampaignEvent {
  kind: string
  data: unknown
  battle?: BattleId
  /** Set on a secret event: the id of the one player who may see it, or `master`. */
  only?: PlayerId
  /** The master's reason, if they caused it by decree. */
  decree?: string
}

/** The report section that lists an event. */
export type EventTopic = 'campaign' | 'move' | 'territory' | 'battle' | 'roll' | 'roster' | 'decree' | 'rules'

/** Stores the name as a fallback, because a unit can be deleted from the state. */
export const unitRefSchema = z.strictObject({ id: idSchema, name: z.string() })
export type UnitRef = z.infer<typeof unitRefSchema>

export function createUnitRef(unit: UnitRef): UnitRef {
  return { id: unit.id, name: unit.name }
}

/** Resolves ids to current display names. */
export interface NameResolver {
  /** Also takes the id of a team. */
  player(id: PlayerId): string
  players(ids: readonly PlayerId[]): string
  army(id: ArmyId): string
  hex(id: HexId): string
  unit(unit: UnitRef): string
}

export interface EventDefinition<Data> {
  kind: string
  topic: EventTopic
  /** Strict. The tests parse stored events with it, so a change of shape without a migration fails. */
  schema: z.ZodType<Data>
  formatText(data: Data, names: NameResolver): string
}

export function defineEvent<Data>(
  kind: string,
  topic: EventTopic,
  schema: z.ZodType<Data>,
  formatText: (data: NoInfer<Data>, names: NameResolver) => string,
): EventDefinition<Data> {
  return { kind, topic, schema, formatText }
}

export function getEventData<Data>(event: CampaignEvent, definition: EventDefinition<Data>): Data | undefined {
  return event.kind === definition.kind ? (event.data as Data) : undefined
}

export function filterEventData<Data>(events: readonly CampaignEvent[], definition: EventDefinition<Data>): Data[] {
  return events.flatMap((event) => (event.kind === definition.kind ? [event.data as Data] : []))
}
