import { buildPairingCommands } from '@shared/game/command-batches'
import { findNextChallenge, getUnpairedPlayers, getLegalWagers } from '@shared/rules/battles/challenges'
import { rankByeCandidates } from '@shared/rules/battles/pairing-search'
import { describe, expect, test } from 'vitest'
import { createTestCampaign, createPlayedOutcome, type CampaignDriver } from '../../../../support/campaign-driver'

const openChallenges = (driver: CampaignDriver) => driver.dispatch({ type: 'processOrders' })
const createChallengeCommand = (challenger: string, target: string, wager: string | null) =>
  ({ type: 'challenge', challenger, target, wager }) as const
const createAllianceCommand = (...players: string[]) => ({ type: 'formAlliance', name: 'Pact', players }) as const
const getWagerOptions = ({ campaign }: CampaignDriver, target: string) =>
  getLegalWagers(campaign, findNextChallenge(campaign)!, target)
const FOUR_PLAYER_MAP = { a: '1 2c 3c 4c' }

test('the fewest victory points choose first, then the fewest hexes, then the set-up order', () => {
  expect(openChallenges(createTestCampaign({ a: '1c 2f 2 3f 4f' }, [[], [], [], []])).campaign.challengeOrder).toEqual([
    'p3',
    'p4',
    'p2',
    'p1',
  ])
})

describe('the first criterion that gives a target applies', () => {
  test.each([
    ['an army in the same hex', [['a_2'], [], ['a_2'], ['a_1']], 1, ['p3']],
    ['the owner of a hex where I have an army', [['a_2'], [], [], ['a_1']], 2, ['p2']],
    ['an army in a hex of mine', [[], [], ['a_1'], ['a_1']], 3, ['p3', 'p4']],
    ['anyone else', [['a_1'], [], [], []], 6, ['p2', 'p3', 'p4']],
  ])('%s', (_, armies, criterion, targets) => {
    expect(findNextChallenge(openChallenges(createTestCampaign(FOUR_PLAYER_MAP, armies)).campaign)).toEqual({
      player: 'p1',
      criterion,
      targets,
    })
  })

  test('whom an ally could challenge, and never the ally', () => {
    const driver = openChallenges(
      createTestCampaign(FOUR_PLAYER_MAP, [['a_2'], ['a_4'], [], []]).dispatch(createAllianceCommand('p1', 'p2')),
    )
    expect(findNextChallenge(driver.campaign)).toEqual({ player: 'p1', criterion: 5, targets: ['p4'] })
  })
})

test('a challenge out of turn or against the wrong player is refused with the reason', () => {
  const driver = openChallenges(createTestCampaign(FOUR_PLAYER_MAP, [['a_2'], [], [], []]))
  expect(driver.getCommandError(createChallengeCommand('p2', 'p3', 'a_3'))).toBe('It is for Ash to challenge.')
  expect(driver.getCommandError(createChallengeCommand('p1', 'p3', 'a_3'))).toMatch(/^Ash must challenge Blue/)
  expect(driver.getCommandError({ type: 'closeChallenges' })).toBe('Ash has yet to challenge.')
})

test('challenger and challenged both leave the pool', () => {
  expect(
    getUnpairedPlayers(
      openChallenges(createTestCampaign(FOUR_PLAYER_MAP, [['a_2'], [], [], []])).dispatch(
        createChallengeCommand('p1', 'p2', 'a_2'),
      ).campaign,
    ),
  ).toEqual(['p3', 'p4'])
})

describe('the wager', () => {
  test('is the hex that caused the challenge', () => {
    expect(getWagerOptions(openChallenges(createTestCampaign({ a: '1 2 2c' }, [['a_3'], []])), 'p2')).toEqual(['a_3'])
  })

  test('is otherwise the opponent’s or neutral, next to the challenger’s hexes or armies', () => {
    const driver = openChallenges(createTestCampaign({ a: '- 1 3 3 2c 2 3c 4c' }, [['a_4'], ['a_4'], [], []]))
    expect(getWagerOptions(driver, 'p2')).toEqual(['a_1', 'a_5'])
  })

  test('can be any working port of the opponent if the challenger has one', () => {
    expect(getWagerOptions(openChallenges(createTestCampaign({ a: '1p', b: '2c 2p 2p!' }, [[], []])), 'p2')).toEqual([
      'b_2',
    ])
  })

  test('may be lacking, and then there are no supply bonuses', () => {
    const driver = openChallenges(createTestCampaign({ a: '1r', b: '2r 2c' }, [['a_1'], ['b_1']])).dispatch(
      createChallengeCommand('p1', 'p2', null),
    )
    expect(driver.brief).toMatchObject({
      location: 'No wager',
      sides: [{ lines: [] }, { lines: [], role: 'defender' }],
    })
  })

  test('of one battle is not that of another', () => {
    const driver = openChallenges(createTestCampaign({ a: '1 - 2c', b: '3c', c: '4c' }, [[], [], [], []]))
    expect(getWagerOptions(driver, 'p3')).toEqual(['a_2'])
    expect(getWagerOptions(driver.dispatch(createChallengeCommand('p1', 'p3', 'a_2')), 'p4')).toEqual([])
  })

  test('is defended by its owner, even as challenger', () => {
    const driver = openChallenges(createTestCampaign({ a: '1 2c' }, [[], ['a_1']])).dispatch(
      createChallengeCommand('p1', 'p2', 'a_1'),
    )
    expect(driver.brief.sides.map(({ role }) => role)).toEqual(['defender', 'attacker'])
  })

  test('is fought for by the nearest army, and the player breaks ties', () => {
    const driver = openChallenges(createTestCampaign({ a: '1 1 2c 1' }, [['a_1', 'a_2', 'a_4'], []])).dispatch(
      createChallengeCommand('p1', 'p2', 'a_3'),
    )
    const getChooseArmyError = (army: string) =>
      driver.getCommandError({ type: 'chooseArmy', battle: driver.battle.id, army })
    expect(driver.battle.sides[0]!.armies.p1).toBe('p1-2')
    expect([getChooseArmyError('p1-3'), getChooseArmyError('p1-1')]).toEqual([null, expect.stringMatching(/nearest/)])
  })
})

