import { useMemo } from 'react'
import type { History } from '@shared/history/history'
import type { Campaign } from '@shared/model/campaign'
import type { HexId } from '@shared/model/schemas'
import { findHex } from '@shared/model/hexes'
import { getOwnedHexes, getHexIds } from '@shared/rules/map/ownership'
import type { Overlay } from '@shared/views/map-scene/overlay'
import type { Arrow, SupplyPath } from '@shared/views/map-scene/routes'
import { getSupplyPaths, createSupplyOverlay, createPlayerSupplyOverlay } from '@shared/views/map-scene/supply'
import { getOpenBattles } from '@shared/rules/battles/battles'
import { planOrders } from '@shared/rules/turn/orders'
import { getCachedPublicView } from '../../state/store'
import { useMasterUiState, type Selection } from '../../state/navigation'
import type { ArmyDragState } from './drag-state'
import type { MapLayerVisibility } from './Toolbar'
import { getHexPresences } from '@shared/rules/scoring/tracker-lines'
import { getOwnerId } from '@shared/model/owners'

export function getSelectionHex(campaign: Campaign, selection: Selection | null): HexId | null {
  if (selection?.kind === 'army') return campaign.armies[selection.id]?.hex ?? null
  if (selection?.kind === 'battle') return campaign.battles[selection.id]?.wager ?? null
  return selection?.kind === 'hex' ? (findHex(campaign, selection.id)?.id ?? null) : null
}

/** Arrows for pending orders or, between processing and the battles phase, for the resulting moves. */
function getOrderArrows(history: History): Arrow[] {
  const { campaign } = history
  if (campaign.phase === 'challenges')
    return getCachedPublicView(history).moves.map(({ army, path }) => ({ army, path, kind: 'move' }))
  return planOrders(campaign)
    .filter(({ order }) => !order.sealed)
    .map(({ army, order, route, problem }) => ({
      army: army.id,
      path: route?.path ?? [army.hex, order.to],
      kind: problem ? 'problem' : 'order',
    }))
}

function getSelectionSupplyLines(campaign: Campaign, selection: Selection | null): SupplyPath[] {
  if (selection?.kind === 'player')
    return campaign.players[selection.id] ? createPlayerSupplyOverlay(campaign, selection.id).supply : []
  const hex = getSelectionHex(campaign, selection)
  if (!selection || !hex) return []
  const players =
    selection.kind === 'battle'
      ? campaign.battles[selection.id]?.sides.map((side) => side.standsInFor ?? side.players[0])
      : [selection.kind === 'army' ? campaign.armies[selection.id]?.player : findHex(campaign, hex)?.owner]
  return players?.flatMap((player) => (player ? getSupplyPaths(campaign, player, hex) : [])) ?? []
}

/** The master's map overlay. It is stable across pointer movement. */
export function useMasterOverlay(
  history: History,
  layers: MapLayerVisibility,
  dragState: ArmyDragState | null,
  dragging: boolean,
): Overlay {
  const { campaign } = history
  const selection = useMasterUiState((state) => state.selection)
  const choices = useMasterUiState((state) => state.hexPick?.hexes)
  const arrows = useMemo(() => (layers.orders ? getOrderArrows(history) : []), [history, layers.orders])
  const cutOff = useMemo(
    () => (layers.supply ? createSupplyOverlay(campaign, Object.values(campaign.armies)).cutOff : []),
    [campaign, layers.supply],
  )
  return useMemo(() => {
    const hex = selection?.kind === 'army' ? null : getSelectionHex(campaign, selection)
    const ownedHexIds =
      selection?.kind === 'player' ? getHexIds(getOwnedHexes(campaign, getOwnerId(campaign, selection.id))) : []
    return {
      cutOff,
      presences: getHexPresences(campaign),
      arrows: arrows.filter(({ army }) => !dragging || army !== dragState?.army.id),
      wagers: getOpenBattles(campaign).flatMap(({ wager }) => wager ?? []),
      supply: layers.supply && !dragging ? getSelectionSupplyLines(campaign, selection) : [],
      selectedArmy: selection?.kind === 'army' ? selection.id : null,
      liftedArmy: dragging ? dragState?.army.id : null,
      // A draft pick depends on the whole map, so no hex is dimmed during setup.
      lit: campaign.phase === 'setup' ? null : (choices ?? (ownedHexIds.length > 0 ? ownedHexIds : null)),
      highlights: [
        { hexes: choices ?? [], tone: 'pick' },
        { hexes: hex ? [hex] : [], tone: 'selected' },
      ],
      ...dragState?.overlay,
    }
  }, [campaign, arrows, cutOff, selection, choices, layers.supply, dragState, dragging])
}
