import { sum } from '@shared/util/collections'
import { getDestructionModifiers } from '@shared/rules/battles/destruction'
import { describe, expect, test } from 'vitest'
import {
  startAttack,
  createBorderCampaign,
  getBriefLabels,
  addClassicUnit,
  recordClassicResult,
  skipTableRolls,
  getClassicTestUnit,
  recordVictory,
} from '../../../../support/rules/battle'
import { createTestCampaign } from '../../../../support/campaign-driver'

const createBattleForHex = (hex: string) =>
  startAttack(createTestCampaign({ a: `1* ${hex} 2 3` }, [['a_1'], ['a_3'], []]), 'a_2')

describe('the wager', () => {
  test('goes to a winning attacker', () => {
    expect(recordClassicResult(createBattleForHex('2'), 0).getHex('a_2').owner).toBe('p1')
    expect(recordClassicResult(createBattleForHex('2c'), 0).chooseOption('conquer').getHex('a_2').owner).toBe('p1')
  })

  test('stays with its owner under sabotage, which adds 3', () => {
    const driver = recordClassicResult(createBattleForHex('2f'), 0).chooseOption('sabotage').answerRolls(4)
    expect(driver.getHex('a_2')).toMatchObject({ owner: 'p2', devastated: true })
    expect(driver.view.events.find(({ roll }) => roll)?.text).toBe(
      'Destruction roll, A 2: 4 +3 sabotage = 7. Devastated.',
    )
    expect(
      recordClassicResult(createBattleForHex('2f'), 0).chooseOption('sabotage').answerRolls(3).getHex('a_2').devastated,
    ).toBe(false)
  })

  test('at a capital can only be sabotaged, even on open ground', () => {
    const driver = recordClassicResult(createBattleForHex('2*'), 0)
    expect(driver.question.modifiers).toEqual([{ value: 3, reason: 'sabotage' }])
    expect(driver.answerRolls(6).getHex('a_2')).toMatchObject({ owner: 'p2', devastated: true })
    expect(driver.campaign.players.p2!.capital).toBe('a_2')
  })

  test('with no clear winner is the defender’s battle, and a neutral one stays neutral', () => {
    const driver = recordClassicResult(createBattleForHex('-'), null)
    expect(driver.getHex('a_2').owner).toBeNull()
    expect(driver.question.title).toBe('Spoils of war for Blue')
  })

  test('if neutral goes to a winning defender', () => {
    expect(recordClassicResult(createBattleForHex('-'), 1).getHex('a_2').owner).toBe('p2')
  })

  test('is not conquered once it has passed to a third player', () => {
    expect(
      recordClassicResult(
        createBattleForHex('2').dispatchDecree({ type: 'setOwner', hexes: ['a_2'], owner: 'p3' }),
        0,
      ).getHex('a_2').owner,
    ).toBe('p3')
  })
})

describe('the destruction roll', () => {
  test.each([
    ['2f', 1999, 0],
    ['2f', 2000, 1],
    ['2f', 3000, 2],
    ['2f', 4000, 3],
    ['2f', 5000, 4],
    ['2f', 7500, 6],
    ['2c', 1500, -1],
    ['2p', 1500, -1],
    ['2s', 1500, -1],
    ['2r', 1500, 1],
    ['2z', 1500, 0],
  ])('over %s at %i points has a modifier of %i', (hex, points, modifier) => {
    const driver = createBattleForHex(hex)
    expect(
      sum(getDestructionModifiers(driver.campaign, driver.getHex('a_2'), points, false)!.map(({ value }) => value)),
    ).toBe(modifier)
  })

  test('follows a defender’s win too', () => {
    expect(recordClassicResult(createBattleForHex('2r'), 1).answerRolls(6).getHex('a_2').devastated).toBe(true)
  })

  test.each(['2f', '2', '2r!'])('is skipped over %s, where it cannot succeed', (hex) => {
    expect(recordClassicResult(createBattleForHex(hex), 1).question.title).toMatch(/^Spoils/)
  })
})

