import type { History } from '../../history/history'
import type { Campaign, MapRulesState } from '../../model/campaign'
import type { PlayerId } from '../../model/schemas'
import { memoizeByIdentity } from '../../util/memoize'
import { createPrivateView, createPublicView } from '../public/public-view'
import type { PublicView } from '../public/types'
import { getCampaignKey } from './campaign-key'
import { createRulesState } from './rules-state'

/** Everything that a player's device may know, as JSON. */
export interface PlayerView {
  /** Identifies the campaign in messages and in the device's storage. */
  campaignKey: string
  /** Null for the exported page, which has no secret. */
  player: PlayerId | null
  /** The public view without the fields that `rulesState` has. Read it through `getPublicView`. */
  display: Omit<PublicView, keyof MapRulesState>
  /** A valid campaign for the shared reducer. Its `seed` is a constant, so it cannot predict the app's dice. */
  rulesState: Campaign
}

const MAP_RULES_KEYS: Record<keyof MapRulesState, true> = {
  map: true,
  players: true,
  teams: true,
  teamsCompete: true,
  armies: true,
  settings: true,
}

function createDisplay({ campaign, entries }: History, viewer: PlayerId | null): PlayerView['display'] {
  const fields = Object.entries(createPublicView(campaign, entries, viewer))
  return Object.fromEntries(fields.filter(([key]) => !(key in MAP_RULES_KEYS))) as PlayerView['display']
}

const getSharedPart = memoizeByIdentity((history: History) => {
  const { campaign, entries } = history
  const turnEntries = entries.slice(entries.findLastIndex(({ turn }) => turn < campaign.turn) + 1)
  return {
    campaignKey: getCampaignKey(campaign),
    display: createDisplay(history, null),
    hasOwnerTrackers: Object.values(campaign.trackers).some(({ visibility }) => visibility === 'owner'),
    secretEventViewers: new Set(turnEntries.flatMap(({ events }) => events.map(({ only }) => only))),
  }
})

/** The part that all players share is computed once for each `history`. */
export function createPlayerView(history: History, player: PlayerId | null): PlayerView {
  const { campaign } = history
  const { campaignKey, display, hasOwnerTrackers, secretEventViewers } = getSharedPart(history)
  const hasOwnDisplay = player !== null && (hasOwnerTrackers || secretEventViewers.has(player))
  return {
    campaignKey,
    player,
    display: hasOwnDisplay ? createDisplay(history, player) : { ...display, own: createPrivateView(campaign, player) },
    rulesState: createRulesState(campaign, player),
  }
}

export function getPublicView({ display, rulesState }: PlayerView): PublicView {
  const { map, players, teams, teamsCompete, armies, settings } = rulesState
  return { ...display, map, players, teams, teamsCompete, armies, settings }
}
