import assert from 'node:assert'
import type { Command } from '@shared/game/commands'
import { getAllArmies } from '@shared/model/players'
import { getVeteranPoints } from '@shared/rules/classic/advance-table'
import { getRansomableHexes } from '@shared/rules/classic/prisoners'
import { getBattleCharacters } from '@shared/rules/classic/results'
import { createClassicDetails, getClassicForce, getPrisoners, getArmyUnits } from '@shared/rules/classic/units'
import { getBattlePlayers } from '@shared/rules/battles/battles'
import { rollOneIn, pickRandom, createRandomOutcome, pickSubset, type CommandGenerator } from './random-values'

export const classicCommandGenerator: CommandGenerator = {
  createUnitCommands: (campaign, random, units) =>
    getAllArmies(campaign).flatMap((army) =>
      Array.from({ length: Math.max(0, units - getArmyUnits(campaign, army.id).length) }, (_, index): Command => {
        const character = rollOneIn(random, 3)
        const characteristics = rollOneIn(random, 2)
          ? { WS: random.nextInteger(1, 10), T: 1, Ld: 10, W: random.nextInteger(1, 3) }
          : {}
        const details = {
          points: random.nextInteger(5, 40) * 10,
          character,
          psyker: character && rollOneIn(random, 3),
          characteristics,
        }
        const unit = `${army.id}-t${campaign.turn}-${index}`
        return {
          type: 'addClassicUnit',
          force: army.force,
          unit,
          details: { ...createClassicDetails(`Unit ${unit}`), ...details },
        }
      }),
    ),

  createBattleCommands(campaign, battle, random) {
    const characters = getBattlePlayers(battle).flatMap((player) => getBattleCharacters(campaign, battle, player))
    const fallen = pickSubset(random, characters).map(({ id }) => id)
    return [{ type: 'classicResult', battle: battle.id, outcome: createRandomOutcome(battle, random), fallen }]
  },

  createOptionalCommands(campaign, random) {
    const captives = getPrisoners(campaign)
    const army = pickRandom(random, getAllArmies(campaign))
    const unit = army && pickRandom(random, getArmyUnits(campaign, army.id))?.id
    const prisonerCommands = captives.map(({ unit, army }): Command => {
      const hexes = random.shuffle(getRansomableHexes(campaign, army.player)).slice(0, random.nextInteger(0, 2))
      return pickRandom<Command>(random, [
        { type: 'executePrisoner', unit: unit.id },
        { type: 'executePrisoner', unit: unit.id },
        { type: 'swapPrisoners', one: unit.id, other: pickRandom(random, captives).unit.id },
        { type: 'ransomPrisoner', unit: unit.id, hexes: hexes.map(({ id }) => id) },
      ])
    })
    const unitCommands: Command[] = unit
      ? [
          { type: 'editClassicUnit', unit, details: { points: random.nextInteger(5, 60) * 10 } },
          { type: 'removeClassicUnit', unit },
          { type: 'declareDeath', unit },
          { type: 'setWarlord', army: army.id, unit },
        ]
      : []
    return pickSubset(random, [...prisonerCommands, ...unitCommands], 4)
  },

  assertInvariants(campaign) {
    for (const army of getAllArmies(campaign)) {
      const force = getClassicForce(campaign, army.force)
      assert(getVeteranPoints(force) <= campaign.settings.veteranCap, 'an army is past the cap on veterans')
      assert(army.warlord === null || force.units[army.warlord]?.dead === false, 'a warlord is dead or missing')
    }
  },
}