describe('Spoils of war', () => {
  test.each(['factory', 'refinery'])('1 builds a %s on an empty friendly hex', (works) => {
    const driver = recordVictory().answerRolls(1).chooseOption(works)
    expect(driver.question.hexes).toEqual(['a_1', 'a_2'])
    expect(driver.chooseHex('a_2').getHex('a_2').type).toBe(works)
  })

  test('1 may repair a devastated hex instead, an ally’s too', () => {
    const driver = createTestCampaign({ a: '1* 3c! 2c! 2*' }, [['a_1'], ['a_4'], []]).dispatch({
      type: 'formAlliance',
      name: 'Pact',
      players: ['p1', 'p3'],
    })
    expect(recordVictory(driver).answerRolls(1).chooseOption('repair').question.hexes).toEqual(['a_2'])
    expect(driver.chooseHex('a_2').getHex('a_2')).toMatchObject({ type: 'city', devastated: false })
  })

  test('1 is lost if it cannot be placed', () => {
    expect(
      recordVictory(createTestCampaign({ a: '1c* 2*' }, [['a_1'], ['a_2']])).answerRolls(1).question.title,
    ).toMatch(/^Inglorious/)
  })

  test('2 gives an extra Elite choice in the army’s next battle only', () => {
    const driver = startAttack(recordVictory().answerRolls(2).endTurn(), null)
    expect(driver.brief.sides[0]!.players[0]!.lines[0]!.text).toBe('One extra Elite choice.')
    expect(getBriefLabels(startAttack(recordClassicResult(driver, 0).endTurn(), null), 0)).toEqual(['Warlord'])
  })

  test('3 takes a neutral hex or any of the loser’s but the capital', () => {
    const driver = recordVictory().answerRolls(3)
    expect(driver.question.hexes.sort()).toEqual(['a_4', 'a_5', 'a_6', 'a_7'])
    expect(driver.chooseHex('a_7').getHex('a_7').owner).toBe('p1')
  })

  test('3 does nothing when the loser has only a capital and nothing unlocked is neutral', () => {
    expect(
      recordVictory(createTestCampaign({ a: '1* -k# 2*' }, [['a_1'], ['a_3']])).answerRolls(3).question.title,
    ).toMatch(/^Inglorious/)
  })

  test('4 keeps a bastion for a battle that allows fortifications', () => {
    const driver = startAttack(recordVictory().answerRolls(4).endTurn(), null)
    expect(
      getBriefLabels(driver.dispatch({ type: 'editBattle', battle: driver.battle.id, fortifications: false }), 0),
    ).not.toContain('An old fort')
    expect(getBriefLabels(startAttack(recordClassicResult(driver, 0).endTurn(), null), 0)).toContain('An old fort')
  })

  test('5 lets a unit roll on the veterans’ table', () => {
    const driver = recordVictory(addClassicUnit(createBorderCampaign(), 'p1-1', 'squad'))
      .answerRolls(5)
      .chooseOption('squad')
      .chooseOption('shooty')
      .answerRolls(4)
    expect(getClassicTestUnit(driver, 'p1-1', 'squad').advances).toEqual(['Infiltrate'])
  })

  test('6 lets a character roll on Heroes of legend', () => {
    expect(
      getClassicTestUnit(recordVictory().answerRolls(6).chooseOption('p1-1-w1').answerRolls(5), 'p1-1', 'p1-1-w1')
        .advances,
    ).toEqual(['Stubborn'])
  })
})

