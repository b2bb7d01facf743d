import { getCrusadePoints } from '@shared/rules/crusade/honours'
import { describe, expect, test } from 'vitest'
import { createPlayedOutcome } from '../../../../support/campaign-driver'
import { createLeague, createTraits } from '../../../../support/crusade/crusade-driver'

/** A unit that has just reached Blooded, with its honour to be chosen. */
function createPromotedUnit(keywords: string, overrides = {}, driver = createLeague()) {
  return driver.addUnit('p1', 'A', keywords, { xp: 5, ...overrides }).recordResult(createPlayedOutcome(0), { a: {} })
}

const getRollOptionIds = (driver: ReturnType<typeof createLeague>) =>
  driver.question.options.map(({ id }: any) => id).filter((id: string) => id.startsWith('roll:'))

describe('Battle Traits', () => {
  // prettier-ignore
  test.each([
    ['Character', 'character', ['Warrior of Conquest', 'Mission of Destiny', 'Peerless Pathfinder', 'Prophetic Duellist', 'Enduring Veteran', 'First in Last out']],
    ['Vehicle', 'monster', ['Striding Fortress', 'Reserve Power Cells', 'Failsafe Infrastructure', 'Bulldozing Strike', 'Vengeful Demise', 'Unstoppable Drive']],
    ['Infantry', 'infantry', ['One with the Land', 'Eagle Eyed', 'Swift-Footed', 'Ground Takers', 'Battle-Scarred Resistance', 'Flag Bearers']],
    ['Mounted', 'mounted', ['First to the Fight', 'First to the Fight', 'Vaulting Steed', 'Vaulting Steed', 'Left in the Dust', 'Left in the Dust']],
  ])('every face of the %s table', (keyword, id, names) => {
    const gained = [1, 2, 3, 4, 5, 6].flatMap((face) => createPromotedUnit(keyword, { damaged: true }).chooseOption(`roll:${id}`).answerDice(face, face).getHonourNames('a'))
    expect(gained).toEqual(names)
  })

  test.each([
    ['Character, Infantry', ['roll:character', 'roll:infantry']],
    ['Character, Mounted', ['roll:character', 'roll:mounted']],
    ['Character, Monster', ['roll:monster']],
    ['Character, Vehicle', ['roll:monster']],
    ['Beast', []],
  ])('%s may roll on %j', (keywords, tables) => {
    expect(getRollOptionIds(createPromotedUnit(keywords))).toEqual(tables)
  })

  test('the owner rolls twice and keeps either', () => {
    const driver = createPromotedUnit('Infantry').chooseOption('roll:infantry').answerDice(2, 5)
    expect(driver.question.options.map(({ id }: any) => id)).toEqual(['Eagle Eyed', 'Battle-Scarred Resistance'])
    expect(driver.chooseOption('Battle-Scarred Resistance').getHonourNames('a')).toEqual(['Battle-Scarred Resistance'])
  })

  test('a trait that the unit has is rolled again, and the other die stands', () => {
    const driver = createPromotedUnit('Infantry', { honours: createTraits('Eagle Eyed') })
      .chooseOption('roll:infantry')
      .answerDice(2, 3)
    expect(driver.question).toMatchObject({ type: 'dice', count: 1 })
    expect(driver.answerRolls(2, 6).question.options.map(({ id }: any) => id)).toEqual(['Swift-Footed', 'Flag Bearers'])
  })

  test('Failsafe Infrastructure is rolled again, and cannot be chosen, without a Damaged rule', () => {
    expect(createPromotedUnit('Vehicle').chooseOption('roll:monster').answerDice(3, 3).question).toMatchObject({
      type: 'dice',
      count: 2,
    })
    expect(createPromotedUnit('Vehicle').chooseOption('pick').findOption('Failsafe Infrastructure').disabled).toMatch(
      /no Damaged rule/,
    )
  })

  test('a Mounted unit with all three traits is told so', () => {
    const honours = createTraits('First to the Fight', 'Vaulting Steed', 'Left in the Dust')
    const driver = createPromotedUnit('Mounted', { honours, legendaryVeterans: true })
    expect(driver.findOption('roll:mounted').disabled).toBe('A has every Mounted trait that it can take.')
    expect(driver.findOption('pick').disabled).toMatch(/used up/)
    expect(driver.findOption('weapon').disabled).toBeUndefined()
  })

  test('the last trait of a table needs no roll', () => {
    const driver = createPromotedUnit('Mounted', { honours: createTraits('First to the Fight', 'Left in the Dust') })
    expect(driver.chooseOption('roll:mounted').getHonourNames('a')).toContain('Vaulting Steed')
  })

  test('a codex trait is typed in, but not twice', () => {
    const driver = createPromotedUnit('Beast', { honours: createTraits('Feral') }).chooseOption('codex')
    expect(() => driver.answerForm({ name: 'FERAL' })).toThrow(/already has/)
    expect(driver.answerForm({ name: 'Cunning', text: 'Lurks.' }).getUnit('a').honours[1]).toMatchObject({
      name: 'Cunning',
      text: 'Lurks.',
    })
  })
})

