import { truncateText, type DrawPrimitive } from './primitives'
import type { WarMap, World } from '../../model/map'
import { getMapGeometry, getWorldImageBox, type WorldGeometry } from '../../rules/map/map-geometry'
import { createAtmospherePrimitive, createSurfacePrimitives } from './world-surface'
import { clampToMinPixels, applyOpacity, mixColours, PALETTES, type SceneStyle } from './style'
import { createBoxAround, intersectBoxes, mergeBoxes, type Box } from '../../model/geometry'
import { getImageUrl } from '../../util/image-url'

const MAX_TITLE_LENGTH = 32

export function createWorldPrimitives(map: WarMap, style: SceneStyle, box: Box): DrawPrimitive[] {
  const { globes, orbits } = getMapGeometry(map)
  const hairline = 1 / style.scale
  const rings = orbits.map((orbit): DrawPrimitive => ({
    kind: 'disc',
    ...orbit,
    stroke: '#9aa6b630',
    width: hairline,
    dash: [hairline * 2, hairline * 8],
  }))
  const visibleGlobes = globes.filter((globe) =>
    intersectBoxes(box, mergeBoxes([globe.box, createBoxAround(globe.position, globe.radius * 2)])),
  )
  const planets = visibleGlobes.filter(({ world }) => world.kind === 'planet')
  return [
    ...(style.theme === 'dark' ? rings : []),
    ...visibleGlobes.flatMap(({ world }) => createImagePrimitives(world, style)),
    ...(style.terrain
      ? visibleGlobes
          .filter(({ world }) => !world.image)
          .flatMap((globe) => createSurfacePrimitives(map, globe, style, box))
      : planets.filter(({ world }) => !world.image).flatMap((globe) => createPlanetPrimitives(globe, style))),
    ...planets.map((globe) => createTitlePrimitive(globe, style)),
  ]
}

/** The picture is faded towards the background, so that ownership and labels stay legible on any picture. */
function createImagePrimitives(world: World, { terrain }: SceneStyle): DrawPrimitive[] {
  if (!world.image) return []
  const box = getWorldImageBox(world.image, world)
  return [{ kind: 'image', source: getImageUrl(world.image.hash), box, opacity: terrain ? 0.7 : 0.4 }]
}

function createPlanetPrimitives(globe: WorldGeometry, style: SceneStyle): DrawPrimitive[] {
  const {
    world: { colour },
    position,
    radius,
  } = globe
  const width = clampToMinPixels(style, 1.2, 0.035)
  if (style.theme === 'ink') return [{ kind: 'disc', position, radius, fill: '#f6f7f9', stroke: '#9aa1ab', width }]
  const getShade = (fraction: number): string => mixColours(PALETTES.dark.ground, colour, fraction)
  return [
    createAtmospherePrimitive(globe, colour),
    {
      kind: 'disc',
      position,
      radius,
      fill: {
        light: { x: -0.4, y: -0.48 },
        stops: [
          [0, getShade(0.4)],
          [0.55, getShade(0.2)],
          [1, getShade(0.09)],
        ],
      },
      stroke: applyOpacity(mixColours(colour, '#ffffff', 0.15), 0.8),
      width,
    },
  ]
}

function createTitlePrimitive({ world, position, radius, titleSize }: WorldGeometry, style: SceneStyle): DrawPrimitive {
  const text = truncateText(world.name.toUpperCase(), MAX_TITLE_LENGTH)
  // Shrinks a long name to about its world's width, so that adjacent names do not overlap.
  const size = Math.min(clampToMinPixels(style, 12, titleSize), titleSize * 2, (radius * 2.6) / text.length)
  const colour = PALETTES[style.theme].text
  const top = Math.min(position.y - radius, world.image ? getWorldImageBox(world.image, world).top : Infinity)
  return {
    kind: 'text',
    text,
    position: { x: position.x, y: top - 0.15 - size * 0.8 },
    size,
    colour,
    heading: true,
  }
}
