import { produce } from 'immer'
import { expect, test, vi } from 'vitest'
import { getReadonlyItems } from '@shared/util/immer'
import { createAddUnitCommand, createLeague } from '../../../support/crusade/crusade-driver'
import { createPlayedOutcome } from '../../../support/campaign-driver'

/** Counts immer proxies, which dominate a command's cost and, unlike time, do not depend on the machine. */
function countProxiesPerTurn(earlierTurns: number, idleUnits: number) {
  const driver = createLeague()
    .overrideSettings({ turns: 99, leagueSupply: 100_000 })
    .addUnit('p1', 'A')
    .addUnit('p2', 'B')
  driver.dispatch(...Array.from({ length: idleUnits }, (_, index) => createAddUnitCommand('p1', `Idle ${index}`)))
  for (let turn = 0; turn < earlierTurns; turn++) driver.recordResult(createPlayedOutcome(0)).endTurn()
  const proxySpy = vi.spyOn(Proxy, 'revocable')
  driver
    .recordResult(createPlayedOutcome(0), { a: { destroyed: true }, b: {} })
    .answerRolls(6)
    .endTurn()
  const { length } = proxySpy.mock.calls
  proxySpy.mockRestore()
  return length
}

test('a turn costs the same after forty others as after two', () => {
  expect(countProxiesPerTurn(2, 0)).toBeGreaterThan(0)
  expect(countProxiesPerTurn(40, 0)).toBe(countProxiesPerTurn(2, 0))
})

test('units that stay at home add nothing to the cost of a battle', () => {
  expect(countProxiesPerTurn(2, 60)).toBe(countProxiesPerTurn(2, 0))
})

test('a collection is read without proxies, as the command has left it so far', () => {
  const state: Record<string, { id: string; size: number }> = { a: { id: 'a', size: 1 }, b: { id: 'b', size: 2 } }
  produce({ ...state, c: { id: 'c', size: 3 } } as typeof state, (draft) => {
    draft.a!.size = 10
    expect(getReadonlyItems(draft).map(({ size }) => size)).toEqual([10, 2, 3])
    delete draft.c
    draft.d = { id: 'd', size: 4 }
    expect(getReadonlyItems(draft).map(({ size }) => size)).toEqual([10, 2, 4])
    expect(getReadonlyItems(draft)[1]).toBe(state.b)
  })
})
