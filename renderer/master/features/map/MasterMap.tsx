import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react'
import { MapView } from '@renderer/map/MapView'
import type { MapHandle, HitTarget } from '@renderer/map/props'
import { useLatest } from '@renderer/map/useCamera'
import { useProjectorStatus } from '../../state/projector'
import { useHistory } from '../../state/store'
import { useMasterUiState } from '../../state/navigation'
import { isTextInputEvent, findOpenDialog } from '../../common/keyboard'
import { updateProjectorControls, requestMapAnimation, useProjectorControls } from '../projector/useProjectorControls'
import styles from './MasterMap.module.css'
import { getHoverInfo } from './hover-info'
import { MapLegend } from './Legend'
import { getMovePreview } from './drag-state'
import { MapTooltip } from './MapTooltip'
import { MapToolbar, useMapLayers } from './Toolbar'
import { useArmyDrag } from './useArmyDrag'
import { useChangeAnimation } from './useMapAnimations'
import { getSelectionHex, useMasterOverlay } from './useOverlay'
import { hasArmies } from '@shared/model/capabilities'

const PADDING = { top: 34, bottom: 50, sides: 16 }

export function MasterMap(): ReactElement {
  const history = useHistory()
  const { campaign } = history
  const frame = useRef<HTMLDivElement>(null)
  const map = useRef<MapHandle>(null)
  const [preferredLayers] = useMapLayers()
  const layers = { ...preferredLayers, supply: preferredLayers.supply && hasArmies(campaign) }
  const { labels, patterns, plain, supply } = layers
  const armyInteraction = useArmyDrag(campaign)
  const { dragState, dragging } = armyInteraction
  const overlay = useMasterOverlay(history, layers, dragState, dragging)
  const selection = useMasterUiState((state) => state.selection)
  const selected = getSelectionHex(campaign, selection)
  const camera = useProjectorControls((controls) => controls.camera)
  const [hoverTarget, setHoverTarget] = useState<HitTarget | null>(null)

  const hoverInfo = useMemo(() => {
    if (!hoverTarget?.hex) return null
    return dragState
      ? getMovePreview(campaign, dragState, hoverTarget.hex, supply)
      : getHoverInfo(campaign, hoverTarget, supply)
  }, [campaign, dragState, hoverTarget, supply])
  const tooltipPosition = hoverTarget?.hex && map.current?.getScreenPosition(hoverTarget.hex)

  useEffect(() => updateProjectorControls({ labels, patterns, plain }), [labels, patterns, plain])
  useEffect(() => void (selected && map.current?.revealHex(selected)), [selected])

  const handleKeyDown = useLatest((event: KeyboardEvent): void => {
    const isMapFocused = frame.current?.contains(document.activeElement) || document.activeElement === document.body
    const key = event.key.toLowerCase()
    const pingHex = hoverTarget?.hex ?? (isMapFocused ? selected : null)
    if (key === 'p' && pingHex && useProjectorStatus.getState().open)
      requestMapAnimation({ kind: 'ping', hex: pingHex })
    else if (key === '0' && (isMapFocused || hoverTarget)) map.current?.fit()
    else if (key === 'n' && isMapFocused) armyInteraction.selectNextArmy(event.shiftKey ? -1 : 1)
    else if (key === 'escape' && (isMapFocused || dragState)) armyInteraction.deselectArmy()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!isTextInputEvent(event) && !findOpenDialog() && !event.ctrlKey && !event.metaKey && !event.altKey)
        handleKeyDown.current(event)
    }
    window.addEventListener('keydown', listener)
    return () => window.removeEventListener('keydown', listener)
  }, [handleKeyDown])

  return (
    <div ref={frame} className={styles.frame}>
      <MapView
        ref={map}
        label="Campaign map"
        keyboardHelp="N takes up the next army, and Escape puts it down."
        mapState={campaign}
        {...{ labels, patterns, plain, overlay }}
        liveOverlay={hoverInfo?.live}
        animation={useChangeAnimation()}
        padding={PADDING}
        initialBounds={camera}
        cursor={selected}
        armyDrag={armyInteraction.armyDrag}
        onClick={armyInteraction.handleClick}
        onHover={setHoverTarget}
        onCameraIdle={(camera) => updateProjectorControls({ camera })}
      >
        <MapLegend dragState={dragState} dragging={dragging} supply={supply} />
        {hoverInfo && tooltipPosition && (
          <MapTooltip
            key={dragState ? '' : `${hoverTarget.hex} ${hoverTarget.army}`}
            tip={hoverInfo.tip}
            position={tooltipPosition}
            from={dragState ? map.current?.getScreenPosition(dragState.army.hex) : undefined}
            isImmediate={dragState !== null}
          />
        )}
        <MapToolbar map={map} selected={selected} usesArmies={hasArmies(campaign)} />
      </MapView>
    </div>
  )
}
