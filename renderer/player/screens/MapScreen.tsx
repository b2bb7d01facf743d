import { useState, type ReactElement } from 'react'
import { Emblem } from '@renderer/ui/Emblem'
import { hasArmies } from '@shared/model/capabilities'
import { getHexType } from '@shared/model/hex-types'
import { findHex, formatHexTitle } from '@shared/model/hexes'
import type { Hex } from '@shared/model/map'
import { findOwner } from '@shared/model/owners'
import { getAllArmies, getPlayer } from '@shared/model/players'
import { formatHexTypeSummary } from '@shared/views/map-scene/hex-type-key'
import { createTurnOverlay } from '@shared/views/reports/turn-overlay'
import { usePlayerState } from '../state/player-state'
import { Row } from '../ui/controls'
import { PhoneMap } from '../ui/PhoneMap'
import { Screen } from '../ui/Screen'
import { Standings } from './TurnNews'

function HexDetails({ hex }: { hex: Hex }): ReactElement {
  const { view } = usePlayerState()
  const owner = findOwner(view, hex.owner)
  const hexType = getHexType(view, hex)
  const facts = [
    owner?.name ?? 'Neutral',
    formatHexTypeSummary(view, hexType),
    hex.devastated && 'Devastated',
    hex.locked && 'Locked',
    hexType.publicRule,
  ]
  return (
    <>
      <Row
        icon={owner && <Emblem player={owner} size={30} />}
        title={formatHexTitle(view, hex)}
        detail={facts.filter(Boolean).join(' · ')}
      />
      {getAllArmies(view).map((army) => {
        const player = getPlayer(view, army.player)
        return (
          army.hex === hex.id && (
            <Row
              key={army.id}
              icon={<Emblem player={player} />}
              title={army.name}
              detail={`An army of ${player.name}`}
            />
          )
        )
      })}
    </>
  )
}

export function MapScreen(): ReactElement {
  const { view } = usePlayerState()
  const [selectedId, setSelectedId] = useState('')
  const hex = findHex(view, selectedId)
  const overlay = createTurnOverlay(view)
  const highlights = [...(overlay.highlights ?? []), { hexes: hex ? [hex.id] : [], tone: 'selected' as const }]
  const areOrdersClosed = hasArmies(view) && (view.phase === 'challenges' || view.phase === 'battles')
  return (
    <Screen subtitle={`Turn ${view.turn} · ${view.map.name}`}>
      <PhoneMap
        mapState={view}
        overlay={{ ...overlay, highlights, presences: view.hexPresences }}
        onTap={setSelectedId}
      />
      <div role="status" className="stack">
        {hex ? <HexDetails hex={hex} /> : <p className="muted">Pinch to zoom, and tap a hex to see who holds it.</p>}
      </div>
      {areOrdersClosed && <p className="muted">Orders open again when this turn’s battles have been fought.</p>}
      <Standings view={view} />
    </Screen>
  )
}
