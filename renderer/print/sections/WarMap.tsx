import { use, type ReactElement } from 'react'
import { hasArmies, hasMap } from '@shared/model/capabilities'
import { getAllArmies } from '@shared/model/players'
import type { HexId } from '@shared/model/schemas'
import type { PublicView } from '@shared/views/public/types'
import { findHex } from '@shared/model/hexes'
import type { IconName } from '@shared/views/map-scene/icons'
import { createOverlayPrimitives, type Overlay } from '@shared/views/map-scene/overlay'
import { getMapGeometry } from '@shared/rules/map/map-geometry'
import { MIN_DETAIL_SCALE, type SceneStyle } from '@shared/views/map-scene/style'
import { truncateText } from '@shared/views/map-scene/primitives'
import { createTerrainPrimitives } from '@shared/views/map-scene/terrain'
import { createTurnOverlay } from '@shared/views/reports/turn-overlay'
import { MapSvg } from '../map/MapSvg'
import { SvgBackground, SvgPrimitives, formatViewBox } from '../map/SvgPrimitives'
import { MapIcon, PlayerSwatch } from '../map/Swatch'
import { PrintTerrainContext } from '../map/terrain-context'
import { Chapter } from '../parts/Chapter'
import { SecondaryText, type ViewProps } from '../parts/Text'
import styles from './sections.module.css'
import { expandBox, type Box } from '@shared/model/geometry'
import { getHexType } from '@shared/model/hex-types'
import { getLegendBuildings, getLegendHexTypes } from '@shared/views/map-scene/hex-type-key'
import { getActiveOwners, type Owner } from '@shared/model/owners'

/** A map wider or taller than this, in hex radii, would print with labels too small to read. */
const MAX_SINGLE_PAGE_SIZE = { width: 46, height: 38 }

/** A world below this radius has only a few hexes, and shares a page. */
const SMALL_WORLD_RADIUS = 2.5

type MapProps = ViewProps & { overlay: Overlay }

export function canFitOnOnePage({ map }: PublicView): boolean {
  const { left, right, top, bottom } = getMapGeometry(map).bounds
  return right - left <= MAX_SINGLE_PAGE_SIZE.width && bottom - top <= MAX_SINGLE_PAGE_SIZE.height
}

/** Territories only. Labels, icons and hatching would be illegible and dominate the file size. */
export function MapOverview({ view, overlay }: MapProps): ReactElement {
  const terrain = use(PrintTerrainContext)?.(view.map)
  const style: SceneStyle = {
    theme: terrain ? 'dark' : 'ink',
    terrain,
    scale: MIN_DETAIL_SCALE.grid - 1,
    labels: false,
    patterns: false,
  }
  const box = expandBox(getMapGeometry(view.map).bounds, 1.5)
  return (
    <svg className={styles.map} viewBox={formatViewBox(box)} role="img" aria-label="Overview of the map">
      {terrain && <SvgBackground box={box} />}
      <SvgPrimitives
        primitives={[...createTerrainPrimitives(view, style, box), ...createOverlayPrimitives(view, overlay, style)]}
      />
    </svg>
  )
}

export function MapFigure({ view, overlay, world, crop }: MapProps & { world?: string; crop?: Box }): ReactElement {
  if (!world && !canFitOnOnePage(view)) return <MapOverview view={view} overlay={overlay} />
  const isInWorld = (hex: HexId): boolean => !world || findHex(view, hex)?.world === world
  const mapOverlay: Overlay = {
    ...overlay,
    highlights: overlay.highlights?.map(({ hexes, tone }) => ({ hexes: hexes.filter(isInWorld), tone })),
    wagers: overlay.wagers?.filter(isInWorld),
    presences: view.hexPresences.filter(({ hex }) => isInWorld(hex)),
  }
  return (
    <MapSvg
      mapState={view}
      overlay={mapOverlay}
      world={world}
      crop={crop}
      className={world ? styles.worldMap : styles.map}
    />
  )
}

interface MapKeyProps extends ViewProps {
  note: string
  world?: string
  /** Defaults to every active owner. */
  owners?: readonly Owner[]
}

