import type { ReactElement } from 'react'
import type { Campaign } from '@shared/model/campaign'
import type { HexId } from '@shared/model/schemas'
import type { Overlay } from '@shared/views/map-scene/overlay'
import { MapView } from '@renderer/map/MapView'
import styles from './prompts.module.css'

interface Props {
  campaign: Campaign
  label: string
  overlay: Overlay
  onPick(hex: HexId): void
}

/** A small map inside a form, for clicking hexes. */
export function HexPickerMap({ campaign, label, overlay, onPick }: Props): ReactElement {
  return (
    <div className={styles.map}>
      <MapView mapState={campaign} label={label} overlay={overlay} onClick={({ hex }) => hex !== null && onPick(hex)} />
    </div>
  )
}
