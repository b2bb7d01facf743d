import { z } from 'zod'
import type { Campaign } from '@shared/model/campaign'
import type { PlayerId, UnitId } from '@shared/model/schemas'
import { getParticipation, getBattleRoster } from '@shared/rules/crusade/games'
import { getProposedMuster } from '@shared/rules/crusade/muster'
import type { Battle } from '@shared/model/turn'
import { useDraft } from '../../../state/drafts'

/** By player. `base` is the saved muster that `units` was edited from, as JSON. */
const pendingMustersSchema = z.record(z.string(), z.object({ units: z.array(z.string()), base: z.string() }))
const NO_PENDING_MUSTERS: z.infer<typeof pendingMustersSchema> = {}

export interface MusterDrafts {
  /** True while the displayed list is an edit that is not in the campaign. */
  isPending(player: PlayerId): boolean
  /** The single source for both the ticked boxes and the command that confirms them. */
  getDisplayedUnits(player: PlayerId): UnitId[]
  /** Null discards the edit. */
  setPendingUnits(player: PlayerId, units: UnitId[] | null): void
  discardAll(): void
}

/** Holds illegal musters, so that units can be swapped in any order. */
export function useMusterDrafts(campaign: Campaign, battle: Battle): MusterDrafts {
  const { value, setValue, discard } = useDraft({
    field: `musters/${battle.id}/${battle.games.length}`,
    schema: pendingMustersSchema,
    initialValue: NO_PENDING_MUSTERS,
  })
  const getBase = (player: PlayerId): string => JSON.stringify(getParticipation(campaign, battle, player).units)
  const findPendingUnits = (player: PlayerId): UnitId[] | null =>
    value[player]?.base === getBase(player) ? value[player].units : null

  return {
    isPending: (player) => findPendingUnits(player) !== null,
    getDisplayedUnits(player) {
      const unitIds = new Set(findPendingUnits(player) ?? getProposedMuster(campaign, battle, player))
      return getBattleRoster(campaign, battle, player).flatMap(({ id }) => (unitIds.has(id) ? [id] : []))
    },
    setPendingUnits(player, units) {
      const entries = Object.entries(value).filter(([playerId]) => playerId !== player)
      if (units) entries.push([player, { units, base: getBase(player) }])
      setValue(entries.length > 0 ? Object.fromEntries(entries) : NO_PENDING_MUSTERS)
    },
    discardAll: discard,
  }
}
