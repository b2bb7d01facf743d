import { getAllArmies } from '../model/players'
import { getBattleCharacters } from '../rules/classic/results'
import { createClassicDetails } from '../rules/classic/units'
import { getBattlePlayers } from '../rules/battles/battles'
import type { SampleScript } from './sample-forces'

export const classicSampleScript: SampleScript = {
  preset: 'classic',
  createRosterBatches: (campaign) =>
    getAllArmies(campaign).map((army) =>
      ['Line squad', 'Assault squad', 'Heavy squad', 'Battle tank'].map((name, index) => ({
        type: 'addClassicUnit',
        force: army.force,
        unit: `${army.id}-u${index}`,
        details: { ...createClassicDetails(name), points: 150 + 20 * index },
      })),
    ),
  createBattleCommands(campaign, battle, outcome, random) {
    const fallen = getBattlePlayers(battle)
      .flatMap((player) => getBattleCharacters(campaign, battle, player))
      .filter(() => random.nextInteger(1, 3) === 1)
    return [{ type: 'classicResult', battle: battle.id, outcome, fallen: fallen.map(({ id }) => id) }]
  },
  createRequisitionBatches: () => [],
}
