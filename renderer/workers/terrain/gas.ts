import { mixColours } from '@shared/views/map-scene/style'
import type { TerrainSpec } from '@shared/views/map-scene/terrain-spec'
import type { TerrainNoise } from './noise'
import { createColourRamp, type SurfaceSampler } from './sample'

/** Turbulent cloud bands in shades of the world's colour, with one storm. */
export function createGasSampler({ colour, radius }: TerrainSpec, noise: TerrainNoise): SurfaceSampler {
  const getBandColour = createColourRamp([
    mixColours(colour, '#080414', 0.68),
    mixColours(colour, '#080414', 0.35),
    colour,
    mixColours(colour, '#fff4e6', 0.35),
    mixColours(colour, '#fff4e6', 0.7),
  ])
  const stormX = (0.3 + noise.getSimplex(3.3, 7.1) * 0.15) * radius
  const stormY = (0.42 + noise.getSimplex(9.2, 1.4) * 0.1) * radius
  return (sample, _x, y, u, v) => {
    const [offsetX, offsetY] = [(u - stormX) / radius / 1.7, (v - stormY) / radius]
    const swirl = Math.exp(-(offsetX * offsetX + offsetY * offsetY) * 70) * 4
    const swirlOffset = (offsetX * Math.sin(swirl) + offsetY * (Math.cos(swirl) - 1)) * radius
    const turbulence = noise.getFractal(u * 0.55, v + swirlOffset, 5 / radius, 7)
    const latitude = (y + v) / 2 + u * 0.12 + swirlOffset + turbulence * radius * 0.04
    sample.setColour(
      getBandColour(0.5 + noise.getFractal(u * 0.03, latitude, 2.4 / radius, 5) * 0.6 + turbulence * 0.07),
    )
  }
}
