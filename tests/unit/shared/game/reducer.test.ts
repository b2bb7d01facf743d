import { createAppRoll } from '@shared/engine/prompt-answers'
import { buildRemainingRollCommands } from '@shared/game/command-batches'
import { createDecree } from '@shared/game/commands'
import { createRandomGenerator } from '@shared/engine/dice'
import { getCampaignAtEntry, restoreHistory, applyHistoryChange, type HistoryChange } from '@shared/history/history'
import { findOpenPrompt, getOpenPrompts } from '@shared/game/ruleset'
import { applyCommands } from '@shared/game/reducer'
import { createPublicView, createTurnView } from '@shared/views/public/public-view'
import { createSampleHistory } from '@shared/sample'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { startAttack, createBorderCampaign, recordClassicResult, recordVictory } from '../../../support/rules/battle'
import { simulateCampaign } from '../../../support/random/random-player'
import { createTestCampaign, CampaignDriver, createPlayedOutcome } from '../../../support/campaign-driver'

describe('commands', () => {
  test('in a batch apply whole or not at all', () => {
    const { campaign } = createBorderCampaign()
    const before = structuredClone(campaign)
    const batch = [
      createDecree('Because.', { type: 'setOwner', hexes: ['a_4'], owner: 'p1' }),
      { type: 'order', army: 'nobody', to: 'a_1' } as const,
    ]
    expect(() => applyCommands(campaign, batch, 0)).toThrow('That army is not in the campaign.')
    expect(campaign).toEqual(before)
  })

  test.each([
    [{ type: 'renameCampaign', name: 'x'.repeat(201) }, /at most 200 characters/],
    [{ type: 'renameCampaign', name: '  ' }, /cannot be empty/],
    [{ type: 'setNote', about: 'campaign', text: 'x'.repeat(20_001) }, /at most 20,000/],
    [{ type: 'setNote', about: 'constructor', text: 'x' }, /not a valid id/],
    [{ type: 'toString' }, /does not know that command/],
    [{ type: 'setOwner', hexes: ['a_4'], owner: 'p1' }, /takes a decree/],
  ])('that are malformed are refused in words (%#)', (command, reason) => {
    expect(createBorderCampaign().getCommandError(command as any)).toMatch(reason)
  })

  test('by decree show in the report with their reason, and a lost capital is chosen again', () => {
    const driver = createBorderCampaign().dispatch(
      createDecree('Typed wrongly.', { type: 'setOwner', hexes: ['a_8'], owner: 'p1' }),
    )
    expect(driver.view.events).toMatchObject([
      { topic: 'decree', text: 'Ash takes A 8 from Blue. By decree: Typed wrongly.' },
    ])
    expect(driver.question.title).toBe('Blue picks a capital')
  })
})

