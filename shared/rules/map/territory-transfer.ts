import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import type { CommandContext } from '../../engine/command-context'
import { idSchema, type HexId, type OwnerId } from '../../model/schemas'
import { updateHexes, getHex } from '../../model/hexes'
import { isCapital } from './ownership'
import { getPlayer } from '../../model/players'
import type { RuleModule } from '../../engine/ruleset'
import { getOwnerId } from '../../model/owners'

export const hexTransferSchema = z.strictObject({ hex: idSchema, from: idSchema.nullable(), to: idSchema.nullable() })
export type HexTransfer = z.infer<typeof hexTransferSchema>

const TRANSFER_CAUSE_TEXTS = {
  draft: ' in the draft',
  occupation: ' unopposed',
  conquest: ' in battle',
  spoils: ' as spoils of war',
  rebellion: ' to a rebellion',
  ransom: ' as a ransom',
  treachery: ' by treachery',
  scenario: ' in the special scenario',
  leaving: ' on leaving',
  claim: '',
  tracker: '',
  grant: '',
}

export type TransferCause = keyof typeof TRANSFER_CAUSE_TEXTS

export const hexChangedEvent = defineEvent(
  'hexChanged',
  'territory',
  hexTransferSchema.extend({ cause: z.enum(Object.keys(TRANSFER_CAUSE_TEXTS) as TransferCause[]) }),
  (change, names) => {
    const hex = names.hex(change.hex)
    const from = change.from === null ? null : names.player(change.from)
    if (change.to === null) return `${from} loses ${hex}${TRANSFER_CAUSE_TEXTS[change.cause]}; it is now neutral.`
    return `${names.player(change.to)} takes ${hex}${from === null ? '' : ` from ${from}`}${TRANSFER_CAUSE_TEXTS[change.cause]}.`
  },
)

/**
 * The only function that transfers hexes. It does not protect capitals or home hexes, which a decree or a departure may
 * transfer. If teams own the territory, a player's team receives the hexes.
 */
export function transferHexes(
  context: CommandContext,
  ids: readonly HexId[],
  recipient: OwnerId | null,
  cause: TransferCause,
): void {
  const { campaign } = context
  const to = recipient === null ? null : getOwnerId(campaign, recipient)
  const transferredHexes = [...new Set(ids)].map((id) => getHex(campaign, id)).filter((hex) => hex.owner !== to)
  for (const hex of transferredHexes) {
    if (hex.owner !== null && isCapital(campaign, hex)) getPlayer(campaign, hex.owner).capital = null
    context.emit(hexChangedEvent, { hex: hex.id, from: hex.owner, to, cause })
  }
  updateHexes(
    campaign,
    transferredHexes.map((hex) => hex.id),
    { owner: to },
  )
}

export const territoryTransferModule = { events: [hexChangedEvent] } satisfies RuleModule