describe('other honours', () => {
  test.each([
    [1, 2, 'Finely Balanced and Brutal'],
    [3, 4, 'Armour Piercing and Master-worked'],
    [5, 6, 'Heirloom and Precise'],
  ])('a Weapon Modification of %i and %i is %s', (first, second, name) => {
    const driver = createPromotedUnit('Infantry')
      .chooseOption('weapon')
      .answerForm({ weapon: 'Axe' })
      .answerDice(first, second)
    expect(driver.getUnit('a').honours).toMatchObject([{ kind: 'weapon', name, weapon: 'Axe' }])
  })

  test('its two results differ, rolled or chosen', () => {
    const driver = createPromotedUnit('Infantry').chooseOption('weapon')
    expect(() => driver.answerForm({ weapon: 'Axe', first: 'Brutal', second: 'Brutal' })).toThrow(/different/)
    expect(driver.answerForm({ weapon: 'Axe' }).answerDice(2, 2).answerRolls(2, 5).getHonourNames('a')).toEqual([
      'Brutal and Heirloom',
    ])
  })

  test.each([
    [5, [true, false, false]],
    [30, [true, true, false]],
    [50, [true, true, true]],
  ])('a Character promoted from %i XP may take Relics %j', (xp, open) => {
    const { fields } = createPromotedUnit('Character', { xp }).chooseOption('relic').question
    expect(fields[1].options.map(({ disabled }: any) => !disabled)).toEqual(open)
  })

  test('a unit that stops being a Character while naming a Relic chooses again', () => {
    const driver = createPromotedUnit('Character').chooseOption('relic')
    driver.dispatch({ type: 'editCrusadeUnit', unit: 'a', details: { keywords: ['Infantry'] } })
    expect(driver.question.title).toBe('Battle Honour for A')
  })

  test('only a Character is offered a Relic', () => {
    expect(createPromotedUnit('Infantry').findOption('relic')).toBeUndefined()
  })

  test('a fourth honour replaces an old one, or is given up', () => {
    const createUnitAtHonourLimit = () => createPromotedUnit('Infantry', { honours: createTraits('X', 'Y', 'Z') })
    expect(
      createUnitAtHonourLimit().chooseOption('pick').chooseOption('Eagle Eyed').chooseOption('y').getHonourNames('a'),
    ).toEqual(['X', 'Z', 'Eagle Eyed'])
    expect(createUnitAtHonourLimit().chooseOption('none').getHonourNames('a')).toEqual(['X', 'Y', 'Z'])
  })

  test('Characters and Legendary Veterans hold six', () => {
    const five = createTraits('V', 'W', 'X', 'Y', 'Z')
    expect(
      createPromotedUnit('Character', { honours: five })
        .chooseOption('codex')
        .answerForm({ name: 'New' })
        .getHonourNames('a'),
    ).toHaveLength(6)
    const veterans = createPromotedUnit('Beast', { honours: [...five, ...createTraits('U')], legendaryVeterans: true })
    expect(veterans.chooseOption('codex').answerForm({ name: 'New' }).question.title).toMatch(/no room/)
  })

  test('the master’s own honours are offered to the units that they fit', () => {
    const details = { name: 'Sky Lords', text: 'Soar.', crusadePoints: 2, kind: 'trait', keyword: 'fly' } as const
    const createLeagueWithCustomHonour = () => createLeague().dispatch({ type: 'setOwnHonour', entry: 'sky', details })
    expect(createPromotedUnit('Infantry', {}, createLeagueWithCustomHonour()).findOption('own:sky')).toBeUndefined()
    const driver = createPromotedUnit('Infantry, Fly', {}, createLeagueWithCustomHonour()).chooseOption('own:sky')
    driver.dispatch({ type: 'removeListEntry', list: 'ownHonours', entry: 'sky' })
    expect([driver.getHonourNames('a'), getCrusadePoints(driver.campaign, driver.getUnit('a'))]).toEqual([
      ['Sky Lords'],
      2,
    ])
  })
})

