import type { RandomGenerator } from '@shared/engine/dice'
import type { Command } from '@shared/game/commands'
import type { Campaign } from '@shared/model/campaign'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { getActivePlayers } from '@shared/model/players'
import { createUnitDetails } from '@shared/rules/crusade/units'

export function createRandomOpeningCommands(campaign: Campaign, random: RandomGenerator): Command[] {
  const pickCount = (max: number) => random.nextInteger(0, max)
  return getActivePlayers(campaign).flatMap(({ id }): Command[] => {
    const record = { wins: pickCount(3), draws: pickCount(3), losses: pickCount(3) }
    const figures: Command = { type: 'setOpeningFigures', scores: { [id]: pickCount(9) }, records: { [id]: record } }
    if (!hasCrusadeForces(campaign)) return [figures]
    return [
      figures,
      { type: 'setOpeningForce', force: id, requisitionPoints: pickCount(10), supplyLimit: 1000 + 200 * pickCount(3) },
      {
        type: 'setOpeningUnit',
        force: id,
        unit: `veterans-${id}`,
        details: { ...createUnitDetails('Veterans'), points: 100, keywords: ['Infantry'] },
        past: { xp: pickCount(30), kills: pickCount(9), scars: ['fatigued'] },
      },
    ]
  })
}