describe('prompts', () => {
  test('of two battles are settled side by side', () => {
    const driver = startAttack(createTestCampaign({ a: '1 2 3 4' }, [['a_1'], ['a_2'], ['a_3'], ['a_4']]), null)
    recordClassicResult(driver, 0).dispatchDecree({ type: 'pairBattle', sides: [['p3'], ['p4']], wager: null })
    driver.dispatch({ type: 'classicResult', battle: driver.battle.id, outcome: createPlayedOutcome(1), fallen: [] })
    expect(getOpenPrompts(driver.campaign).map(({ question }) => question.title)).toEqual([
      'Spoils of war for Ash',
      'Spoils of war for Dusk',
    ])
  })

  test('get the same dice from the app when a result is retyped, and a re-roll is logged', () => {
    const rolls = [0, 1].map((winner) => {
      const { campaign, battle } = recordClassicResult(startAttack(createBorderCampaign(), null), winner)
      return buildRemainingRollCommands(campaign, battle.id)[0]
    })
    expect(rolls[0]).toEqual(rolls[1])
    const driver = recordVictory()
    const { prompt, question } = findOpenPrompt(driver.campaign, driver.battle.id)!
    driver.answerPrompt(createAppRoll(driver.campaign, prompt, question as any, [[3]]))
    expect(driver.view.events.map(({ text }) => text)).toContain('Spoils of war for Ash: rolled again after 3.')
  })

  test('get fair dice', () => {
    const counts = [0, 0, 0, 0, 0, 0]
    for (let attempt = 0; attempt < 6000; attempt++)
      counts[createRandomGenerator('seed', `1/battle/roll/${attempt}`).nextInteger(1, 6) - 1]!++
    // Chi-squared with five degrees of freedom, at p = 0.001.
    expect(counts.reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(20.5)
  })
})

describe('history', () => {
  const played = simulateCampaign({
    seed: 'history',
    preset: 'classic',
    players: 3,
    shouldStop: ({ turn }) => turn === 3,
  })

  test('read back from its lines is the same after any undoing and redoing', async () => {
    const property = fc.property(fc.array(fc.boolean(), { maxLength: 40 }), (steps) => {
      const changes: HistoryChange[] = played.entries.map((entry) => ({ kind: 'entry', entry }))
      let history = played
      for (const isUndo of steps) {
        if (!isUndo && history.redoSteps.length === 0) continue
        changes.push({ kind: isUndo ? 'undo' : 'redo' })
        history = applyHistoryChange(history, changes.at(-1)!)
      }
      expect(restoreHistory(played.first, changes).campaign).toEqual(history.campaign)
      expect(getCampaignAtEntry(played, history.entries.length)).toEqual(history.campaign)
    })
    await fc.assert(property, { seed: 40_000, numRuns: 20 })
  })

  test('tells an earlier turn with today’s names and stories', () => {
    const driver = new CampaignDriver(played).dispatch(
      { type: 'editPlayer', player: 'p1', details: { name: 'Renamed' } },
      { type: 'setTurnStory', turn: 1, story: 'Later.' },
    )
    const view = createTurnView(driver.history, 1)
    expect(view).toMatchObject({ turn: 1, phase: 'report', story: 'Later.' })
    expect(JSON.stringify(view)).not.toContain('Player 1')
  })
})

describe('the public view', () => {
  const terms = { title: 'SECRET-title', text: 'SECRET-text', scenario: null, hexes: 0 }
  const createCampaignWithSecrets = () =>
    createBorderCampaign().dispatch(
      { type: 'setObjective', player: 'p1', terms },
      { type: 'setNote', about: 'a_1', text: 'SECRET-note' },
      { type: 'editClassicUnit', unit: 'p1-1-w1', details: { notes: 'SECRET-unit' } },
    )

  test('holds no objective, note or seed, except a player’s own objective', () => {
    const { campaign, entries } = createCampaignWithSecrets().history
    const campaignWithSecretSeed = { ...campaign, seed: 'SECRET-seed' }
    expect(
      JSON.stringify([
        createPublicView(campaignWithSecretSeed, entries),
        createPublicView(campaignWithSecretSeed, entries, 'p2'),
      ]),
    ).not.toContain('SECRET')
    expect(
      new Set(JSON.stringify(createPublicView(campaignWithSecretSeed, entries, 'p1')).match(/SECRET-\w+/g)),
    ).toEqual(new Set(['SECRET-title', 'SECRET-text']))
  })

  test('is the same whatever the orders are', () => {
    expect(createCampaignWithSecrets().dispatch({ type: 'order', army: 'p1-1', to: 'a_3' }).view).toEqual(
      createCampaignWithSecrets().view,
    )
  })

  test('holds back the reason for a decreed order until the orders are processed', () => {
    const driver = createBorderCampaign().dispatch(
      createDecree('A forced march to A 7.', { type: 'order', army: 'p1-1', to: 'a_7' }),
    )
    expect(driver.view).toEqual(createBorderCampaign().view)
    expect(driver.dispatch({ type: 'processOrders' }).view.events[0]!.text).toMatch(/By decree: A forced march/)
  })

  test('shows an objective once it is revealed', () => {
    expect(
      createCampaignWithSecrets().dispatch({ type: 'revealObjective', player: 'p1', revealed: true }).view.objectives
        .p1,
    ).toMatchObject(terms)
  })
})

test.each([2, 5, 9])('a random player finishes a classic campaign of %i with every invariant kept', (players) => {
  const { campaign, entries } = simulateCampaign({
    seed: `ci ${players}`,
    preset: 'classic',
    players,
    checksInvariants: true,
  })
  expect(campaign).toMatchObject({ phase: 'ended', turn: 12 })
  expect(entries.flatMap(({ commands }) => commands).filter(({ type }) => type === 'decree')).toEqual([])
})

test('the sample has six players in the orders phase of turn 5', () => {
  const { campaign } = createSampleHistory()
  expect(campaign).toMatchObject({ turn: 5, phase: 'orders', prompts: {} })
  expect(Object.keys(campaign.players)).toHaveLength(6)
})
