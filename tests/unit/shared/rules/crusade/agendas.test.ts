import { expect, test } from 'vitest'
import { buildResultCommand, createResultDraft } from '@shared/game/result-drafts/crusade-result-draft'
import { getTrackerValue } from '@shared/model/trackers'
import { getRepeatWarning, rollMission } from '@shared/rules/battles/missions'
import { createPlayedOutcome } from '../../../../support/campaign-driver'
import { createLeague } from '../../../../support/crusade/crusade-driver'

function createBattle() {
  return createLeague()
    .addUnit('p1', 'Axes')
    .addUnit('p1', 'Bows')
    .dispatch({
      type: 'importRulePack',
      pack: {
        name: 'Test',
        trackers: [{ id: 'shards', name: 'Shards', scope: 'player' }],
        missions: [
          { id: 'raid', name: 'Raid', text: 'Burn it.', bonus: { requisitionPoints: 2 } },
          { id: 'siege', name: 'Siege' },
        ],
        agendas: [
          { id: 'hunt', name: 'Hunt', xp: 2, maxRewards: 2 },
          { id: 'dig', name: 'Dig', tracker: 'shards', amount: 5, marksPerReward: 2 },
          { id: 'hold', name: 'Hold' },
        ],
      },
    })
    .pairBattle()
}

test('agendas pay XP by unit and a tracker by force, on the terms that they were chosen with', () => {
  const driver = createBattle()
  const command = { type: 'chooseAgendas', ...driver.getParticipantRef('p1') } as const
  expect(driver.getCommandError({ ...command, agendas: ['hunt', 'dig', 'hold'] })).toBe('Ash can have 2 agendas.')
  driver.dispatch(
    { ...command, agendas: ['hunt', 'dig'] },
    { type: 'removeBattleListEntry', list: 'agendas', entry: 'hunt' },
  )
  expect(driver.brief.sides[0]!.players[0]!.tally).toEqual(['Destroyed', 'Kills', 'Hunt', 'Dig', 'Marked'])
  driver.recordResult(createPlayedOutcome(0), { axes: { tallies: { hunt: 3, dig: 1 } }, bows: { tallies: { dig: 2 } } })
  expect([driver.getUnit('axes').xp, driver.getUnit('bows').xp]).toEqual([1 + 2 * 2, 1])
  expect(getTrackerValue(driver.campaign, 'shards', { id: 'p1' })).toBe(5)
})

test('a mission is printed, pays its bonus, and is not rolled again', () => {
  const driver = createBattle()
  const draft = createResultDraft(driver.campaign, driver.battle)
  driver.dispatch({ type: 'editBattle', battle: driver.battle.id, mission: 'raid' })
  expect(['Mission rules', 'For the victor'].map((label) => driver.findBriefLine(label))).toEqual(['Burn it.', '2 RP.'])
  driver.dispatch(
    buildResultCommand(driver.campaign, driver.battle, { ...draft, outcome: { ...draft.outcome, winner: 0 } }) as any,
  )
  expect(driver.getRequisitionPoints('p1')).toBe(5 + 1 + 2)
  driver.endTurn().pairBattle()
  expect(getRepeatWarning(driver.campaign, driver.battle, 'Raid')).toBe(
    'Already played by Ash (turn 1) and Blue (turn 1).',
  )
  expect(rollMission(driver.campaign, driver.battle)).toBe('Siege')
})
