import { z } from 'zod'
import { gazetteEditsSchema } from './gazette'
import { LIMITS } from './limits'
import {
  countSchema,
  dateSchema,
  dieFaceSchema,
  idSchema,
  createRecordSchema,
  labelSchema,
  nameSchema,
  noteSchema,
  pointsSchema,
  createIntegerSchema,
} from './schemas'
import { battleModifierSchema } from './rule-data'

export const traitTableSchema = z.enum(['command', 'personal', 'strategic'])
export type WarlordTraitTable = z.infer<typeof traitTableSchema>
export const traitSchema = z.strictObject({ table: traitTableSchema, face: dieFaceSchema })
export type Trait = z.infer<typeof traitSchema>

export const armySchema = z.strictObject({
  id: idSchema,
  player: idSchema,
  /** The number shown on the army's token, unique per player. */
  number: countSchema,
  name: nameSchema,
  hex: idSchema,
  force: idSchema,
  /** A character of its force. */
  warlord: idSchema.nullable(),
  trait: traitSchema.nullable(),
  /** The character who has the trait. Retained after that character leaves the roster. */
  traitOwner: idSchema.optional(),
})
export type Army = z.infer<typeof armySchema>

/** An order to the army's own hex means hold. The master's window hides the destination of a sealed order. */
export const orderSchema = z.strictObject({ to: idSchema, sealed: z.boolean(), decreed: z.boolean() })
export type Order = z.infer<typeof orderSchema>

export const effectKindSchema = z.enum([
  'extraElite',
  'bastion',
  'hatred',
  'stupidity',
  'wounded',
  'fear',
  'preferredEnemy',
])
export type EffectKind = z.infer<typeof effectKindSchema>

/** A pending effect on a later battle of the army or, without an army, on any battle of the player. */
export const effectSchema = z.strictObject({
  id: idSchema,
  order: countSchema,
  kind: effectKindSchema,
  player: idSchema,
  army: idSchema.nullable(),
  against: idSchema.nullable(),
  codex: labelSchema,
})
export type Effect = z.infer<typeof effectSchema>

export const sideSchema = z.strictObject({
  /** The players who field a force, lead player first. */
  players: z.array(idSchema).min(1),
  /** The absent player whose wager and supply a stand-in is using. */
  standsInFor: idSchema.nullable(),
  /** The army that fights for each player. Empty in a league. */
  armies: createRecordSchema(idSchema),
})
export type Side = z.infer<typeof sideSchema>

export const bonusSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['fastAttack', 'heavySupport']), from: idSchema }),
  z.strictObject({ kind: z.literal('outproduce'), factories: countSchema, against: countSchema, percent: countSchema }),
])
export type Bonus = z.infer<typeof bonusSchema>

export const termsSchema = z.strictObject({
  /** Index of the defending side. */
  defender: countSchema,
  /** For each side. */
  bonuses: z.array(z.array(bonusSchema)),
  /** What an extra choice is worth in points, where the forces have no slots. */
  choicePercent: countSchema.nullable(),
  /** Set by `keepTerms` until the result is entered. Overrides the pending effects. */
  effects: z.array(effectSchema).optional(),
  /** Likewise overrides the pending modifiers. */
  modifiers: z.array(battleModifierSchema).optional(),
})
export type BattleTerms = z.infer<typeof termsSchema>

/** The outcome of one game. Sides are identified by index, and a null winner is a draw. */
export const outcomeSchema = z.strictObject({
  ending: z.enum(['played', 'conceded', 'retreat', 'noVictors', 'escalated']),
  winner: countSchema.nullable(),
  retreater: countSchema.nullable(),
  /** The battle score of each side, or none if not recorded. */
  scores: z.array(createIntegerSchema(0, 9999, 'A score')).max(LIMITS.players),
})
export type Outcome = z.infer<typeof outcomeSchema>

export const battleFormatSchema = z.enum(['standard', 'murderZone', 'specialTerrain', 'zonaInterficio'])
export type BattleFormat = z.infer<typeof battleFormatSchema>

