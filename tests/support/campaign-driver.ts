import { buildSetupCommands } from '@shared/game/command-batches'
import { createDecree, type Command, type PlainCommand } from '@shared/game/commands'
import { createInitialCampaign, getDefaultAppearance, type CampaignOptions } from '@shared/game/create-campaign'
import { createHistory, type History } from '@shared/history/history'
import type { Answer } from '@shared/engine/prompt'
import { getOpenPrompts } from '@shared/game/ruleset'
import { getCommandError } from '@shared/game/reducer'
import type { Preset } from '@shared/model/campaign'
import { createPublicView } from '@shared/views/public/public-view'
import { getHex } from '@shared/model/hexes'
import type { Hex } from '@shared/model/map'
import type { Outcome } from '@shared/model/turn'
import { createHex } from '@shared/model/create-hexes'
import { appendCommands } from '@shared/history/append-commands'
import { assertStoredDataMatchesSchemas } from './stored-data'
import { createBuiltInHexTypes, type HexTypeId } from '@shared/model/hex-types'

export const createPlayedOutcome = (winner: number | null): Outcome => ({
  ending: 'played',
  winner,
  retreater: null,
  scores: [],
})

/** Applies commands to a campaign under test, one at a time. */
export class CampaignDriver {
  constructor(public history: History) {}

  get campaign() {
    return this.history.campaign
  }

  get view() {
    return createPublicView(this.campaign, this.history.entries)
  }

  /** The question of the only pending prompt. */
  get question(): any {
    return getOpenPrompts(this.campaign)[0]?.question
  }

  /** The latest battle. */
  get battle() {
    return Object.values(this.campaign.battles).sort((a, b) => b.order - a.order)[0]!
  }

  get brief() {
    return this.view.battles.find(({ id }) => id === this.battle.id)!
  }

  getHex(id: string) {
    return getHex(this.campaign, id)
  }

  dispatch(...commands: Command[]) {
    for (const command of commands) {
      this.history = appendCommands(this.history, [command], 0)
      assertStoredDataMatchesSchemas(this.history.entries.at(-1)!, this.campaign)
    }
    return this
  }

  dispatchDecree(...commands: PlainCommand[]) {
    return this.dispatch(...commands.map((command) => createDecree('For the test.', command)))
  }

  getCommandError(command: Command) {
    return getCommandError(this.campaign, command)
  }

  answerPrompt(answer: Answer) {
    return this.dispatch({ type: 'answer', prompt: getOpenPrompts(this.campaign)[0]!.prompt.id, answer })
  }

  /** Answers the pending dice prompts in order, with one of `faces` each. */
  answerRolls(...faces: number[]) {
    for (const face of faces) this.answerPrompt({ type: 'dice', faces: [face] })
    return this
  }

  chooseOption(id: string) {
    return this.answerPrompt({ type: 'one', id })
  }

  chooseHex(hex: string | null) {
    return this.answerPrompt({ type: 'hex', hex })
  }

  waiveAllPrompts() {
    for (let [openPrompt] = getOpenPrompts(this.campaign); openPrompt; [openPrompt] = getOpenPrompts(this.campaign)) {
      this.dispatchDecree({ type: 'waivePrompt', prompt: openPrompt.prompt.id })
    }
    return this
  }

  /** Advances to the start of the next turn without further games. */
  endTurn() {
    const { phase } = this.waiveAllPrompts().campaign
    if (phase === 'orders') this.dispatch({ type: 'processOrders' })
    if (phase === 'orders' || phase === 'challenges') this.dispatchDecree({ type: 'closeChallenges' })
    return this.dispatch({ type: 'closeBattles' }, { type: 'nextTurn' })
  }
}

export function createBlankCampaign(players: number, options: Partial<CampaignOptions> = {}) {
  const details = Array.from({ length: players }, (_, index) => ({
    name: ['Ash', 'Blue', 'Cog', 'Dusk'][index] ?? `Player ${index + 1}`,
    person: '',
    codex: `Codex ${index + 1}`,
    ...getDefaultAppearance(index),
  }))
  const driver = new CampaignDriver(
    createHistory(
      createInitialCampaign({
        name: 'Test',
        preset: 'classic',
        seed: 'test',
        start: '2027-03-08',
        players: details,
        ...options,
      }),
    ),
  )
  return driver.dispatch({ type: 'arrangePlayers', order: details.map((_, index) => `p${index + 1}`) })
}

/** Malacus after an automatic set-up. */
export function createMalacusCampaign(players: number, preset: Preset = 'classic') {
  const driver = createBlankCampaign(players, { preset })
  return driver.dispatch(...buildSetupCommands(driver.campaign, 'everything'))
}

const HEX_TYPE_BY_CODE: Record<string, HexTypeId> = {
  c: 'city',
  f: 'factory',
  r: 'refinery',
  p: 'spaceport',
  s: 'station',
  k: 'schola',
  z: 'refinery66',
}

/**
 * A small campaign in its orders phase. Each of `worlds` is a row of adjacent hexes, `a_1`, `a_2`… A hex is its owner
 * (1 to 9, or - for neutral), then any of: a type (c city, f factory, r refinery, p port, s station, k Schola, z
 * Refinery 66), * capital, ! devastated, # locked. `armies` lists each player's army hexes.
 */
export function createTestCampaign(worlds: Record<string, string>, armies: string[][], preset: Preset = 'classic') {
  const driver = createBlankCampaign(armies.length, { preset })
  const capitals: Record<string, string> = {}
  const hexes = Object.entries(worlds).flatMap(([world, row]) =>
    row.split(' ').map(([owner, ...flags], index): Hex => {
      const id = `${world}_${index + 1}`
      if (flags.includes('*')) capitals[`p${owner}`] = id
      return {
        ...createHex(id, world, { q: index, r: 0 }, HEX_TYPE_BY_CODE[flags[0] ?? '']),
        owner: owner === '-' ? null : `p${owner}`,
        devastated: flags.includes('!'),
        locked: flags.includes('#'),
      }
    }),
  )
  const campaign = structuredClone(driver.campaign)
  campaign.map = {
    name: 'Tiny',
    hexes,
    hexTypes: createBuiltInHexTypes(),
    worlds: Object.keys(worlds).map((id, y) => ({ id, name: id, kind: 'planet', colour: '#888888', x: 0, y: y * 30 })),
  }
  Object.assign(campaign, { phase: 'orders', scenarios: [] })
  for (const player of Object.values(campaign.players)) player.capital = capitals[player.id] ?? null
  driver.history = createHistory(campaign)
  armies.forEach((hexIds, index) =>
    hexIds.forEach((to, number) => {
      const army = `p${index + 1}-${number + 1}`
      driver.dispatchDecree({ type: 'grantArmy', player: `p${index + 1}` }).waiveAllPrompts()
      driver.dispatchDecree({ type: 'setTrait', army, trait: { table: 'personal', face: 3 } })
      if (driver.campaign.armies[army]!.hex !== to) driver.dispatchDecree({ type: 'moveArmy', army, to })
    }),
  )
  return new CampaignDriver(createHistory(driver.campaign))
}
