import type { Display, Rectangle } from 'electron'

export type Screen = Pick<Display, 'id' | 'bounds' | 'workArea'>

/**
 * Keeps the projector's current display unless it is disconnected or has the master's window; otherwise selects the
 * newest other display.
 */
export function selectProjectorDisplay(
  displays: readonly Screen[],
  masterBounds: Rectangle,
  currentDisplayId: number | null,
): Screen | null {
  const masterDisplay = findMasterDisplay(displays, masterBounds)
  // A mirrored display has the same bounds as the one that it copies.
  const others = displays.filter(
    ({ bounds }) => masterDisplay && (bounds.x !== masterDisplay.bounds.x || bounds.y !== masterDisplay.bounds.y),
  )
  return others.find((display) => display.id === currentDisplayId) ?? others.at(-1) ?? null
}

/** 16:9 bounds that leave part of the master's window visible. */
export function getWindowedBounds(displays: readonly Screen[], masterBounds: Rectangle): Rectangle {
  const area = findMasterDisplay(displays, masterBounds)?.workArea ?? masterBounds
  const width = Math.min(1280, area.width, Math.floor((area.height * 16) / 9))
  const height = Math.round((width * 9) / 16)
  return { x: area.x + area.width - width, y: area.y + area.height - height, width, height }
}

function findMasterDisplay(displays: readonly Screen[], masterBounds: Rectangle): Screen | undefined {
  return displays.toSorted((a, b) => getOverlapArea(b.bounds, masterBounds) - getOverlapArea(a.bounds, masterBounds))[0]
}

function getOverlapArea(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, width) * Math.max(0, height)
}
