import { z } from 'zod'
import { getDefaultAppearance } from '@shared/game/create-campaign'
import { LIMITS } from '@shared/model/limits'
import { playerDetailsSchema, type PlayerDetails } from '@shared/model/campaign'

/** Accepts incomplete input. */
export const playerDraftSchema = playerDetailsSchema.extend({ name: z.string(), person: z.string(), codex: z.string() })

export const PLAYER_DETAIL_FIELDS = [
  { key: 'name', label: 'Force name' },
  { key: 'person', label: 'Played by' },
  { key: 'codex', label: 'Codex' },
] as const

/** Picks a colour and an emblem unused by `others` or, failing that, an unused combination. */
export function createEmptyPlayerDetails(others: readonly Pick<PlayerDetails, 'colour' | 'emblem'>[]): PlayerDetails {
  const appearances = Array.from({ length: LIMITS.players }, (_, index) => getDefaultAppearance(index))
  const appearance =
    appearances.find(({ colour, emblem }) =>
      others.every((other) => other.colour !== colour && other.emblem !== emblem),
    ) ??
    appearances.find(({ colour, emblem }) =>
      others.every((other) => other.colour !== colour || other.emblem !== emblem),
    )
  return { name: '', person: '', codex: '', ...(appearance ?? getDefaultAppearance(others.length)) }
}
