import { z } from 'zod'
import { sortByOrder } from '../util/collections'
import { countSchema, createIntegerSchema, idSchema, nameSchema, noteSchema, pointsSchema } from './schemas'

export const MAX_ACTS = 99
const MAX_MISSIONS = 100

export const actDetailsSchema = z.strictObject({
  name: nameSchema,
  turnCount: createIntegerSchema(1, 99, 'The number of turns'),
  /** Points per side, or null to use the campaign's setting. */
  battlePoints: pointsSchema.nullable(),
  /** Printed on the brief of every battle that is declared during the act. */
  rule: noteSchema,
  /** The missions offered for the act's battles. */
  missions: z.array(nameSchema).max(MAX_MISSIONS, `An act can have at most ${MAX_MISSIONS} missions.`),
})
export type ActDetails = z.infer<typeof actDetailsSchema>

/** Acts run consecutively from turn 1, sorted by `order`. */
export const actSchema = actDetailsSchema.extend({ id: idSchema, order: countSchema })
export type Act = z.infer<typeof actSchema>

export interface ScheduledAct extends Act {
  /** The 1-based position among the campaign's acts. */
  number: number
  firstTurn: number
  lastTurn: number
}

interface ActsState {
  acts: Readonly<Record<string, Act>>
}

export function getActDetails({ name, turnCount, battlePoints, rule, missions }: Act): ActDetails {
  return { name, turnCount, battlePoints, rule, missions }
}

export function getScheduledActs({ acts }: ActsState): ScheduledAct[] {
  let lastTurn = 0
  return sortByOrder(acts).map((act, index) => {
    const firstTurn = lastTurn + 1
    lastTurn += act.turnCount
    return { ...act, number: index + 1, firstTurn, lastTurn }
  })
}

/** Null if the campaign has no acts, or `turn` is after the last one. */
export function findAct(state: ActsState, turn: number): ScheduledAct | null {
  return getScheduledActs(state).find((act) => turn <= act.lastTurn) ?? null
}

/** True in an act's last turn. The campaign's last turn also ends an act that would run past it. */
export function isLastTurnOfAct(state: ActsState & { turn: number; settings: { turns: number } }): boolean {
  const act = findAct(state, state.turn)
  return act !== null && state.turn >= Math.min(act.lastTurn, state.settings.turns)
}
