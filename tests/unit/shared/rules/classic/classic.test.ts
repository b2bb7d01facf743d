import { getAdvanceName } from '@shared/rules/classic/advance-table'
import type { ClassicDetails } from '@shared/model/classic'
import { getTraitName } from '@shared/rules/turn/warlord-traits'
import { describe, expect, test } from 'vitest'
import {
  startAttack,
  createBorderCampaign,
  addClassicUnit,
  recordClassicResult,
  skipTableRolls,
  getClassicTestUnit,
  recordVictory,
} from '../../../../support/rules/battle'
import type { CampaignDriver } from '../../../../support/campaign-driver'

const WARLORD = 'p2-1-w1'
const getTestWarlord = (driver: CampaignDriver) => getClassicTestUnit(driver, 'p2-1', WARLORD)
const getWarlordTraitName = (driver: CampaignDriver) => getTraitName(driver.campaign.armies['p2-1']!.trait!)
const getOptionLabels = (driver: CampaignDriver) => driver.question.options.map(({ label }) => label)
const grantAdvance = (driver: CampaignDriver, unit: string) =>
  driver.dispatchDecree({ type: 'grantClassicAdvance', unit })
const setAdvances = (driver: CampaignDriver, unit: string, ...advances: string[]) =>
  driver.dispatchDecree(
    ...advances.map((name) => ({ type: 'setClassicAdvance', unit, advance: name, has: true }) as const),
  )
const createCampaignWithUnit = (details: Partial<ClassicDetails> = {}) =>
  addClassicUnit(createBorderCampaign(), 'p1-1', 'unit', details)
const createCampaignWithCharacteristics = (characteristics: object) =>
  createBorderCampaign().dispatch({ type: 'editClassicUnit', unit: WARLORD, details: { characteristics } })
const rollInjury = (face: number, driver = createBorderCampaign()) =>
  skipTableRolls(recordVictory(driver, [WARLORD])).answerRolls(face)
const getNextTurnBrief = (driver: CampaignDriver) => startAttack(driver.endTurn(), null).brief.sides[1]!.players[0]!

