import { hashIntegers, type TerrainNoise } from './noise'
import { createColourRamp, smoothstep, type Rgb, type SurfaceSample } from './sample'

const CONCRETE_COLOUR: Rgb = [62, 62, 68]
const LAMP_COLOUR: Rgb = [255, 222, 150]
const ASH_COLOUR: Rgb = [22, 17, 16]
const getFlameColour = createColourRamp(['#7a1606', '#e0480e', '#ff9a2a', '#ffe9a0'])
const BLOCKS_PER_RADIUS = 13

/** Draws city blocks, some with a lamp. `density` is from 0 to 1. */
export function addCityLights(sample: SurfaceSample, x: number, y: number, density: number): void {
  if (density <= 0) return
  const u = (x * 0.94 + y * 0.34) * BLOCKS_PER_RADIUS
  const v = (y * 0.94 - x * 0.34) * BLOCKS_PER_RADIUS
  const column = Math.floor(u)
  const row = Math.floor(v)
  const hash = hashIntegers(column, row)
  const centreDistance = Math.max(Math.abs(u - column - 0.5), Math.abs(v - row - 0.5))
  sample.mixColour(CONCRETE_COLOUR, density * 0.7)
  sample.scaleBrightness(1 + density * (hashIntegers(row, column) - 0.3) * smoothstep(0.48, 0.38, centreDistance))
  const lamp = hash < density * density * 0.6 ? smoothstep(0.4, 0.12, centreDistance) : 0
  sample.addLight(LAMP_COLOUR, Math.min(1, lamp * (1 - hash) + density ** 3 * 0.16))
}

/** Draws ash with burning fissures. `intensity` is from 0 to 1. */
export function addFire(sample: SurfaceSample, x: number, y: number, intensity: number, noise: TerrainNoise): void {
  const turbulence = noise.getFractal(x + 13, y, 1.7, 5)
  const coverage = smoothstep(0.3, 0.65, intensity + turbulence * 0.2)
  sample.mixColour(ASH_COLOUR, coverage * 0.88)
  const heat = smoothstep(0.24, 0, Math.abs(turbulence)) * coverage
  sample.addLight(getFlameColour(heat * heat * (0.4 + intensity * 0.6)), heat)
}
