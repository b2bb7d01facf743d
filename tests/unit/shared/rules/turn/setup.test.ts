import { buildSetupCommands } from '@shared/game/command-batches'
import { getPlayerArmies } from '@shared/model/players'
import { getNeighbors } from '@shared/model/hex-grid'
import { getWorkingPorts } from '@shared/model/hexes'
import { getVictoryPoints } from '@shared/rules/map/ownership'
import { createMalacusMap } from '@shared/content/malacus'
import { getTraitName } from '@shared/rules/turn/warlord-traits'
import { describe, expect, test } from 'vitest'
import {
  createBlankCampaign,
  createMalacusCampaign,
  createTestCampaign,
  CampaignDriver,
} from '../../../../support/campaign-driver'

describe('Malacus', () => {
  const map = createMalacusMap()
  const getHexesInWorld = (world: string) => map.hexes.filter((hex) => hex.world === world)

  test('has 61 hexes on Malacus Prime, 19 on Orhum, three stations and Izmak', () => {
    expect([getHexesInWorld('mp').length, getHexesInWorld('or').length, map.hexes.length]).toEqual([61, 19, 84])
    expect(map.hexes.filter(({ type }) => type === 'station')).toHaveLength(3)
  })

  test('locks the Schola at the centre of Orhum, and Refinery 66', () => {
    expect(map.hexes.filter(({ locked }) => locked)).toMatchObject([
      { id: 'or_c3', type: 'schola', q: 0, r: 0 },
      { id: 'iz_66', type: 'refinery66' },
    ])
  })

  test('has nine open ports, and every spaceport touches the same features', () => {
    expect(getWorkingPorts({ map })).toHaveLength(9)
    for (const port of map.hexes.filter(({ type }) => type === 'spaceport')) {
      const features = getNeighbors(map.hexes, port.id).flatMap(({ type }) => (type === 'empty' ? [] : type))
      expect(features.sort()).toEqual(['factory', 'refinery'])
    }
  })

  test('seats nine players and refuses a tenth', () => {
    expect(createBlankCampaign(9).getCommandError({ type: 'startCampaign' })).toBeNull()
    expect(createBlankCampaign(10).getCommandError({ type: 'startCampaign' })).toMatch(/9 free ports for 10 players/)
  })
})

describe('the draft', () => {
  test('starts with a port each, stations included', () => {
    const driver = createBlankCampaign(2).dispatch({ type: 'startCampaign' })
    expect(driver.question).toMatchObject({ player: 'p1', hexes: expect.arrayContaining(['st_1', 'mp_c2']) })
    expect(() => driver.chooseHex('mp_e5')).toThrow(/MP E5 cannot be chosen/)
    expect(driver.chooseHex('mp_c2').question).toMatchObject({
      player: 'p2',
      hexes: expect.not.arrayContaining(['mp_c2']),
    })
  })

  test('then takes touching hexes overland, and a free port when none touches', () => {
    const driver = createBlankCampaign(2).dispatch({ type: 'startCampaign' }).chooseHex('mp_c2').chooseHex('st_1')
    expect(driver.question.hexes.sort()).toEqual(['mp_b1', 'mp_b2', 'mp_c1', 'mp_c3', 'mp_d2', 'mp_d3'])
    expect(driver.chooseHex('mp_b2').question.hexes.sort()).toEqual([
      'mp_c6',
      'mp_g2',
      'mp_g6',
      'or_a2',
      'or_e2',
      'st_2',
      'st_3',
    ])
  })

  test('offers any free hex when none touches and no port is free', () => {
    const { campaign } = createTestCampaign({ a: '-p - - -#', b: '-s' }, [[], []])
    const driver = new CampaignDriver({
      first: campaign,
      campaign: { ...campaign, phase: 'setup' },
      entries: [],
      undoSteps: [],
      redoSteps: [],
    })
    driver.dispatch({ type: 'startCampaign' }).chooseHex('b_1').chooseHex('a_1')
    expect(driver.question).toMatchObject({ player: 'p1', hexes: ['a_2', 'a_3'] })
  })

  test('keeps the set-up order, which can be rearranged only beforehand', () => {
    const driver = createBlankCampaign(3).dispatch(
      { type: 'arrangePlayers', order: ['p3', 'p1', 'p2'] },
      { type: 'startCampaign' },
    )
    const pickers = Array.from({ length: 6 }, () => {
      const { player, hexes } = driver.question
      driver.chooseHex(hexes[0])
      return player
    })
    expect(pickers).toEqual(['p3', 'p1', 'p2', 'p3', 'p1', 'p2'])
    expect(driver.getCommandError({ type: 'arrangePlayers', order: ['p1', 'p2', 'p3'] })).toMatch(/fixed/)
  })

  test.each([2, 5, 9])(
    'finished automatically for %i leaves only the locked hexes, and two armies at each capital',
    (players) => {
      const { campaign } = createMalacusCampaign(players)
      expect(campaign.map.hexes.filter(({ owner }) => owner === null).map(({ id }) => id)).toEqual(['or_c3', 'iz_66'])
      expect(campaign).toMatchObject({ phase: 'orders', turn: 1, prompts: {} })
      for (const { id, capital } of Object.values(campaign.players)) {
        expect(getPlayerArmies(campaign, id).map(({ hex, trait }) => [hex, trait !== null])).toEqual([
          [capital, true],
          [capital, true],
        ])
      }
    },
  )
})

test('a warlord trait is rolled first, and the table is chosen afterwards', () => {
  const driver = createBlankCampaign(2)
  driver.dispatch(...buildSetupCommands(driver.campaign, 'draft'))
  for (let choices = 0; choices < 3; choices++) driver.chooseHex(driver.question.suggested)
  expect(driver.answerRolls(4).question.options.map(({ label }) => label)).toEqual([
    'Master of the Vanguard',
    'Legendary Fighter',
    'Strategic Genius',
  ])
  expect(getTraitName(driver.chooseOption('personal').campaign.armies['p1-1']!.trait!)).toBe('Legendary Fighter')
})

test.each([
  ['1', 0],
  ['1c', 10],
  ['1f', 5],
  ['1r', 5],
  ['1p', 5],
  ['1s', 10],
  ['1k', 10],
  ['1z', 10],
  ['1c!', 0],
])('the hex %s is worth %i victory points', (hex, points) => {
  expect(getVictoryPoints(createTestCampaign({ a: hex }, [[], []]).campaign, 'p1')).toBe(points)
})

test.each([
  [1, ['Inspiring Presence', 'Master of Defence', 'Conqueror of Cities']],
  [2, ['Intimidating Presence', 'Master of Offence', 'Night Attacker']],
  [3, ['The Dust of a Thousand Worlds', 'Master of Manoeuvre', 'Master of Ambush']],
  [5, ['Target Priority', 'Tenacity', 'Divide to Conquer']],
  [6, ['Coordinated Assault', 'Immovable Object', 'Princeps of Deceit']],
])('a trait roll of %i offers %j', (face, traits) => {
  const driver = createTestCampaign({ a: '1*' }, [[], []])
    .dispatchDecree({ type: 'grantArmy', player: 'p1' })
    .chooseHex('a_1')
  expect(driver.answerRolls(face).question.options.map(({ label }) => label)).toEqual(traits)
})
