import { parseColourChannels } from '@shared/util/colours'

export type Rgb = readonly [red: number, green: number, blue: number]

/** The unlit surface at one point. One instance is reused for every pixel. */
export class SurfaceSample {
  red = 0
  green = 0
  blue = 0
  /** In hex radii. Only its gradient is used. */
  height = 0
  /** From 0 for a surface that only reflects light to 1 for one that only emits it. */
  emission = 0

  setColour(colour: Rgb): void {
    this.red = colour[0]
    this.green = colour[1]
    this.blue = colour[2]
  }

  mixColour(colour: Rgb, fraction: number): void {
    this.red += (colour[0] - this.red) * fraction
    this.green += (colour[1] - this.green) * fraction
    this.blue += (colour[2] - this.blue) * fraction
  }

  scaleBrightness(factor: number): void {
    this.red *= factor
    this.green *= factor
    this.blue *= factor
  }

  addLight(colour: Rgb, intensity: number): void {
    this.mixColour(colour, intensity)
    this.emission += (1 - this.emission) * intensity
  }
}

/** Fills `sample` for the point (`x`, `y`), whose coordinates along the curved surface are (`u`, `v`). */
export type SurfaceSampler = (sample: SurfaceSample, x: number, y: number, u: number, v: number) => void

export function smoothstep(from: number, to: number, value: number): number {
  const fraction = Math.min(1, Math.max(0, (value - from) / (to - from)))
  return fraction * fraction * (3 - 2 * fraction)
}

const RAMP_LENGTH = 512

/** Maps a value from 0 to 1 onto evenly spaced `colours`, through a lookup table. */
export function createColourRamp(colours: readonly string[]): (value: number) => Rgb {
  const stops = colours.map(parseColourChannels)
  const table = Array.from({ length: RAMP_LENGTH }, (_, index): Rgb => {
    const position = (index / RAMP_LENGTH) * (stops.length - 1)
    const [from, to] = [stops[Math.floor(position)], stops[Math.floor(position) + 1]] as [Rgb, Rgb]
    const interpolate = (channel: 0 | 1 | 2): number => from[channel] + (to[channel] - from[channel]) * (position % 1)
    return [interpolate(0), interpolate(1), interpolate(2)]
  })
  return (value) => table[Math.min(RAMP_LENGTH - 1, Math.max(0, Math.floor(value * RAMP_LENGTH)))] as Rgb
}
