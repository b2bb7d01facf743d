import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { mersenne } from 'pure-rand/generator/mersenne'
import { createNoise2D, type NoiseFunction2D } from 'simplex-noise'

export interface TerrainNoise {
  /** One octave, from -1 to 1. */
  getSimplex: NoiseFunction2D
  /** Octaves from `frequency` up to the limit of the resolution, from about -1 to 1. */
  getFractal(x: number, y: number, frequency: number, maxOctaves: number): number
  /** Like `getFractal` with sharp crests, from 0 to about 1. */
  getRidges(x: number, y: number, frequency: number): number
  /** 1 where `frequency` can be drawn, falling to 0 where it would alias. */
  getVisibility(frequency: number): number
}

/** Each octave is rotated and doubled by this matrix, so that the lattices of the octaves never align. */
const [OCTAVE_COSINE, OCTAVE_SINE] = [1.6, 1.2]
const MAX_RIDGE_OCTAVES = 7

/** Frequencies are per hex radius, and `resolution` is in pixels per hex radius. */
export function createTerrainNoise(seed: number, resolution: number): TerrainNoise {
  const generator = mersenne(seed)
  const getSimplex = createNoise2D(() => uniformFloat64(generator))
  const maxFrequency = resolution / 2.2
  const getVisibility = (frequency: number): number => Math.min(1, Math.max(0, 2 - (2 * frequency) / maxFrequency))
  return {
    getSimplex,
    getVisibility,
    getFractal(x, y, frequency, maxOctaves) {
      let sum = 0
      let u = x * frequency
      let v = y * frequency
      for (let octave = 0, amplitude = 0.6; octave < maxOctaves && frequency < maxFrequency; octave++) {
        sum += getSimplex(u, v) * amplitude * getVisibility(frequency)
        const nextU = u * OCTAVE_COSINE - v * OCTAVE_SINE + 17.3
        v = u * OCTAVE_SINE + v * OCTAVE_COSINE + 5.9
        u = nextU
        amplitude *= 0.5
        frequency *= 2
      }
      return sum
    },
    getRidges(x, y, frequency) {
      let sum = 0
      let u = x * frequency + 41.7
      let v = y * frequency - 23.1
      // An octave is weighted by the one before it, which leaves valleys smooth.
      for (let octave = 0, weight = 0.58; octave < MAX_RIDGE_OCTAVES && frequency < maxFrequency; octave++) {
        const crest = 1 - Math.abs(getSimplex(u, v))
        sum += crest * crest * weight * getVisibility(frequency)
        weight *= 0.26 + 0.32 * crest
        const nextU = u * OCTAVE_COSINE - v * OCTAVE_SINE
        v = u * OCTAVE_SINE + v * OCTAVE_COSINE
        u = nextU
        frequency *= 2
      }
      return sum
    },
  }
}

/** A hash of two integers, from 0 up to 1. */
export function hashIntegers(a: number, b: number): number {
  let hash = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x9e37, 0x165667b1)
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b)
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32
}
