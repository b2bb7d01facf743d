import { z } from 'zod'
import { actSchema } from './acts'
import { classicSchema } from './classic'
import { crusadeSchema } from './crusade'
import { mapSchema } from './map'
import { createEmptyPictures, imageHashSchema, picturesSchema } from './pictures'
import {
  armySchema,
  battleSchema,
  effectSchema,
  objectiveSchema,
  orderSchema,
  scenarioSchema,
  turnRecordSchema,
} from './turn'
import { battleRecordSchema, scoringSchema } from './scoring'
import { trackerAccountsSchema, trackerSchema } from './trackers'
import { createSubmissionsState, submissionsStateSchema } from './submissions'
import { settingsSchema } from './settings'
import { colourSchema, countSchema, idSchema, createRecordSchema, labelSchema, nameSchema, noteSchema } from './schemas'
import { createEmptyRuleData, pendingModifierSchema, purchaseSchema, ruleDataSchema } from './rule-data'

/** Selects the initial `mapMode` and `forceSystem` of a new campaign. It is not stored. */
export const presetSchema = z.enum(['crusadeMap', 'classic', 'league'])
export type Preset = z.infer<typeof presetSchema>

/** A league has only `battles` and `report`, between `setup` and `ended`. */
export const phaseSchema = z.enum(['setup', 'orders', 'challenges', 'battles', 'report', 'ended'])
export type Phase = z.infer<typeof phaseSchema>

/** Lucide icon names. */
// prettier-ignore
export const EMBLEMS = [
  'flame', 'shield', 'skull', 'sword', 'bug', 'moon-star', 'eye', 'zap',
  'anchor', 'axe', 'bird', 'cog', 'droplet', 'gem', 'hammer', 'sun',
] as const
/**
 * A built-in name, `icon:` and SVG path data, or `image:` and a hash. An icon is stored as its path, so that drawing it
 * needs no icon library and survives that library's changes.
 */
export const emblemSchema = z.union(
  [
    z.enum(EMBLEMS),
    z.templateLiteral(['icon:', z.string().regex(/^M[-+.,\d\sachlmqstvzeACHLMQSTVZ]{1,4000}$/)]),
    z.templateLiteral(['image:', imageHashSchema]),
  ],
  'That is not an emblem.',
)
export type Emblem = z.infer<typeof emblemSchema>

export const playerDetailsSchema = z.strictObject({
  /** The name of the player's side in the campaign. */
  name: nameSchema,
  /** The real name of the player. */
  person: labelSchema,
  codex: labelSchema,
  colour: colourSchema,
  emblem: emblemSchema,
})
export type PlayerDetails = z.infer<typeof playerDetailsSchema>

export const teamDetailsSchema = playerDetailsSchema.pick({ name: true, colour: true, emblem: true })
export type TeamDetails = z.infer<typeof teamDetailsSchema>

const teamSchema = teamDetailsSchema.extend({ id: idSchema, order: countSchema })
export type Team = z.infer<typeof teamSchema>

export const playerSchema = playerDetailsSchema.extend({
  id: idSchema,
  /** Position in the set-up order. */
  order: countSchema,
  capital: idSchema.nullable(),
  alliance: idSchema.nullable(),
  team: idSchema.nullable().default(null),
  sharesFuel: z.boolean(),
  hasLeft: z.boolean(),
})
export type Player = z.infer<typeof playerSchema>

export const promptSchema = z.strictObject({
  /** Derived from the prompt's purpose. Seeds the app's dice. */
  id: z.string(),
  /** A battle's id, a player's, or `setup`. */
  queue: z.string(),
  order: z.int(),
  kind: z.string(),
  args: z.record(z.string(), z.json()),
})
export type Prompt = Omit<z.infer<typeof promptSchema>, 'args'> & { args: Record<string, unknown> }

const storedPromptSchema: z.ZodType<Prompt> = promptSchema

export const campaignSchema = z.strictObject({
  name: nameSchema,
  mapMode: z.enum(['armies', 'territory', 'none']),
  forceSystem: z.enum(['crusade', 'classic']),
  /** Secret: it determines the app's dice rolls. */
  seed: z.string().min(1).max(200),
  settings: settingsSchema,
  /** The master's own texts for table rows, by row key. */
  textOverrides: createRecordSchema(noteSchema),
  scenarios: z.array(scenarioSchema),
  acts: createRecordSchema(actSchema).default({}),

  /** Absent if it is 1. Read it through `getFirstTurn`. */
  firstTurn: z.int().min(1).optional(),
  /** Set-up belongs to the first turn. */
  turn: z.int().min(1),
  phase: phaseSchema,
  /** One for each turn so far, including blank ones for the turns before `firstTurn`. */
  turnRecords: z.array(turnRecordSchema).min(1),

  map: mapSchema,
  players: createRecordSchema(playerSchema),
  teams: createRecordSchema(teamSchema).default({}),
  /** False if the teams only limit Assassins, and their players score and are paired as individuals. */
  teamsCompete: z.boolean().default(false),
  alliances: createRecordSchema(z.strictObject({ id: idSchema, name: nameSchema })),
  armies: createRecordSchema(armySchema),
  /** Kept for formatting past events. */
  disbandedArmyNames: createRecordSchema(nameSchema),
  effects: createRecordSchema(effectSchema),
  /** The order in which players challenge, fixed at the start of the challenge phase. */
  challengeOrder: z.array(idSchema),
  battles: createRecordSchema(battleSchema),

  /** Secret, by army. */
  orders: createRecordSchema(orderSchema),
  /** Secret until revealed, by player. */
  objectives: createRecordSchema(objectiveSchema),
  /** Secret: the master's notes, by the id of a hex or player, or under `campaign`. */
  notes: createRecordSchema(noteSchema),

  prompts: createRecordSchema(storedPromptSchema),
  /** By queue, how often each prompt was enqueued this turn, so that a repeated prompt gets different dice. */
  promptAttemptCounts: createRecordSchema(createRecordSchema(countSchema)),
  submissions: submissionsStateSchema.default(createSubmissionsState),

  trackers: createRecordSchema(trackerSchema).default({}),
  /** Secret, according to each tracker's `visibility`. */
  trackerAccounts: trackerAccountsSchema.default({}),
  /** Null means the rule texts' scoring. Read it through `getScoring`. */
  scoring: scoringSchema.nullable().default(null),
  /** By player, the games played before the campaign was entered. */
  openingRecords: createRecordSchema(battleRecordSchema).default({}),
  ruleData: ruleDataSchema.default(createEmptyRuleData),
  purchases: createRecordSchema(purchaseSchema).default({}),
  /** Waiting for their players' next battles. */
  battleModifiers: createRecordSchema(pendingModifierSchema).default({}),
  pictures: picturesSchema.default(createEmptyPictures),

  classic: classicSchema,
  crusade: crusadeSchema,
})
export type Campaign = z.infer<typeof campaignSchema>

/** The input of the map rules. Both `Campaign` and `PublicView` satisfy it. */
export type MapRulesState = Pick<Campaign, 'map' | 'players' | 'teams' | 'teamsCompete' | 'armies' | 'settings'>
