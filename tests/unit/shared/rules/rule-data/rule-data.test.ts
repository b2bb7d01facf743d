import { describe, expect, test } from 'vitest'
import { parseSharedMap } from '@shared/formats/hexmap/read'
import { serializeSharedMap } from '@shared/formats/hexmap/write'
import { getTrackerValue } from '@shared/model/trackers'
import { createTurnView } from '@shared/views/public/public-view'
import { createBlankCampaign, createMalacusCampaign, createPlayedOutcome } from '../../../../support/campaign-driver'
import { createLeague } from '../../../../support/crusade/crusade-driver'
import { simulateCampaign } from '../../../../support/random/random-player'
import { createTerritoryCampaign, playGame } from '../../../../support/rules/territory'

const createTable = (details, id = 'events') =>
  ({ type: 'setTable', id, details: { name: 'Events', dice: 'D6', trigger: 'request', ...details } }) as const
const createRow = (min, max, name, ...effects) => ({ min, max, name, effects })
const createResources = (initial, codex = '') =>
  ({
    type: 'setTracker',
    tracker: 'resources',
    details: { name: 'Resources', scope: 'player', initial, codex },
  }) as const
const createCost = (amount) => ({ tracker: 'resources', amount })
const createGain = (amount) => ({ kind: 'tracker', ...createCost(amount) }) as const
const getResources = (driver, id) => getTrackerValue(driver.campaign, 'resources', { id })
const getSquad = (driver) => driver.campaign.crusade.forces.p1.units.squad
const ROLL_COMMAND = { type: 'rollOnTable', table: 'events', player: 'p1' } as const

describe('tables', () => {
  test.each([
    ['D3', [4], [1, 1, 2, 3]],
    ['2D6', [3, 4], [2, 6, 7, 12]],
    ['D66', [4, 1], [11, 36, 41, 66]],
  ])('%s with faces %j selects the second row', (dice, faces, [a, b, c, d]) => {
    const rows = [createRow(a, b, 'Low', createGain(1)), createRow(c, d, 'High', createGain(5))]
    const driver = createLeague().dispatch(createResources(0), createTable({ dice, rows }), ROLL_COMMAND)
    expect(getResources(driver.answerPrompt({ type: 'dice', faces }), 'p1')).toBe(5)
  })

  test.each([
    ['D6', [1, 2, 4, 6], 'No row covers a roll of 3.'],
    ['D6', [1, 4, 4, 6], 'Two rows cover a roll of 4.'],
    ['2D6', [1, 6, 7, 12], '2D6 cannot roll 1.'],
    ['D66', [11, 30, 31, 66], 'D66 cannot roll 30.'],
  ])('%s rejects the ranges %j', (dice, [a, b, c, d], expected) => {
    expect(
      createLeague().getCommandError(createTable({ dice, rows: [createRow(a, b, 'A'), createRow(c, d, 'B')] })),
    ).toBe(expected)
  })

  test('a table that rolls on itself stops after four rolls', () => {
    const rows = [createRow(1, 6, 'Again', createGain(1), { kind: 'rollTable', table: 'events' })]
    const driver = createLeague()
      .dispatch(createResources(0), createTable({ rows }), ROLL_COMMAND)
      .answerRolls(1, 1, 1, 1)
    expect([driver.question, getResources(driver, 'p1')]).toEqual([undefined, 4])
  })

  test('the winner and the loser roll on their own tables', () => {
    const driver = createTerritoryCampaign({ a: '1 2' }, { claimsEnabled: false }, 0).dispatch(
      createResources(0),
      createTable({ trigger: 'win', rows: [createRow(1, 6, 'Loot', createGain(3))] }),
      createTable({ trigger: 'loss', rows: [createRow(1, 6, 'Scraps', createGain(1))] }, 'scraps'),
    )
    playGame(driver, [['p1'], ['p2']], [10, 20]).answerRolls(1, 1)
    expect([getResources(driver, 'p1'), getResources(driver, 'p2'), driver.battle.status]).toEqual([1, 3, 'settled'])
  })

  test('only the player in last place rolls at the start of a turn', () => {
    const driver = createTerritoryCampaign({ a: '1 2 3 4 5 -' }, {}, 0)
    driver
      .dispatch(
        createTable({
          dice: '2D6',
          trigger: 'turnStartLast',
          rows: [createRow(2, 12, 'Aid', { kind: 'battlePercent', percent: 10 })],
        }),
      )
      .endTurn()
    expect(driver.question).toMatchObject({ player: 'p6', count: 2 })
    expect(driver.answerPrompt({ type: 'dice', faces: [1, 1] }).question).toBeUndefined()
    playGame(driver, [['p6'], ['p1']], [1, 1]).waiveAllPrompts()
    expect(driver.brief.sides.map(({ points }) => points / driver.battle.points)).toEqual([1.1, 1])
    expect(driver.campaign.battleModifiers).toEqual({})
  })

  test('a codex has its own Battle Traits, and a duplicate is rolled again', () => {
    const driver = createLeague().addUnit('p1', 'Squad').addUnit('p2', 'Other')
    driver.dispatch(
      createTable({ trigger: 'rankUp', codex: 'codex 1', rows: [createRow(1, 3, 'Grim'), createRow(4, 6, 'Swift')] }),
      {
        type: 'setRequisition',
        id: 'drill',
        details: {
          name: 'Drill',
          scope: 'unit',
          cost: { tracker: null, amount: 1 },
          effects: [{ kind: 'xp', amount: 16 }],
        },
      },
      { type: 'purchaseRequisition', requisition: 'drill', player: 'p1', unit: 'squad' },
    )
    driver.chooseOption('table:events').answerRolls(2).chooseOption('table:events').answerRolls(3, 4)
    expect(getSquad(driver).honours.map(({ name }) => name)).toEqual(['Grim', 'Swift'])
    driver.dispatch({ type: 'purchaseRequisition', requisition: 'drill', player: 'p2', unit: 'other' })
    expect(driver.question.options.map(({ id }) => id)).not.toContain('table:events')
  })
})

