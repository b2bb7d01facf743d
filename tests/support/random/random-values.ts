import type { Command } from '@shared/game/commands'
import type { RandomGenerator } from '@shared/engine/dice'
import type { Answer, Question } from '@shared/engine/prompt'
import type { Campaign } from '@shared/model/campaign'
import type { Battle, Outcome } from '@shared/model/turn'

/** Generates the random commands that are specific to one kind of force rules. */
export interface CommandGenerator {
  /** Legal commands that fill each force towards the target unit count. Called at the start of each turn. */
  createUnitCommands(campaign: Campaign, random: RandomGenerator, units: number): Command[]
  /** The next legal commands towards a result. Called while `battle` is planned, after pending prompts are answered. */
  createBattleCommands(campaign: Campaign, battle: Battle, random: RandomGenerator): Command[]
  /** Commands to attempt at any time. Each is applied separately, and may be invalid. */
  createOptionalCommands(campaign: Campaign, random: RandomGenerator): Command[]
  /** Throws if an invariant of these forces is broken. */
  assertInvariants(campaign: Campaign): void
}

export const rollOneIn = (random: RandomGenerator, odds: number) => random.nextInteger(1, odds) === 1

export const pickRandom = <Item>(random: RandomGenerator, items: readonly Item[]): Item =>
  items[random.nextInteger(0, Math.max(0, items.length - 1))]!

export const pickSubset = <Item>(random: RandomGenerator, items: readonly Item[], odds = 2) =>
  items.filter(() => rollOneIn(random, odds))

/** The outcome of a completed or conceded game. */
export function createRandomOutcome(battle: Battle, random: RandomGenerator): Outcome {
  const winner = rollOneIn(random, 6) ? null : random.nextInteger(0, battle.sides.length - 1)
  const ending = winner !== null && battle.sides.length === 2 && rollOneIn(random, 8) ? 'conceded' : 'played'
  const scores = rollOneIn(random, 2)
    ? battle.sides.map((_, side) => (side === winner ? 60 : 0) + random.nextInteger(0, 40))
    : []
  return { ending, winner, retreater: null, scores }
}

export function createRandomAnswer(question: Question, random: RandomGenerator): Answer {
  const getEnabledIds = (options: { id: string; disabled?: string }[]) =>
    options.filter(({ disabled }) => !disabled).map(({ id }) => id)
  switch (question.type) {
    case 'dice':
      return { type: 'dice', faces: Array.from({ length: question.count }, () => random.nextInteger(1, 6)) }
    case 'one':
      return { type: 'one', id: pickRandom(random, getEnabledIds(question.options)) }
    case 'some':
      return {
        type: 'some',
        ids: random.shuffle(getEnabledIds(question.options)).slice(0, random.nextInteger(question.min, question.max)),
      }
    case 'hex':
      return { type: 'hex', hex: question.decline && rollOneIn(random, 8) ? null : pickRandom(random, question.hexes) }
    case 'form': {
      const values = question.fields.map((field) => {
        if (field.type === 'select') return [field.key, pickRandom(random, getEnabledIds(field.options))]
        if (field.type === 'number')
          return [
            field.key,
            rollOneIn(random, 2) ? field.initial : random.nextInteger(field.min, Math.min(field.max, field.min + 100)),
          ]
        return [field.key, field.type === 'switch' ? rollOneIn(random, 2) : `Name ${random.nextInteger(1, 1e6)}`]
      })
      return { type: 'form', values: Object.fromEntries(values) }
    }
  }
}
