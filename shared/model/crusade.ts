import { z } from 'zod'
import { LIMITS } from './limits'
import {
  countSchema,
  idSchema,
  createRecordSchema,
  labelSchema,
  loreSchema,
  nameSchema,
  noteSchema,
  pointsSchema,
  createIntegerSchema,
} from './schemas'
import { chosenAgendaSchema, talliesSchema } from './agendas'

export const MAX_XP = 9999
export const xpSchema = createIntegerSchema(0, MAX_XP, 'XP')
export const killsSchema = createIntegerSchema(0, 9999, 'Kills')
export const modelsSchema = createIntegerSchema(1, 1000, 'Models')
const crusadePointsSchema = createIntegerSchema(-20, 20, 'Crusade points')

export const SCARS = ['crippling', 'weary', 'fatigued', 'disgraced', 'shame', 'deep'] as const
export type CoreScar = (typeof SCARS)[number]
export const CODEX_SCAR_PREFIX = 'codex:'
/** A scar of the core table, or a codex scar's prefixed name. */
export const scarSchema = z.union([
  z.enum(SCARS),
  z.templateLiteral([CODEX_SCAR_PREFIX, z.string().min(1).max(LIMITS.name)]),
])
export type Scar = z.infer<typeof scarSchema>

export const relicTierSchema = z.enum(['artificer', 'antiquity', 'legendary'])
export type RelicTier = z.infer<typeof relicTierSchema>

export const honourKindSchema = z.enum(['trait', 'weapon', 'relic'])

export const honourDetailsSchema = z.strictObject({
  kind: honourKindSchema,
  name: nameSchema,
  /** Its effect, unless it comes from the rule tables. */
  text: noteSchema.default(''),
  /** The weapon that carries a modification or a relic. */
  weapon: labelSchema.default(''),
  tier: relicTierSchema.nullable().default(null),
  /** Null means the default for the honour's kind. */
  crusadePoints: crusadePointsSchema.nullable().default(null),
  /** The keyword that a custom honour requires of its unit. */
  keyword: labelSchema.default(''),
})
export type HonourDetails = z.infer<typeof honourDetailsSchema>

export const honourSchema = honourDetailsSchema.extend({ id: z.string() })
export type Honour = z.infer<typeof honourSchema>

export const enhancementSchema = z.strictObject({ name: nameSchema, points: pointsSchema })

/** The unit fields that the master enters or imports. */
export const unitDetailsSchema = z.strictObject({
  name: nameSchema,
  /** The codex entry, where the unit has a name of its own. */
  datasheet: labelSchema,
  /** Without its Enhancement. */
  points: pointsSchema,
  models: modelsSchema,
  keywords: z.array(nameSchema).max(100, 'A unit can have at most 100 keywords.'),
  /** Whether its datasheet has a Damaged rule. */
  damaged: z.boolean(),
  notes: noteSchema,
})
export type UnitDetails = z.infer<typeof unitDetailsSchema>

/** The progress that a unit had before it was added to the campaign. */
export const unitProgressSchema = z.strictObject({
  xp: xpSchema.default(0),
  kills: killsSchema.default(0),
  honours: z.array(honourDetailsSchema).max(50, 'A unit can have at most 50 honours.').default([]),
  scars: z.array(scarSchema).default([]),
  enhancement: enhancementSchema.nullable().default(null),
  legendaryVeterans: z.boolean().default(false),
  /** True to prompt for one honour per rank, because the unit's honours are not listed. */
  askHonours: z.boolean().default(false),
})
export type InitialUnitProgress = z.infer<typeof unitProgressSchema>

export const backstoryDetailsSchema = z.strictObject({
  name: nameSchema,
  text: noteSchema,
  crusadePoints: crusadePointsSchema,
})
export const customHonourDetailsSchema = backstoryDetailsSchema.extend({ kind: honourKindSchema, keyword: labelSchema })

const ledgerEntrySchema = z.strictObject({
  turn: countSchema,
  amount: z.int(),
  reason: z.string(),
  battle: idSchema.nullable(),
  /** The unit that a requisition was bought for. `name` is shown once the unit has been removed. */
  unit: z.strictObject({ id: idSchema, name: nameSchema }).optional(),
})
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>

/** 7 means no save. */
const armourSaveSchema = createIntegerSchema(2, 7, 'A save')

const unitSchema = unitDetailsSchema.extend({
  id: idSchema,
  order: countSchema,
  xp: countSchema,
  /** The highest rank whose honour has been offered. Unaffected by changes to the XP thresholds. */
  rank: countSchema,
  kills: countSchema,
  battles: countSchema,
  honours: z.array(honourSchema),
  scars: z.array(scarSchema),
  enhancement: enhancementSchema.nullable(),
  backstory: backstoryDetailsSchema.nullable(),
  legendaryVeterans: z.boolean(),
  /** An Epic Hero's Lingering Injuries. */
  injuries: countSchema,
  benched: z.boolean(),
  /** As last entered for No Victors. */
  save: armourSaveSchema,
  lore: loreSchema.optional(),
  ledger: z.array(ledgerEntrySchema),
})
export type CrusadeUnit = z.infer<typeof unitSchema>

