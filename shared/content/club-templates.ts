import type { CampaignModes } from '../model/capabilities'
import type { ResultBand } from '../model/scoring'
import type { Settings } from '../model/settings'
import { CORUSIL_SWITCH_KEYS } from '../model/settings/switches'

/** Initial values for New campaign. A campaign does not record which template created it. */
export interface StartingTemplate {
  name: string
  summary: string
  modes: CampaignModes
  settings?: Partial<Settings>
  /** Campaign points for a game of any size. If absent, the default scoring applies. */
  resultPoints?: Omit<ResultBand, 'minPoints'>
  hasTeams?: true
  offersStarterPack?: true
  /** The map step opens on a list of named sites instead of a generated planet. */
  hasNamedSites?: true
}

const STANDARD_SETTINGS: Partial<Settings> = {
  ...Object.fromEntries(CORUSIL_SWITCH_KEYS.map((key) => [key, false])),
  usesScenarios: false,
  usesObjectives: false,
}

export const CLUB_TEMPLATES = {
  standardCrusade: {
    name: 'Standard Crusade',
    summary: 'Units gain experience from game to game. No map and no house rules.',
    modes: { mapMode: 'none', forceSystem: 'crusade' },
    settings: STANDARD_SETTINGS,
    offersStarterPack: true,
  },
  teamConquest: {
    name: 'Team conquest',
    summary: 'Players arrange their own games, and each win claims a hex for their side.',
    modes: { mapMode: 'territory', forceSystem: 'crusade' },
    settings: { ...STANDARD_SETTINGS, playersArrangeGames: true },
    offersStarterPack: true,
    hasTeams: true,
  },
  empireBuilding: {
    name: 'Empire building',
    summary: 'Each player grows a realm, hex by hex. Add your own buildings and events.',
    modes: { mapMode: 'territory', forceSystem: 'crusade' },
    settings: { ...STANDARD_SETTINGS, playersArrangeGames: true },
    offersStarterPack: true,
  },
  siteWar: {
    name: 'War for sites',
    summary: 'A few named sites. Each battle is fought at one, for control of it.',
    modes: { mapMode: 'territory', forceSystem: 'crusade' },
    settings: { ...STANDARD_SETTINGS, playersArrangeGames: true },
    offersStarterPack: true,
    hasTeams: true,
    hasNamedSites: true,
  },
  pointsLeague: {
    name: 'Points league',
    summary: 'A table with points for a win, draw or loss, for players or teams. No map.',
    modes: { mapMode: 'none', forceSystem: 'crusade' },
    settings: STANDARD_SETTINGS,
    offersStarterPack: true,
    resultPoints: { win: 3, draw: 1, loss: 0 },
  },
} satisfies Record<string, StartingTemplate>
