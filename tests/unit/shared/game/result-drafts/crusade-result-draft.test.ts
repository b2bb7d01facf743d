import {
  buildResultCommand,
  createResultDraft,
  EMPTY_FORCE_DRAFT,
} from '@shared/game/result-drafts/crusade-result-draft'
import { previewBattleXp } from '@shared/rules/crusade/xp-preview'
import { expect, test } from 'vitest'
import { createLeague, createMusterCommand } from '../../../../support/crusade/crusade-driver'

function createMusteredBattle() {
  const driver = createLeague().addUnit('p1', 'alpha').addUnit('p1', 'beta').addUnit('p2', 'gamma').pairBattle()
  return driver.dispatch(createMusterCommand(driver, 'p1', 'alpha'))
}

function buildCommand({ campaign, battle }: any, outcome: object, force: object): any {
  const draft = createResultDraft(campaign, battle)
  return buildResultCommand(campaign, battle, {
    ...draft,
    outcome: { ...draft.outcome, ...outcome },
    forces: { p1: { ...EMPTY_FORCE_DRAFT, ...force } },
  })
}

test('the command lists the mustered units, without input for other endings or units', () => {
  const rows = { alpha: { kills: 2, caught: true, save: 3, models: 1 }, beta: { kills: 1 } }
  const command = buildCommand(createMusteredBattle(), { winner: 0 }, { rows, marked: 'beta' })
  expect(command.forces[0]).toEqual({
    player: 'p1',
    units: [{ unit: 'alpha', kills: 2 }],
    marked: null,
    warlordDestroyed: false,
  })
})

test.each([
  [false, null],
  [true, 1],
])('a retreat with caught = %s has winner %s', (caught, expectedWinner) => {
  const command = buildCommand(
    createMusteredBattle(),
    { ending: 'retreat', retreater: 0 },
    { rows: { alpha: { caught } } },
  )
  expect(command.outcome.winner).toBe(expectedWinner)
})

test('a draft created from a recorded command builds the same command', () => {
  const driver = createMusteredBattle()
  const force = { fought: { alpha: false, beta: true }, rows: { beta: { destroyed: true } }, marked: 'beta' }
  const command = buildCommand(driver, { scores: [50, 20] }, force)
  const { campaign, battle } = driver
  expect(command.forces[0].units).toEqual([{ unit: 'beta', destroyed: true }])
  expect(buildResultCommand(campaign, battle, createResultDraft(campaign, battle, command))).toEqual(command)
})

test('the XP preview equals the XP that the command awards', () => {
  const driver = createMusteredBattle()
  const input = { kills: 3, agenda: 2 }
  const preview = previewBattleXp(driver.campaign, driver.getUnit('alpha'), input, 'played', true)
  expect(preview).toEqual({ gain: 7, gainIfDestroyed: 7, newRankName: 'Blooded' })
  driver.dispatch(buildCommand(driver, { winner: 0 }, { rows: { alpha: input }, marked: 'alpha' }))
  expect(driver.getUnit('alpha').xp).toBe(7)
  expect(previewBattleXp(driver.campaign, driver.getUnit('beta'), { kills: -1 }, 'played', false)).toBeNull()
})
