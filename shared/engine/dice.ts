import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import { z } from 'zod'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator as BitSource } from 'pure-rand/types/RandomGenerator'
import { defineEvent, unitRefSchema, type NameResolver } from './event'
import type { Modifier, Roll } from './prompt'
import type { CommandContext } from './command-context'
import { idSchema } from '../model/schemas'
import { formatSignedNumber } from '../util/text-format'
import type { RuleModule } from './ruleset'

export interface FormattedRoll {
  title: string
  faces: number[]
  modifiers: Modifier[]
  total: number
  result: string
  tone: 'good' | 'bad' | 'plain'
}

export interface RandomGenerator {
  /** From `min` to `max`, both included. */
  nextInteger(min: number, max: number): number
  shuffle<Item>(items: readonly Item[]): Item[]
}

/** Marks a seed whose rolls come from a keyed hash, so that visible rolls give away no others. */
export const KEYED_SEED_PREFIX = 'hmac:'

/** Each number is HMAC-SHA-256 of `purpose` and a counter, keyed by `seed`. */
function createKeyedSource(seed: string, purpose: string, counter = 0): BitSource {
  return {
    next: () =>
      new DataView(hmac(sha256, utf8ToBytes(seed), utf8ToBytes(`${purpose}/${counter++}`)).buffer).getInt32(0),
    clone: () => createKeyedSource(seed, purpose, counter),
    getState: () => [counter],
  }
}

/** For maps, and for campaigns begun in format 1, whose waiting rolls must keep their faces. */
function createFnvSource(seed: string, purpose: string): BitSource {
  let hash = 0x811c9dc5
  for (const character of `${seed}/${purpose}`) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193)
  const generator = xoroshiro128plus(hash)
  // The first outputs correlate with the seed, so skip them.
  generator.jump()
  return generator
}

/** A deterministic generator: equal `seed` and `purpose` give the same sequence. */
export function createRandomGenerator(seed: string, purpose: string): RandomGenerator {
  const generator = (seed.startsWith(KEYED_SEED_PREFIX) ? createKeyedSource : createFnvSource)(seed, purpose)
  const nextInteger = (min: number, max: number): number => uniformInt(generator, min, max)
  return {
    nextInteger,
    shuffle: (items) =>
      items
        .map((item) => ({ item, sortKey: nextInteger(0, 2 ** 30) }))
        .sort((a, b) => a.sortKey - b.sortKey)
        .map(({ item }) => item),
  }
}

/** Such as "4 +3 sabotage +1 refinery". */
function formatRollTerms(faces: readonly number[], modifiers: readonly Modifier[]): string {
  return [faces.join(', '), ...modifiers.map(({ value, reason }) => `${formatSignedNumber(value)} ${reason}`)].join(' ')
}

const rollReportSchema = z.strictObject({
  title: z.string(),
  result: z.string(),
  player: idSchema.nullable(),
  tone: z.enum(['good', 'bad', 'plain']).optional(),
  unit: unitRefSchema.optional(),
  hex: idSchema.optional(),
})
type RollReport = z.infer<typeof rollReportSchema>

const rollEventDataSchema = rollReportSchema.extend({
  faces: z.array(z.int()),
  modifiers: z.array(z.strictObject({ value: z.int(), reason: z.string() })),
  total: z.int(),
})
type RollEventData = z.infer<typeof rollEventDataSchema>

export const rolledEvent = defineEvent('rolled', 'roll', rollEventDataSchema, (roll, names) => {
  const total = roll.modifiers.length > 0 ? ` = ${roll.total}` : ''
  return `${formatRoll(roll, names).title}: ${formatRollTerms(roll.faces, roll.modifiers)}${total}. ${roll.result}.`
})

export function formatRoll(roll: RollEventData, names: NameResolver): FormattedRoll {
  const player = roll.player === null ? null : names.player(roll.player)
  const subject = roll.unit ? names.unit(roll.unit) : roll.hex ? names.hex(roll.hex) : player
  const { faces, modifiers, total, result, tone = 'plain' } = roll
  return { title: subject ? `${roll.title}, ${subject}` : roll.title, faces, modifiers, total, result, tone }
}

/** Emits a roll for the history, the report and the projector. `report.result` is a phrase with no full stop. */
export function emitRollEvent(context: CommandContext, { faces, modifiers, total }: Roll, report: RollReport): void {
  context.emit(rolledEvent, { ...report, faces, modifiers, total })
}

export const diceModule = { events: [rolledEvent] } satisfies RuleModule
