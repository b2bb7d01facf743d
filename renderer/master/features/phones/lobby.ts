import type { IpcPayload } from '@shared/ipc/contract'
import type { Campaign } from '@shared/model/campaign'
import { getActivePlayers } from '@shared/model/players'

/** What main needs of the campaign besides the players' views. */
export function createLobbyPayload(campaign: Campaign): Omit<IpcPayload<'publishLobby'>, 'serverId'> {
  const acceptedIds: Record<string, string[]> = {}
  for (const [id, { player }] of Object.entries(campaign.submissions.accepted)) (acceptedIds[player] ??= []).push(id)
  const players = getActivePlayers(campaign).map(({ id, name }) => ({ id, name }))
  return { lobby: { campaignName: campaign.name, players }, acceptedIds }
}
