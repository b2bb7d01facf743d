import { getActivePlayers, getAllArmies, getPlayer } from '@shared/model/players'
import type { MapRulesState } from '@shared/model/campaign'
import { formatLockLabel, formatHexLabel, formatHexTitle } from '@shared/model/hexes'
import type { Hex } from '@shared/model/map'
import type { Choice } from '@renderer/ui/choice'
import { Emblem } from '@renderer/ui/Emblem'
import { getActiveOwners, getOwner, type Owner, type OwnersState } from '@shared/model/owners'
import { findPlayerTeam } from '@shared/model/teams'

/** The id of the "none" choice. No entity id starts with this character. */
export const NONE_ID = '-'

export function parseOptionalId(id: string): string | null {
  return id === NONE_ID ? null : id
}

export function getPlayerChoices(state: MapRulesState): Choice[] {
  return getActivePlayers(state).map((player) => ({
    id: player.id,
    label: player.name,
    detail: findPlayerTeam(state, player.id)?.name,
    icon: <Emblem player={player} size={18} />,
  }))
}

function createOwnerChoice(owner: Omit<Owner, 'order'>): Choice {
  return { id: owner.id, label: owner.name, icon: <Emblem player={owner} size={18} /> }
}

export function getOwnerChoices(state: OwnersState): Choice[] {
  return getActiveOwners(state).map(createOwnerChoice)
}

export function getTeamChoices(teams: readonly Omit<Owner, 'order'>[]): Choice[] {
  return [{ id: NONE_ID, label: 'No team' }, ...teams.map(createOwnerChoice)]
}

export function getArmyChoices(state: MapRulesState): Choice[] {
  return getAllArmies(state).map((army) => {
    const player = getPlayer(state, army.player)
    const detail = `${player.name}, at ${formatHexLabel(army.hex)}`
    return { id: army.id, label: army.name, detail, icon: <Emblem player={player} size={18} /> }
  })
}

export function getHexChoices(state: MapRulesState, hexes: readonly Hex[]): Choice[] {
  return hexes.map((hex) => ({
    id: hex.id,
    label: formatHexTitle(state, hex),
    detail: hex.locked ? formatLockLabel(state, hex) : hex.owner === null ? 'Neutral' : getOwner(state, hex.owner).name,
  }))
}
