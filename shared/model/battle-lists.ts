import { z } from 'zod'
import { normalizeName } from '../util/text-format'
import { agendaDetailsSchema, briefTextSchema } from './agendas'
import { victorBonusSchema } from './crusade'
import { countSchema, createRecordSchema, idSchema, nameSchema } from './schemas'

export const MAX_BATTLE_LIST_ENTRIES = 200

export const blessingDetailsSchema = z.strictObject({ name: nameSchema, text: briefTextSchema.default('') })
export const missionDetailsSchema = blessingDetailsSchema.extend({ bonus: victorBonusSchema.prefault({}) })

const entryFields = { id: idSchema, order: countSchema }

/** The lists that a battle's mission, agendas and Blessings are picked from. */
export const battleListsSchema = z.strictObject({
  missions: createRecordSchema(missionDetailsSchema.extend(entryFields)).default({}),
  agendas: createRecordSchema(agendaDetailsSchema.extend(entryFields)).default({}),
  blessings: createRecordSchema(blessingDetailsSchema.extend(entryFields)).default({}),
})
type BattleLists = z.infer<typeof battleListsSchema>
export type BattleListKey = keyof BattleLists
export type Mission = BattleLists['missions'][string]
export type Agenda = BattleLists['agendas'][string]
export type Blessing = BattleLists['blessings'][string]

export const BATTLE_LIST_NOUNS = { missions: 'mission', agendas: 'agenda', blessings: 'Blessing' } as const

/** Battles and acts refer to missions and Blessings by name, so that a typed name and a picked one are the same. */
export function findByName<Entry extends { name: string }>(
  entries: Readonly<Record<string, Entry>>,
  name: string,
): Entry | undefined {
  const key = normalizeName(name)
  return key === '' ? undefined : Object.values(entries).find((entry) => normalizeName(entry.name) === key)
}