describe('battle bonuses', () => {
  const startWagerBattle = (driver: CampaignDriver, wager: string) =>
    openChallenges(driver).dispatchDecree(createChallengeCommand('p1', 'p2', wager), { type: 'closeChallenges' })
  const getLineLabels = (driver: CampaignDriver) => driver.brief.sides[0]!.lines.map(({ label }) => label)

  test('an own refinery gives Fast Attack, and an ally’s does not', () => {
    expect(getLineLabels(startWagerBattle(createTestCampaign({ a: '1r 1r 2' }, [[], []]), 'a_3'))).toEqual([
      'Extra Fast Attack choice',
    ])
    expect(
      getLineLabels(
        startWagerBattle(
          createTestCampaign({ a: '3r 1 2' }, [[], [], []]).dispatch(createAllianceCommand('p1', 'p3')),
          'a_3',
        ),
      ),
    ).toEqual([])
  })

  test('a refinery that fuelled a move still gives its bonus', () => {
    const driver = createTestCampaign({ a: '1r 1 2 2p' }, [['a_1'], []]).dispatch({
      type: 'order',
      army: 'p1-1',
      to: 'a_3',
    })
    expect(getLineLabels(startWagerBattle(driver, 'a_3'))).toEqual(['Extra Fast Attack choice'])
    expect(driver.view.moves).toMatchObject([{ fuel: 'a_1' }])
  })

  test('any friendly factory gives Heavy Support', () => {
    expect(
      getLineLabels(
        startWagerBattle(
          createTestCampaign({ a: '3f 1 2' }, [[], [], []]).dispatch(createAllianceCommand('p1', 'p3')),
          'a_3',
        ),
      ),
    ).toEqual(['Extra Heavy Support choice'])
  })

  test.each([
    ['1f', '2', 1650],
    ['1f 1f', '2f', 1500],
    ['1f 1f 1s', '2f', 1650],
    ['1f 1f 1f!', '2f', 1500],
  ])('factories %s against %s give %i points', (own, theirs, points) => {
    expect(startWagerBattle(createTestCampaign({ a: own, b: theirs }, [[], []]), 'b_1').brief.sides[0]!.points).toBe(
      points,
    )
  })

  test('with Crusade forces each choice is 5%, and the number explains itself', () => {
    const driver = startWagerBattle(createTestCampaign({ a: '1r 2', b: '1f' }, [[], []], 'crusadeMap'), 'a_2')
    expect(driver.brief.sides[0]!.pointsReason).toBe('1,150 points = 1,000 + 10% (1 factory to 0) + 5% (fuel from A 1)')
  })

  test('stand once challenges have closed', () => {
    const driver = startWagerBattle(createTestCampaign({ a: '1r 2' }, [[], []]), 'a_2').dispatchDecree({
      type: 'setOwner',
      hexes: ['a_1'],
      owner: null,
    })
    expect(getLineLabels(driver)).toEqual(['Extra Fast Attack choice'])
  })

  test.each([
    ['2s', /Murder zone/],
    ['2k', /special terrain or Zona interficio/],
  ])('the brief for %s offers its formats', (hex, offer) => {
    expect(
      startWagerBattle(createTestCampaign({ a: `1 ${hex}` }, [[], []]), 'a_2').brief.lines.find(
        ({ label }) => label === 'Format',
      )?.text,
    ).toMatch(offer)
  })
})

