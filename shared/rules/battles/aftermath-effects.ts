import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { getFriendlyPlayerIds, getPlayerName } from '../../model/players'
import { defineHexPrompt, defineSingleChoicePrompt } from '../../engine/prompt'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { idSchema, type HexId, type PlayerId } from '../../model/schemas'
import { updateHexes, getHexes } from '../../model/hexes'
import { getNonCapitalHexes, getOwnedHexes, getHexIds } from '../map/ownership'
import { hexRepairedEvent } from './destruction'
import { addEffect } from './effects'
import type { EffectKind } from '../../model/turn'
import { transferHexes } from '../map/territory-transfer'
import type { RuleModule } from '../../engine/ruleset'
import type { EffectTarget } from '../../model/rule-effects'

export const aftermathArgsSchema = z.strictObject({ player: idSchema, army: idSchema.nullable(), opponent: idSchema })
export type AftermathArgs = z.infer<typeof aftermathArgsSchema>

const constructionKindSchema = z.enum(['factory', 'refinery', 'repair'])
type ConstructionKind = z.infer<typeof constructionKindSchema>

function getConstructionSites(campaign: Campaign, player: PlayerId, works: ConstructionKind): HexId[] {
  const friendlyIds = getFriendlyPlayerIds(campaign, player)
  const friendly = getHexes(campaign).filter((hex) => friendlyIds.has(hex.owner))
  return getHexIds(
    friendly.filter((hex) => (works === 'repair' ? hex.devastated : hex.type === 'empty' && !hex.devastated)),
  )
}

const builtEvent = defineEvent(
  'built',
  'territory',
  z.strictObject({ player: idSchema, hex: idSchema, works: constructionKindSchema }),
  ({ player, hex, works }, names) => `${names.player(player)} builds a ${works} at ${names.hex(hex)}.`,
)

const constructionSitePrompt = defineHexPrompt({
  kind: 'worksSite',
  schema: z.strictObject({ player: idSchema, works: constructionKindSchema }),
  question: (campaign, { player, works }) => ({
    title: `${getPlayerName(campaign, player)} ${works === 'repair' ? 'repairs a hex' : `places a ${works}`}`,
    detail: `${works === 'repair' ? 'A devastated' : 'An empty'} hex of theirs${campaign.settings.usesAlliances ? ' or an ally’s' : ''}.`,
    player,
    hexes: getConstructionSites(campaign, player, works),
    decline: 'Let it go to waste',
  }),
  resolve(context, { player, works }, hex) {
    if (hex === null) return
    updateHexes(context.campaign, [hex], works === 'repair' ? { devastated: false } : { type: works })
    if (works === 'repair') context.emit(hexRepairedEvent, { hex })
    else context.emit(builtEvent, { player, hex, works })
  },
})

const CONSTRUCTION_LABELS: Record<ConstructionKind, string> = {
  factory: 'Build a factory',
  refinery: 'Build a refinery',
  repair: 'Repair a devastated hex',
}

const constructionChoicePrompt = defineSingleChoicePrompt({
  kind: 'worksChoice',
  schema: aftermathArgsSchema,
  question: (campaign, { player }) => ({
    title: `${getPlayerName(campaign, player)} puts the salvage to use`,
    detail: 'It is used now or lost.',
    player,
    options: (Object.keys(CONSTRUCTION_LABELS) as ConstructionKind[])
      .filter((works) => works !== 'repair' || campaign.settings.usesDestruction)
      .map((works) => ({
        id: works,
        label: CONSTRUCTION_LABELS[works],
        disabled:
          getConstructionSites(campaign, player, works).length > 0
            ? undefined
            : `No friendly hex is ${works === 'repair' ? 'devastated' : 'empty'}.`,
      })),
  }),
  resolve: (context, { player }, works) =>
    context.enqueuePrompt(constructionSitePrompt, { player, works: works as ConstructionKind }),
})

const extraHexPrompt = defineHexPrompt({
  kind: 'extraHex',
  schema: aftermathArgsSchema,
  question: (campaign, { player, opponent }) => ({
    title: `${getPlayerName(campaign, player)} takes an extra hex`,
    detail: `A neutral hex, or any of ${getPlayerName(campaign, opponent)} but the capital.`,
    player,
    hexes: getHexIds([...getOwnedHexes(campaign, null), ...getNonCapitalHexes(campaign, opponent)]),
    decline: 'Take nothing',
  }),
  resolve(context, { player }, hex) {
    if (hex !== null) transferHexes(context, [hex], player, 'spoils')
  },
})

const rebellionPrompt = defineHexPrompt({
  kind: 'rebellion',
  schema: aftermathArgsSchema,
  question: (campaign, { player, opponent }) => ({
    title: `${getPlayerName(campaign, opponent)} chooses where ${getPlayerName(campaign, player)} faces rebellion`,
    detail: 'The hex turns neutral. It cannot be the capital.',
    player: opponent,
    hexes: getHexIds(getNonCapitalHexes(campaign, player)),
  }),
  resolve(context, _, hex) {
    if (hex !== null) transferHexes(context, [hex], null, 'rebellion')
  },
})

/** An effect that only Spoils and Defeats have, because it needs the armies of a battle. It is never stored. */
export interface AftermathEffect {
  kind: 'aftermath'
  action: 'salvage' | 'takeHex' | 'rebellion' | 'improveUnit' | 'improveCharacter' | 'removeImprovement' | EffectKind
}

export function applyAftermathEffect(context: CommandContext, { action }: AftermathEffect, target: EffectTarget): void {
  const { player, army = null, opponent = player } = target
  const args = { player, army, opponent }
  if (action === 'salvage') return context.enqueuePrompt(constructionChoicePrompt, args)
  if (action === 'takeHex') return context.enqueuePrompt(extraHexPrompt, args)
  if (action === 'rebellion') return context.enqueuePrompt(rebellionPrompt, args)
  // A decree may have disbanded the army since the battle.
  if (army === null || !context.campaign.armies[army]) return
  if (action === 'improveUnit') context.forces.grantAdvance(context, army, 'unit')
  else if (action === 'improveCharacter') context.forces.grantAdvance(context, army, 'character')
  else if (action === 'removeImprovement') context.forces.removeAdvance(context, army, opponent)
  else addEffect(context, { kind: action, player, army, against: action === 'hatred' ? opponent : null })
}

export const aftermathEffectsModule = {
  prompts: [constructionSitePrompt, constructionChoicePrompt, extraHexPrompt, rebellionPrompt],
  events: [builtEvent],
} satisfies RuleModule
