import { buildPairingCommands } from '@shared/game/command-batches'
import type { Command } from '@shared/game/commands'
import { getDefaultAppearance } from '@shared/game/create-campaign'
import { getPlayerArmies } from '@shared/model/players'
import { createClassicDetails } from '@shared/rules/classic/units'
import { getUnpairedPlayers } from '@shared/rules/battles/challenges'
import { getGrantWarnings } from '@shared/rules/turn/player-commands'
import { getProcessOrdersCommands } from '@shared/game/pairing-proposals'
import { describe, expect, test } from 'vitest'
import { createAddUnitCommand } from '../../../../support/crusade/crusade-driver'
import { createTestCampaign, createPlayedOutcome } from '../../../../support/campaign-driver'

const battle = 't1-p1-p2'
const leaveBattle = (player: string): Command => ({ type: 'leaveBattle', battle, player })

/** Ash challenges Blue over a_2. Cog, Blue's ally, has the bye. */
function createChallenge() {
  return createTestCampaign({ a: '1* 2c 2* 3c* 3p' }, [['a_2'], ['a_3'], ['a_4']]).dispatch(
    { type: 'formAlliance', name: 'Pact', players: ['p2', 'p3'] },
    { type: 'processOrders' },
    { type: 'giveBye', player: 'p3' },
    { type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_2' },
  )
}

function createStandIn() {
  return createChallenge().dispatch(
    { type: 'setAbsent', player: 'p2', absent: true },
    { type: 'standIn', battle, player: 'p3' },
    { type: 'closeChallenges' },
  )
}

describe('leaveBattle', () => {
  const blueAlone = { players: ['p2'], standsInFor: null, armies: { p2: 'p2-1' } }

  test('returns the battle to the challenged player, and gives the stand-in a bye', () => {
    const driver = createStandIn()
    expect(driver.view.events.filter(({ text }) => text.includes('bye'))).toEqual([])
    driver.dispatch({ type: 'setAbsent', player: 'p2', absent: false }, leaveBattle('p3'))
    expect(driver.battle.sides[1]).toEqual(blueAlone)
    expect(driver.view.events.map(({ text }) => text).filter((text) => text.includes('bye'))).toEqual([
      'Cog has a bye.',
    ])
  })

  test('returns a team-mate to the pool, and the side’s points to its lead', () => {
    const driver = createChallenge().dispatch({ type: 'joinSide', battle, side: 1, player: 'p3' }, leaveBattle('p3'))
    expect(driver.brief.sides[1]!.players).toMatchObject([{ player: 'p2', points: 1500 }])
    expect(getUnpairedPlayers(driver.campaign)).toEqual(['p3'])
  })

  test('refuses the challenger, an outsider and a battle that has been played', () => {
    expect(createChallenge().getCommandError(leaveBattle('p1'))).toMatch(/Void the battle instead/)
    expect(createChallenge().getCommandError(leaveBattle('p3'))).toMatch(/not in that battle/)
    const played = createStandIn().dispatch({
      type: 'classicResult',
      battle,
      outcome: createPlayedOutcome(0),
      fallen: [],
    })
    expect(played.getCommandError(leaveBattle('p3'))).toMatch(/under way or over/)
  })

  test('is part of processing orders when a carried-over battle’s player is back', () => {
    const driver = createStandIn().dispatch({ type: 'carryOver', battle }).endTurn()
    driver.dispatch(...getProcessOrdersCommands(driver.campaign))
    expect(driver.battle.sides[1]).toEqual(blueAlone)
    expect(getUnpairedPlayers(driver.campaign)).toEqual(['p3'])
  })

  test('is not part of processing orders while that player is absent again', () => {
    const driver = createStandIn().dispatch({ type: 'carryOver', battle }).endTurn()
    driver.dispatch({ type: 'setAbsent', player: 'p2', absent: true })
    driver.dispatch(...getProcessOrdersCommands(driver.campaign)).dispatch(...buildPairingCommands(driver.campaign))
    expect(driver.battle.sides[1]).toMatchObject({ players: ['p3'], standsInFor: 'p2' })
  })
})

describe('a new warlord', () => {
  const setWarlord = (unit: string | null): Command => ({ type: 'setWarlord', army: 'p1-1', unit, resetsTrait: true })
  const initialTrait = { table: 'personal', face: 3 }
  const addCharacter = (unit: string): Command => ({
    type: 'addClassicUnit',
    force: 'p1-1',
    unit,
    details: { ...createClassicDetails(unit), character: true },
  })

  function captureWarlord() {
    const driver = createChallenge().dispatch({ type: 'closeChallenges' }, addCharacter('heir'))
    driver
      .dispatch({ type: 'classicResult', battle, outcome: createPlayedOutcome(1), fallen: ['p1-1-w1'] })
      .answerRolls(2, 2, 5)
    expect(driver.campaign.classic.forces['p1-1']!.units['p1-1-w1']!.prisoner).toMatchObject({ holder: 'p2' })
    return driver
  }

  test('rolls a trait, instead of taking that of a captured warlord', () => {
    const driver = captureWarlord().dispatch(setWarlord('heir'))
    expect(driver.campaign.armies['p1-1']!.trait).toBeNull()
    expect(driver.answerRolls(1).chooseOption('command').campaign.armies['p1-1']!.trait).toEqual({
      table: 'command',
      face: 1,
    })
  })

  test('does not get the trait by way of an army with no warlord', () => {
    expect(captureWarlord().dispatch(setWarlord(null), setWarlord('heir')).campaign.armies['p1-1']!.trait).toBeNull()
  })

  test('keeps the trait rolled for the unnamed warlord of a new army, but the next one rolls', () => {
    const driver = createChallenge().dispatch(addCharacter('first'), addCharacter('second'), setWarlord('first'))
    expect(driver.campaign.armies['p1-1']!.trait).toEqual(initialTrait)
    expect(driver.dispatch(setWarlord('second')).question.title).toMatch(/Warlord trait/)
  })

  test('rolls a trait after a Crusade warlord is removed from the roster', () => {
    const driver = createTestCampaign({ a: '1 2' }, [['a_1'], []], 'crusadeMap')
    driver.dispatch(
      createAddUnitCommand('p1', 'Lord', 'Character'),
      createAddUnitCommand('p1', 'Heir', 'Character'),
      setWarlord('lord'),
    )
    expect(driver.campaign.armies['p1-1']!.trait).toEqual(initialTrait)
    driver.dispatch({ type: 'removeCrusadeUnit', unit: 'lord' }, setWarlord('heir'))
    expect(driver.question.title).toMatch(/Warlord trait/)
  })

  test('keeps the trait when a command stored by format 1 is replayed', () => {
    const driver = captureWarlord().dispatch({ type: 'setWarlord', army: 'p1-1', unit: 'heir' })
    expect(driver.campaign.armies['p1-1']!.trait).toEqual(initialTrait)
  })
})

describe('a player who joins late', () => {
  test('is granted an owned hex or a wager only after a warning', () => {
    expect(getGrantWarnings(createChallenge().campaign, ['a_2'])).toEqual([
      'A 2 is taken from Blue.',
      'A 2 is the wager of Ash v Blue, whose winner could no longer take it.',
    ])
    expect(
      getGrantWarnings(createChallenge().dispatch({ type: 'removePlayer', player: 'p3' }).campaign, ['a_5']),
    ).toEqual([])
  })

  test('does not get the army names of a player who left', () => {
    const driver = createChallenge().dispatch({ type: 'removePlayer', player: 'p3' })
    const details = { name: 'Dusk', person: '', codex: '', ...getDefaultAppearance(3) }
    driver.dispatch({ type: 'addPlayer', details, hexes: ['a_5'], usesUnusedNames: true }).waiveAllPrompts()
    expect(driver.campaign.disbandedArmyNames).toEqual({ 'p3-1': 'Spearhead' })
    expect(getPlayerArmies(driver.campaign, 'p4').map(({ name }) => name)).toEqual(['Rearguard', 'Hammer'])
  })
})