test('an upgrade checks its codex, price and limit, and outlasts its entry', () => {
  const details = {
    name: 'Blessed blades',
    text: '+1 Strength.',
    cost: createCost(2),
    codex: 'Codex 1',
    scope: 'unit',
    limit: 1,
    isUpgrade: true,
  } as const
  const driver = createLeague().addUnit('p1', 'Squad').addUnit('p1', 'Second').addUnit('p2', 'Other')
  const createPurchase = (player, unit) =>
    ({ type: 'purchaseRequisition', requisition: 'blades', player, unit }) as const
  driver.dispatch(
    createResources(3, 'Codex 1'),
    { type: 'setRequisition', id: 'blades', details },
    createPurchase('p1', 'squad'),
  )
  expect(driver.getCommandError(createPurchase('p1', 'squad'))).toBe('A unit can buy Blessed blades only once.')
  expect(driver.getCommandError(createPurchase('p1', 'second'))).toBe('That costs 2 Resources, and Ash has 1 to spend.')
  expect(driver.getCommandError(createPurchase('p2', 'other'))).toBe('Blessed blades is only for Codex 1.')
  expect(driver.getCommandError({ type: 'removeTracker', tracker: 'resources' })).toMatch(
    'Blessed blades uses Resources',
  )
  driver.dispatch(
    { type: 'removeRuleEntry', kind: 'requisitions', id: 'blades' },
    { type: 'pairBattle', sides: [['p1'], ['p2']], wager: null },
  )
  expect(driver.brief.sides[0].players[0].lines).toContainEqual({
    label: 'Blessed blades (Squad)',
    text: '+1 Strength.',
    tone: 'good',
  })
})