describe('Inglorious defeats', () => {
  const rollDefeat = (face: number, driver = createBorderCampaign()) =>
    skipTableRolls(recordVictory(driver), 1).answerRolls(face)

  test('1 keeps Hatred for that winner or an army of the same codex', () => {
    const driver = createTestCampaign({ a: '1* 2* 3* 4*' }, [['a_1'], ['a_2'], ['a_3'], ['a_4']]).dispatch({
      type: 'editPlayer',
      player: 'p4',
      details: { codex: 'codex 2' },
    })
    skipTableRolls(recordClassicResult(startAttack(driver, null), 1), 1)
      .answerRolls(1)
      .endTurn()
    expect(getBriefLabels(startAttack(driver, null, 'p3'), 0)).not.toContain('Hatred')
    expect(getBriefLabels(startAttack(recordClassicResult(driver, 0).endTurn(), null, 'p4'), 0)).toContain('Hatred')
    expect(recordClassicResult(driver, 0).campaign.effects).toEqual({})
  })

  test.each([
    [2, /opponent’s choice suffers stupidity/],
    [4, /2D6 Strength 4, AP 5 hits before deployment/],
    [5, /whole army fears it/],
  ])('%i waits on the army, shows on its next brief and then expires', (face, text) => {
    const driver = rollDefeat(face)
    expect(driver.view.effects['p2-1']![0]!.text).toMatch(text)
    expect(startAttack(driver.endTurn(), null).brief.sides[1]!.players[0]!.lines[0]!.text).toMatch(text)
    expect(recordClassicResult(driver, 0).view.effects).toEqual({})
  })

  test('effects add up', () => {
    const driver = rollDefeat(4).dispatchDecree({ type: 'addEffect', army: 'p2-1', kind: 'wounded', against: null })
    expect(getBriefLabels(startAttack(driver.endTurn(), null), 1)).toEqual(['Wounded', 'Wounded', 'Warlord'])
  })

  test('an effect waits for its own army, not for another of the player’s', () => {
    const driver = rollDefeat(2, createTestCampaign({ a: '1* 2 2 2*' }, [['a_1'], ['a_4', 'a_2']])).endTurn()
    expect(getBriefLabels(startAttack(driver, 'a_2'), 1)).toEqual(['Warlord'])
    expect(Object.keys(recordClassicResult(driver, 0).view.effects)).toEqual(['p2-1'])
  })

  test('3 turns a hex of the winner’s choice neutral, never the capital', () => {
    const driver = rollDefeat(3)
    expect(driver.question).toMatchObject({ player: 'p1', hexes: ['a_5', 'a_6', 'a_7'] })
    expect(driver.chooseHex('a_6').getHex('a_6').owner).toBeNull()
  })

  test('3 does nothing to a player with only a capital', () => {
    expect(rollDefeat(3, createTestCampaign({ a: '1* 2*' }, [['a_1'], ['a_2']])).battle.status).toBe('settled')
  })

  test('6 takes a veteran’s advance of the winner’s choice, never a hero’s', () => {
    const createCampaignWithAdvance = () =>
      createBorderCampaign().dispatchDecree({
        type: 'setClassicAdvance',
        unit: 'p2-1-w1',
        advance: 'Stubborn',
        has: true,
      })
    expect(rollDefeat(6, createCampaignWithAdvance()).battle.status).toBe('settled')
    const driver = rollDefeat(
      6,
      addClassicUnit(createCampaignWithAdvance(), 'p2-1', 'squad').dispatchDecree({
        type: 'setClassicAdvance',
        unit: 'squad',
        advance: 'Rage',
        has: true,
      }),
    )
    expect(driver.question).toMatchObject({ player: 'p1', options: [{ label: 'squad: Rage' }] })
    expect(getClassicTestUnit(driver.chooseOption('squad/Rage'), 'p2-1', 'squad').advances).toEqual([])
  })
})

describe('an unplayed battle', () => {
  test('holds up the turn', () => {
    expect(createBattleForHex('2').getCommandError({ type: 'closeBattles' })).toMatch(/Ash v Blue has no result/)
  })

  test('if forfeited goes to the other side, with no rolls', () => {
    const driver = createBattleForHex('2r')
    driver.dispatch({ type: 'forfeit', battle: driver.battle.id, side: 1 })
    expect([driver.getHex('a_2').owner, driver.question]).toEqual(['p1', undefined])
  })

  test('if void changes nothing', () => {
    const driver = createBattleForHex('2r')
    expect(driver.dispatch({ type: 'voidBattle', battle: driver.battle.id }).getHex('a_2').owner).toBe('p2')
  })

  test('if carried over is that pair’s next game', () => {
    const driver = createBattleForHex('2')
    driver
      .dispatch({ type: 'carryOver', battle: driver.battle.id })
      .endTurn()
      .dispatch({ type: 'processOrders' }, { type: 'closeChallenges' })
    expect(driver.view).toMatchObject({ turn: 2, byes: ['p3'], battles: [{ id: 't1-p1-p2' }] })
    expect(recordClassicResult(driver, 0).getHex('a_2').owner).toBe('p1')
  })
})
