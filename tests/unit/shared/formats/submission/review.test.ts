import { describe, expect, test } from 'vitest'
import { buildAcceptance } from '@shared/formats/submission/acceptance'
import { previewArrangedGame } from '@shared/formats/submission/battle-report'
import { editSubmission, getEditableParts } from '@shared/formats/submission/edit'
import { previewSubmission } from '@shared/formats/submission/preview'
import { canAcceptAutomatically, getWithdrawnEntries, reviewInbox } from '@shared/formats/submission/review'
import { submissionSchema, type Submission } from '@shared/formats/submission/schema'
import { describeHalf } from '@shared/formats/submission/summary'
import { buildRemainingRollCommands } from '@shared/game/command-batches'
import { applyCommands } from '@shared/game/reducer'
import { findOpenPrompt } from '@shared/game/ruleset'
import { applyHistoryChange } from '@shared/history/history'
import type { Campaign } from '@shared/model/campaign'
import { CampaignSession } from '@shared/session/campaign-session'
import { CampaignDriver, createPlayedOutcome } from '../../../../support/campaign-driver'
import { createAddUnitCommand, createLeague } from '../../../../support/crusade/crusade-driver'
import {
  acceptTestSubmissions,
  createDiceAnswer,
  createTestReport,
  createTestSubmission,
} from '../../../../support/formats/submissions'
import { createEdit, runCorrection } from '../../../../support/history/corrections'
import { createBorderHistory, createRefineryBattle } from '../../../../support/views/projector-campaigns'

const reviewSubmissions = (campaign: Campaign, submissions: Submission[], { isPasted = false, isSealed = true } = {}) =>
  reviewInbox(
    campaign,
    submissions.map((submission) => ({ submission, isPasted })),
    isSealed,
  )

const getStatuses = (campaign: Campaign, ...submissions: Submission[]) =>
  reviewSubmissions(campaign, submissions).map(({ status }) => status)

const createArmedLeague = () =>
  createLeague(3).addUnit('p1', 'Spears', 'Infantry', { notes: 'Private' }).addUnit('p2', 'Bows')

const createDestroyedForce = (unit: string) => ({ force: { units: [{ unit, destroyed: true }] } })