describe('an odd player', () => {
  const createThreePlayerCampaign = () =>
    openChallenges(createTestCampaign({ a: '1 2c 3c' }, [['a_2'], ['a_2'], ['a_3']]))

  test('is named before the first challenge, preferably someone out of contact', () => {
    expect(createThreePlayerCampaign().getCommandError(createChallengeCommand('p1', 'p2', 'a_2'))).toMatch(/odd number/)
    expect(rankByeCandidates(createThreePlayerCampaign().campaign)[0]).toBe('p3')
  })

  test('is proposed from those with fewest byes', () => {
    const driver = createThreePlayerCampaign().dispatch(
      { type: 'giveBye', player: 'p3' },
      createChallengeCommand('p1', 'p2', 'a_2'),
      {
        type: 'closeChallenges',
      },
    )
    openChallenges(driver.dispatch({ type: 'voidBattle', battle: driver.battle.id }).endTurn())
    expect(rankByeCandidates(driver.campaign).at(-1)).toBe('p3')
  })

  test('is the absent one, even in contact and after a bye, so that everyone present has a game', () => {
    const driver = createThreePlayerCampaign().dispatch(
      { type: 'giveBye', player: 'p2' },
      createChallengeCommand('p1', 'p3', 'a_3'),
      {
        type: 'closeChallenges',
      },
    )
    driver.dispatch({ type: 'voidBattle', battle: driver.battle.id }).endTurn()
    openChallenges(driver.dispatch({ type: 'setAbsent', player: 'p2', absent: true })).dispatch(
      ...buildPairingCommands(driver.campaign),
    )
    expect(driver.campaign.turnRecords[1]!.byes).toEqual(['p2'])
    expect(driver.view.byes).toEqual([])
    expect(driver.battle.sides.map(({ players }) => players)).toEqual([['p1'], ['p3']])
  })

  test('is someone present when those present are odd, so that nobody is paired with the absent', () => {
    const driver = createTestCampaign({ a: '1 2c 3c 4c 5c' }, [[], [], [], [], []])
    for (const player of ['p4', 'p5']) driver.dispatch({ type: 'setAbsent', player, absent: true })
    openChallenges(driver).dispatch(...buildPairingCommands(driver.campaign))
    expect(driver.view.byes).toEqual(['p3'])
    expect(driver.view.battles).toHaveLength(1)
    expect(driver.battle.sides.map(({ players }) => players)).toEqual([['p1'], ['p2']])
  })

  test('may join a side instead, which splits its points', () => {
    const driver = createThreePlayerCampaign()
    driver
      .dispatch(...buildPairingCommands(driver.campaign))
      .dispatch({ type: 'joinSide', battle: driver.battle.id, side: 0, player: 'p3' })
    expect(driver.view.byes).toEqual([])
    expect(driver.brief.sides[0]!.players).toMatchObject([
      { player: 'p1', points: 750 },
      { player: 'p3', points: 750 },
    ])
  })
})

describe('an absent player', () => {
  const createChallengedCampaign = () =>
    openChallenges(
      createTestCampaign({ a: '1 2c 2r 3c 3c 4c 4c' }, [['a_2'], ['a_3'], ['a_4'], []]).dispatch(
        createAllianceCommand('p2', 'p3'),
        {
          type: 'setAbsent',
          player: 'p2',
          absent: true,
        },
      ),
    ).dispatch(createChallengeCommand('p1', 'p2', 'a_2'))

  test('issues no challenge', () => {
    const driver = openChallenges(
      createTestCampaign(FOUR_PLAYER_MAP, [[], [], [], []]).dispatch({ type: 'setAbsent', player: 'p1', absent: true }),
    )
    expect(findNextChallenge(driver.campaign)?.player).toBe('p2')
  })

  test('has no result recorded without a stand-in', () => {
    const driver = createChallengedCampaign().dispatchDecree({ type: 'closeChallenges' })
    expect(
      driver.getCommandError({
        type: 'classicResult',
        battle: driver.battle.id,
        outcome: createPlayedOutcome(0),
        fallen: [],
      }),
    ).toMatch(/Blue is absent/)
  })

  test('lends wager and supply to an ally who stands in, rolls on the tables and uses up their own game', () => {
    const driver = createChallengedCampaign()
    const battle = driver.battle.id
    expect(driver.getCommandError({ type: 'standIn', battle, player: 'p4' })).toMatch(/must be an ally/)
    driver.dispatch({ type: 'standIn', battle, player: 'p3' }, { type: 'closeChallenges' })
    expect(driver.view.byes).toEqual(['p4'])
    expect(driver.brief.sides[1]).toMatchObject({
      role: 'defender',
      lines: [{ label: 'Stand-in' }, { text: 'Fuel from A 3.' }],
      players: [{ army: 'p3-1' }],
    })
    expect(
      driver.dispatch({ type: 'classicResult', battle, outcome: createPlayedOutcome(1), fallen: [] }).question,
    ).toMatchObject({
      title: 'Spoils of war for Cog',
    })
  })
})
