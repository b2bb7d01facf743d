import { buildSetupCommands } from '@shared/game/command-batches'
import { createMalacusTemplate, createInitialCampaign, getDefaultAppearance } from '@shared/game/create-campaign'
import { createHistory, type History } from '@shared/history/history'
import { getOpenPrompts } from '@shared/game/ruleset'
import { applyCommands } from '@shared/game/reducer'
import { createClassicDetails } from '@shared/rules/classic/units'
import { appendCommands } from '@shared/history/append-commands'

export const SECRET_MARKERS = ['SECRET-SEED', 'SECRET-OBJECTIVE', 'SECRET-NOTE', 'SECRET-UNIT-NOTE']

export function appendEachCommand(history: History, ...commands: any[]) {
  return commands.reduce<History>((before, command) => appendCommands(before, [command].flat(), 0), history)
}

export function createStartedCampaign(
  names: string[],
  preset: any = 'classic',
  template = createMalacusTemplate(),
  name = 'Border War',
) {
  const players = names.map((name, index) => ({ name, person: '', codex: '', ...getDefaultAppearance(index) }))
  const initialState = createInitialCampaign({
    name,
    preset,
    seed: 'SECRET-SEED',
    start: '2027-01-04',
    players,
    template,
  })
  return applyCommands(initialState, buildSetupCommands(initialState, 'everything'), 0).campaign
}

export function createAddClassicUnitCommand(force: string, id: string, name: string, notes = '') {
  const details = { ...createClassicDetails(name), points: 90, models: 5, notes }
  return { type: 'addClassicUnit', force, unit: id, details }
}

/**
 * Orders, turn 1. West holds Malacus Prime's columns A to E, and East all else that is open. Spear, at MP E4, has
 * fuel. Stray, deep in the east at MP I5, is cut off.
 */
export function createBorderHistory() {
  const campaign = structuredClone(createStartedCampaign(['West', 'East']))
  campaign.map.hexes = campaign.map.hexes.map((hex) => ({
    ...hex,
    owner: hex.locked ? null : /^mp_[a-e]/.test(hex.id) ? 'p1' : 'p2',
  }))
  campaign.players.p1!.capital = 'mp_a1'
  campaign.players.p2!.capital = 'mp_i1'
  const armyPlacements = {
    'p1-1': ['Spear', 'mp_e4'],
    'p1-2': ['Stray', 'mp_i5'],
    'p2-1': ['Shield', 'mp_g4'],
    'p2-2': ['Reserve', 'or_c1'],
  }
  for (const [id, [name, hex]] of Object.entries(armyPlacements)) Object.assign(campaign.armies[id]!, { name, hex })
  return createHistory(campaign)
}

export function addSecretMarkers(history: History) {
  const terms = { title: 'SECRET-OBJECTIVE', text: 'SECRET-OBJECTIVE', scenario: null, hexes: 0 }
  return appendEachCommand(
    history,
    { type: 'setObjective', player: 'p1', terms },
    ['campaign', 'p1', 'mp_e4'].map((about) => ({ type: 'setNote', about, text: 'SECRET-NOTE' })),
    createAddClassicUnitCommand(history.campaign.armies['p1-1']!.force, 'u1', 'Pikemen', 'SECRET-UNIT-NOTE'),
  )
}

/** Spear has attacked the refinery at MP H2, and the battle is yet to be played. */
export function createRefineryBattle(history = createBorderHistory()) {
  const { challengeOrder } = appendEachCommand(history, { type: 'processOrders' }).campaign
  return appendEachCommand(
    history,
    { type: 'order', army: 'p1-1', to: 'mp_h2' },
    { type: 'processOrders' },
    { type: 'challenge', challenger: challengeOrder[0], target: challengeOrder[1], wager: 'mp_h2' },
    { type: 'closeChallenges' },
  )
}

/** West has won there, and must choose whether to conquer. */
export function createRefineryVictory() {
  const planned = createRefineryBattle()
  const [battle] = Object.values(planned.campaign.battles)
  const winner = battle!.sides.findIndex((side) => side.players.includes('p1'))
  const outcome = { ending: 'played', winner, retreater: null, scores: [] }
  return appendEachCommand(planned, { type: 'classicResult', battle: battle!.id, outcome, fallen: [] })
}

/** West has chosen sabotage, so the destruction roll is pending. */
export function createPendingSabotage() {
  return answerFirstPrompt(createRefineryVictory(), { type: 'one', id: 'sabotage' })
}

export function answerFirstPrompt(history: History, promptAnswer: object) {
  return appendEachCommand(history, {
    type: 'answer',
    prompt: getOpenPrompts(history.campaign)[0]!.prompt.id,
    answer: promptAnswer,
  })
}

/** A league with `battleCount` pairings, and at least two players. Player n is played by "Person n". */
export function createPairedLeague(battleCount: number) {
  const names = Array.from({ length: Math.max(2, 2 * battleCount) }, (_, index) => `Force ${index + 1}`)
  const campaign = structuredClone(createStartedCampaign(names, 'league'))
  for (const player of Object.values(campaign.players)) player.person = player.name.replace('Force', 'Person')
  const pairings = Array.from({ length: battleCount }, (_, index) => ({
    type: 'pairBattle',
    sides: [[`p${2 * index + 1}`], [`p${2 * index + 2}`]],
    wager: null,
  }))
  return appendEachCommand(createHistory(campaign), ...pairings)
}