describe('a player acts only for themselves', () => {
  const league = createArmedLeague().pairBattle()
  league.dispatch({
    type: 'setRequisition',
    id: 'pact',
    details: { name: 'Pact', cost: { tracker: null, amount: 1 }, effects: [] },
  })
  const battle = league.battle.id
  test.each([
    ['p1', { kind: 'purchase', actions: [{ type: 'increaseSupply', force: 'p2' }] }],
    ['p1', { kind: 'purchase', actions: [{ type: 'purchaseRequisition', requisition: 'pact', player: 'p2' }] }],
    ['p1', { kind: 'roster', actions: [{ type: 'removeCrusadeUnit', unit: 'bows' }] }],
    ['p1', { kind: 'roster', actions: [createAddUnitCommand('p2', 'Spies')] }],
    [
      'p1',
      {
        kind: 'muster',
        battle,
        units: null,
        actions: [{ type: 'fatedDuel', battle, player: 'p2', own: null, enemy: null }],
      },
    ],
    ['p1', { kind: 'muster', battle, units: null, actions: [{ type: 'chooseBlessings', battle, side: 1, names: [] }] }],
    ['p1', { kind: 'muster', battle, units: ['bows'] }],
    ['p1', { kind: 'lore', force: 'p2', unit: null, text: 'Cowards' }],
    ['p1', { kind: 'lore', force: 'p1', unit: 'bows', text: 'Cowards' }],
    ['p1', { kind: 'game', sides: [['p2'], ['p3']] }],
    ['p3', { kind: 'story', battle, text: 'I was there' }],
    ['p3', { kind: 'photo', battle, base64: '' }],
    ['p9', { kind: 'game', sides: [['p2'], ['p9']] }],
    ['p3', { kind: 'report', battle, game: 0, sides: [['p1'], ['p2']], outcome: createPlayedOutcome(0) }],
    [
      'p1',
      {
        kind: 'report',
        battle,
        game: 0,
        sides: [['p1'], ['p2']],
        outcome: createPlayedOutcome(0),
        ...createDestroyedForce('bows'),
      },
    ],
  ] as [string, any][])('%s cannot submit %j', (player, content) => {
    expect(getStatuses(league.campaign, createTestSubmission(league.campaign, player, content))).toEqual(['illegal'])
  })

  test.each(['setXp', 'decree', 'nextTurn', 'constructor'])('%s is not an action', (type) => {
    const content: any = { kind: 'purchase', actions: [{ type, unit: 'spears' }] }
    expect(() => createTestSubmission(league.campaign, 'p1', content)).toThrow('Only the campaign master')
  })

  test('orders for another army and answers to another prompt are illegal', () => {
    const { campaign } = createBorderHistory()
    const orders = createTestSubmission(campaign, 'p1', { kind: 'orders', orders: [{ army: 'p2-1', to: 'mp_g4' }] })
    expect(getStatuses(campaign, orders)).toEqual(['illegal'])

    const driver = createArmedLeague().recordResult(createPlayedOutcome(0), { bows: { destroyed: true } })
    const content = {
      kind: 'answer',
      prompt: Object.keys(driver.campaign.prompts).find((id) => id.includes('outOfAction'))!,
      answer: null,
    } as const
    const answers = ['p1', 'p2'].map((player) => createTestSubmission(driver.campaign, player, content))
    expect(getStatuses(driver.campaign, ...answers)).toEqual(['illegal', 'ready'])
  })

  test('a half cannot roll for the opponent or give the loser a victor bonus', () => {
    const driver = createArmedLeague().pairBattle()
    const loser = createTestReport(driver.campaign, 'p2', {
      ...createDestroyedForce('bows'),
      bonuses: [{ requisitionPoints: 3 }],
    })
    const { answers } = createTestReport(driver.campaign, 'p2', createDestroyedForce('bows'), [createDiceAnswer(1)])
    acceptTestSubmissions(driver, createTestReport(driver.campaign, 'p1', { answers }), loser)
    expect(driver.question.title).toBe('Out of Action test for Bows')
    expect(driver.eventText).not.toContain('victor bonus')
  })

  test('an edit leaves the master’s notes', () => {
    const driver = createArmedLeague()
    const edit = {
      type: 'editCrusadeUnit',
      unit: 'spears',
      details: { name: 'Pikes', points: 120, notes: '' },
    } as const
    const submission = createTestSubmission(driver.campaign, 'p1', { kind: 'roster', actions: [edit] })
    expect(reviewSubmissions(driver.campaign, [submission])[0]!.summary!.lines).toEqual([
      'Spears: name from Spears to Pikes; points from 100 to 120.',
    ])
    acceptTestSubmissions(driver, submission)
    expect(driver.getUnit('spears')).toMatchObject({ name: 'Pikes', notes: 'Private' })
  })
})

test('acceptance is idempotent by id, and undo returns the submission to the inbox', () => {
  const driver = createArmedLeague()
  const before = driver.campaign
  const purchase = createTestSubmission(before, 'p1', {
    kind: 'purchase',
    actions: [{ type: 'increaseSupply', force: 'p1' }],
  })
  const repeat = { ...purchase, id: 'again' }
  expect(getStatuses(before, purchase, repeat)).toEqual(['ready', 'repeated'])
  acceptTestSubmissions(driver, purchase)
  expect(getStatuses(driver.campaign, purchase)).toEqual([])
  expect(() => acceptTestSubmissions(driver, purchase)).toThrow('already been accepted')
  const { campaign } = applyHistoryChange(driver.history, { kind: 'undo' })
  expect(campaign).toEqual(before)
  expect(getStatuses(campaign, purchase)).toEqual(['ready'])
})