/** One per player, keyed by the player's id. */
const forceSchema = z.strictObject({
  id: idSchema,
  units: createRecordSchema(unitSchema),
  /** Relative to the starting limit, so that a change to that setting applies to every force. */
  extraSupply: z.int(),
  /** Null until points are first gained or spent, so that a change to the starting value applies. */
  requisitionPoints: countSchema.nullable(),
  ledger: z.array(ledgerEntrySchema),
  battles: countSchema,
  victories: countSchema,
  /** The force's fixed team, if the campaign uses teams. */
  firstCharacter: idSchema.nullable(),
  lastMuster: z.array(idSchema),
  lore: loreSchema.optional(),
  /** Removed Epic Heroes with injuries, which are restored if the hero is added again. */
  formerHeroes: z.array(z.strictObject({ identity: z.string(), injuries: countSchema, benched: z.boolean() })),
})
export type CrusadeForce = z.infer<typeof forceSchema>

/** The result of one mustered unit in one game. */
export const unitResultSchema = z.strictObject({
  unit: idSchema,
  destroyed: z.boolean().default(false),
  kills: createIntegerSchema(0, 99, 'Kills').default(0),
  agenda: createIntegerSchema(0, 99, 'Agenda XP').default(0),
  tallies: talliesSchema.optional(),
  /** Retreat: the unit was on the table when the retreat was ordered, and failed to escape. */
  caught: z.boolean().default(false),
  /** No Victors: it was not on the table, and so rolls no save. */
  reserve: z.boolean().default(false),
  save: armourSaveSchema.nullable().default(null),
  /** Escalating Stakes: the models left, or null for all, and a note of their wounds. */
  models: modelsSchema.nullable().default(null),
  wounds: labelSchema.default(''),
})
export type UnitResult = z.infer<typeof unitResultSchema>

export const victorBonusSchema = z.strictObject({
  note: labelSchema.default(''),
  requisitionPoints: createIntegerSchema(0, 10, 'Bonus RP').default(0),
  xp: createIntegerSchema(0, 99, 'Bonus XP').default(0),
  /** The XP goes to every mustered unit instead of one. */
  everyUnit: z.boolean().default(false),
  mark: z.boolean().default(false),
  honour: z.boolean().default(false),
})
export type VictorBonus = z.infer<typeof victorBonusSchema>

export const gloryRewardSchema = z.enum(['commandPoint', 'requisitionPoint'])
export const glorySchema = z.strictObject({ to: idSchema, reward: gloryRewardSchema, reason: noteSchema })
export const musteredIdsSchema = z.array(idSchema).max(LIMITS.unitsPerForce + 1)

/** One force's participation in one game. `paid` amounts are refunded if the game is not played. */
const participationSchema = z.strictObject({
  /** Null until the force is mustered. */
  units: musteredIdsSchema.nullable(),
  /** True if the muster was decreed, so that the result needs no second decree. */
  decreed: z.boolean(),
  blessings: z.array(nameSchema),
  agendas: z.array(chosenAgendaSchema).optional(),
  khan: z.strictObject({ points: pointsSchema, paid: countSchema }).nullable(),
  duel: z.strictObject({ own: idSchema.nullable(), enemy: idSchema.nullable(), paid: countSchema }).nullable(),
  /** The fee for adding fresh units to an escalation. */
  fee: z.strictObject({ paid: countSchema }).nullable(),
  glory: glorySchema.nullable(),
  unitResults: z.array(unitResultSchema),
  marked: z.array(idSchema),
  warlordDestroyed: z.boolean(),
})
export type Participation = z.infer<typeof participationSchema>

const gameSchema = z.strictObject({
  participations: createRecordSchema(participationSchema),
  mission: labelSchema,
  bonuses: z.array(victorBonusSchema),
  bonusTo: idSchema.nullable(),
})
export type Game = z.infer<typeof gameSchema>

export const khanStatusSchema = z.enum(['locked', 'available', 'dead'])
export type KhanStatus = z.infer<typeof khanStatusSchema>

const listEntryFields = { id: idSchema, order: countSchema }

export const crusadeSchema = z.strictObject({
  forces: createRecordSchema(forceSchema),
  /** By battle id, with the same indices as `Battle.games`. */
  games: createRecordSchema(z.array(gameSchema)),
  khan: khanStatusSchema,
  storiedPast: createRecordSchema(backstoryDetailsSchema.extend(listEntryFields)),
  ownHonours: createRecordSchema(customHonourDetailsSchema.extend(listEntryFields)),
  /** The effect of each codex scar that a unit has taken, by scar. */
  codexScarTexts: z.record(z.string(), noteSchema).optional(),
})

export function createCrusadeState(): z.infer<typeof crusadeSchema> {
  return { forces: {}, games: {}, khan: 'available', storiedPast: {}, ownHonours: {} }
}
