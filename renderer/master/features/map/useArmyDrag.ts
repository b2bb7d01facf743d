import { useEffect, useMemo, useState } from 'react'
import type { ArmyDragHandlers, HitTarget } from '@renderer/map/props'
import { showNotice } from '@renderer/ui/notices'
import { getAllArmies } from '@shared/model/players'
import type { Campaign } from '@shared/model/campaign'
import type { ArmyId, HexId } from '@shared/model/schemas'
import { formatHexLabel } from '@shared/model/hexes'
import { getPhaseError } from '@shared/rules/turn/phases'
import { dispatchCommands } from '../../state/store'
import { setSelection, useMasterUiState, useSelectedId } from '../../state/navigation'
import { createArmyDragState, type ArmyDragState } from './drag-state'

interface ArmyDragControls {
  dragState: ArmyDragState | null
  dragging: boolean
  armyDrag: ArmyDragHandlers
  handleClick(target: HitTarget): void
  /** Selects the next army, or the previous one if `offset` is -1. */
  selectNextArmy(offset: number): void
  deselectArmy(): void
}

/** Handles army moves by drag and drop, by two clicks, or by keyboard. */
export function useArmyDrag(campaign: Campaign): ArmyDragControls {
  const [dragged, setDragged] = useState<ArmyId | null>(null)
  const [clicked, setClicked] = useState<ArmyId | null>(null)
  const selected = useSelectedId('army')
  // Selecting an army in a list only inspects it, so the next map click must not move it.
  useEffect(() => setClicked((army) => (army === selected ? army : null)), [selected])
  const phaseError = getPhaseError(campaign, 'orders')
  const army = phaseError ? undefined : campaign.armies[dragged ?? clicked ?? '']
  const dragState = useMemo(() => (army ? createArmyDragState(campaign, army) : null), [campaign, army])

  function selectArmy(id: ArmyId): void {
    setSelection({ kind: 'army', id })
    setClicked(phaseError ? null : id)
  }

  function deselectArmy(): void {
    setClicked(null)
    setSelection(null)
  }

  function submitOrder(id: ArmyId, to: HexId): boolean {
    const { hex, name } = campaign.armies[id] ?? {}
    if (to !== hex) return dispatchCommands({ type: 'order', army: id, to })
    if (campaign.orders[id] && dispatchCommands({ type: 'cancelOrder', army: id }))
      showNotice(`The order for ${name} is cancelled.`)
    return true
  }

  function handleClick({ hex, army: token }: HitTarget): void {
    const { hexPick, selection } = useMasterUiState.getState()
    if (hex === null) return deselectArmy()
    if (hexPick?.hexes.includes(hex)) return hexPick.onPick(hex)
    if (dragState) {
      const isOtherArmy = token !== null && token !== dragState.army.id
      if (isOtherArmy && (hex === dragState.army.hex || typeof dragState.movementRange.findRoute(hex) === 'string'))
        selectArmy(token)
      else if (submitOrder(dragState.army.id, hex)) deselectArmy()
    } else if (token) selectArmy(token)
    else if (hexPick) showNotice(`${formatHexLabel(hex)} is not one of the choices. Pick a lit hex.`, 'bad')
    else {
      const armiesInHex = selection?.id === hex ? getAllArmies(campaign).filter((each) => each.hex === hex) : []
      if (armiesInHex[0]) selectArmy(armiesInHex[0].id)
      else setSelection({ kind: 'hex', id: hex })
    }
  }

  return {
    dragState,
    dragging: dragged !== null,
    handleClick,
    deselectArmy,
    selectNextArmy(offset) {
      const armies = getAllArmies(campaign)
      const index = armies.findIndex(({ id }) => id === selected)
      const next = armies.at(index < 0 ? Math.min(0, offset) : (index + offset) % armies.length)
      if (next) selectArmy(next.id)
    },
    armyDrag: {
      onDragStart(id) {
        if (phaseError) showNotice('Armies are given orders in the Orders phase. To move one now, make a decree.')
        else setDragged(id)
        return !phaseError
      },
      onDrop(id, hex) {
        setDragged(null)
        setClicked(null)
        return hex !== null && submitOrder(id, hex)
      },
    },
  }
}
