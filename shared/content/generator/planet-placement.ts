import type { Point } from '../../model/hex-grid'
import type { WarMap, World } from '../../model/map'
import { getMapGeometry } from '../../rules/map/map-geometry'
import { PLANET_COLOURS, PLANET_NAMES } from './planet-names'
import { findFreePosition } from './orbits'
import { getWorldNameError } from '../../rules/editor/world-commands'

/** A position where a new world and its name overlap no other world. `size` is a ring count or `station`. */
export function findFreeWorldPosition(map: WarMap, size: number | 'station'): Point {
  const occupiedCircles = getMapGeometry(map).globes.map(({ position, radius, titleSize }) => ({
    ...position,
    radius: radius + titleSize * 2 + 0.3,
  }))
  return findFreePosition(size === 'station' ? 1.3 : Math.max(3.5, size * 1.93 + 2.7), occupiedCircles)
}

export function suggestPlanetDetails(map: WarMap): Pick<World, 'name' | 'colour'> {
  const unused = Object.values(PLANET_COLOURS).find((colour) => map.worlds.every((world) => world.colour !== colour))
  return {
    name: PLANET_NAMES.find((name) => !getWorldNameError(map, name)) ?? '',
    colour: unused ?? PLANET_COLOURS.Ocean,
  }
}