/** What a battle's result changes: the players' forces, the score, and the ownership of hexes. */
export const countsForSchema = z.strictObject({ forces: z.boolean(), score: z.boolean(), map: z.boolean() })
export type CountsFor = z.infer<typeof countsForSchema>

export const COUNTS_FOR_ALL: Readonly<CountsFor> = { forces: true, score: true, map: true }

export const MAX_TABLE_NUMBER = 999
export const tableNumberSchema = createIntegerSchema(1, MAX_TABLE_NUMBER, 'The table number')

export const battleSchema = z.strictObject({
  id: idSchema,
  order: countSchema,
  /** An `extra` game is recorded outside the pairings, and is not its players' game for the turn. */
  kind: z.enum(['challenge', 'paired', 'scenario', 'extra']),
  /** The turn that the battle counts for. Later than `declared` if it was carried over. */
  turn: countSchema,
  declaredTurn: countSchema,
  criterion: countSchema.nullable(),
  scenario: idSchema.nullable(),
  /** The challenger's side first. A challenge has exactly two sides. */
  sides: z.array(sideSchema),
  wager: idSchema.nullable(),
  /** The hex where the battle is fought, on a map without armies. */
  site: idSchema.nullable().default(null),
  /** The day on which the game is played, if recorded. */
  date: dateSchema.nullable().default(null),
  countsFor: countsForSchema.default(COUNTS_FOR_ALL),
  /** A copy of the act's name and rule, so that editing the act does not change a played game. */
  act: z.strictObject({ name: nameSchema, rule: noteSchema }).nullable().default(null),
  /** Agreed points per side, before bonuses. */
  points: pointsSchema,
  mission: labelSchema,
  /** Null for automatic numbering. */
  tableNumber: tableNumberSchema.nullable().default(null),
  format: battleFormatSchema,
  fortifications: z.boolean(),
  terms: termsSchema.nullable(),
  /** The last game is the current one. An escalation appends a game. */
  games: z.array(z.strictObject({ outcome: outcomeSchema.nullable() })).min(1),
  /** The pending effects that the battle consumed. */
  effects: z.array(effectSchema),
  /** Copies of the notes and percentages from rule data that the battle used. */
  modifiers: z.array(battleModifierSchema).optional(),
  status: z.enum(['planned', 'settling', 'settled', 'forfeited', 'void']),
  /** The side that won on the map. */
  victor: countSchema.nullable(),
  story: noteSchema,
})
export type Battle = z.infer<typeof battleSchema>

export const scenarioSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  afterTurn: createIntegerSchema(1, 99, 'The turn'),
  briefing: noteSchema,
  rewards: noteSchema,
  /** Hexes that it unlocks for its winner. */
  unlocks: z.array(idSchema).max(LIMITS.hexes),
  /** Whether every player gains an army after it. */
  grantsArmy: z.boolean(),
})
export type Scenario = z.infer<typeof scenarioSchema>

export const objectiveTermsSchema = z.strictObject({
  title: nameSchema,
  text: noteSchema,
  scenario: idSchema.nullable(),
  hexes: createIntegerSchema(0, LIMITS.hexes, 'Hexes to hold'),
})
export type ObjectiveTerms = z.infer<typeof objectiveTermsSchema>
export const objectiveSchema = objectiveTermsSchema.extend({ revealed: z.boolean(), met: z.boolean() })
export type Objective = z.infer<typeof objectiveSchema>

export const turnRecordSchema = z.strictObject({
  /** The turn's first day. */
  start: dateSchema,
  weeks: countSchema,
  story: noteSchema,
  gazette: gazetteEditsSchema.optional(),
  absent: z.array(idSchema),
  byes: z.array(idSchema),
  /** The players whose game for the turn was played before challenges closed. */
  playedEarly: z.array(idSchema).default([]),
  retrainings: countSchema,
  /** Each player's and team's score when the turn closed; empty until then. */
  scores: createRecordSchema(z.int()),
})
export type TurnRecord = z.infer<typeof turnRecordSchema>
