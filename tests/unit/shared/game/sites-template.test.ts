import { expect, test } from 'vitest'
import { generateSitesTemplate, parseSiteNames } from '@shared/game/territory-template'
import { COUNTS_FOR_ALL } from '@shared/model/turn'
import { createInfluenceCampaign, playGame } from '../../../support/rules/scoring'
import { createPlayedOutcome } from '../../../support/campaign-driver'
import { createTerritoryCampaign } from '../../../support/rules/territory'

test.each(['Spire\r\n\r\n Salt Flats \n', 'Spire, Salt Flats', 'Spire\tSalt Flats\n'])(
  'parseSiteNames reads %j',
  (text) => {
    expect(parseSiteNames(text)).toEqual(['Spire', 'Salt Flats'])
  },
)

test.each([
  [' \n', 'Name at least one site.'],
  ['Spire\nspire', 'Two sites are called spire.'],
  [`Spire\n${'x'.repeat(5000)}`, 'Site 2:'],
  ['Spire\n'.repeat(61), 'at most 60 sites'],
])('parseSiteNames rejects invalid input %#', (text, expected) => {
  expect(() => parseSiteNames(text)).toThrow(expected)
})

test.each([1, 2, 4, 60])('generateSitesTemplate makes %i named hexes', (siteCount) => {
  const names = Array.from({ length: siteCount }, (_, index) => `Site ${index}`)
  expect(generateSitesTemplate(names, true, 'seed').map.hexes.map(({ name }) => name)).toEqual(names)
})

test('without influence, the last winner at a site holds it', () => {
  const { settings } = generateSitesTemplate(['Spire'], false, 'seed')
  const driver = createTerritoryCampaign({ a: '1 - - 3' }, settings, 0)
  driver.dispatch({
    type: 'addExtraGame',
    sides: [['p1'], ['p2']],
    site: 'a_4',
    date: null,
    countsFor: { forces: true, score: true, map: true },
  })
  driver.dispatch({
    type: 'crusadeResult',
    battle: driver.battle.id,
    outcome: createPlayedOutcome(0),
    forces: [],
    bonuses: [],
  })
  expect(driver.question.hexes).toEqual(['a_4'])
})

test('a brief states the influence at its site, unless the tracker is secret', () => {
  const driver = playGame(createInfluenceCampaign(), ['p1', 'p2'], 1, { site: 'ab_2' })
  driver.dispatch({ type: 'addExtraGame', sides: [['p1'], ['p3']], site: 'ab_2', countsFor: COUNTS_FOR_ALL })
  const findInfluenceLine = () => driver.brief.lines.find(({ label }) => label === 'Influence')
  expect(findInfluenceLine().text).toBe('A win gives 3, a draw 0 and a loss 1. So far: Chaos 3, Imperium 1.')
  const details = {
    name: 'Influence',
    scope: 'hex',
    visibility: 'master',
    gains: { win: 3, draw: 0, loss: 1 },
  } as const
  driver.dispatch({ type: 'setTracker', tracker: 'influence', details })
  expect(findInfluenceLine()).toBeUndefined()
})
