import { useMemo, type ReactElement } from 'react'
import { MapIcon } from '@renderer/print/map/Swatch'
import styles from './MasterMap.module.css'
import type { ArmyDragState } from './drag-state'
import { getLegendBuildings, getLegendHexTypes } from '@shared/views/map-scene/hex-type-key'
import { isBuiltInHexType } from '@shared/model/hex-types'
import { useCampaign } from '../../state/store'
import { joinClassNames } from '@renderer/ui/class-names'
import { hasTerritoryMode } from '@shared/model/capabilities'
import { hasTeams } from '@shared/model/teams'
import { OwnerLegendItems } from './OwnerLegend'

/** Names the teams that own territory, and the icons of the campaign's own hex types and buildings. */
function TerritoryLegend(): ReactElement | null {
  const campaign = useCampaign()
  const { map } = campaign
  const showsTeams = hasTerritoryMode(campaign) && hasTeams(campaign)
  const hexTypes = useMemo(() => getLegendHexTypes(map, map.hexes).filter(({ id }) => !isBuiltInHexType(id)), [map])
  const buildings = useMemo(() => getLegendBuildings(map.hexes), [map])
  if (hexTypes.length + buildings.length === 0 && !showsTeams) return null
  return (
    <p className={joinClassNames(styles.legend, styles.hexTypes)} data-wraps>
      {showsTeams && <OwnerLegendItems campaign={campaign} />}
      {hexTypes.map(({ id, icon, name, isImpassable }) => (
        <span key={id}>
          {icon && <MapIcon icon={icon} />} {name}
          {isImpassable && ' (impassable)'}
        </span>
      ))}
      {buildings.map(({ id, icon, name }) => (
        <span key={id}>
          <MapIcon icon={icon} /> {name}
        </span>
      ))}
    </p>
  )
}

/** Explains the map's current highlights and lines. */
export function MapLegend({
  dragState,
  dragging,
  supply,
}: {
  dragState: ArmyDragState | null
  dragging: boolean
  supply: boolean
}): ReactElement | null {
  if (dragState) {
    const { army, movementRange } = dragState
    return (
      <p className={styles.legend}>
        <b>
          {dragging ? 'Drop' : 'Choose a hex for'} {army.name}
        </b>
        <span data-sign="march">March</span>
        {movementRange.assault ? (
          <span>Space assault: any open hex</span>
        ) : movementRange.fuel.length > 0 ? (
          <span data-sign="fuelled">With fuel</span>
        ) : (
          <span>No fuel</span>
        )}
        <span>
          <kbd>Esc</kbd> puts it down
        </span>
      </p>
    )
  }
  if (!supply) return <TerritoryLegend />
  return (
    <p className={styles.legend}>
      <span data-sign="fuel">Refinery line</span>
      <span data-sign="factory">Factory line</span>
      <span data-sign="cutOff">Cut off</span>
      <span>Point at an army, or select a player</span>
    </p>
  )
}
