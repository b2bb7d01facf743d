import { z } from 'zod'
import { sortByOrder } from '../util/collections'
import { actDetailsSchema, MAX_ACTS } from './acts'
import { agendaDetailsSchema, briefTextSchema } from './agendas'
import { blessingDetailsSchema, MAX_BATTLE_LIST_ENTRIES, missionDetailsSchema } from './battle-lists'
import type { Campaign } from './campaign'
import { hasCrusadeForces, hasMap } from './capabilities'
import { MAX_HEX_TYPES, sharedHexTypeSchema } from './hex-types'
import {
  buildingDetailsSchema,
  incomeDetailsSchema,
  MAX_RULE_ENTRIES,
  requisitionDetailsSchema,
  tableDetailsSchema,
} from './rule-data'
import { idSchema, nameSchema } from './schemas'
import { MAX_TRACKERS, trackerDetailsSchema } from './trackers'

/** The length is checked first, so that an oversized list is refused without parsing its entries. */
function createListSchema<Entry extends z.ZodType>(
  entry: Entry,
  maxLength: number,
): z.ZodDefault<z.ZodPipe<z.ZodCustom<z.input<Entry>[], z.input<Entry>[]>, z.ZodArray<Entry>>> {
  const arraySchema = z
    .custom<z.input<Entry>[]>(Array.isArray, 'It must be a list.')
    .refine((items) => items.length <= maxLength, `There can be at most ${maxLength}.`)
  return arraySchema.pipe(z.array(entry)).default([])
}

const idField = { id: idSchema }

/** A kind precedes the kinds that refer to it. */
export const rulePackSchema = z.strictObject({
  name: nameSchema,
  description: briefTextSchema.default(''),
  trackers: createListSchema(trackerDetailsSchema.extend(idField), MAX_TRACKERS),
  hexTypes: createListSchema(sharedHexTypeSchema, MAX_HEX_TYPES),
  tables: createListSchema(tableDetailsSchema.safeExtend(idField), MAX_RULE_ENTRIES),
  requisitions: createListSchema(requisitionDetailsSchema.extend(idField), MAX_RULE_ENTRIES),
  buildings: createListSchema(buildingDetailsSchema.extend(idField), MAX_RULE_ENTRIES),
  incomes: createListSchema(incomeDetailsSchema.extend(idField), MAX_RULE_ENTRIES),
  missions: createListSchema(missionDetailsSchema.extend(idField), MAX_BATTLE_LIST_ENTRIES),
  agendas: createListSchema(agendaDetailsSchema.extend(idField), MAX_BATTLE_LIST_ENTRIES),
  blessings: createListSchema(blessingDetailsSchema.extend(idField), MAX_BATTLE_LIST_ENTRIES),
  acts: createListSchema(actDetailsSchema.extend(idField), MAX_ACTS),
})
export type RulePack = z.infer<typeof rulePackSchema>
export type RulePackInput = z.input<typeof rulePackSchema>
export type PackKind = Exclude<keyof RulePack, 'name' | 'description'>

export const PACK_KIND_TITLES: Record<PackKind, string> = {
  trackers: 'Trackers',
  hexTypes: 'Hex types',
  tables: 'Tables',
  requisitions: 'Requisitions',
  buildings: 'Buildings',
  incomes: 'Incomes',
  missions: 'Missions',
  agendas: 'Agendas',
  blessings: 'Blessings',
  acts: 'Acts',
}
export const PACK_KINDS = Object.keys(PACK_KIND_TITLES) as PackKind[]

export interface PackEntry {
  id: string
  name: string
}

export function isPackKindUsed(campaign: Campaign, kind: PackKind): boolean {
  if (kind === 'hexTypes' || kind === 'buildings' || kind === 'incomes') return hasMap(campaign)
  return kind === 'agendas' || kind === 'blessings' ? hasCrusadeForces(campaign) : true
}

/** The campaign's entries of `kind`, as a pack lists them. */
export function getPackEntries(campaign: Campaign, kind: PackKind): PackEntry[] {
  const collections = {
    ...campaign.ruleData,
    trackers: campaign.trackers,
    hexTypes: campaign.map.hexTypes,
    acts: campaign.acts,
  }
  return sortByOrder<PackEntry & { order: number }>(collections[kind]).map((entry) => {
    const fields: PackEntry & { order?: number } = Object.assign({ id: entry.id }, entry)
    delete fields.order
    return fields
  })
}

/** The entries of `kinds`, and no others. */
export function createRulePack(campaign: Campaign, name: string, kinds: readonly PackKind[]): RulePackInput {
  const lists = kinds.map((kind) => [kind, getPackEntries(campaign, kind)] as const)
  return { name, ...Object.fromEntries(lists.filter(([, entries]) => entries.length > 0)) }
}