test('an effect on a master-only tracker is absent from the prompt but is applied', () => {
  const driver = createLeague().dispatch(
    { type: 'setTracker', tracker: 'resources', details: { name: 'Doom', scope: 'player', visibility: 'master' } },
    createTable({ rows: [createRow(1, 6, 'Omen', createGain(7), { kind: 'rp', amount: 1 })] }),
    ROLL_COMMAND,
  )
  expect(driver.question.outcomes[0]).toBe('Omen: +1 RP.')
  expect(getResources(driver.answerRolls(1), 'p1')).toBe(7)
})

describe('buildings', () => {
  const ENTRY_COMMANDS = [
    createResources(3),
    { type: 'setBuilding', id: 'mine', details: { name: 'Mine', cost: createCost(2) } },
    { type: 'setBuilding', id: 'fort', details: { name: 'Fort', cost: createCost(3), defenderPercent: 10 } },
    { type: 'setIncome', id: 'mines', details: { name: 'Mines', building: 'mine', gain: createCost(2) } },
  ] as const

  function buildAfterWin(building) {
    const driver = createTerritoryCampaign({ a: '1* - - 2*' }, {}, 0).dispatch(...ENTRY_COMMANDS)
    return playGame(driver, [['p1'], ['p2']], [20, 10])
      .chooseHex('a_2')
      .chooseOption(building)
      .chooseHex('a_2')
  }

  test('a mine costs 2 and yields 2 a turn', () => {
    const driver = buildAfterWin('mine')
    expect(getResources(driver, 'p1')).toBe(1)
    driver.endTurn().endTurn()
    expect([getResources(driver, 'p1'), getResources(driver, 'p2')]).toEqual([5, 3])
  })

  test('income is in the report of the turn that it starts, and of no other', () => {
    const { history } = buildAfterWin('mine').endTurn().endTurn()
    const countIncomeEvents = (turn) =>
      createTurnView(history, turn).events.filter(({ text }) => text.includes('+2 Resources (Mines, 1 hex)')).length
    expect([1, 2, 3].map(countIncomeEvents)).toEqual([0, 1, 1])
  })

  test('a fort gives its defender 10%, which a played game keeps when the fort is removed', () => {
    const driver = buildAfterWin('fort').endTurn()
    driver.dispatch(
      { type: 'setSetting', key: 'battlesHaveSites', value: true },
      { type: 'pairBattle', sides: [['p2'], ['p1']], wager: null },
    )
    driver.dispatch({ type: 'editBattle', battle: driver.battle.id, site: 'a_2' })
    const getRatios = () => driver.brief.sides.map(({ points }) => points / driver.battle.points)
    expect(getRatios()).toEqual([1, 1.1])
    driver.dispatch({
      type: 'crusadeResult',
      battle: driver.battle.id,
      outcome: createPlayedOutcome(0),
      forces: [],
      bonuses: [],
    })
    driver.waiveAllPrompts().dispatch({ type: 'removeRuleEntry', kind: 'buildings', id: 'fort' })
    expect([getRatios(), driver.getHex('a_2').building]).toEqual([[1, 1.1], null])
  })

  test('a shared map carries the entries', () => {
    const driver = createMalacusCampaign(2).dispatch(
      ...ENTRY_COMMANDS,
      createTable({ rows: [createRow(1, 6, 'A')] }),
      createTable({ rows: [createRow(1, 6, 'B')] }, 'later'),
    )
    driver.dispatch(createTable({ rows: [createRow(1, 6, 'A', { kind: 'rollTable', table: 'later' })] }))
    const template = parseSharedMap(new TextEncoder().encode(serializeSharedMap(driver.campaign, false)))
    expect(createBlankCampaign(2, { template }).campaign.ruleData).toEqual(driver.campaign.ruleData)
  })
})

test.each(['league', 'crusadeMap', 'classic'] as const)('a random %s campaign with rule entries ends', (preset) => {
  const options = {
    seed: `entries ${preset}`,
    preset,
    players: 3,
    turns: 3,
    checksInvariants: true,
    includesScoring: true,
  }
  expect(simulateCampaign({ ...options, includesRuleEntries: true }).campaign.phase).toBe('ended')
})