test('only a device’s purchase is accepted automatically, not a pasted one or a roster change', () => {
  const { campaign } = createArmedLeague()
  const submissions = [
    createTestSubmission(campaign, 'p1', { kind: 'purchase', actions: [{ type: 'increaseSupply', force: 'p1' }] }),
    createTestSubmission(campaign, 'p1', { kind: 'roster', actions: [createAddUnitCommand('p1', 'Axes')] }),
  ]
  expect(reviewSubmissions(campaign, submissions).map(canAcceptAutomatically)).toEqual([true, false])
  expect(reviewSubmissions(campaign, submissions, { isPasted: true }).map(canAcceptAutomatically)).toEqual([
    false,
    false,
  ])
})

test('the master can omit one action of a submission', () => {
  const driver = createArmedLeague()
  const actions = [createAddUnitCommand('p1', 'Axes'), createAddUnitCommand('p1', 'Titan', 'Vehicle', { points: 9000 })]
  const submission = createTestSubmission(driver.campaign, 'p1', { kind: 'roster', actions })
  const parts = getEditableParts(driver.campaign, submission)
  expect(parts.map(({ label }) => label)).toEqual(['Adding Axes.', 'Adding Titan.'])
  acceptTestSubmissions(driver, editSubmission(submission, { omittedKeys: [parts[1]!.key], text: '' }))
  expect([driver.hasUnit('axes'), driver.hasUnit('titan')]).toEqual([true, false])
})

test('lore appears on the cards, and an empty text removes it', () => {
  const driver = createArmedLeague()
  const submitLore = (unit: string | null, text: string) =>
    acceptTestSubmissions(
      driver,
      createTestSubmission(driver.campaign, 'p1', { kind: 'lore', force: 'p1', unit, text }),
    )
  submitLore(null, 'Exiles.')
  submitLore('spears', 'The first ashore.')
  expect(driver.view.forces[0]).toMatchObject({ lore: 'Exiles.', units: [{ lore: 'The first ashore.' }] })
  submitLore('spears', '')
  expect(driver.getUnit('spears')).not.toHaveProperty('lore')
})

describe('orders', () => {
  const createOrders = (campaign: Campaign, to: string) =>
    createTestSubmission(campaign, 'p1', { kind: 'orders', orders: [{ army: 'p1-1', to }] })

  test('sealed orders reveal no destination, legal or not', () => {
    const { campaign } = createBorderHistory()
    for (const [to, label] of [
      ['mp_e5', 'E5'],
      ['or_c1', 'C1'],
    ] as const) {
      const getDisplayedText = (isSealed: boolean) =>
        JSON.stringify({
          ...reviewSubmissions(campaign, [createOrders(campaign, to)], { isSealed })[0],
          submissions: null,
        })
      expect(getDisplayedText(true)).not.toContain(label)
      expect(getDisplayedText(false)).toContain(label)
    }
  })

  test('the newest orders win in any order of arrival, also after acceptance', () => {
    const driver = new CampaignDriver(createBorderHistory())
    const [older, newer] = [createOrders(driver.campaign, 'mp_e5'), createOrders(driver.campaign, 'mp_e3')]
    expect(getStatuses(driver.campaign, newer, older)).toEqual(['ready', 'replaced'])
    acceptTestSubmissions(driver, newer)
    expect(driver.campaign.orders['p1-1']).toEqual({ to: 'mp_e3', sealed: true, decreed: false })
    expect(getStatuses(driver.campaign, older)).toEqual(['replaced'])
    expect(getStatuses(driver.dispatch({ type: 'processOrders' }).campaign, older)).toEqual(['stale'])
  })

  test('only a device withdraws a device’s older orders, and never accepted ones', () => {
    const driver = new CampaignDriver(createBorderHistory())
    const [older, newer] = [createOrders(driver.campaign, 'mp_e5'), createOrders(driver.campaign, 'mp_e3')]
    const getWithdrawn = (pasted?: Submission) =>
      getWithdrawnEntries(
        driver.campaign,
        [newer, older].map((submission) => ({ submission, isPasted: submission === pasted })),
      ).map(({ submission }) => submission)
    expect([getWithdrawn(), getWithdrawn(newer), getWithdrawn(older)]).toEqual([[older], [], []])
    acceptTestSubmissions(driver, older)
    expect(getWithdrawn()).toEqual([])
  })

  test('orders written in the Report phase wait for the next turn', () => {
    const driver = new CampaignDriver(createBorderHistory()).dispatch({ type: 'processOrders' })
    driver.dispatchDecree({ type: 'closeChallenges' }).dispatch({ type: 'closeBattles' })
    const orders = createOrders(driver.campaign, 'mp_e5')
    expect(previewSubmission(driver.campaign, orders).error).toBeNull()
    expect(getStatuses(driver.campaign, orders)).toEqual(['early'])
    expect(getStatuses(driver.dispatch({ type: 'nextTurn' }).campaign, orders)).toEqual(['ready'])
  })
})

