import { expect, test } from 'vitest'
import { createBattleBrief } from '@shared/game/battle-brief'
import { getDifferences } from '@shared/history/correction/differences'
import { createEdit, runCorrection } from '../../../../support/history/corrections'
import { createTerritoryCampaign, playGame } from '../../../../support/rules/territory'

/** p1 wins the first game, which gives a note and 20% for their next battle. */
function playRewardedGame() {
  const effects = [
    { kind: 'battlePercent', percent: 20 },
    { kind: 'battleNote', text: 'Deploys last.' },
  ] as const
  const driver = createTerritoryCampaign({ a: '1 2 3' }, { claimsEnabled: false }, 0).dispatch({
    type: 'setTable',
    id: 'rewards',
    details: { name: 'Rewards', dice: 'D6', trigger: 'win', rows: [{ min: 1, max: 6, name: 'Momentum', effects }] },
  })
  return playGame(driver, [['p1'], ['p2']], [20, 10]).answerRolls(1)
}

function reverseFirstResult({ history }) {
  const isResult = ({ type }) => type === 'crusadeResult'
  return runCorrection(
    history,
    createEdit(history, isResult, ({ outcome }) => ({ outcome: { ...outcome, winner: 1, scores: [10, 20] } })),
  )
}

test('a correction keeps the notes and percentages of a played game', () => {
  const driver = playGame(playRewardedGame(), [['p1'], ['p2']], [10, 10])
  const { campaign } = reverseFirstResult(driver).history
  const battle = campaign.battles[driver.battle.id]
  const { sides } = createBattleBrief(campaign, battle)
  expect(sides.map(({ points }) => points / battle.points)).toEqual([1.2, 1])
  expect(sides.map((side) => JSON.stringify(side).includes('Deploys last.'))).toEqual([true, false])
})

test('the preview describes a pending modifier that moves to another player', () => {
  const driver = playRewardedGame()
  const previewText = JSON.stringify(getDifferences(driver.campaign, reverseFirstResult(driver).campaign))
  for (const expected of ['Next battle of Ash', 'Next battle of Blue', 'Momentum: +20% points.'])
    expect(previewText).toContain(expected)
})
