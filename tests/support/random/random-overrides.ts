import assert from 'node:assert'
import { buildSetupCommands, buildPairingCommands } from '@shared/game/command-batches'
import { createDecree, type Command } from '@shared/game/commands'
import { createMalacusTemplate } from '@shared/game/create-campaign'
import { createRandomGenerator, type RandomGenerator } from '@shared/engine/dice'
import type { History } from '@shared/history/history'
import { getActivePlayers, isAbsent } from '@shared/model/players'
import { getOpenPrompts } from '@shared/game/ruleset'
import { applyCommands } from '@shared/game/reducer'
import { ValidationError } from '@shared/util/errors'
import { PRESETS } from '@shared/game/presets'
import type { Campaign, Preset } from '@shared/model/campaign'
import { getTurnBattles, getOpenBattles } from '@shared/rules/battles/battles'
import { getDueScenarios } from '@shared/rules/battles/scenarios'
import { assertStateInvariants, assertValidPublicView } from '../invariants'
import { rollOneIn, pickRandom, createRandomAnswer } from './random-values'
import { createRandomPlayerCommands } from './random-player-commands'
import { createRandomDecree } from './random-decrees'
import { getCommandGenerator } from './random-player'
import { createBlankCampaign } from '../campaign-driver'
import { appendCommands } from '@shared/history/append-commands'

/** Undo reorders keys, so no rule may depend on their order. */
function reverseKeyOrder<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(reverseKeyOrder) as Value
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).map(([key, item]) => [key, reverseKeyOrder(item)])
  return Object.fromEntries(entries.reverse())
}

/** Batches that advance the campaign without a decree, in order of preference. If all are invalid, it is deadlocked. */
function getProgressCommandBatches(campaign: Campaign, random: RandomGenerator): Command[][] {
  const prompts = getOpenPrompts(campaign)
  const planned = getOpenBattles(campaign).filter(({ status, turn }) => status === 'planned' && turn === campaign.turn)
  const battle = campaign.phase === 'battles' ? pickRandom(random, planned) : undefined
  const openPrompt = pickRandom(random, prompts)
  const createAnswerBatches = (): Command[][] =>
    Array.from({ length: openPrompt.question.type === 'form' ? 50 : 1 }, () => [
      { type: 'answer', prompt: openPrompt.prompt.id, answer: createRandomAnswer(openPrompt.question, random) },
    ])
  // Results are often entered while another battle has pending prompts.
  if (openPrompt && !(battle && rollOneIn(random, 4))) {
    return campaign.phase === 'setup' && rollOneIn(random, 6)
      ? [buildSetupCommands(campaign, 'everything'), ...createAnswerBatches()]
      : createAnswerBatches()
  }
  if (battle) {
    const attempts = [1, 2, 3].map(() => getCommandGenerator(campaign).createBattleCommands(campaign, battle, random))
    return [...attempts, [{ type: 'voidBattle', battle: battle.id }]]
  }
  switch (campaign.phase) {
    case 'setup':
      return [[{ type: 'startCampaign' }]]
    case 'orders':
      return [[{ type: 'processOrders' }]]
    case 'challenges':
      return [buildPairingCommands(campaign), [{ type: 'closeChallenges' }]]
    case 'battles': {
      const sides = getActivePlayers(campaign).flatMap(({ id }) => (isAbsent(campaign, id) ? [] : [[id]]))
      const scenarios = getDueScenarios(campaign).flatMap(({ id: scenario }): Command[][] => [
        [{ type: 'openScenario', scenario, sides }],
        [{ type: 'skipScenario', scenario }],
      ])
      const pairings = getTurnBattles(campaign).length === 0 ? buildPairingCommands(campaign) : []
      return [pairings, ...scenarios, [{ type: 'closeBattles' }]]
    }
    default:
      return [
        [{ type: 'nextTurn' }],
        ...getOpenBattles(campaign).map(({ id }): Command[] => [{ type: 'voidBattle', battle: id }]),
      ]
  }
}

/** Simulates a short campaign, interleaved with random decrees, house rules and player changes. */
export function simulateWithOverrides(seed: string, preset: Preset, players: number, turns = 3): History {
  const random = createRandomGenerator(seed, 'wilful master')
  const generator = getCommandGenerator(PRESETS[preset].modes)
  const template = { ...createMalacusTemplate(), settings: { turns } }
  template.scenarios.forEach((scenario, index) => (scenario.afterTurn = index + 1))
  let { history } = createBlankCampaign(players, { preset, seed, template })

  function tryDispatch(commands: Command[]): string | null {
    const before = history.campaign
    try {
      history = appendCommands(history, commands, 0)
    } catch (error) {
      if (error instanceof ValidationError) return error.message
      throw new Error(`${JSON.stringify(commands)} threw`, { cause: error })
    }
    try {
      assertStateInvariants(before, history)
      assertValidPublicView(history)
      const { campaign, entry } = applyCommands(reverseKeyOrder(before), commands, 0)
      assert.deepStrictEqual([campaign, entry.events], [history.campaign, history.entries.at(-1)!.events])
    } catch (error) {
      throw new Error(`Invariant violated after ${JSON.stringify(commands)}`, { cause: error })
    }
    return null
  }

  for (let steps = 0, lastRecruitmentTurn = 0; history.campaign.phase !== 'ended'; steps++) {
    assert(steps < 5000, 'the campaign never ends')
    const { campaign } = history
    if (campaign.phase !== 'setup' && lastRecruitmentTurn < campaign.turn) {
      lastRecruitmentTurn = campaign.turn
      tryDispatch(generator.createUnitCommands(campaign, random, 3))
    } else if (campaign.turn <= turns && rollOneIn(random, 2)) {
      const command = rollOneIn(random, 2)
        ? pickRandom(random, [
            ...createRandomPlayerCommands(campaign, random),
            ...generator.createOptionalCommands(campaign, random),
          ])
        : undefined
      if (!command) tryDispatch([createRandomDecree(campaign, random)])
      else
        tryDispatch([command.type !== 'decree' && rollOneIn(random, 3) ? createDecree('Why not.', command) : command])
    } else {
      const errors: (string | null)[] = []
      const hasProgressed = getProgressCommandBatches(campaign, random).some(
        (batch) => errors[errors.push(tryDispatch(batch)) - 1] === null,
      )
      assert(hasProgressed, `a dead end in ${campaign.phase}: ${[...new Set(errors)].join(' ')}`)
    }
  }
  assert.deepStrictEqual(getOpenBattles(history.campaign), [], 'the campaign ended with a battle to play')
  return history
}
