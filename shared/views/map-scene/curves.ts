import svgpath from 'svgpath'
import { createCirclePath, getIconPath, type IconName } from './icons'

/** Needed for printed paths: Chromium writes each arc to a PDF as dozens of small curves. */
function convertArcsToCurves(path: string): string {
  return svgpath(path).unarc().round(2).toString()
}

const iconPathCache = new Map<IconName, string>()

export function getIconCurvePath(name: IconName): string {
  const path = iconPathCache.get(name) ?? convertArcsToCurves(getIconPath(name))
  iconPathCache.set(name, path)
  return path
}

export function createCircleCurvePath(x: number, y: number, radius: number): string {
  return convertArcsToCurves(createCirclePath(x, y, radius))
}
