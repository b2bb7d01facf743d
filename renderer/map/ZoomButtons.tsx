import { Maximize, Minus, Plus } from 'lucide-react'
import type { ReactElement, RefObject } from 'react'
import { IconButton } from '../ui/Button'
import { REPEATABLE_PROPS } from '../ui/gestures'
import { ZOOM_STEP } from './input'
import styles from './MapView.module.css'
import type { MapHandle } from './props'

export function ZoomButtons({ map }: { map: RefObject<MapHandle | null> }): ReactElement {
  return (
    <div className={styles.zoom} role="group" aria-label="Zoom">
      <IconButton
        {...REPEATABLE_PROPS}
        icon={Minus}
        label="Zoom out"
        onPress={() => map.current?.zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton {...REPEATABLE_PROPS} icon={Plus} label="Zoom in" onPress={() => map.current?.zoomBy(ZOOM_STEP)} />
      <IconButton icon={Maximize} label="Fit the map" onPress={() => map.current?.fit()} />
    </div>
  )
}
