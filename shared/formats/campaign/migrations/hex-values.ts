import { createBuiltInHexType, type BuiltInHexTypeId, type HexType } from '../../../model/hex-types'
import { memoizeByIdentity, type Fields } from './transform'

/** Format 1 stored the value of each hex type as a setting. */
export const HEX_TYPE_BY_VALUE_SETTING: Record<string, BuiltInHexTypeId> = {
  valueEmpty: 'empty',
  valueCity: 'city',
  valueFactory: 'factory',
  valueRefinery: 'refinery',
  valueSpaceport: 'spaceport',
  valueStation: 'station',
  valueSchola: 'schola',
  valueRefinery66: 'refinery66',
}

interface SplitSettings {
  settings: Fields
  hexTypes: Record<string, HexType>
}

const splitSettings = memoizeByIdentity((stored): SplitSettings => {
  const settings: Fields = { ...stored }
  const hexTypes: SplitSettings['hexTypes'] = {}
  for (const [key, id] of Object.entries(HEX_TYPE_BY_VALUE_SETTING)) {
    hexTypes[id] = { ...createBuiltInHexType(id), ...(key in settings && { value: settings[key] as number }) }
    delete settings[key]
  }
  return { settings, hexTypes }
})

export function moveStateHexValues(stored: unknown): unknown {
  const state = stored as Fields
  const { settings, hexTypes } = splitSettings(state.settings) as SplitSettings
  return { ...state, settings, map: { ...(state.map as Fields), hexTypes } }
}

export function moveSharedMapHexValues(stored: unknown): unknown {
  const file = stored as Fields
  // The reader reports `settings` that are not an object.
  if (typeof file.settings !== 'object' || file.settings === null || Array.isArray(file.settings)) return file
  const { settings, hexTypes } = splitSettings(file.settings) as SplitSettings
  // Not parsed here, so that the reader can report an invalid value.
  const items = Object.values(hexTypes).map((hexType) =>
    Object.fromEntries(Object.entries(hexType).filter(([key]) => key !== 'order')),
  )
  return { ...file, settings, hexTypes: items }
}
