import { defineBooleanSetting, defineEnumSetting, defineNumberSetting, type NumberSetting } from './definition'

/** Which hexes a claim may take. A setting stores an index of this list. `opponents` are those of the battle. */
export const CLAIM_TARGETS = ['neutralOrOpponents', 'neutral', 'opponents', 'any'] as const

/** What replaces a claim that has no legal hex. A setting stores an index of this list. */
export const CLAIM_FALLBACKS = ['none', 'ignoreAdjacency', 'anyOwner'] as const

const TARGET_NAMES = ['Neutral, or the opponent’s', 'Neutral only', 'The opponent’s only', 'Neutral, or anyone’s']
const FALLBACK_NAMES = ['The claim is lost', 'It need not touch', 'It may be anyone’s']
const [WIN_GROUP, OTHER_GROUP, LOCATION_GROUP] = ['Claims for a win', 'Claims for other results', 'Where claims lie']

function defineMarginSetting(ordinal: string): NumberSetting {
  const label = `${ordinal} extra hex, for winning by more than (0 for never)`
  return defineNumberSetting(WIN_GROUP, label, 'ours', 0, [0, 9999])
}

export const claimSettings = {
  claimsEnabled: defineBooleanSetting('Claims', 'Results let players claim hexes', 'ours', true),

  claimsPerWin: defineNumberSetting(WIN_GROUP, 'Hexes for a win', 'ours', 1, [0, 20]),
  firstClaimMargin: defineMarginSetting('An'),
  secondClaimMargin: defineMarginSetting('A second'),
  thirdClaimMargin: defineMarginSetting('A third'),
  winClaimTarget: defineEnumSetting(WIN_GROUP, 'Hexes that a winner may claim', 'ours', 0, TARGET_NAMES),
  winnerClaimsSite: defineBooleanSetting(WIN_GROUP, 'The first claim is the hex fought at, if any', 'ours', false),
  forfeitsGiveClaims: defineBooleanSetting(WIN_GROUP, 'A win by forfeit gives claims', 'ours', true),

  claimsPerDraw: defineNumberSetting(OTHER_GROUP, 'Hexes for each side in a draw', 'ours', 0, [0, 20]),
  drawClaimTarget: defineEnumSetting(OTHER_GROUP, 'Hexes that may be claimed in a draw', 'ours', 1, TARGET_NAMES),
  claimsPerLoss: defineNumberSetting(OTHER_GROUP, 'Neutral hexes for a loss', 'ours', 0, [0, 20]),

  claimsMustTouch: defineBooleanSetting(LOCATION_GROUP, 'A claim must touch the claimant’s territory', 'ours', true),
  claimFallback: defineEnumSetting(LOCATION_GROUP, 'When no hex can be claimed', 'ours', 0, FALLBACK_NAMES),
}
