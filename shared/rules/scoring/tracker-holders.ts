import type { ForceRules } from '../../engine/force-rules'
import type { Campaign } from '../../model/campaign'
import { hasMap } from '../../model/capabilities'
import { findHex } from '../../model/hexes'
import { findOwner } from '../../model/owners'
import type { HexId, PlayerId, TeamId, UnitId } from '../../model/schemas'
import { hasTeams } from '../../model/teams'
import { CAMPAIGN_POINTS, getHolderKey, type Tracker, type TrackerHolder } from '../../model/trackers'
import { sortByOrder } from '../../util/collections'
import { normalizeName } from '../../util/text-format'

export function isScopeAvailable(campaign: Campaign, scope: Tracker['scope']): boolean {
  return scope === 'hex' ? hasMap(campaign) : scope !== 'team' || hasTeams(campaign)
}

/** Whether the tracker's `codex` restriction admits `player`. */
export function matchesCodex(campaign: Campaign, { codex }: Pick<Tracker, 'codex'>, player: PlayerId): boolean {
  return codex === '' || normalizeName(codex) === normalizeName(campaign.players[player]?.codex ?? '')
}

/** The trackers of `scope`, in order. If `player` is given, those of other codexes are omitted. */
export function getTrackers(campaign: Campaign, scope: Tracker['scope'], player?: PlayerId): Tracker[] {
  if (!isScopeAvailable(campaign, scope)) return []
  return sortByOrder(campaign.trackers).filter(
    (tracker) => tracker.scope === scope && (player === undefined || matchesCodex(campaign, tracker, player)),
  )
}

export function findUnitPlayer(campaign: Campaign, unit: UnitId): PlayerId | undefined {
  const crusadeForce = Object.values(campaign.crusade.forces).find(({ units }) => unit in units)
  const classicForce = Object.values(campaign.classic.forces).find(({ units }) => unit in units)
  return crusadeForce?.id ?? campaign.armies[classicForce?.army ?? '']?.player
}

export function findUnitName(campaign: Campaign, forces: ForceRules, unit: UnitId): string | undefined {
  return forces.getUnitRefs(campaign).find(({ id }) => id === unit)?.name
}

/** Null if `holder` exists and has `tracker`. */
export function getHolderError(campaign: Campaign, tracker: Tracker, { id, hex }: TrackerHolder): string | null {
  const { scope, name } = tracker
  if ((scope === 'hex') !== (hex !== undefined)) return `${name} is ${scope === 'hex' ? '' : 'not '}counted in a hex.`
  if (hex !== undefined && !findHex(campaign, hex)) return 'That hex is not in the campaign.'
  if (scope === 'hex' || tracker.id === CAMPAIGN_POINTS.id)
    return findOwner(campaign, id) ? null : 'That player or team is not in the campaign.'
  if (scope === 'team') return campaign.teams[id] ? null : 'That team is not in the campaign.'
  const player = scope === 'unit' ? findUnitPlayer(campaign, id) : campaign.players[id]?.id
  if (player === undefined) return `That ${scope} is not in the campaign.`
  return matchesCodex(campaign, tracker, player) ? null : `${name} is only for ${tracker.codex}.`
}

/** Moves hex accounts to their hexes' new ids. An account whose hex has no new id is deleted. */
export function updateAccountHexes(campaign: Campaign, getNewId: (id: HexId) => HexId | undefined): void {
  for (const accounts of Object.values(campaign.trackerAccounts)) {
    const moved = Object.values(accounts).filter(({ holder: { hex } }) => hex !== undefined && getNewId(hex) !== hex)
    for (const { holder } of moved) delete accounts[getHolderKey(holder)]
    for (const account of moved) {
      const hex = getNewId(account.holder.hex ?? '')
      if (hex === undefined) continue
      account.holder.hex = hex
      accounts[getHolderKey(account.holder)] = account
    }
  }
}

/** Deletes the accounts of a removed team, so that a later team with its id does not inherit them. */
export function deleteTeamAccounts(campaign: Campaign, team: TeamId): void {
  for (const accounts of Object.values(campaign.trackerAccounts))
    for (const { holder } of Object.values(accounts)) if (holder.id === team) delete accounts[getHolderKey(holder)]
}
