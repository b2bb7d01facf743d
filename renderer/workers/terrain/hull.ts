import type { TerrainSpec } from '@shared/views/map-scene/terrain-spec'
import { hashIntegers, type TerrainNoise } from './noise'
import { createColourRamp, smoothstep, type Rgb, type SurfaceSampler } from './sample'

const getPlateColour = createColourRamp(['#272c35', '#4a525e', '#727b88', '#a3abb5'])
const RUST_COLOUR: Rgb = [104, 66, 44]
const ROCK_COLOUR: Rgb = [78, 73, 70]
const WINDOW_COLOUR: Rgb = [255, 214, 140]
const SECTION_SIZE = 2.4
const SUBDIVISION_COUNT = 9

/** Metal plates, by recursive subdivision. A hulk's lie at several angles, rusted and fused with rock. */
export function createHullSampler({ kind, seed }: TerrainSpec, noise: TerrainNoise): SurfaceSampler {
  const isHulk = kind === 'hulk'
  return (sample, x, y) => {
    const wreckNoise = isHulk ? noise.getFractal(x, y, 0.11, 2) : 0
    const angle = Math.round(wreckNoise * 2.5) * 0.6
    let u = (x * Math.cos(angle) + y * Math.sin(angle)) / SECTION_SIZE
    let v = (y * Math.cos(angle) - x * Math.sin(angle)) / SECTION_SIZE
    // A station is symmetrical.
    if (!isHulk) [u, v] = [Math.abs(u), Math.abs(v)]
    let hash = hashIntegers(Math.floor(u) + seed, Math.floor(v))
    u = (u - Math.floor(u)) * SECTION_SIZE
    v = (v - Math.floor(v)) * SECTION_SIZE
    let width = SECTION_SIZE
    let height = SECTION_SIZE
    let shade = 0.5
    for (let depth = 0; depth < SUBDIVISION_COUNT && (depth < 4 || hash > 0.18); depth++) {
      const isVerticalSplit = width > height
      const [position, length] = isVerticalSplit ? [u, width] : [v, height]
      const split = length * (0.3 + hash * 0.4)
      const isFirst = position < split
      if (isVerticalSplit) [u, width] = isFirst ? [u, split] : [u - split, width - split]
      else [v, height] = isFirst ? [v, split] : [v - split, height - split]
      hash = hashIntegers(hash * 2 ** 30, isFirst ? 1 : 2)
      shade += (hash - 0.5) * 0.2
    }
    const bevel = smoothstep(0, 0.03, Math.min(u, v, width - u, height - v))
    sample.setColour(getPlateColour(shade * (0.7 + bevel * 0.3)))
    sample.height = bevel * (0.006 + hash * 0.014)
    if (hash > 0.95 && width * height < 0.03) sample.addLight(WINDOW_COLOUR, bevel * 0.8)
    if (!isHulk) return
    const decay = noise.getFractal(x + 50, y, 0.28, 8)
    sample.mixColour(RUST_COLOUR, smoothstep(0, -0.7, decay) * 0.65)
    const rock = smoothstep(0.25, 0.3, decay)
    sample.mixColour(ROCK_COLOUR, rock)
    sample.height += (decay * 0.45 - sample.height - 0.11) * rock
    sample.emission *= 1 - rock
  }
}
