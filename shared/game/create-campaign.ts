import { hasMap } from '../model/capabilities'
import { createClassicState } from '../model/classic'
import { createCrusadeState } from '../model/crusade'
import { createMalacusMap } from '../content/malacus'
import type { WarMap } from '../model/map'
import { getWeekStart, createInitialTurnRecords } from '../rules/turn/calendar'
import { createMalacusScenarios } from '../rules/turn/malacus-defaults'
import type { Scenario } from '../model/turn'
import type { Command } from './commands'
import { createRandomGenerator } from '../engine/dice'
import { PRESETS } from './presets'
import { applyCommands } from './reducer'
import { assertNoError, throwValidationError } from '../util/errors'
import { createInitialSettings, SETTINGS, type Settings } from '../model/settings'
import { createBuiltInHexTypes } from '../model/hex-types'
import {
  campaignSchema,
  EMBLEMS,
  type Campaign,
  type PlayerDetails,
  type Preset,
  type TeamDetails,
} from '../model/campaign'
import { PLAYER_COLOURS } from '../model/appearance'
import { createSubmissionsState } from '../model/submissions'
import { createEmptyPictures } from '../model/pictures'
import { createEmptyRuleData } from '../model/rule-data'
import { createIntegerSchema } from '../model/schemas'

const firstTurnSchema = createIntegerSchema(1, SETTINGS.turns.max, 'The first turn')

/** A map with the house rules that go with it. */
export interface CampaignTemplate {
  map: WarMap
  settings: Partial<Settings>
  textOverrides: Campaign['textOverrides']
  scenarios: Scenario[]
  notes: Campaign['notes']
  /** Commands applied after creation, such as those that add custom honours. */
  commands: Command[]
}

export function createMalacusTemplate(): CampaignTemplate {
  return {
    map: createMalacusMap(),
    settings: {},
    textOverrides: {},
    scenarios: createMalacusScenarios(),
    notes: {},
    commands: [],
  }
}

export interface TeamOptions extends TeamDetails {
  /** Indexes of `CampaignOptions.players`. */
  playerIndexes: number[]
}

export interface CampaignOptions {
  name: string
  preset: Preset
  seed: string
  /** Any day of the first week. */
  start: string
  players: PlayerDetails[]
  /** They get the ids `team1`, `team2`… */
  teams?: TeamOptions[]
  /** Overrides that of `preset`. */
  mapMode?: Campaign['mapMode']
  template?: CampaignTemplate
  /** For a campaign that is already under way. `start` is then a day of this turn. */
  firstTurn?: number
}

/** Removes the scenarios of turns before `firstTurn`, and unlocks the hexes that they would have opened. */
function omitPastScenarios(
  { map, scenarios }: CampaignTemplate,
  firstTurn: number,
): Pick<Campaign, 'map' | 'scenarios'> {
  const isPast = ({ afterTurn }: Scenario): boolean => afterTurn < firstTurn
  const openedHexIds = new Set(scenarios.filter(isPast).flatMap(({ unlocks }) => unlocks))
  const hexes = map.hexes.map((hex) =>
    openedHexIds.has(hex.id) && !map.hexTypes[hex.type]?.isImpassable ? { ...hex, locked: false } : hex,
  )
  return { map: { ...map, hexes }, scenarios: scenarios.filter((scenario) => !isPast(scenario)) }
}

/** The first state of a campaign, with its players `p1`, `p2`… in a random set-up order. */
export function createInitialCampaign({
  name,
  preset,
  seed,
  start,
  players,
  teams = [],
  mapMode = PRESETS[preset].modes.mapMode,
  template = createMalacusTemplate(),
  firstTurn = 1,
}: CampaignOptions): Campaign {
  if (players.length < 2) throwValidationError('A campaign needs at least two players.')
  const settings = { ...createInitialSettings(), ...template.settings }
  assertNoError(firstTurnSchema.safeParse(firstTurn).error?.issues[0]?.message ?? null)
  settings.turns = Math.max(settings.turns, firstTurn)
  const { map, scenarios } = omitPastScenarios(template, firstTurn)
  const modes = { ...PRESETS[preset].modes, mapMode }
  const isLeague = !hasMap(modes)
  const parseResult = campaignSchema.safeParse({
    name,
    ...modes,
    seed,
    settings,
    textOverrides: template.textOverrides,
    scenarios: isLeague ? [] : scenarios,
    acts: {},
    ...(firstTurn > 1 && { firstTurn }),
    turn: firstTurn,
    phase: 'setup',
    turnRecords: createInitialTurnRecords(getWeekStart(start, settings.turnStartDay), settings.weeksPerTurn, firstTurn),
    map: isLeague ? { name: '', hexTypes: createBuiltInHexTypes(), worlds: [], hexes: [] } : map,
    players: {},
    teams: {},
    teamsCompete: false,
    alliances: {},
    armies: {},
    disbandedArmyNames: {},
    effects: {},
    challengeOrder: [],
    battles: {},
    orders: {},
    objectives: {},
    notes: isLeague ? {} : template.notes,
    pictures: createEmptyPictures(),
    prompts: {},
    promptAttemptCounts: {},
    submissions: createSubmissionsState(),
    trackers: {},
    trackerAccounts: {},
    scoring: null,
    openingRecords: {},
    ruleData: createEmptyRuleData(),
    purchases: {},
    battleModifiers: {},
    classic: createClassicState(),
    crusade: createCrusadeState(),
  } satisfies Campaign)
  if (!parseResult.success) throwValidationError(parseResult.error.issues[0]?.message ?? 'That campaign is not valid.')
  const order = createRandomGenerator(seed, 'set-up order').shuffle(players.map((_, index) => `p${index + 1}`))
  const commands: Command[] = [
    ...players.map((details): Command => ({ type: 'addPlayer', details, hexes: [] })),
    { type: 'arrangePlayers', order },
    ...teams.map(({ playerIndexes, ...details }): Command => ({
      type: 'addTeam',
      details,
      players: playerIndexes.map((index) => `p${index + 1}`),
    })),
    ...template.commands,
  ]
  return applyCommands(parseResult.data, commands, 0).campaign
}

/** Colours and emblems repeat at different rates, so no two of 64 players share both. */
export function getDefaultAppearance(index: number): Pick<PlayerDetails, 'colour' | 'emblem'> {
  return {
    colour: PLAYER_COLOURS[index % PLAYER_COLOURS.length] ?? PLAYER_COLOURS[0],
    emblem: EMBLEMS[index % EMBLEMS.length] ?? EMBLEMS[0],
  }
}