export function MapKey({ view, note, world, owners = getActiveOwners(view) }: MapKeyProps): ReactElement {
  const hexes = view.map.hexes.filter((hex) => !world || hex.world === world)
  const presentPlayerIds = new Set([
    ...hexes.map(({ owner }) => owner),
    ...getAllArmies(view).flatMap(({ hex, player }) => (findHex(view, hex)?.world === world ? player : [])),
  ])
  const hexTypes = getLegendHexTypes(view.map, hexes)
  const legendEntries = getLegendBuildings(hexes).map(({ icon, name }): [IconName, string] => [icon, name])
  if (hasArmies(view)) legendEntries.push(['capital', 'Capital'])
  else if (hexes.some(({ isHome }) => isHome)) legendEntries.push(['capital', 'Home'])
  if (hexes.some((hex) => hex.locked && !getHexType(view, hex).isImpassable)) legendEntries.push(['locked', 'Locked'])
  return (
    <figcaption>
      <ul className={styles.key}>
        {owners
          .filter(({ id }) => !world || presentPlayerIds.has(id))
          .map((player) => (
            <li key={player.id}>
              <PlayerSwatch player={player} size={owners.length > 12 ? '1.7em' : '2.6em'} />{' '}
              {truncateText(player.name, 40)}
            </li>
          ))}
      </ul>
      <ul className={styles.key}>
        {hexTypes.map(({ id, icon, name, isImpassable, publicRule }) => (
          <li key={id}>
            {icon && <MapIcon icon={icon} />} {name}
            {isImpassable && ' (cross-hatched, impassable)'}
            {publicRule && `: ${publicRule}`}
          </li>
        ))}
        {legendEntries.map(([icon, name]) => (
          <li key={`${icon}/${name}`}>
            <MapIcon icon={icon} /> {name}
          </li>
        ))}
      </ul>
      <p className={styles.key}>
        <SecondaryText>{note}</SecondaryText>
      </p>
    </figcaption>
  )
}

/** Explains the symbols of the turn's overlay. */
export function formatMapNote(view: PublicView): string {
  const overlay = createTurnOverlay(view)
  const sentences = [
    view.hexPresences[0] && `A numbered disc is a side’s ${view.hexPresences[0].name}.`,
    !canFitOnOnePage(view) && 'Each world has a page of its own at the end.',
    hasArmies(view) && 'Banners are armies.',
    view.moves.length > 0 && 'Arrows are this turn’s moves.',
    overlay.wagers?.length && 'A ring with swords is a battle to come.',
    overlay.highlights?.[0]?.hexes.length && 'A plain ring is a hex that changed hands.',
    view.map.hexes.some(({ devastated }) => devastated) && 'A struck-out hex is devastated.',
  ]
  return sentences.filter(Boolean).join(' ')
}

/** A page for each world when the whole map is too big to read on one. */
export function WorldPages({ view, overlay, only }: MapProps & { only?: ReadonlySet<string> }): ReactElement | null {
  if (!hasMap(view) || canFitOnOnePage(view)) return null
  const globes = getMapGeometry(view.map).globes.filter(({ world }) => only?.has(world.id) ?? true)
  const smallWorlds = globes.filter(({ radius }) => radius < SMALL_WORLD_RADIUS).map(({ world }) => world)
  const planets = globes.map(({ world }) => world).filter((world) => !smallWorlds.includes(world))
  return (
    <>
      {planets.map((world) => (
        <Chapter key={world.id} title={world.name} newPage>
          <figure>
            <MapFigure view={view} overlay={overlay} world={world.id} />
            <MapKey view={view} note="" world={world.id} />
          </figure>
        </Chapter>
      ))}
      {smallWorlds.length > 0 && (
        <Chapter title="Stations and outposts" newPage>
          <div className={styles.smallWorlds}>
            {smallWorlds.map((world) => (
              <figure key={world.id}>
                <MapFigure view={view} overlay={overlay} world={world.id} />
                <figcaption>{world.name}</figcaption>
              </figure>
            ))}
          </div>
        </Chapter>
      )}
    </>
  )
}
