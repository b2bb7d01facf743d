import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createMalacusTemplate } from '@shared/game/create-campaign'
import { applyStartingRules, STARTING_TEMPLATE_IDS, STARTING_TEMPLATES } from '@shared/game/starting-templates'
import { generateTerritoryTemplate } from '@shared/game/territory-template'
import { getAxialDistance } from '@shared/model/hex-grid'
import { createPreviousTurnViews, createTurnView } from '@shared/views/public/public-view'
import { proposeHeadline } from '@shared/views/reports/headlines'
import { simulateCampaign } from '../../../support/random/random-player'
import { RULE_SWITCH_KEYS } from '../../../support/random/random-rule-changes'

const optionsArbitrary = fc.record({
  seed: fc.nat().map(String),
  templateId: fc.constantFrom(...STARTING_TEMPLATE_IDS),
  players: fc.integer({ min: 3, max: 6 }),
  teamCount: fc.constantFrom(0, 2, 3),
  firstTurn: fc.constantFrom(1, 2, 4, 13),
  disabledKeys: fc.subarray(RULE_SWITCH_KEYS),
  playersArrangeGames: fc.boolean(),
  includesScoring: fc.boolean(),
  includesExtraGames: fc.boolean(),
  includesRuleChanges: fc.boolean(),
})

test('the random player finishes campaigns under random combinations of options', { timeout: 300_000 }, async () => {
  await fc.assert(
    fc.property(optionsArbitrary, ({ templateId, disabledKeys, playersArrangeGames, ...options }) => {
      const { firstTurn, teamCount, seed } = options
      const startingTemplate = STARTING_TEMPLATES[templateId]
      const { mapMode, forceSystem } = startingTemplate.modes
      const ownerIds = Array.from({ length: teamCount || options.players }, (_, index) =>
        teamCount ? `team${index + 1}` : `p${index + 1}`,
      )
      const template = applyStartingRules(
        mapMode === 'territory' ? generateTerritoryTemplate(ownerIds, 50, seed) : createMalacusTemplate(),
        startingTemplate,
      )
      const switches = Object.fromEntries(disabledKeys.map((key) => [key, false]))
      Object.assign(template.settings, switches, { playersArrangeGames, turns: firstTurn + 2 })
      const preset = forceSystem === 'classic' ? 'classic' : 'crusadeMap'
      const history = simulateCampaign({ ...options, preset, mapMode, template, units: 2, checksInvariants: true })

      const { phase, turn } = history.campaign
      expect(phase).toBe('ended')
      const views = [...createPreviousTurnViews(history, turn), createTurnView(history, turn)]
      expect(views).toHaveLength(turn - firstTurn + 1)
      expect(proposeHeadline(views[0]!)).not.toContain('seizes the lead')
      views.forEach((view, index) => {
        expect(view.turn).toBe(firstTurn + index)
        expect(view.scoresByTurn).toHaveLength(index + 1)
      })
    }),
    { seed: 16, numRuns: 40, endOnFailure: true },
  )
})

test('a late start drops earlier scenarios, and its turn begins on the start date', () => {
  const options = { seed: 'late', preset: 'classic', players: 2, firstTurn: 12, shouldStop: () => true } as const
  const { scenarios, map, turnRecords } = simulateCampaign(options).campaign
  expect(scenarios.filter(({ afterTurn }) => afterTurn < 12)).toEqual([])
  expect(map.hexes.filter(({ locked }) => locked)).toEqual([])
  expect(turnRecords[11]!.start).toBe('2027-03-08')
})

test.each([2, 3, 4, 6, 8])('each of %i generated homes is nearest to within a fifth of an even share', (sideCount) => {
  const ownerIds = Array.from({ length: sideCount }, (_, index) => `p${index + 1}`)
  for (const seed of ['a', 'b', 'c']) {
    const { map, commands } = generateTerritoryTemplate(ownerIds, 96, seed)
    const homes = commands.map((command: any) => map.hexes.find(({ id }) => id === command.hexes[0])!)
    for (const home of homes) {
      const share = map.hexes.reduce((total, hex) => {
        const distances = homes.map((each) => getAxialDistance(hex, each))
        const nearestHomes = homes.filter((_, index) => distances[index] === Math.min(...distances))
        return total + (nearestHomes.includes(home) ? 1 / nearestHomes.length : 0)
      }, 0)
      expect(Math.abs((share * sideCount) / 96 - 1)).toBeLessThanOrEqual(0.2)
    }
  }
})
