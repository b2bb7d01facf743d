import { hasGround, isSphere } from '@shared/model/terrain'
import { parseColourChannels } from '@shared/util/colours'
import { getAtmosphereColour } from '@shared/views/map-scene/world-surface'
import type { TerrainRequest, TerrainSpec } from '@shared/views/map-scene/terrain-spec'
import { BIOMES } from './biomes'
import { createFeatureField, type FeatureField } from './feature-field'
import { createGasSampler } from './gas'
import { createGroundSampler } from './ground'
import { createHullSampler } from './hull'
import { addCityLights, addFire } from './lights'
import { createTerrainNoise, type TerrainNoise } from './noise'
import { smoothstep, SurfaceSample, type SurfaceSampler } from './sample'

export interface TerrainPixels {
  width: number
  height: number
  /** Opaque RGBA. The world's outline is applied as a clip when the image is drawn. */
  data: Uint8ClampedArray<ArrayBuffer>
}

/** A unit vector towards the light, which is at the upper left. */
const LIGHT = { x: -0.48, y: -0.46, z: 0.747 }
/** Pixels this far outside a sphere are still generated, so that scaling never blends black into its edge. */
const EDGE_MARGIN_PX = 3

function createSampler(spec: TerrainSpec, noise: TerrainNoise, field: FeatureField): SurfaceSampler {
  if (spec.kind === 'hulk' || spec.kind === 'station') return createHullSampler(spec, noise)
  if (spec.kind === 'gasGiant') return createGasSampler(spec, noise)
  return createGroundSampler(spec, BIOMES[spec.kind], noise, field)
}

export function renderTerrainPixels({ spec, box, resolution }: TerrainRequest): TerrainPixels {
  const width = Math.max(1, Math.round((box.right - box.left) * resolution))
  const height = Math.max(1, Math.round((box.bottom - box.top) * resolution))
  const [stepX, stepY] = [(box.right - box.left) / width, (box.bottom - box.top) / height]
  const data = new Uint8ClampedArray(width * height * 4).fill(255)
  const noise = createTerrainNoise(spec.seed, resolution)
  const field = createFeatureField(spec)
  const sampleSurface = createSampler(spec, noise, field)
  const atmosphereColour = parseColourChannels(getAtmosphereColour(spec.kind, spec.colour))
  const curvature = isSphere(spec.kind) ? 1 / spec.radius : 0
  const maxDistance = 1 + EDGE_MARGIN_PX * stepX * curvature
  const isFieldMovedBySampler = hasGround(spec.kind)
  const sample = new SurfaceSample()
  // Slopes are backward differences, so sampling starts one row and one column outside `box`.
  const previousHeights = new Float64Array(width + 1)

  for (let row = -1; row < height; row++) {
    const y = box.top + (row + 0.5) * stepY
    for (let column = -1; column < width; column++) {
      const x = box.left + (column + 0.5) * stepX
      const distance = Math.sqrt(x * x + y * y) * curvature
      sample.height = sample.emission = 0
      if (distance > maxDistance) sample.setColour(atmosphereColour)
      else {
        // The arc length along the sphere, which foreshortens the terrain towards the edge.
        const sine = Math.min(distance, 1) * 0.98
        const stretch = sine > 0 ? Math.asin(sine) / sine : 1
        sampleSurface(sample, x, y, x * stretch, y * stretch)
        if (!isFieldMovedBySampler) field.moveTo(x, y)
        addCityLights(sample, x, y, smoothstep(0.25, 0.8, field.weights.city))
        if (field.weights.fire > 0) addFire(sample, x, y, field.weights.fire, noise)
      }
      const slopeX = (sample.height - (previousHeights[Math.max(0, column)] as number)) / stepX
      const slopeY = (sample.height - (previousHeights[column + 1] as number)) / stepY
      previousHeights[column + 1] = sample.height
      if (row < 0 || column < 0) continue

      const normalZ = Math.sqrt(Math.max(0, 1 - distance * distance))
      const daylight = Math.max(0, (x * LIGHT.x + y * LIGHT.y) * curvature + normalZ * LIGHT.z)
      const tilt = -(slopeX * LIGHT.x + slopeY * LIGHT.y) * 2.3 * normalZ
      const reflection = (0.33 + 0.82 * daylight) * (1 + (0.95 * tilt) / (1 + Math.abs(tilt)))
      sample.scaleBrightness(reflection + (1 - reflection) * sample.emission)
      const grazing = 1 - normalZ
      sample.mixColour(atmosphereColour, grazing * grazing * grazing * (0.22 + daylight * 0.85))
      const index = (row * width + column) * 4
      data[index] = sample.red
      data[index + 1] = sample.green
      data[index + 2] = sample.blue
    }
  }
  return { width, height, data }
}
