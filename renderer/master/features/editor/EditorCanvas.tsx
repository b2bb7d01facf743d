import { useMemo, useRef, useState, type ReactElement, type RefObject } from 'react'
import type { HexId } from '@shared/model/schemas'
import {
  beginStroke,
  getCellCentre,
  getFreeCells,
  type StrokePreview,
  type StrokeUpdater,
} from '@shared/game/editor-brush'
import { getSurroundingCells } from '@shared/rules/editor/world-hexes'
import type { Point } from '@shared/model/hex-grid'
import type { WarMap } from '@shared/model/map'
import type { Overlay } from '@shared/views/map-scene/overlay'
import { MapView } from '@renderer/map/MapView'
import type { Brush, MapHandle, HitTarget } from '@renderer/map/props'
import { ZoomButtons } from '@renderer/map/ZoomButtons'
import { showNotice } from '@renderer/ui/notices'
import { dispatchCommands, useCampaign } from '../../state/store'
import { getToolPaint, type MapEditDispatcher, type EditorToolState } from './tools'

interface Props {
  toolState: EditorToolState
  edit: MapEditDispatcher
  selected: HexId | null
  /** The hexes of the highlighted map problem. */
  flagged: readonly HexId[] | undefined
  onSelect(target: HitTarget): void
  view: RefObject<MapHandle | null>
}

/** Hides the tints and banners, which would cover the terrain being painted. */
const NO_OWNERS = { players: {}, teams: {}, armies: {} }

function getRimPoints(map: WarMap): Point[] {
  return map.worlds
    .filter(({ kind }) => kind === 'planet')
    .flatMap((world) =>
      getFreeCells(map, world, getSurroundingCells({ map }, world.id)).map((cell) => getCellCentre(world, cell)),
    )
}

/** The editable map. A stroke is previewed locally, and becomes one command on pointer release. */
export function EditorCanvas({ toolState, edit, selected, flagged, onSelect, view }: Props): ReactElement {
  const campaign = useCampaign()
  const { map, players, teams, armies } = campaign
  const stroke = useRef<StrokeUpdater | null>(null)
  const [preview, setPreview] = useState<StrokePreview | null>(null)
  const paint = getToolPaint(toolState)

  const brush: Brush | null = paint && {
    onStroke(points) {
      // A tool change during a drag can leave a stroke unfinished, so a first point always starts a new stroke.
      if (points.length === 1 || !stroke.current) stroke.current = beginStroke(campaign, paint, toolState.rings)
      setPreview(stroke.current(points))
    },
    onEnd(points) {
      const finished = points && stroke.current?.(points)
      stroke.current = null
      setPreview(null)
      // Terrain affects no rule, so painting it is never a decree.
      if (finished?.command?.type === 'paintTerrain') dispatchCommands(finished.command)
      else if (finished?.command) edit(finished.command)
      if (finished?.skipReason) showNotice(finished.skipReason)
    },
  }

  // Hide the guides during a stroke, which uses the same outline style.
  const adding = toolState.tool === 'add' && !preview
  const overlay = useMemo(
    (): Overlay => ({
      ghosts: adding ? getRimPoints(map) : [],
      highlights: [
        { hexes: flagged ?? [], tone: 'problem' },
        { hexes: selected ? [selected] : [], tone: 'selected' },
      ],
    }),
    [adding, map, flagged, selected],
  )
  const { erased, added } = preview ?? {}
  const live = useMemo(
    (): Overlay => ({ highlights: [{ hexes: erased ?? [], tone: 'problem' }], ghosts: added }),
    [erased, added],
  )

  return (
    <MapView
      ref={view}
      mapState={{ map: preview?.map ?? map, players, teams, armies, ...(toolState.tool === 'terrain' && NO_OWNERS) }}
      label="Map being edited"
      keyboardHelp="With a brush, Enter paints."
      {...{ overlay, liveOverlay: live, brush }}
      cursor={selected}
      onClick={onSelect}
      onWorldMove={toolState.tool === 'move' ? (world, at) => dispatchCommands({ type: 'editWorld', world, at }) : null}
    >
      <ZoomButtons map={view} />
    </MapView>
  )
}
