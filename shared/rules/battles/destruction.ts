import { z } from 'zod'
import { emitRollEvent } from '../../engine/dice'
import { defineEvent } from '../../engine/event'
import { defineDicePrompt, type Modifier } from '../../engine/prompt'
import type { MapRulesState } from '../../model/campaign'
import { sum } from '../../util/collections'
import { idSchema } from '../../model/schemas'
import { updateHexes, getHex, formatHexTitle } from '../../model/hexes'
import { isCapital } from '../map/ownership'
import type { Hex } from '../../model/map'
import type { RuleModule } from '../../engine/ruleset'
import { getHexType } from '../../model/hex-types'

/** Null if destruction is off or the hex has nothing to destroy. `points` is the agreed size of a side, before bonuses. */
export function getDestructionModifiers(
  mapState: MapRulesState,
  hex: Hex,
  points: number,
  sabotage: boolean,
): Modifier[] | null {
  if (!mapState.settings.usesDestruction || hex.devastated || (hex.type === 'empty' && !isCapital(mapState, hex)))
    return null
  const { settings } = mapState
  const kind = getHexType(mapState, hex)
  return [
    { value: Math.max(0, Math.floor(points / settings.destructionPoints) - 1), reason: 'battle size' },
    { value: sabotage ? settings.sabotageModifier : 0, reason: 'sabotage' },
    {
      value: hex.type === 'city' || kind.isPort ? settings.cityOrPortModifier : 0,
      reason: kind.isPort ? 'port' : 'city',
    },
    { value: kind.isRefinery ? settings.refineryModifier : 0, reason: 'refinery' },
  ].filter(({ value }) => value !== 0)
}

/** The lowest face that devastates, or null if none can. */
export function getMinDevastatingFace(mapState: MapRulesState, modifiers: Modifier[] | null): number | null {
  if (!modifiers) return null
  const minFace = mapState.settings.destructionThreshold - sum(modifiers.map(({ value }) => value))
  return minFace > 6 ? null : Math.max(1, minFace)
}

export const hexDevastatedEvent = defineEvent(
  'hexDevastated',
  'territory',
  z.strictObject({ hex: idSchema }),
  ({ hex }, names) => `${names.hex(hex)} is devastated.`,
)
export const hexRepairedEvent = defineEvent(
  'hexRepaired',
  'territory',
  z.strictObject({ hex: idSchema }),
  ({ hex }, names) => `${names.hex(hex)} is repaired.`,
)

export const destructionRollPrompt = defineDicePrompt({
  kind: 'destructionRoll',
  schema: z.strictObject({ hex: idSchema, points: z.int(), sabotage: z.boolean() }),
  question(campaign, { hex: id, points, sabotage }) {
    const hex = getHex(campaign, id)
    const modifiers = getDestructionModifiers(campaign, hex, points, sabotage)
    const minFace = getMinDevastatingFace(campaign, modifiers)
    if (!modifiers || minFace === null) return null
    return {
      title: `Destruction roll for ${formatHexTitle(campaign, hex)}`,
      detail: `A total of ${campaign.settings.destructionThreshold} or more devastates it.`,
      player: null,
      count: 1,
      modifiers,
      outcomes: [1, 2, 3, 4, 5, 6].map((face) => (face >= minFace ? 'Devastated' : 'It stands')),
    }
  },
  resolve(context, { hex }, roll) {
    const devastated = roll.total >= context.campaign.settings.destructionThreshold
    const resultFields = devastated ? ({ result: 'Devastated', tone: 'bad' } as const) : { result: 'It stands' }
    emitRollEvent(context, roll, { title: 'Destruction roll', player: null, hex, ...resultFields })
    if (!devastated) return
    updateHexes(context.campaign, [hex], { devastated })
    context.emit(hexDevastatedEvent, { hex })
  },
})

export const destructionModule = {
  prompts: [destructionRollPrompt],
  events: [hexDevastatedEvent, hexRepairedEvent],
} satisfies RuleModule
