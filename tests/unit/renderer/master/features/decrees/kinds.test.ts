import { DECREE_PARAMETER_CHOICES } from '@renderer/master/features/decrees/field-options'
import { getDecreeKinds } from '@renderer/master/features/decrees/kinds'
import { createDecree } from '@shared/game/commands'
import { turnDecreesModule } from '@shared/rules/turn/decrees'
import { expect, test } from 'vitest'
import { createTestCampaign, type CampaignDriver } from '../../../../../support/campaign-driver'

/** Ash and Blue have a battle, while Cog and Dusk are still in the pool. */
function createChallengesPhase() {
  return createTestCampaign({ a: '1* 2c 2c* 3k 3c* 4c 4c*' }, [['a_2', 'a_1'], ['a_3'], ['a_5'], ['a_7']])
    .dispatch({ type: 'processOrders' }, { type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_2' })
    .dispatchDecree({ type: 'addEffect', army: 'p1-1', kind: 'wounded', against: null })
}

const FIELD_VALUES: Record<string, string> = { hex: 'a_6', player: 'p3', opponent: 'p4', army: 'p1-2' }
const getBattle = (driver: CampaignDriver) => driver.campaign.battles['t1-p1-p2']
const getArmy = (driver: CampaignDriver) => driver.campaign.armies['p1-2']
const getEffects = (driver: CampaignDriver) =>
  Object.values(driver.campaign.effects).map(({ army, kind }) => `${army} ${kind}`)
const countArmies = (driver: CampaignDriver, playerId: string) =>
  Object.values(driver.campaign.armies).filter(({ player }) => player === playerId).length

/** For each decree: the value that it changes, and the result with `CHOSEN` or else the first option in each field. */
const EXPECTED_CHANGES: Record<string, [(driver: CampaignDriver) => unknown, unknown]> = {
  setOwner: [(driver) => driver.getHex('a_6').owner, 'p1'],
  setDevastated: [(driver) => driver.getHex('a_6').devastated, true],
  setLocked: [(driver) => driver.getHex('a_6').locked, true],
  setCapital: [(driver) => driver.campaign.players.p3!.capital, 'a_6'],
  moveArmy: [(driver) => getArmy(driver)!.hex, 'a_6'],
  order: [(driver) => driver.campaign.orders['p1-2']?.to, 'a_6'],
  grantArmy: [(driver) => driver.question?.title, 'Cog places a new army'],
  disbandArmy: [(driver) => Object.keys(driver.campaign.armies).sort(), ['p1-1', 'p2-1', 'p3-1', 'p4-1']],
  setTrait: [(driver) => getArmy(driver)!.trait, { table: 'command', face: 1 }],
  retrain: [(driver) => driver.question?.player, 'p1'],
  addEffect: [(driver) => getEffects(driver).sort(), ['p1-1 wounded', 'p1-2 extraElite']],
  removeEffect: [getEffects, []],
  pairBattle: [(driver) => driver.battle.sides.map(({ players }) => players), [['p3'], ['p4']]],
  giveBye: [(driver) => driver.campaign.turnRecords[0]!.byes, ['p3']],
  standIn: [
    (driver) => [getBattle(driver)!.sides[1]!.players, getBattle(driver)!.sides[1]!.standsInFor],
    [['p3'], 'p2'],
  ],
  joinSide: [(driver) => getBattle(driver)!.sides[0]!.players, ['p1', 'p3']],
  chooseArmy: [(driver) => getBattle(driver)!.sides[0]!.armies.p1, 'p1-2'],
  voidBattle: [(driver) => getBattle(driver)?.status, 'void'],
  closeChallenges: [(driver) => driver.campaign.phase, 'battles'],
  // Waiving the placement of a granted army places it at the capital.
  waivePrompt: [(driver) => countArmies(driver, 'p1'), 3],
}

const kinds = getDecreeKinds(createChallengesPhase().campaign)

test('the form offers every command of the turn that exists only as a decree', () => {
  expect(kinds.map(({ id }) => id)).toEqual(
    expect.arrayContaining([...Object.keys(turnDecreesModule.commands), 'waivePrompt']),
  )
})

test.each(kinds)('“$label”, filled in from its own lists, is carried out', (kind) => {
  const driver = createChallengesPhase()
  if (kind.id === 'order') driver.dispatchDecree({ type: 'voidBattle', battle: 't1-p1-p2' }).endTurn()
  if (kind.id === 'waivePrompt') driver.dispatchDecree({ type: 'grantArmy', player: 'p1' })
  const command = kind.createCommand((blank) => {
    const offered = DECREE_PARAMETER_CHOICES[blank](driver.campaign).map(({ id }) => id)
    return offered.find((id) => id === FIELD_VALUES[blank]) ?? offered[0]!
  })
  expect(command.type).toBe(kind.id)
  const [readValue, expected] = EXPECTED_CHANGES[kind.id]!
  expect(readValue(driver)).not.toEqual(expected)
  expect(readValue(driver.dispatch(createDecree('Because.', command)))).toEqual(expected)
})
