import { buildSetupCommands, buildPairingCommands } from '../game/command-batches'
import { createAppRoll } from '../engine/prompt-answers'
import { createDecree, type Command } from '../game/commands'
import { createInitialCampaign } from '../game/create-campaign'
import { createRandomGenerator, type RandomGenerator } from '../engine/dice'
import { createHistory, type History } from '../history/history'
import { getActivePlayers, getAllArmies, getFriendlyPlayerIds, getPlayerName } from '../model/players'
import type { Answer } from '../engine/prompt'
import type { OpenPrompt } from '../engine/prompt-queues'
import { getOpenPrompts } from '../game/ruleset'
import type { Campaign } from '../model/campaign'
import { getHex, getHexValue } from '../model/hexes'
import { isCapital } from '../rules/map/ownership'
import { getDestinations, getMovementRange } from '../rules/map/movement'
import { getBattle, getTurnBattles, getOpenBattles } from '../rules/battles/battles'
import { getSuggestedObjectives } from '../rules/turn/objectives'
import { planOrders } from '../rules/turn/orders'
import { findBestWager } from '../game/pairing-proposals'
import { getDueScenarios } from '../rules/battles/scenarios'
import type { Army, Battle, Outcome } from '../model/turn'
import { getSampleArmyName, BATTLE_STORIES, SAMPLE_PLAYERS, TURN_STORIES } from './players-and-stories'
import { crusadeSampleScript } from './crusade'
import type { SampleScript } from './sample-forces'
import { appendCommands } from '../history/append-commands'

const START_DATE = '2027-01-11'
const MINUTE_MS = 60_000

/** Six players in the orders phase of turn 5, produced by applying real commands. */
export function createSampleHistory(forces: SampleScript = crusadeSampleScript, seed = 'malacus'): History {
  const first = createInitialCampaign({
    name: 'War for Malacus',
    preset: forces.preset,
    seed,
    start: START_DATE,
    players: SAMPLE_PLAYERS,
  })
  const random = createRandomGenerator(seed, 'sample story')
  let history = createHistory(first)
  let timestamp = 0

  function applyBatch(commands: Command[], label?: string): void {
    if (commands.length === 0) return
    const monday = Date.parse(`${history.campaign.turnRecords.at(-1)?.start}T18:00Z`)
    timestamp = Math.max(timestamp + MINUTE_MS, monday)
    history = appendCommands(history, commands, timestamp, label)
  }

  function answerOpenPrompts(): void {
    for (let [open] = getOpenPrompts(history.campaign); open; [open] = getOpenPrompts(history.campaign)) {
      const answer =
        forces.chooseAnswer?.(history.campaign, open, random) ?? createRandomAnswer(history.campaign, open, random)
      applyBatch([{ type: 'answer', prompt: open.prompt.id, answer }])
    }
  }

  function applyBatchesAndAnswer(batches: Command[][]): void {
    for (const commands of batches) {
      applyBatch(commands)
      answerOpenPrompts()
    }
  }

  function playOpenBattles(): void {
    for (const { id } of getOpenBattles(history.campaign)) {
      for (
        let battle = getBattle(history.campaign, id);
        battle.status === 'planned';
        battle = getBattle(history.campaign, id)
      ) {
        applyBatchesAndAnswer([
          forces.createBattleCommands(history.campaign, battle, createRandomOutcome(battle, random), random),
        ])
      }
    }
  }

  applyBatch(buildSetupCommands(first, 'everything'), 'the set-up')
  applyBatch(createArmyNameCommands(history.campaign), 'naming the armies')
  applyBatch(createObjectiveCommands(history.campaign, random), 'the special objectives')
  applyBatchesAndAnswer(forces.createRosterBatches(history.campaign))

  for (const [index, story] of TURN_STORIES.entries()) {
    const turn = index + 1
    if (turn === 2) applyBatch(ALLIANCE_COMMANDS)
    for (const army of getAllArmies(history.campaign)) applyBatch([createOrderCommand(history.campaign, army, random)])
    applyBatch([{ type: 'processOrders' }])
    applyBatch(buildPairingCommands(history.campaign), 'the proposed pairings')
    applyBatch([{ type: 'closeChallenges' }])
    playOpenBattles()
    for (const { id } of getDueScenarios(history.campaign))
      applyBatch([{ type: 'openScenario', scenario: id, sides: [['p2', 'p4'], ['p1'], ['p5']] }])
    playOpenBattles()
    applyBatchesAndAnswer(forces.createRequisitionBatches(history.campaign, random))
    const [firstBattle] = getTurnBattles(history.campaign)
    if (firstBattle)
      applyBatch([
        { type: 'setBattleStory', battle: firstBattle.id, story: BATTLE_STORIES[index % BATTLE_STORIES.length] ?? '' },
      ])
    if (turn === 4)
      applyBatchesAndAnswer([
        [
          createDecree('Best painted army of the month.', {
            type: 'addEffect',
            army: 'p4-1',
            kind: 'extraElite',
            against: null,
          }),
        ],
      ])
    applyBatch([{ type: 'closeBattles' }])
    applyBatch([{ type: 'setTurnStory', turn, story }])
    applyBatch([{ type: 'nextTurn' }])
  }

  // Leaves some armies without orders, as in a turn in progress.
  for (const army of getAllArmies(history.campaign).filter(({ player }) => player === 'p1' || player === 'p2')) {
    applyBatch([createRaidCommand(history.campaign, army) ?? createOrderCommand(history.campaign, army, random)])
  }
  return history
}