describe('battle reports', () => {
  test('a half waits for the other, disagreeing halves name the difference, and a late half is stale', () => {
    const driver = createArmedLeague().pairBattle()
    const createHalf = (player: string, winner: number, scores: number[] = []) =>
      createTestReport(driver.campaign, player, { outcome: { ...createPlayedOutcome(winner), scores } })
    const getReason = (...halves: Submission[]) => reviewSubmissions(driver.campaign, halves)[0]!.reason
    const [first, disputing, agreeing] = [createHalf('p1', 0), createHalf('p2', 1), createHalf('p2', 0, [60, 45])]
    expect(getReason(first)).toBe('Waiting for Blue.')
    expect(getReason(first, disputing)).toBe('They differ on who won.')
    expect(getReason(createHalf('p1', 0, [60, 40]), agreeing)).toBe('They differ on the score.')
    expect(getStatuses(driver.campaign, first, disputing, agreeing)).toEqual(['ready', 'replaced'])
    acceptTestSubmissions(driver, first, agreeing)
    expect(driver.battle.games[0]!.outcome!.scores).toEqual([60, 45])
    expect(getReason(disputing)).toBe('That game already has its result.')
  })

  test('two halves of an arranged game add it once, whichever side and date each player gave', () => {
    const driver = createArmedLeague()
    const createHalf = (player: string, sides: string[][], winner: number, scores: number[], date: string) => {
      const { battle } = previewArrangedGame(driver.campaign, { sides, date, points: null, mission: '', site: null })
      const outcome = { ...createPlayedOutcome(winner), scores }
      return createTestReport(driver.campaign, player, {
        battle: battle.id,
        sides,
        outcome,
        arranged: { date },
        story: `By ${player}.`,
      })
    }
    const halves = [
      createHalf('p1', [['p1'], ['p2']], 0, [70, 20], '2027-03-09'),
      createHalf('p2', [['p2'], ['p1']], 1, [20, 70], '2027-03-10'),
    ]
    expect(getStatuses(driver.campaign, ...halves)).toEqual(['ready'])
    acceptTestSubmissions(driver, ...halves)
    expect(Object.values(driver.campaign.battles)).toMatchObject([
      { kind: 'extra', status: 'settled', victor: 0, story: 'By p1.\n\nBy p2.' },
    ])
    expect(getStatuses(driver.campaign, { ...halves[0]!, id: 'again' })).toEqual(['stale'])
  })

  test('with the other half entered by the master, the reported dice are used after the master’s own', () => {
    const driver = createArmedLeague().pairBattle()
    const half = createTestReport(driver.campaign, 'p2', createDestroyedForce('bows'), [createDiceAnswer(1)])
    const result = driver.createResultCommand(createPlayedOutcome(0), {
      spears: { destroyed: true },
      bows: { destroyed: true },
    })
    const session = new CampaignSession(driver.history, 0)
    session.dispatchCommands(buildAcceptance(driver.campaign, [half], { sealsOrders: true, result }).batch.commands, 0)
    const getOpenPrompt = () => findOpenPrompt(session.history.campaign, driver.battle.id)!
    expect(getOpenPrompt().question.title).toBe('Out of Action test for Spears')

    // "Roll the rest" would otherwise replace the reported 1 with the app's die.
    const masterRoll = { type: 'answer', prompt: getOpenPrompt().prompt.id, answer: createDiceAnswer(6) } as const
    const appRolls = buildRemainingRollCommands(
      applyCommands(session.history.campaign, [masterRoll], 0).campaign,
      driver.battle.id,
    )
    expect(appRolls).toHaveLength(1)
    session.dispatchCommands([masterRoll, ...appRolls], 0)
    expect(new CampaignDriver(session.history).view.events.at(-1)!.text).toBe('Out of Action, Bows: 1. Failed.')
    expect(getOpenPrompt().question.player).toBe('p2')
    expect(session.history.campaign.submissions.heldAnswers).toEqual({})
  })

  test('a correction of an accepted report keeps its dice, and the report stays accepted', () => {
    const driver = createArmedLeague().pairBattle()
    const halves = [
      ['p1', 'spears'],
      ['p2', 'bows'],
    ].map(([player, unit]) =>
      createTestReport(driver.campaign, player!, { ...createDestroyedForce(unit!), story: `By ${player}.` }, [
        createDiceAnswer(5),
      ]),
    )
    acceptTestSubmissions(driver, ...halves)
    const edit = createEdit(
      driver.history,
      ({ type }) => type === 'crusadeResult',
      () => ({ outcome: createPlayedOutcome(1) }),
    )
    const { history, requests } = runCorrection(driver.history, edit)
    expect(requests).toEqual([])
    expect(history.campaign.battles[driver.battle.id]).toMatchObject({ status: 'settled', victor: 1 })
    expect(getStatuses(history.campaign, ...halves)).toEqual([])
  })

  test('a choice that the other half’s dice cause stays an open prompt', () => {
    const { campaign } = createRefineryBattle()
    const winnerAnswers = [{ type: 'one', id: 'conquer' } as const, createDiceAnswer(1), createDiceAnswer(2)]
    const halves = [
      createTestReport(campaign, 'p1', {}, winnerAnswers),
      createTestReport(campaign, 'p2', {}, [createDiceAnswer(3)]),
    ]
    expect(reviewSubmissions(campaign, halves)[0]).toMatchObject({
      status: 'ready',
      summary: { warnings: ['Left open: West chooses where East faces rebellion.'] },
    })
  })
})

