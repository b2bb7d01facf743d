import { Maximize, Minus, Plus } from 'lucide-react'
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react'
import { MapSvg } from '@renderer/print/map/MapSvg'
import { REPEATABLE_PROPS } from '@renderer/ui/gestures'
import type { ChoiceOption } from '@shared/engine/prompt'
import type { Campaign, MapRulesState } from '@shared/model/campaign'
import { formatHexTitle, getHex } from '@shared/model/hexes'
import { findOwner } from '@shared/model/owners'
import type { HexId } from '@shared/model/schemas'
import { getMapGeometry } from '@shared/rules/map/map-geometry'
import type { Overlay } from '@shared/views/map-scene/overlay'
import { SelectField } from './fields'
import { enableZoom, type ZoomController } from './zoom'

const ZOOM_FACTOR = 1.6

interface MapProps {
  mapState: MapRulesState
  /** The view zooms to `overlay.lit`. */
  overlay: Overlay
  onTap(hex: HexId): void
}

export function PhoneMap({ mapState, overlay, onTap }: MapProps): ReactElement {
  const root = useRef<HTMLDivElement>(null)
  const zoom = useRef<ZoomController>(null)
  const handleTap = useEffectEvent((target: Element) => {
    const hex = target.getAttribute('data-hex')
    if (hex) onTap(hex)
  })
  const litKey = overlay.lit?.join() ?? ''
  const boundsKey = JSON.stringify(getMapGeometry(mapState.map).bounds)
  useEffect(() => {
    const svg = root.current?.querySelector('svg') as SVGSVGElement
    const controller = (zoom.current = enableZoom(svg, (target) => handleTap(target)))
    const litIds = new Set(litKey.split(','))
    const shapes = [...svg.querySelectorAll<SVGPathElement>('[data-hex]')]
    controller.fitShapes(shapes.filter(({ dataset }) => litIds.has(dataset.hex ?? '')))
    return controller.dispose
  }, [litKey, boundsKey])
  const buttons = [
    { label: 'Zoom out', Icon: Minus, onClick: () => zoom.current?.zoomBy(1 / ZOOM_FACTOR) },
    { label: 'Zoom in', Icon: Plus, onClick: () => zoom.current?.zoomBy(ZOOM_FACTOR) },
    { label: 'Fit the whole map', Icon: Maximize, onClick: () => zoom.current?.fitShapes([]) },
  ]
  return (
    <div ref={root} className="map">
      <MapSvg key={boundsKey} mapState={mapState} overlay={overlay} theme="dark" hexIds />
      <div className="zoom">
        {buttons.map(({ label, Icon, onClick }) => (
          <button
            {...REPEATABLE_PROPS}
            key={label}
            type="button"
            className="button"
            aria-label={label}
            onClick={onClick}
          >
            <Icon size={18} aria-hidden />
          </button>
        ))}
      </div>
    </div>
  )
}

function createHexOption(campaign: Campaign, id: HexId): ChoiceOption {
  const hex = getHex(campaign, id)
  return { id, label: `${formatHexTitle(campaign, hex)} · ${findOwner(campaign, hex.owner)?.name ?? 'neutral'}` }
}

interface PickerProps {
  campaign: Campaign
  label: string
  hexes: readonly HexId[]
  value: HexId | null
  onChange(hex: HexId): void
}

/** Chooses one of `hexes`, on the map or in a list. */
export function HexPicker({ campaign, label, hexes, value, onChange }: PickerProps): ReactElement {
  const highlights: Overlay['highlights'] = [
    { hexes, tone: 'pick' },
    { hexes: value === null ? [] : [value], tone: 'selected' },
  ]
  const selectHex = (hex: HexId): unknown => hexes.includes(hex) && onChange(hex)
  const options = hexes.map((id) => createHexOption(campaign, id))
  return (
    <>
      <SelectField label={label} options={options} value={value ?? ''} onChange={selectHex} />
      <PhoneMap mapState={campaign} overlay={{ lit: hexes, highlights }} onTap={selectHex} />
    </>
  )
}
