import { formatLedgerReason } from '@shared/rules/crusade/ledger'
import { describe, expect, test } from 'vitest'
import { createPlayedOutcome } from '../../../../support/campaign-driver'
import { createAddUnitCommand, createLeague, createMusterCommand } from '../../../../support/crusade/crusade-driver'

const EPIC_HERO_KEYWORDS = 'Character, Epic Hero'

describe('an Epic Hero’s identity', () => {
  test.each([
    ['The Silent King', 'Silent King'],
    ['Silent King', 'the silent king'],
    ['Ash-Walker', 'Ash Walker [Legends]'],
    ['Orl, Lord of Soot', 'Orl Lord of Soot'],
  ])('%s is the same hero as %s', (heldName, addedName) => {
    const driver = createLeague().addUnit('p1', heldName, EPIC_HERO_KEYWORDS)
    expect(
      driver.getCommandError({ ...createAddUnitCommand('p2', addedName, EPIC_HERO_KEYWORDS), unit: 'second' }),
    ).toMatch(/Ash already has/)
  })

  test('a name that only starts with the letters "the" keeps them', () => {
    expect(
      createLeague()
        .addUnit('p1', 'Theron', EPIC_HERO_KEYWORDS)
        .getCommandError(createAddUnitCommand('p2', 'Ron', EPIC_HERO_KEYWORDS)),
    ).toBeNull()
  })

  test('injuries return with a hero who is added again under another spelling', () => {
    const driver = createLeague().addUnit('p1', 'The Silent King', EPIC_HERO_KEYWORDS)
    driver.recordResult(createPlayedOutcome(0), { thesilentking: { destroyed: true } }).answerRolls(6)
    driver
      .dispatch({ type: 'removeCrusadeUnit', unit: 'thesilentking' })
      .addUnit('p1', 'Silent King', EPIC_HERO_KEYWORDS)
    expect(driver.getUnit('silentking').injuries).toBe(1)
  })
})

describe('a renamed unit', () => {
  const createRename = (unit: string) => ({ type: 'editCrusadeUnit', unit, details: { name: 'Veterans' } }) as const

  test('has its new name in requisition events and the RP ledger', () => {
    const driver = createLeague().addUnit('p1', 'Recruits')
    driver
      .dispatch({ type: 'rearm', unit: 'recruits', points: 100, wargear: '', lost: [] })
      .dispatch(createRename('recruits'))
    expect(driver.eventText).toContain('Ash spends 1 RP on Rearm and Resupply for Veterans.')
    expect(formatLedgerReason(driver.campaign, driver.getForce('p1').ledger.at(-1)!)).toBe(
      'Rearm and Resupply for Veterans',
    )
  })

  test('has its new name in the event of its Emerging Hero', () => {
    const driver = createLeague().addUnit('p1', 'Recruits', 'Infantry', { xp: 17 })
    const { details } = createAddUnitCommand('p1', 'Hero', 'Character')
    driver.dispatch({ type: 'emergingHero', unit: 'recruits', hero: 'hero', details, archetype: true })
    expect(driver.dispatch(createRename('recruits')).eventText).toContain('Hero (Ash) emerges from Veterans.')
  })
})

test('a Fated Duel names only units that are in the battle, and can be given new ones', () => {
  const driver = createLeague()
    .addUnit('p1', 'A')
    .addUnit('p1', 'Spare')
    .addUnit('p2', 'B')
    .addUnit('p2', 'Other')
    .pairBattle()
  driver.dispatch({ type: 'fatedDuel', ...driver.getParticipantRef('p1'), own: 'a', enemy: 'b' })
  expect(driver.dispatch(createMusterCommand(driver, 'p1', 'spare')).findBriefLine('Fated Duel')).toMatch(
    /^Between a friendly unit and B\./,
  )
  expect(driver.dispatch(createMusterCommand(driver, 'p2', 'other')).findBriefLine('Fated Duel')).toMatch(
    /^Between a friendly unit and an enemy/,
  )
  driver.dispatch({ type: 'nameDuellists', ...driver.getParticipantRef('p1'), own: 'spare', enemy: 'other' })
  expect(driver.recordResult(createPlayedOutcome(0), { spare: {}, b: {} }).findBriefLine('Fated Duel')).toBe(
    'Between Spare and an enemy unit.',
  )
})