test('a submission with any one field wrong gets a verdict, and never breaks the inbox', () => {
  const { campaign } = createArmedLeague().pairBattle()
  const battle = 't1-p1-p2'
  const glory = {
    type: 'momentOfGlory',
    battle,
    player: 'p1',
    to: 'p2',
    reward: 'commandPoint',
    reason: 'Daring',
  } as const
  const otherHalf = createTestReport(campaign, 'p2')
  const samples = [
    createTestReport(campaign, 'p1', { ...createDestroyedForce('spears'), actions: [glory] }, [createDiceAnswer(1)]),
    createTestReport(campaign, 'p3', { sides: [['p3'], ['p1']], arranged: { date: '2027-03-09' } }),
    createTestSubmission(campaign, 'p1', { kind: 'roster', actions: [createAddUnitCommand('p1', 'Axes')] }),
    createTestSubmission(campaign, 'p1', {
      kind: 'muster',
      battle,
      units: ['spears'],
      actions: [{ type: 'chooseBlessings', battle, side: 0, names: [] }],
    }),
    createTestSubmission(campaign, 'p1', { kind: 'orders', orders: [{ army: 'p1-1', to: 'a_1' }] }),
    createTestSubmission(campaign, 'p1', { kind: 'challenge', target: 'p2', wager: null }),
    createTestSubmission(campaign, 'p1', { kind: 'answer', prompt: 'none', answer: null }),
    createTestSubmission(campaign, 'p1', { kind: 'story', battle, text: 'A rout.' }),
  ]
  const createVariants = (value: any): unknown[] => [
    ...[null, 'unknown', 'constructor', 'p2', 7, [], {}],
    ...Object.keys(typeof value === 'object' ? (value ?? {}) : {}).flatMap((key) =>
      createVariants(value[key]).map((variant) => Object.assign(structuredClone(value), { [key]: variant })),
    ),
  ]
  const submissions = samples
    .flatMap(createVariants)
    .flatMap((variant) => submissionSchema.safeParse(variant).data ?? [])
  expect(submissions.length).toBeGreaterThan(200)
  for (const submission of submissions) {
    expect(reviewSubmissions(campaign, [submission])).toHaveLength(1)
    expect(reviewSubmissions(campaign, [submission, otherHalf])).not.toHaveLength(0)
    if (submission.kind === 'report') expect(describeHalf(campaign, submission)).toBeInstanceOf(Array)
    else expect(getEditableParts(campaign, submission)).toBeInstanceOf(Array)
  }
})