describe('Out of Action', () => {
  const createDestroyedUnit = (keywords = 'Infantry', past = {}) =>
    createLeague()
      .addUnit('p1', 'A', keywords, past)
      .recordResult(createPlayedOutcome(1), { a: { destroyed: true } })

  test('fails on a 1 and passes on a 2', () => {
    expect(createDestroyedUnit().answerRolls(1).question.title).toMatch(/failed/)
    expect(createDestroyedUnit().answerRolls(2).battle.status).toBe('settled')
  })

  test('Battle-weary makes a 2 fail, and the master’s modifier can save it', () => {
    expect(createDestroyedUnit('Infantry', { scars: ['weary'] }).answerRolls(2).question.title).toMatch(/failed/)
    expect(createDestroyedUnit().answerPrompt({ type: 'dice', faces: [1], modifier: 1 }).battle.status).toBe('settled')
  })

  test.each(['Fortification', 'Swarm'])('%s passes without a roll', (keyword) => {
    expect(createDestroyedUnit(keyword).battle.status).toBe('settled')
  })

  test('every face of the scar table', () => {
    const scars = [1, 2, 3, 4, 5, 6].map(
      (face) =>
        createDestroyedUnit().answerRolls(1).chooseOption('scar').answerRolls(face).view.forces[0]!.units[0]!.lines[0]!
          .label,
    )
    expect(scars).toEqual(['Crippling Damage', 'Battle-weary', 'Fatigued', 'Disgraced', 'Mark of Shame', 'Deep Scars'])
  })

  test('the same scar is rolled again', () => {
    const driver = createDestroyedUnit('Infantry', { scars: ['deep'] })
      .answerRolls(1)
      .chooseOption('scar')
      .answerRolls(6, 3)
    expect(driver.getUnit('a').scars).toEqual(['deep', 'fatigued'])
  })

  test('a Devastating Blow takes an honour of the owner’s choice, or with none the unit', () => {
    expect(
      createDestroyedUnit('Infantry', { honours: createTraits('X', 'Y') })
        .answerRolls(1)
        .chooseOption('blow')
        .chooseOption('x')
        .getHonourNames('a'),
    ).toEqual(['Y'])
    expect(
      createDestroyedUnit('Infantry', { honours: createTraits('X') })
        .answerRolls(1)
        .chooseOption('blow')
        .getHonourNames('a'),
    ).toEqual([])
    const removedUnitDriver = createDestroyedUnit().answerRolls(1).chooseOption('blow')
    expect([removedUnitDriver.hasUnit('a'), removedUnitDriver.battle.status]).toEqual([false, 'settled'])
    expect(removedUnitDriver.eventText).toMatch(/A \(Ash\) suffers a Devastating Blow/)
  })

  test('with three scars it must be the Blow', () => {
    const driver = createDestroyedUnit('Infantry', { scars: ['deep', 'fatigued', 'crippling'] }).answerRolls(1)
    expect(() => driver.chooseOption('scar')).toThrow(/must be the Blow/)
  })
})
