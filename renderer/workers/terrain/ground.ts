import { parseColourChannels } from '@shared/util/colours'
import type { TerrainSpec } from '@shared/views/map-scene/terrain-spec'
import type { Biome } from './biomes'
import type { FeatureField } from './feature-field'
import { addCityLights } from './lights'
import type { TerrainNoise } from './noise'
import { createColourRamp, smoothstep, type Rgb, type SurfaceSampler } from './sample'

const ICE_COLOUR: Rgb = [205, 216, 226]

/** Continents, seas, mountains, forests and wastes, altered by the features of the hexes. */
export function createGroundSampler(
  { radius }: TerrainSpec,
  biome: Biome,
  { getSimplex, getFractal, getRidges }: TerrainNoise,
  field: FeatureField,
): SurfaceSampler {
  const [getSeaColour, getLandColour] = [createColourRamp(biome.seaColours), createColourRamp(biome.landColours)]
  const [forestColour, wastesColour] = [
    parseColourChannels(biome.forestColour),
    parseColourChannels(biome.wastesColour),
  ]
  // A larger world has both larger continents and more of them.
  const wavelength = 2.6 * radius ** 0.62
  const frequency = 1 / wavelength
  const ridgeFrequency = Math.max(0.3, frequency * 4)
  const { weights } = field

  return (sample, x, y, u, v) => {
    const warpedU = u + getSimplex(u * frequency * 1.4 + 31, v * frequency * 1.4) * wavelength * 0.09
    const warpedV = v + getSimplex(u * frequency * 1.4, v * frequency * 1.4 + 57) * wavelength * 0.09
    const continent = getFractal(warpedU, warpedV, frequency, 3)
    const detail = getFractal(warpedU + 90, warpedV, frequency * 8, 8)
    const moistureNoise = getFractal(warpedU - 70, warpedV + 40, frequency * 1.7, 3)
    // The offset hides the hexagons, and is too small to move a feature off its hex's centre.
    field.moveTo(x + getSimplex(x * 0.55, y * 0.55 + 9) * 0.2, y + getSimplex(x * 0.55 + 9, y * 0.55) * 0.2)

    let elevation = continent + biome.landBias
    elevation += (Math.min(elevation, -0.3) - elevation) * smoothstep(0.15, 0.75, weights.sea)
    elevation += (Math.max(elevation, 0.17) - elevation) * smoothstep(0.05, 0.8, weights.land)
    elevation += detail * 0.13
    const iceCap = biome.hasIceCaps ? smoothstep(0.9, 0.93, Math.abs(y) / radius + continent * 0.07 + detail * 0.03) : 0

    if (elevation < 0) {
      sample.setColour(getSeaColour(Math.sqrt(-elevation * 1.5)))
      sample.mixColour(ICE_COLOUR, iceCap * 0.8 * (1 - weights.sea))
      if (biome.hasLavaSea) sample.emission = 0.8
      return
    }

    const inland = smoothstep(0, 0.1, elevation)
    const paintedMountains = smoothstep(0.2, 0.8, weights.mountains)
    const paintedForest = smoothstep(0.35, 0.6, weights.forest + detail * 0.2)
    const paintedWastes = smoothstep(0.3, 0.65, weights.wastes + detail * 0.2)
    const unpainted = Math.max(0, 1 - paintedMountains - paintedForest - paintedWastes)
    const naturalMountains = smoothstep(-0.12, 0.55, continent + biome.landBias * 0.05 - moistureNoise * 0.25)
    const mountains = inland * Math.max(paintedMountains * 1.1, naturalMountains * unpainted * (1 - weights.city))
    const peak = mountains > 0 ? getRidges(warpedU, warpedV, ridgeFrequency) * mountains : 0
    const moisture = moistureNoise + biome.moistureBias + detail * 0.3
    const lowland = unpainted * smoothstep(0.55, 0.2, peak)
    const forest =
      inland *
      Math.max(paintedForest, smoothstep(0.1, 0.3, moisture) * lowland * smoothstep(-0.3, 0, biome.moistureBias + 0.1))
    const wastes = Math.max(paintedWastes, smoothstep(-0.2, -0.65, moisture) * lowland * 0.8)

    sample.setColour(
      getLandColour(inland * 0.16 + Math.min(elevation, 0.9) * 0.2 + peak * 0.7 + detail * 0.05 * inland),
    )
    sample.height = (peak * 0.2) / ridgeFrequency + detail * inland * wavelength * 0.007
    if (forest > 0) {
      const canopy = getFractal(u, v, 6, 3)
      sample.mixColour(forestColour, forest * (0.85 - canopy * 0.15))
      sample.height += forest * canopy * 0.018
    }
    if (wastes > 0) {
      sample.mixColour(wastesColour, wastes * 0.9)
      sample.height +=
        wastes * Math.abs(getFractal(warpedU * 0.9 + warpedV * 0.5 + detail * 0.12, warpedV * 0.25, 3, 1)) * 0.04
    }
    sample.mixColour(ICE_COLOUR, iceCap * unpainted)
    if (biome.isUrban)
      addCityLights(sample, u, v, smoothstep(-0.55, 0.2, moistureNoise + detail * 0.3) * inland * lowland * 0.8)
  }
}