test('a change to a unit whose addition is pending is early, and illegal without that addition', () => {
  const driver = createLeague()
  const [addition, edit] = [
    createAddUnitCommand('p1', 'Pikes'),
    { type: 'editCrusadeUnit', unit: 'pikes', details: { points: 120 } } as const,
  ].map((action) => createTestSubmission(driver.campaign, 'p1', { kind: 'roster', actions: [action] }))
  expect(getStatuses(driver.campaign, addition, edit)).toEqual(['ready', 'early'])
  expect(getStatuses(driver.campaign, edit)).toEqual(['illegal'])
  acceptTestSubmissions(driver, addition)
  expect(getStatuses(driver.campaign, edit)).toEqual(['ready'])
})

test('the summary of Rearm and Resupply has the change in points', () => {
  const { campaign } = createArmedLeague()
  const action = { type: 'rearm' as const, unit: 'spears', wargear: '', points: 130, lost: [] }
  const purchase = createTestSubmission(campaign, 'p1', { kind: 'purchase', actions: [action] })
  expect(reviewSubmissions(campaign, [purchase])[0].summary.lines).toContain('Spears: points from 100 to 130.')
})

test('an Emerging Hero is never accepted automatically, and its summary has its details', () => {
  const { campaign } = createLeague().addUnit('p1', 'Spears', 'Infantry', { xp: 16 })
  const { details } = createAddUnitCommand('p1', 'Hero', 'Character, Infantry')
  const action = { type: 'emergingHero', unit: 'spears', hero: 'hero', details, archetype: true } as const
  const [item] = reviewSubmissions(campaign, [
    createTestSubmission(campaign, 'p1', { kind: 'purchase', actions: [action] }),
  ])
  expect(item.summary.lines).toContain('Check that Hero (100 points, Character, Infantry) is like Spears.')
  expect([item.status, canAcceptAutomatically(item)]).toEqual(['ready', false])
})

test('a Moment of Glory is accepted after the result, until the turn ends', () => {
  const driver = createArmedLeague().recordResult(createPlayedOutcome(0))
  const battle = driver.battle.id
  const action = {
    type: 'momentOfGlory',
    battle,
    player: 'p1',
    to: 'p2',
    reward: 'commandPoint',
    reason: 'A duel',
  } as const
  const glory = createTestSubmission(driver.campaign, 'p1', { kind: 'muster', battle, units: null, actions: [action] })
  expect(getStatuses(driver.campaign, glory)).toEqual(['ready'])
  expect(getStatuses({ ...driver.campaign, turn: driver.campaign.turn + 1 }, glory)).toEqual(['stale'])
})
