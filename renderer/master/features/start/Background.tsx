import type { ReactElement } from 'react'
import { createInitialSettings } from '@shared/model/settings'
import { createMalacusMap } from '@shared/content/malacus'
import { MapSvg } from '@renderer/print/map/MapSvg'

const UNCLAIMED_MAP_STATE = {
  map: createMalacusMap(),
  players: {},
  teams: {},
  teamsCompete: false,
  armies: {},
  settings: createInitialSettings(),
}

export function Backdrop(): ReactElement {
  return <MapSvg mapState={UNCLAIMED_MAP_STATE} theme="dark" />
}
