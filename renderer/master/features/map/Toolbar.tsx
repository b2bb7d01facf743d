import { Radar } from 'lucide-react'
import { memo, useMemo, type ReactElement, type RefObject } from 'react'
import type { MapHandle } from '@renderer/map/props'
import { ZoomButtons } from '@renderer/map/ZoomButtons'
import { Button } from '@renderer/ui/Button'
import type { HexId } from '@shared/model/schemas'
import { usePreference } from '../../state/preferences'
import { useProjectorStatus } from '../../state/projector'
import { requestMapAnimation } from '../projector/useProjectorControls'
import styles from './MasterMap.module.css'

const LAYERS = [
  ['supply', 'Supply', 'Supply lines, and armies that are cut off'],
  ['orders', 'Orders', 'Arrows for orders that are not sealed'],
  ['labels', 'Labels', 'The name of each hex'],
  ['patterns', 'Patterns', 'Hatch each territory, so that colour is not the only sign'],
  ['plain', 'Plain', 'Flat colours instead of terrain'],
] as const

export type MapLayerVisibility = Record<(typeof LAYERS)[number][0], boolean>

const DEFAULT_LAYER_VISIBILITY: MapLayerVisibility = {
  supply: false,
  orders: true,
  labels: true,
  patterns: false,
  plain: false,
}

export function useMapLayers(): [MapLayerVisibility, (layers: MapLayerVisibility) => void] {
  const [layers, setLayers] = usePreference('mapLayers', DEFAULT_LAYER_VISIBILITY)
  // A preference stored by an earlier release lacks the newer layers.
  return [useMemo(() => ({ ...DEFAULT_LAYER_VISIBILITY, ...layers }), [layers]), setLayers]
}

interface Props {
  map: RefObject<MapHandle | null>
  selected: HexId | null
  usesArmies: boolean
}

export const MapToolbar = memo(function MapToolbarContent({ map, selected, usesArmies }: Props): ReactElement {
  const [layers, setLayers] = useMapLayers()
  const isProjectorOpen = useProjectorStatus((projector) => projector.open)
  return (
    <>
      <div className={styles.toolbar} role="group" aria-label="Map layers">
        {LAYERS.filter(([key]) => usesArmies || (key !== 'supply' && key !== 'orders')).map(([key, label, tip]) => (
          <Button
            key={key}
            tip={tip}
            pressed={layers[key]}
            onPress={() => setLayers({ ...layers, [key]: !layers[key] })}
          >
            {label}
          </Button>
        ))}
        {isProjectorOpen && (
          <Button
            icon={Radar}
            tip="Point the selected hex out on the projector (P)"
            disabledReason={
              selected ? null : 'Select a hex to point it out on the projector, or point at one and press P.'
            }
            onPress={() => selected && requestMapAnimation({ kind: 'ping', hex: selected })}
          >
            Ping
          </Button>
        )}
      </div>
      <ZoomButtons map={map} />
    </>
  )
})
