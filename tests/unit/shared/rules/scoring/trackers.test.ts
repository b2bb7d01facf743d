import type { CommandOf } from '@shared/game/commands'
import { getTrackerLedger, getTrackerValue } from '@shared/model/trackers'
import { createPublicView, createTurnView } from '@shared/views/public/public-view'
import { expect, test } from 'vitest'
import { addActs, createTeamLeague, playGame } from '../../../../support/rules/scoring'

const createTrackerCommand = (details: Partial<CommandOf<'setTracker'>['details']> = {}, tracker = 'shards') =>
  ({ type: 'setTracker', tracker, details: { name: 'Fragments', scope: 'player', ...details } }) as const

const createAdjustCommand = (id: string, amount: number) =>
  ({ type: 'adjustTracker', tracker: 'shards', holder: { id }, amount, reason: 'A relic hunt' }) as const

const createDriver = (details: Parameters<typeof createTrackerCommand>[0]) =>
  createTeamLeague(4).addUnit('p1', 'Squad').addUnit('p1', 'Reserve').dispatch(createTrackerCommand(details))

test('a gain is clamped to the bounds, and an adjustment past them is rejected', () => {
  const driver = playGame(createDriver({ initial: 3, max: 5, gains: { win: 4, draw: 0, loss: -9 } }), ['p1', 'p2'], 0)
  const getAmounts = (id: string) => getTrackerLedger(driver.campaign, 'shards', { id }).map(({ amount }) => amount)
  expect(['p1', 'p2', 'p3'].map(getAmounts)).toEqual([[3, 2], [3, -3], [3]])
  expect(driver.getCommandError(createAdjustCommand('p1', 1))).toBe('Fragments cannot be above 5, and that makes 6.')
  driver.dispatch(createTrackerCommand({ max: 4 }))
  expect(getAmounts('p1')).toEqual([3, 2, -1])
})

test('a unit tracker gains only for the units that fight', () => {
  const driver = playGame(
    createDriver({ scope: 'unit', gains: { win: 2, draw: 0, loss: 0 } }),
    ['p1', 'p2'],
    0,
    {},
    { squad: {} },
  )
  expect(['squad', 'reserve'].map((id) => getTrackerValue(driver.campaign, 'shards', { id }))).toEqual([2, 0])
  expect(driver.pairBattle().brief.sides[0]!.players[0]!.units[0]!.figures).toContainEqual({
    label: 'Fragments',
    text: '2',
  })
})

test('a codex tracker exists only for the players of that codex', () => {
  const driver = createDriver({ codex: 'codex 2' })
  expect(driver.view.trackerLines).toMatchObject({ p1: [], p2: [{ label: 'Fragments', text: '0' }] })
  expect(driver.getCommandError(createAdjustCommand('p1', 1))).toBe('Fragments is only for codex 2.')
})

test('a tracker resets only after the last turn of an act', () => {
  const driver = addActs(createDriver({ initial: 1, resetsEachAct: true }), 2, 2).dispatch(createAdjustCommand('p1', 4))
  const getValueNextTurn = () => getTrackerValue(driver.endTurn().campaign, 'shards', { id: 'p1' })
  expect([getValueNextTurn(), getValueNextTurn()]).toEqual([5, 1])
})

test.each([
  { scope: 'player', id: 'p1', visibility: 'public', expected: [null, 'p1', 'p2', 'p3'] },
  { scope: 'player', id: 'p1', visibility: 'owner', expected: ['p1'] },
  { scope: 'unit', id: 'squad', visibility: 'owner', expected: ['p1'] },
  { scope: 'team', id: 't1', visibility: 'owner', expected: ['p1', 'p3'] },
  { scope: 'unit', id: 'squad', visibility: 'master', expected: [] },
] as const)(
  'a $scope tracker with visibility $visibility is in the views of $expected',
  ({ scope, id, visibility, expected }) => {
    const driver = createDriver({ scope, visibility }).dispatch(createAdjustCommand(id, 777))
    const { campaign, entries } = driver.pairBattle().history
    const viewers = [null, 'p1', 'p2', 'p3'].filter((viewer) =>
      JSON.stringify(createPublicView(campaign, entries, viewer)).includes('777'),
    )
    expect(viewers).toEqual(expected)
  },
)

test('a tracker that is made secret is also removed from the views of earlier turns', () => {
  const driver = createDriver({}).dispatch(createAdjustCommand('p1', 777)).endTurn()
  expect(JSON.stringify(createTurnView(driver.history, 1))).toContain('777')
  driver.dispatch(createTrackerCommand({ visibility: 'master' }))
  expect(JSON.stringify(createTurnView(driver.history, 1))).not.toMatch(/777|Fragments/)
})

test.each([
  [createTrackerCommand({ name: 'fragments' }, 'other'), /already the name/],
  [createTrackerCommand({ scope: 'unit' }), /already has values/],
  [createTrackerCommand({ min: 5, max: 4 }), /cannot be below the lowest/],
  [createTrackerCommand({ initial: -1 }), /starting value/],
  [createTrackerCommand({ decidesOwner: true }), /in hexes/],
  [createAdjustCommand('t1', 1), /player is not in the campaign/],
])('%j is rejected', (command, expected) => {
  expect(createDriver({}).dispatch(createAdjustCommand('p1', 1)).getCommandError(command)).toMatch(expected)
})

test('a campaign has at most 200 trackers', () => {
  const commands = Array.from({ length: 200 }, (_, index) => createTrackerCommand({ name: `T${index}` }, `t${index}`))
  expect(
    createTeamLeague(2)
      .dispatch(...commands)
      .getCommandError(createTrackerCommand()),
  ).toMatch(/at most 200 trackers/)
})

test('removing a team deletes its values', () => {
  const details = { name: 'Xenos', colour: '#888888', emblem: 'bug' } as const
  const driver = createDriver({ scope: 'team' }).dispatch({ type: 'addTeam', details, players: [] })
  const team = Object.values(driver.campaign.teams).find(({ name }) => name === 'Xenos')!.id
  driver.dispatch(createAdjustCommand(team, 2), { type: 'removeTeam', team })
  expect(driver.campaign.trackerAccounts.shards).toEqual({})
})
