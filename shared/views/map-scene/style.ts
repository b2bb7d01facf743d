import type { Box } from '../../model/geometry'
import { parseColourChannels } from '../../util/colours'
import type { ImageSource } from './primitives'

export type Theme = 'dark' | 'ink'

export interface TerrainImage {
  source: ImageSource
  /** Relative to the world's centre. */
  box: Box
}

/** By world id, in drawing order. */
export type TerrainImages = ReadonlyMap<string, readonly TerrainImage[]>

export function hasTerrainImage(terrain: TerrainImages | undefined): boolean {
  return [...(terrain?.values() ?? [])].some((images) => images.length > 0)
}

export interface SceneStyle {
  theme: Theme
  /** Pixels per hex radius. Determines the level of detail. */
  scale: number
  labels: boolean
  patterns: boolean
  /** Undefined for the plain style. Requires the `dark` theme. */
  terrain?: TerrainImages
}

const DARK_PALETTE = {
  ground: '#0b0f16',
  text: '#f1eee4',
  label: '#e9e6dcb8',
  neutral: '#9aa6b624',
  coast: '#9aa6b659',
  grid: '#05080d8c',
  accent: '#e2b65b',
  factory: '#a5e6f2',
  danger: '#ff8073',
  tint: 0.3,
}

export const PALETTES: Record<Theme, typeof DARK_PALETTE> = {
  dark: DARK_PALETTE,
  ink: {
    ground: '#ffffff',
    text: '#14181f',
    label: '#2c333d',
    neutral: '#ffffff',
    coast: '#7b8491',
    grid: '#14181f47',
    accent: '#14181f',
    factory: '#2c5560',
    danger: '#a82316',
    tint: 0.17,
  },
}

/** The scale from which each kind of detail is drawn. */
export const MIN_DETAIL_SCALE = { grid: 7, icons: 10, numbers: 17, labels: 19 } as const

/** Returns `width` in hex radii, increased if needed to cover `pixels` on screen. */
export function clampToMinPixels(style: SceneStyle, pixels: number, width: number): number {
  return Math.max(width, pixels / style.scale)
}

function formatHexByte(value: number): string {
  return Math.round(value).toString(16).padStart(2, '0')
}

export function applyOpacity(colour: string, opacity: number): string {
  return colour.slice(0, 7) + formatHexByte(Math.min(1, Math.max(0, opacity)) * 255)
}

export function mixColours(colour: string, other: string, fraction: number): string {
  const to = parseColourChannels(other)
  const mix = parseColourChannels(colour).map((from, index) =>
    formatHexByte(from + ((to[index] ?? 0) - from) * fraction),
  )
  return `#${mix.join('')}`
}

function getBrightness(colour: string): number {
  const [red, green, blue] = parseColourChannels(colour)
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255
}

/** Black or white, whichever contrasts more with `colour`. */
export function getContrastColour(colour: string): string {
  return getBrightness(colour) > 0.42 ? DARK_PALETTE.ground : '#ffffff'
}

/** Adjusts `colour` until a line in it contrasts with the background of `theme`. */
export function getLineColour(colour: string, theme: Theme): string {
  const brightness = getBrightness(colour)
  if (theme === 'ink') return brightness > 0.42 ? mixColours(colour, '#000000', 1 - 0.42 / brightness) : colour
  return brightness < 0.4 ? mixColours(colour, '#ffffff', (0.4 - brightness) / (1 - brightness)) : colour
}