describe('advances', () => {
  const TABLE = {
    heroes: ['+1 WS', '+1 Ld', '+1 BS', 'Crusader', 'Stubborn'],
    shooty: ['+1 BS', '+1 Ld', 'Tank Hunters', 'Infiltrate', 'Split Fire', 'Stealth'],
    fighty: ['+1 WS', '+1 Ld', 'Furious Charge', 'Scouts', 'Rage', 'Fleet'],
    bikes: ['+1 WS', '+1 Ld', 'Skilled Riders', '+1 BS', 'Hit and Run', 'Strikedown'],
    vehicles: ['+1 BS', '+1 BS', 'Tank Hunters', 'Tank Hunters', 'Power of the Machine Spirit', 'Outflank'],
  }

  test.each(
    Object.entries(TABLE).flatMap(([column, rows]) => rows.map((name, index) => [column, index + 1, name] as const)),
  )('%s %i is %s', (column, face, name) => {
    const driver = grantAdvance(createCampaignWithUnit({ character: column === 'heroes' }), 'unit')
    if (column !== 'heroes') driver.chooseOption(column)
    expect(getClassicTestUnit(driver.answerRolls(face), 'p1-1', 'unit').advances.map(getAdvanceName)).toEqual([name])
  })

  test('keep to the first column, and a repeat becomes a free choice', () => {
    const driver = grantAdvance(
      grantAdvance(createCampaignWithUnit(), 'unit').chooseOption('vehicles').answerRolls(1),
      'unit',
    ).answerRolls(2)
    expect(getOptionLabels(driver)).toEqual(['Tank Hunters', 'Power of the Machine Spirit', 'Outflank'])
  })

  test('treat a special rule from the codex as one the unit already has', () => {
    const driver = grantAdvance(createCampaignWithUnit({ specialRules: ['Rage'] }), 'unit')
      .chooseOption('fighty')
      .answerRolls(5)
    expect(getOptionLabels(driver)).toEqual(['+1 WS', '+1 Ld', 'Furious Charge', 'Scouts', 'Fleet'])
  })

  test('never take a characteristic over 10', () => {
    const driver = grantAdvance(createCampaignWithUnit({ characteristics: { Ld: 10 } }), 'unit')
      .chooseOption('fighty')
      .answerRolls(2)
    expect(getOptionLabels(driver)).toEqual(['+1 WS', 'Furious Charge', 'Scouts', 'Rage', 'Fleet'])
  })

  test('stop once a unit has them all', () => {
    const driver = setAdvances(
      grantAdvance(createCampaignWithUnit(), 'unit').chooseOption('vehicles').answerRolls(1),
      'unit',
      'Tank Hunters',
      'Power of the Machine Spirit',
      'Outflank',
    )
    expect(grantAdvance(driver, 'unit').question).toBeUndefined()
  })

  test('share a cap of 1,000 points between veterans and heroes', () => {
    const driver = setAdvances(createCampaignWithUnit({ character: true, points: 800 }), 'unit', 'WS')
    addClassicUnit(addClassicUnit(driver, 'p1-1', 'fits', { points: 200 }), 'p1-1', 'heavy', { points: 201 })
    expect(
      recordVictory(driver)
        .answerRolls(5)
        .question.options.map(({ id, disabled }) => [id, !disabled]),
    ).toEqual([
      ['fits', true],
      ['heavy', false],
      ['nobody', true],
    ])
  })

  test('at the cap, Spoils 5 does nothing', () => {
    expect(
      recordVictory(setAdvances(createCampaignWithUnit({ points: 1000 }), 'unit', 'WS')).answerRolls(5).question.title,
    ).toMatch(/^Inglorious/)
  })

  test('Heroes 6 moves a warlord’s trait by one number or to another table, again and again, with no wrap', () => {
    const driver = grantAdvance(createBorderCampaign(), WARLORD).answerRolls(6)
    expect(getOptionLabels(driver)).toEqual([
      'Master of Offence',
      'Legendary Fighter',
      'The Dust of a Thousand Worlds',
      'Master of Ambush',
      'Change nothing',
    ])
    grantAdvance(driver.chooseOption('Master of Offence'), WARLORD).answerRolls(6).chooseOption('Master of Defence')
    expect(getWarlordTraitName(driver)).toBe('Master of Defence')
    expect(getOptionLabels(grantAdvance(driver, WARLORD).answerRolls(6))).toEqual([
      'Master of Offence',
      'Inspiring Presence',
      'Conqueror of Cities',
      'Change nothing',
    ])
  })

  test('Heroes 6 gives a warlord who is a psyker both a changed trait and new powers', () => {
    const driver = createBorderCampaign().dispatch({
      type: 'editClassicUnit',
      unit: WARLORD,
      details: { psyker: true },
    })
    grantAdvance(driver, WARLORD).answerRolls(6).chooseOption('Master of Offence').chooseOption('powers')
    expect([getWarlordTraitName(driver), driver.view.events.at(-1)!.text]).toEqual([
      'Master of Offence',
      'Warlord of Blue generates new psychic powers.',
    ])
  })

  test('Heroes 6 gives a psyker new powers, and anyone else another advance', () => {
    expect(
      getOptionLabels(grantAdvance(createCampaignWithUnit({ character: true, psyker: true }), 'unit').answerRolls(6)),
    ).toContain('New psychic powers')
    expect(getOptionLabels(grantAdvance(createCampaignWithUnit({ character: true }), 'unit').answerRolls(6))).toEqual(
      TABLE.heroes,
    )
  })
})

describe('injuries', () => {
  test('1 has no effect', () => {
    expect(getTestWarlord(rollInjury(1))).toEqual(getTestWarlord(createBorderCampaign()))
  })

  test('2 costs a wound in the next battle only, and leaves at least one', () => {
    const driver = rollInjury(2, createCampaignWithCharacteristics({ W: 3 }))
    expect(getNextTurnBrief(driver).lines[1]!.text).toBe('Starts its next battle 1 wound down.')
    expect(getTestWarlord(recordClassicResult(driver, 0)).woundsLost).toBe(0)
    expect(getNextTurnBrief(rollInjury(2, createCampaignWithCharacteristics({ W: 1 }))).lines).toHaveLength(1)
  })

  test('3 misses the next battle, where a stand-in has no trait, and then returns', () => {
    const driver = rollInjury(3)
    expect(getNextTurnBrief(driver)).toMatchObject({
      units: [],
      lines: [{ text: 'A stand-in, with no trait.' }, { text: expect.stringMatching(/Recuperating/) }],
    })
    expect(() => recordClassicResult(driver, 0, [WARLORD])).toThrow(/did not fight/)
    expect(getNextTurnBrief(recordClassicResult(driver, 0)).units).toHaveLength(1)
  })

  test.each(['WS', 'BS', 'S', 'T', 'I', 'Ld'].map((name, index) => [index + 1, name] as const))(
    '4 and then %i misses a battle and costs 1 %s',
    (face, name) => {
      const driver = rollInjury(4, createCampaignWithCharacteristics({ [name]: 4 })).answerRolls(face)
      expect(driver.view.forces[1]!.units[0]).toMatchObject({
        figures: [{ label: name, text: '3' }],
        unavailable: expect.stringMatching(/misses/),
      })
    },
  )

  test('4 kills at 0, and the new warlord rolls a new trait', () => {
    const driver = rollInjury(4, createCampaignWithCharacteristics({ T: 1 }))
      .answerRolls(4)
      .answerRolls(1)
      .chooseOption('strategic')
    expect(getTestWarlord(driver).dead).toBe(true)
    expect([driver.campaign.armies['p2-1']!.warlord, getWarlordTraitName(driver)]).toEqual([
      'p2-1-w2',
      'Conqueror of Cities',
    ])
  })

  test('without characteristics the master declares the death, and a living character may succeed', () => {
    const driver = rollInjury(4, addClassicUnit(createBorderCampaign(), 'p2-1', 'heir', { character: true }))
      .answerRolls(1)
      .dispatch({ type: 'declareDeath', unit: WARLORD })
    expect(driver.chooseOption('heir').campaign.armies['p2-1']).toMatchObject({ warlord: 'heir', trait: null })
    expect(driver.question.title).toMatch(/^Warlord trait/)
  })

  test('5 makes a prisoner of the enemy', () => {
    expect(getNextTurnBrief(rollInjury(5)).lines[1]!.text).toBe('Prisoner of Ash.')
  })

  test('6 gives a roll on Heroes of legend', () => {
    expect(getTestWarlord(rollInjury(6).answerRolls(4))).toMatchObject({
      advances: ['Crusader'],
      missesNextBattle: false,
    })
  })
})

