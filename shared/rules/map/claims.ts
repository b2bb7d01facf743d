import { z } from 'zod'
import type { CommandContext } from '../../engine/command-context'
import { defineEvent } from '../../engine/event'
import { defineHexPrompt } from '../../engine/prompt'
import type { RuleModule } from '../../engine/ruleset'
import type { Campaign } from '../../model/campaign'
import { getNeighbors } from '../../model/hex-grid'
import { getHexes, getHexValuation, getHexValue } from '../../model/hexes'
import type { Hex } from '../../model/map'
import { getOwner, getOwnerId } from '../../model/owners'
import { getPlayerName } from '../../model/players'
import { countSchema, idSchema } from '../../model/schemas'
import { CLAIM_FALLBACKS, CLAIM_TARGETS } from '../../model/settings/territory'
import { formatList } from '../../util/text-format'
import { getHexIds, getOwnedHexes, isCapital } from './ownership'
import { transferHexes } from './territory-transfer'

/** A claim keeps a copy of its rule, so that a later change of settings does not alter a waiting one. */
const claimSchema = z.strictObject({
  /** The player who chooses. The hex goes to `getOwnerId` of them. */
  player: idSchema,
  target: z.enum(CLAIM_TARGETS),
  /** The owners that `target` refers to. */
  opponents: z.array(idSchema),
  mustTouch: z.boolean(),
  fallback: z.enum(CLAIM_FALLBACKS),
  /** If this hex satisfies `target`, it is the only choice, wherever it lies. */
  site: idSchema.nullable(),
  /** Such as "For the win". */
  reason: z.string(),
  index: countSchema,
  count: countSchema,
})
type Claim = z.infer<typeof claimSchema>

export type ClaimRequest = Pick<Claim, 'player' | 'count' | 'reason'> &
  Partial<Pick<Claim, 'target' | 'opponents' | 'site'>>

const claimUnusedEvent = defineEvent(
  'claimUnused',
  'territory',
  z.strictObject({ owner: idSchema, isDeclined: z.boolean() }),
  ({ owner, isDeclined }, names) => `${names.player(owner)} ${isDeclined ? 'passes on a claim' : 'claims nothing'}.`,
)

function matchesTarget({ owner }: Hex, { target, opponents }: Claim): boolean {
  if (owner === null) return target !== 'opponents'
  return target === 'any' || (target !== 'neutral' && opponents.includes(owner))
}

/** An impassable hex is locked. */
function canChangeOwner(campaign: Campaign, hex: Hex): boolean {
  return !hex.locked && !hex.isHome && !isCapital(campaign, hex)
}

/** An owner with no hexes has nothing to touch, and may claim anywhere. */
function findMatchingHexes(campaign: Campaign, claim: Claim): Hex[] {
  const [hexes, ownerId] = [getHexes(campaign), getOwnerId(campaign, claim.player)]
  const isCandidate = (hex: Hex): boolean =>
    hex.owner !== ownerId && matchesTarget(hex, claim) && canChangeOwner(campaign, hex)
  const site = hexes.find((hex) => hex.id === claim.site)
  if (site && isCandidate(site)) return [site]
  const territory = claim.mustTouch ? getOwnedHexes(campaign, ownerId) : []
  const adjacent = new Set(territory.flatMap(({ id }) => getNeighbors(hexes, id)))
  return hexes.filter((hex) => (territory.length === 0 || adjacent.has(hex)) && isCandidate(hex))
}

function getFallbackClaim(claim: Claim): Claim {
  if (claim.fallback === 'ignoreAdjacency') return { ...claim, mustTouch: false }
  return claim.fallback === 'anyOwner' ? { ...claim, target: 'any' } : claim
}

function describeClaim(campaign: Campaign, claim: Claim, hexes: readonly Hex[]): string {
  if (hexes.length === 1 && hexes[0]?.id === claim.site) return 'the hex where the battle was fought'
  const opponents = formatList(
    claim.opponents.map((id) => getOwner(campaign, id).name),
    'or',
  )
  const kind = {
    neutral: 'a neutral hex',
    any: 'a neutral hex or any rival’s',
    opponents: `a hex held by ${opponents}`,
    neutralOrOpponents: opponents ? `a neutral hex or one held by ${opponents}` : 'a neutral hex',
  }[claim.target]
  const hasTerritory = getOwnedHexes(campaign, getOwnerId(campaign, claim.player)).length > 0
  return claim.mustTouch && hasTerritory ? `${kind}, next to their own` : kind
}

export const claimHexPrompt = defineHexPrompt({
  kind: 'claimHex',
  schema: claimSchema,
  // A correction matches recorded answers by subject, so a changed margin keeps the earlier claims.
  subject: ({ player, index }) => `${player}-${index}`,
  question(campaign, original) {
    const isBlocked = findMatchingHexes(campaign, original).length === 0
    const claim = isBlocked ? getFallbackClaim(original) : original
    const hexes = findMatchingHexes(campaign, claim)
    if (hexes.length === 0) return null
    const { player, index, count, reason } = claim
    const owner = getOwner(campaign, getOwnerId(campaign, player))
    const valuation = getHexValuation(campaign)
    const beneficiary = owner.id === player ? '' : ` for ${owner.name}`
    return {
      title: `${getPlayerName(campaign, player)}: claim a hex${beneficiary}${count > 1 ? ` (${index + 1} of ${count})` : ''}`,
      detail: `${reason}: ${describeClaim(campaign, claim, hexes)}.`,
      player,
      hexes: getHexIds(hexes),
      suggested: hexes.reduce((best, hex) => (getHexValue(valuation, hex) > getHexValue(valuation, best) ? hex : best))
        .id,
      decline: 'Claim nothing',
    }
  },
  resolve(context, { player }, hex) {
    const owner = getOwnerId(context.campaign, player)
    if (hex === null) context.emit(claimUnusedEvent, { owner, isDeclined: true })
    else transferHexes(context, [hex], owner, 'claim')
  },
  otherwise: (context, { player }) =>
    context.emit(claimUnusedEvent, { owner: getOwnerId(context.campaign, player), isDeclined: false }),
})

/** Prompts `player` for `count` hexes in turn, under the campaign's adjacency rule. The default `target` is neutral. */
export function enqueueClaims(
  context: CommandContext,
  { player, count, reason, target = 'neutral', opponents = [], site = null }: ClaimRequest,
): void {
  const { claimsMustTouch: mustTouch, claimFallback } = context.campaign.settings
  const rule = { player, target, opponents, mustTouch, fallback: CLAIM_FALLBACKS[claimFallback] ?? 'none', reason }
  for (let index = 0; index < count; index++)
    context.enqueuePrompt(claimHexPrompt, { ...rule, site: index === 0 ? site : null, index, count })
}

export const claimsModule = { prompts: [claimHexPrompt], events: [claimUnusedEvent] } satisfies RuleModule
