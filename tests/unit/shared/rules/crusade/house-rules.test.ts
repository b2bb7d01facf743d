import { expect, test } from 'vitest'
import type { Settings } from '@shared/model/settings'
import { getRequisitionPrice } from '@shared/rules/crusade/requisition-costs'
import { createUnitDetails } from '@shared/rules/crusade/units'
import { createPlayedOutcome } from '../../../../support/campaign-driver'
import { createOutcome, createLeague, createTraits } from '../../../../support/crusade/crusade-driver'

const createLeagueWithSettings = (settings: Partial<Settings>) =>
  createLeague().dispatch(
    ...Object.entries(settings).map(([key, value]) => ({ type: 'setSetting', key, value }) as any),
  )

/** With the one XP of a battle, the unit is Blooded. */
const createPromotedUnit = (settings: Partial<Settings>, keywords: string) =>
  createLeagueWithSettings(settings)
    .addUnit('p1', 'A', keywords, { xp: 5 })
    .recordResult(createPlayedOutcome(1), { a: {} })

const emergingHeroCommand = {
  type: 'emergingHero',
  unit: 'a',
  hero: 'hero',
  details: createUnitDetails('Hero'),
  archetype: true,
} as const

test('the brief gives the rounds that are left for a retreat', () => {
  expect(createLeague().pairBattle().findBriefLine('Orders to Retreat')).toMatch(/^In round 3 or 4\./)
  const driver = createLeagueWithSettings({ firstRetreatRound: 2, lastRetreatRound: 9 }).pairBattle()
  expect(driver.findBriefLine('Orders to Retreat')).toMatch(/^In round 2, 3, 4 or 5\./)
  driver
    .recordResult(createOutcome('escalated'))
    .recordResult(createOutcome('escalated'))
    .recordResult(createOutcome('escalated'))
  expect(driver.findBriefLine('Orders to Retreat')).toMatch(/^In round 5\./)
  expect(driver.getCommandError(driver.createResultCommand(createOutcome('retreat', { retreater: 0 })))).toBeNull()
})

test('the first round for a retreat cannot come after the last, nor a retreat after the battle', () => {
  expect(createLeague().getCommandError({ type: 'setSetting', key: 'firstRetreatRound', value: 5 })).toMatch(
    /from 1 to 4/,
  )
  expect(createLeague().getCommandError({ type: 'setSetting', key: 'lastRetreatRound', value: 2 })).toMatch(
    /from 3 to 20/,
  )
  const driver = createLeagueWithSettings({ battleRounds: 2 }).pairBattle()
  expect(driver.getCommandError(driver.createResultCommand(createOutcome('retreat', { retreater: 0 })))).toMatch(
    /ends too early/,
  )
})

test('each kind of Relic has its rank, which the report names', () => {
  const driver = createPromotedUnit({ artificerRank: 2, antiquityRank: 1, legendaryRank: 1 }, 'Character')
  expect(driver.eventText).toContain('“Rank for an Antiquity Relic”: now Blooded, was Heroic.')
  const { initial, options } = driver.chooseOption('relic').question.fields[1]
  expect(options.map(({ disabled }: any) => disabled)).toEqual(['A is not yet Battle-hardened.', undefined, undefined])
  expect(initial).toBe('antiquity')
})

test('a Character too low in rank for any Relic cannot choose one', () => {
  expect(createPromotedUnit({ artificerRank: 2 }, 'Character').findOption('relic').disabled).toBe(
    'A is not yet Battle-hardened.',
  )
})

test('each way for a hero to emerge has its rank', () => {
  expect(
    createLeagueWithSettings({ emergingRank: 1 })
      .addUnit('p1', 'A', 'Infantry', { xp: 6 })
      .getCommandError(emergingHeroCommand),
  ).toBeNull()
  const driver = createLeagueWithSettings({ emergingFailedRank: 2 }).addUnit('p1', 'A', 'Infantry', { xp: 7 })
  driver.recordResult(createPlayedOutcome(1), { a: { destroyed: true } }).answerRolls(1)
  expect(driver.findOption('emerge').disabled).toBe('A is not yet Battle-hardened.')
})

test('an emerging hero takes the set share of XP, and a scar from the set number', () => {
  const driver = createLeagueWithSettings({ emergingPercent: 25, emergingScars: 1 })
  driver
    .addUnit('p1', 'A', 'Infantry', { xp: 23, scars: ['deep'] })
    .dispatch(emergingHeroCommand)
    .chooseOption('deep')
  expect([driver.getUnit('a'), driver.getUnit('hero')]).toMatchObject([
    { xp: 18, scars: [] },
    { xp: 5, scars: ['deep'] },
  ])
})

test('a Weapon Modification has the set number of results', () => {
  const startWeaponModification = (weaponResults: number) =>
    createPromotedUnit({ weaponResults }, 'Infantry').chooseOption('weapon')
  expect(startWeaponModification(1).answerForm({ weapon: 'Axe' }).answerRolls(2).getHonourNames('a')).toEqual([
    'Brutal',
  ])
  expect(
    startWeaponModification(3)
      .answerForm({ weapon: 'Axe', third: 'Precise' })
      .answerDice(2, 6)
      .answerRolls(5)
      .getHonourNames('a'),
  ).toEqual(['Precise, Brutal and Heirloom'])
})

test('Fresh Recruits cost one more for each set number of honours', () => {
  const driver = createLeagueWithSettings({ recruitsHonours: 1 }).addUnit('p1', 'A', 'Infantry', {
    honours: createTraits('X', 'Y'),
  })
  expect(getRequisitionPrice(driver.campaign, 'recruits', driver.getForce('p1'), driver.getUnit('a')).cost).toBe(3)
})
