import { z } from 'zod'
import type { RuleModule } from '../../engine/ruleset'
import { defineHexPrompt } from '../../engine/prompt'
import { getHexes, updateHexes } from '../../model/hexes'
import { getOwnerId } from '../../model/owners'
import { getPlayerName } from '../../model/players'
import { idSchema } from '../../model/schemas'
import { hexRepairedEvent } from '../battles/destruction'
import { getHexIds, getNonCapitalHexes } from '../map/ownership'
import { transferHexes } from '../map/territory-transfer'

const argsSchema = z.strictObject({ player: idSchema, reason: z.string() })

export const loseHexPrompt = defineHexPrompt({
  kind: 'effectLoseHex',
  schema: argsSchema,
  subject: ({ player }) => player,
  question: (campaign, { player, reason }) => ({
    title: `${getPlayerName(campaign, player)} gives up a hex`,
    detail: `${reason}: the hex turns neutral.`,
    player,
    hexes: getHexIds(
      getNonCapitalHexes(campaign, getOwnerId(campaign, player)).filter((hex) => !hex.isHome && !hex.locked),
    ),
  }),
  resolve(context, _, hex) {
    if (hex !== null) transferHexes(context, [hex], null, 'claim')
  },
})

export const repairHexPrompt = defineHexPrompt({
  kind: 'effectRepairHex',
  schema: argsSchema,
  subject: ({ player }) => player,
  question: (campaign, { player, reason }) => ({
    title: `${getPlayerName(campaign, player)} repairs a hex`,
    detail: `${reason}: a devastated hex of theirs.`,
    player,
    hexes: getHexIds(getHexes(campaign).filter((hex) => hex.devastated && hex.owner === getOwnerId(campaign, player))),
    decline: 'Repair nothing',
  }),
  resolve(context, _, hex) {
    if (hex === null) return
    updateHexes(context.campaign, [hex], { devastated: false })
    context.emit(hexRepairedEvent, { hex })
  },
})

export const hexEffectsModule = { prompts: [loseHexPrompt, repairHexPrompt] } satisfies RuleModule
