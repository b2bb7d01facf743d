import { buildSetupCommands } from '@shared/game/command-batches'
import {
  createMalacusTemplate,
  createInitialCampaign,
  getDefaultAppearance,
  type CampaignTemplate,
} from '@shared/game/create-campaign'
import { restoreHistory, createHistory, type History } from '@shared/history/history'
import { generateCampaignTemplate } from '@shared/game/generate-template'
import { simulateCampaign } from '../support/random/random-player'
import { appendCommands } from '@shared/history/append-commands'
import { OPTIONS } from './options'

export const MAX_HEX_COUNT = OPTIONS.quick ? 1500 : 10_000

/** Simulates a campaign up to the orders phase of its last turn. */
function simulateToLastTurn(players: number, template: CampaignTemplate, turns: number) {
  return simulateCampaign({
    ...{ seed: 'bench', preset: 'crusadeMap', players, units: 30, includesPlayerChanges: false },
    template: { ...template, settings: { ...template.settings, turns, mapSupply: 10_000 } },
    shouldStop: ({ turn }) => turn === turns,
  })
}

export const createClubCampaign = () => simulateToLastTurn(8, createMalacusTemplate(), 12)
export const createLargeCampaign = () =>
  simulateToLastTurn(32, generateCampaignTemplate({ players: 32, hexes: 1500, seed: 'bench' }), 30)

/** `MAX_HEX_COUNT` hexes, drafted and ready for orders. */
export function createMaxSizeCampaign() {
  const count = 32
  const players = Array.from({ length: count }, (_, index) => ({
    name: `Player ${index + 1}`,
    person: '',
    codex: '',
    ...getDefaultAppearance(index),
  }))
  const template = generateCampaignTemplate({ players: count, hexes: MAX_HEX_COUNT, seed: 'bench' })
  const initialState = createInitialCampaign({
    name: 'Limit',
    preset: 'crusadeMap',
    seed: 'bench',
    start: '2027-03-08',
    players,
    template,
  })
  return appendCommands(createHistory(initialState), buildSetupCommands(initialState, 'everything'), 0)
}

function truncateHistory({ first, entries }: History, entryCount: number) {
  return restoreHistory(
    first,
    entries.slice(0, entryCount).map((entry) => ({ kind: 'entry', entry })),
  )
}

export function truncateAfterSetup(history: History) {
  return truncateHistory(history, history.entries.findIndex((entry) => entry.phase !== 'setup') + 1)
}

/** Ends `history` as its last Battles phase starts, with every battle of that turn planned. */
export function truncateAtLastBattles(history: History) {
  const entryIndex = history.entries.findLastIndex(({ patches }) =>
    patches.some(({ path, value }) => path.join() === 'phase' && value === 'battles'),
  )
  return truncateHistory(history, entryIndex + 1)
}