describe('prisoners', () => {
  const executeCommand = { type: 'executePrisoner', unit: WARLORD } as const
  const rollExecution = (face: number) => rollInjury(5).dispatch(executeCommand).answerRolls(face)
  const createRansomCommand = (...hexes: string[]) => ({ type: 'ransomPrisoner', unit: WARLORD, hexes }) as const

  test('are swapped for one another', () => {
    const driver = skipTableRolls(recordVictory(createBorderCampaign(), [WARLORD, 'p1-1-w1']))
      .answerRolls(5, 5)
      .dispatch({ type: 'swapPrisoners', one: WARLORD, other: 'p1-1-w1' })
    expect([getTestWarlord(driver).prisoner, getClassicTestUnit(driver, 'p1-1', 'p1-1-w1').prisoner]).toEqual([
      null,
      null,
    ])
  })

  test('are ransomed for at most 5 victory points, never a capital', () => {
    const driver = rollInjury(5)
    expect(driver.getCommandError(createRansomCommand('a_7'))).toMatch(/at most 5 victory points/)
    expect(driver.getCommandError(createRansomCommand('a_8'))).toMatch(/capital/)
    driver.dispatch(createRansomCommand('a_5', 'a_6'))
    expect([driver.getHex('a_5').owner, driver.getHex('a_6').owner, getTestWarlord(driver).prisoner]).toEqual([
      'p1',
      'p1',
      null,
    ])
  })

  test('execution 1 is an escape with a roll on Heroes of legend', () => {
    expect(getTestWarlord(rollExecution(1).answerRolls(1))).toMatchObject({ prisoner: null, advances: ['WS'] })
  })

  test('execution 2 frees them, and their player takes a hex of the holder but the capital', () => {
    const driver = rollExecution(2)
    expect(driver.question).toMatchObject({ player: 'p2', hexes: ['a_2', 'a_3'] })
    expect([driver.chooseHex('a_3').getHex('a_3').owner, getTestWarlord(driver).prisoner]).toEqual(['p2', null])
  })

  test('execution 3 frees them', () => {
    expect(getTestWarlord(rollExecution(3))).toEqual(getTestWarlord(createBorderCampaign()))
  })

  test('execution 4 is a delay until next turn', () => {
    const driver = rollExecution(4)
    expect(driver.getCommandError(executeCommand)).toMatch(/until next turn/)
    expect(driver.endTurn().getCommandError(executeCommand)).toBeNull()
  })

  test('execution 5 is a delay that gives the holder Preferred Enemy against the prisoner’s codex', () => {
    const driver = startAttack(rollExecution(5).endTurn(), null)
    expect(getTestWarlord(driver).prisoner?.holder).toBe('p1')
    expect(driver.brief.sides[0]!.players[0]!.lines[0]!.text).toBe('One unit has Preferred Enemy. Against Codex 2.')
  })

  test('execution 6 kills, and the new warlord rolls a new trait', () => {
    const driver = rollExecution(6).answerRolls(2).chooseOption('command')
    expect([getTestWarlord(driver).dead, getWarlordTraitName(driver)]).toEqual([true, 'Intimidating Presence'])
  })
})
