import { expect, test } from 'vitest'
import { parseSharedMap } from '@shared/formats/hexmap/read'
import { serializeSharedMap } from '@shared/formats/hexmap/write'
import { findAct, getActDetails, getScheduledActs, isLastTurnOfAct, type ActDetails } from '@shared/model/acts'
import { createBlankCampaign, createPlayedOutcome } from '../../../../support/campaign-driver'
import { createLeague } from '../../../../support/crusade/crusade-driver'

const LANDFALL: ActDetails = {
  name: 'Landfall',
  turnCount: 2,
  battlePoints: 500,
  rule: 'Fog.',
  missions: ['Raid', 'Recon'],
}
const SIEGE: ActDetails = { name: 'Siege', turnCount: 1, battlePoints: null, rule: 'No reserves.', missions: [] }

function createLeagueWithActs() {
  return createLeague().dispatch(
    { type: 'setAct', act: 'landfall', details: LANDFALL },
    { type: 'setAct', act: 'siege', details: SIEGE },
  )
}

test('acts run consecutively from turn 1', () => {
  const driver = createLeagueWithActs()
  const getActNames = () => [1, 2, 3, 4].map((turn) => findAct(driver.campaign, turn)?.name)
  expect(getActNames()).toEqual(['Landfall', 'Landfall', 'Siege', undefined])
  expect([1, 2, 3, 4].map((turn) => isLastTurnOfAct({ ...driver.campaign, turn }))).toEqual([false, true, true, false])
  driver.dispatch({ type: 'moveActEarlier', act: 'siege' })
  expect(getActNames()).toEqual(['Siege', 'Landfall', 'Landfall', undefined])
  driver.dispatch({ type: 'removeAct', act: 'landfall' })
  expect(getActNames()).toEqual(['Siege', undefined, undefined, undefined])
})

test('a battle has its act’s size, missions and rule, and keeps the rule once played', () => {
  const driver = createLeagueWithActs().pairBattle()
  const setRule = (rule: string) => driver.dispatch({ type: 'setAct', act: 'landfall', details: { ...LANDFALL, rule } })
  expect(driver.battle.points).toBe(500)
  expect(driver.findBriefLine('Missions')).toBe('Raid or Recon.')
  expect(setRule('Rain.').findBriefLine('Landfall')).toBe('Rain.')
  driver.recordResult(createPlayedOutcome(0))
  expect(setRule('Snow.').findBriefLine('Landfall')).toBe('Rain.')
  expect(driver.endTurn().endTurn().pairBattle().battle.points).toBe(driver.campaign.settings.crusadeBattlePoints)
})

test('the next act is not public until the turn is over', () => {
  const driver = createLeagueWithActs().endTurn()
  expect(JSON.stringify(driver.view)).not.toContain(SIEGE.rule)
  expect(driver.dispatch({ type: 'closeBattles' }).view.nextAct?.rule).toBe(SIEGE.rule)
})

test('acts travel in a shared map', () => {
  const text = serializeSharedMap(createLeagueWithActs().campaign, false)
  const template = parseSharedMap(new TextEncoder().encode(text))
  const { campaign } = createBlankCampaign(2, { preset: 'league', template })
  expect(getScheduledActs(campaign).map(getActDetails)).toEqual([LANDFALL, SIEGE])
})
