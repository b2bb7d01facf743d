import { createContext } from 'react'
import type { WarMap } from '@shared/model/map'
import type { TerrainImages } from '@shared/views/map-scene/style'

export type TerrainLookup = (map: WarMap) => TerrainImages

/** The terrain of a document's maps. Undefined for a document that is ink on white. */
export const PrintTerrainContext = createContext<TerrainLookup | undefined>(undefined)
