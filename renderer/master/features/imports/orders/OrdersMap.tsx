import { useMemo, useRef, type ReactElement } from 'react'
import type { Campaign } from '@shared/model/campaign'
import type { HexId } from '@shared/model/schemas'
import type { OrderResult } from '@shared/formats/orders/validate'
import { getDestinations } from '@shared/rules/map/movement'
import type { Overlay } from '@shared/views/map-scene/overlay'
import type { Arrow } from '@shared/views/map-scene/routes'
import { MapView } from '@renderer/map/MapView'
import type { MapHandle } from '@renderer/map/props'
import { ZoomButtons } from '@renderer/map/ZoomButtons'
import styles from '../imports.module.css'
import type { PreviewRow } from './useOrderSheets'

interface Props {
  campaign: Campaign
  rows: readonly PreviewRow[]
  active: PreviewRow | undefined
  onPick(hex: HexId): void
}

function getRowArrows({ status, army, to, route, lacksFuel }: OrderResult): Arrow[] {
  if (!army || !to || to === army.hex || (status !== 'taken' && status !== 'problem')) return []
  const kind = status === 'taken' && !lacksFuel ? 'order' : 'problem'
  return [{ army: army.id, path: route?.path ?? [army.hex, to], kind }]
}

/** Draws `rows` as arrows. The `active` row's legal hexes are highlighted and clickable. */
export function OrdersMap({ campaign, rows, active, onPick }: Props): ReactElement {
  const map = useRef<MapHandle>(null)
  const army = active?.result.army
  const legalHexes = useMemo(() => (army ? [army.hex, ...getDestinations(campaign, army)] : null), [army, campaign])
  const overlay = useMemo(
    (): Overlay => ({
      arrows: rows.flatMap(({ result }) => getRowArrows(result)),
      highlights: [{ hexes: legalHexes ?? [], tone: 'pick' }],
      lit: legalHexes,
      selectedArmy: army?.id,
    }),
    [army, legalHexes, rows],
  )
  return (
    <div className={styles.map}>
      <MapView
        ref={map}
        mapState={campaign}
        label="Preview of the orders"
        labels
        overlay={overlay}
        onClick={({ hex }) => hex && legalHexes?.includes(hex) && onPick(hex)}
      >
        <ZoomButtons map={map} />
      </MapView>
    </div>
  )
}
