import { normalizeName } from '../util/text-format'
import { PLAYER_COLOURS } from './appearance'
import { EMBLEMS, type Team } from './campaign'

const NAMED_TEAM_PREFIX = 'named-'

/**
 * The team that a typed `name` stands for. Every field derives from the name, so that upgrading a stored state and
 * replaying its `setTeam` commands give the same team.
 */
export function createNamedTeam(name: string): Team {
  const hash = [...normalizeName(name)].reduce((value, letter) => (value * 31 + (letter.codePointAt(0) ?? 0)) >>> 0, 0)
  return {
    id: `${NAMED_TEAM_PREFIX}${hash.toString(36)}`,
    order: hash,
    name,
    colour: PLAYER_COLOURS[hash % PLAYER_COLOURS.length] ?? PLAYER_COLOURS[0],
    emblem: EMBLEMS[hash % EMBLEMS.length] ?? EMBLEMS[0],
  }
}

export function isNamedTeam({ id }: Team): boolean {
  return id.startsWith(NAMED_TEAM_PREFIX)
}