const ALLIANCE_COMMANDS: Command[] = [
  { type: 'formAlliance', name: 'Malacus Accord', players: ['p2', 'p4'] },
  { type: 'shareFuel', player: 'p2', shares: true },
  { type: 'shareFuel', player: 'p4', shares: true },
]

function createArmyNameCommands(campaign: Campaign): Command[] {
  return getAllArmies(campaign).map((army) => ({
    type: 'renameArmy',
    army: army.id,
    name: getSampleArmyName(getPlayerName(campaign, army.player), army.number) ?? army.name,
  }))
}

function createObjectiveCommands(campaign: Campaign, random: RandomGenerator): Command[] {
  const shuffledObjectives = random.shuffle(getSuggestedObjectives(campaign))
  return getActivePlayers(campaign).flatMap(({ id: player }, index) => {
    const terms = shuffledObjectives[index]
    return terms ? [{ type: 'setObjective', player, terms } as const] : []
  })
}

/** Each player's first army moves into enemy territory, and the second stays in its own. */
function createOrderCommand(campaign: Campaign, army: Army, random: RandomGenerator): Command {
  const { march, fuelled } = getMovementRange(campaign, army)
  const friends = getFriendlyPlayerIds(campaign, army.player)
  const hasFuel = (to: string): boolean =>
    planOrders(campaign, { ...campaign.orders, [army.id]: { to, sealed: false, decreed: false } }).every(
      ({ problem }) => problem === null,
    )
  const getTargetScore = (id: string): number => {
    const hex = getHex(campaign, id)
    const hostile = !friends.has(hex.owner) && !isCapital(campaign, hex)
    return (
      (hostile === (army.number === 1) ? 10 : 0) + (hostile ? getHexValue(campaign, hex) : 0) + random.nextInteger(0, 6)
    )
  }
  const ranked = (army.number === 1 && fuelled.length > 0 ? fuelled : march)
    .map((id) => ({ id, score: getTargetScore(id) }))
    .sort((a, b) => b.score - a.score)
  return { type: 'order', army: army.id, to: ranked.find(({ id }) => hasFuel(id))?.id ?? army.hex }
}

/** A move by fuel or from a spaceport to the most valuable enemy hex beyond marching range. */
function createRaidCommand(campaign: Campaign, army: Army): Command | null {
  const reach = getMovementRange(campaign, army)
  const friends = getFriendlyPlayerIds(campaign, army.player)
  const distantHexIds = getDestinations(campaign, army, reach).filter(
    (id) => !reach.march.includes(id) && !friends.has(getHex(campaign, id).owner),
  )
  const to = findBestWager(campaign, distantHexIds)
  return to === null ? null : { type: 'order', army: army.id, to }
}

function createRandomOutcome(battle: Battle, random: RandomGenerator): Outcome {
  const winner = random.nextInteger(0, battle.sides.length - 1)
  const scores = battle.sides.map(
    (_, side) => 5 * (side === winner ? random.nextInteger(12, 19) : random.nextInteger(4, 11)),
  )
  return { ending: 'played', winner, retreater: null, scores }
}

function createRandomAnswer(campaign: Campaign, { prompt, question }: OpenPrompt, random: RandomGenerator): Answer {
  switch (question.type) {
    case 'dice':
      return createAppRoll(campaign, prompt, question)
    case 'hex':
      return {
        type: 'hex',
        hex: question.suggested ?? findBestWager(campaign, random.shuffle(question.hexes).slice(0, 3)),
      }
    case 'one': {
      const open = question.options.filter(({ disabled }) => !disabled)
      // Avoids the last option, which is often "nobody".
      return {
        type: 'one',
        id: open[random.nextInteger(0, open.length > 2 ? open.length - 2 : open.length - 1)]?.id ?? '',
      }
    }
    case 'some':
      return {
        type: 'some',
        ids: question.options
          .filter(({ disabled }) => !disabled)
          .slice(0, question.max)
          .map(({ id }) => id),
      }
    case 'form':
      return {
        type: 'form',
        values: Object.fromEntries(
          question.fields.map((field) => [
            field.key,
            field.initial === '' && field.type === 'text' ? 'Heirloom blade' : field.initial,
          ]),
        ),
      }
  }
}
