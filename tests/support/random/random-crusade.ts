import assert from 'node:assert'
import type { Command } from '@shared/game/commands'
import type { RandomGenerator } from '@shared/engine/dice'
import { getAllArmies } from '@shared/model/players'
import { getCommandError } from '@shared/game/reducer'
import type { Campaign } from '@shared/model/campaign'
import { getMarkError } from '@shared/rules/crusade/xp-awards'
import { getEscalationError, getRetreatError } from '@shared/rules/crusade/battle-options'
import { getBattleRoster } from '@shared/rules/crusade/games'
import { getActiveEpicHeroes, isAssassin } from '@shared/rules/crusade/epic-heroes'
import { hasKeyword, isCharacter } from '@shared/rules/crusade/keywords'
import { getForceLedger, getRequisitionPoints } from '@shared/rules/crusade/ledger'
import { getAvailableUnits, fillMuster, getProposedMuster, getMusterError } from '@shared/rules/crusade/muster'
import { SCARS } from '@shared/model/crusade'
import { getActiveForces, createUnitDetails, getRemainingSupply, getForceUnits } from '@shared/rules/crusade/units'
import { getOpponents, getBattlePlayers, getSideIndex } from '@shared/rules/battles/battles'
import type { Battle, Outcome } from '@shared/model/turn'
import { rollOneIn, pickRandom, createRandomOutcome, pickSubset, type CommandGenerator } from './random-values'
import { getChosenAgendas } from '@shared/rules/crusade/agendas'

// prettier-ignore
const KEYWORD_SETS = [
  ['Infantry'], ['Infantry'], ['Mounted'], ['Vehicle'], ['Monster', 'Titanic'], ['Beast'], ['Swarm'], ['Fortification'],
  ['Character', 'Infantry'], ['Character', 'Monster'],
]

const createUnitId = (random: RandomGenerator) => `u${random.nextInteger(0, 2 ** 30)}-${random.nextInteger(0, 2 ** 30)}`

function createRandomDetails(random: RandomGenerator, points: number, imperial: boolean) {
  const keywords = [...pickRandom(random, KEYWORD_SETS), ...(imperial ? ['Imperium'] : [])]
  const name = `Unit ${random.nextInteger(1, 9999)}`
  return {
    ...createUnitDetails(name),
    points,
    models: random.nextInteger(1, 10),
    keywords,
    damaged: rollOneIn(random, 2),
  }
}

function createRandomEnding(campaign: Campaign, battle: Battle, random: RandomGenerator): Outcome {
  const outcome = createRandomOutcome(battle, random)
  if (rollOneIn(random, battle.games.length > 1 ? 3 : 10) && !getEscalationError(campaign, battle))
    return { ...outcome, ending: 'escalated', winner: null }
  if (rollOneIn(random, 10) && campaign.settings.usesNoVictors) return { ...outcome, ending: 'noVictors', winner: null }
  if (battle.sides.length !== 2 || getRetreatError(campaign, battle) || !rollOneIn(random, 8)) return outcome
  return { ...outcome, ending: 'retreat', retreater: random.nextInteger(0, 1), winner: null }
}

function createRandomResult(campaign: Campaign, battle: Battle, random: RandomGenerator): Command {
  if (!battle.countsFor.forces)
    return { type: 'crusadeResult', battle: battle.id, outcome: createRandomOutcome(battle, random) }
  const outcome = createRandomEnding(campaign, battle, random)
  const forces = getBattlePlayers(battle).map((player) => {
    const proposed = getProposedMuster(campaign, battle, player).filter(() => !rollOneIn(random, 8))
    // A muster can stop being legal while its battle is carried over.
    const muster = getMusterError(campaign, battle, player, proposed)
      ? fillMuster(campaign, battle, player, [])
      : proposed
    const musteredUnits = getBattleRoster(campaign, battle, player).filter(({ id }) => muster.includes(id))
    const units = musteredUnits.map((unit) => ({
      unit: unit.id,
      destroyed: rollOneIn(random, 3),
      kills: random.nextInteger(0, 3),
      agenda: random.nextInteger(0, 4),
      tallies: Object.fromEntries(
        getChosenAgendas(campaign, battle, player).map(({ id }) => [id, random.nextInteger(0, 3)]),
      ),
      caught: outcome.retreater === getSideIndex(battle, player) && rollOneIn(random, 8),
      reserve: rollOneIn(random, 8),
      save: random.nextInteger(2, 7),
      models: random.nextInteger(1, unit.models),
    }))
    const markable = musteredUnits.filter((unit) => getMarkError(unit) === null)
    return { player, units, marked: pickRandom(random, markable)?.id ?? null, warlordDestroyed: rollOneIn(random, 2) }
  })
  if (forces.some(({ units }) => units.some(({ caught }) => caught))) outcome.winner = 1 - outcome.retreater!
  const bonuses = pickSubset(random, battle.games).map(() => ({
    requisitionPoints: random.nextInteger(0, 2),
    xp: random.nextInteger(0, 3),
    everyUnit: rollOneIn(random, 3),
    mark: rollOneIn(random, 3),
    honour: rollOneIn(random, 3),
  }))
  return { type: 'crusadeResult', battle: battle.id, outcome, forces, bonuses }
}

function createPreBattleCommands(campaign: Campaign, battle: Battle, random: RandomGenerator): Command[] {
  const player = pickRandom(random, getBattlePlayers(battle))
  const opponent = pickRandom(random, getOpponents(battle, player)) ?? player
  const participantRef = { battle: battle.id, player }
  const pickUnitId = (owner: string) => pickRandom(random, getAvailableUnits(campaign, battle, owner))?.id ?? null
  const reward = pickRandom(random, ['commandPoint', 'requisitionPoint'] as const)
  return [
    {
      type: 'muster',
      ...participantRef,
      units: pickSubset(random, getAvailableUnits(campaign, battle, player)).map(({ id }) => id),
    },
    { type: 'muster', ...participantRef, units: getProposedMuster(campaign, battle, player) },
    { type: 'chooseBlessings', battle: battle.id, side: getSideIndex(battle, player), names: ['Fortune'] },
    { type: 'callKhan', ...participantRef, points: random.nextInteger(100, 400) },
    { type: 'fatedDuel', ...participantRef, own: pickUnitId(player), enemy: null },
    { type: 'nameDuellists', ...participantRef, own: pickUnitId(player), enemy: pickUnitId(opponent) },
    { type: 'payEscalationFee', ...participantRef },
    { type: 'cancelPurchase', ...participantRef, purchase: pickRandom(random, ['khan', 'duel', 'fee'] as const) },
    { type: 'momentOfGlory', ...participantRef, to: opponent, reward, reason: 'Well played' },
  ]
}

function createOptionalCommands(campaign: Campaign, random: RandomGenerator): Command[] {
  const force = pickRandom(random, getActiveForces(campaign))
  const points = random.nextInteger(20, 300)
  const entry = `e${random.nextInteger(1, 3)}`
  const entryDetails = { name: `Entry ${entry}`, text: '', crusadePoints: random.nextInteger(-1, 2) }
  const details = createRandomDetails(random, points, true)
  const hero = {
    ...details,
    name: pickRandom(random, ['Hero A', 'Hero B', 'Eversor Assassin']),
    keywords: ['Epic Hero', 'Imperium'],
  }
  const commands: Command[] = [
    { type: 'increaseSupply', force: force.id },
    { type: 'setSupplyLimit', force: force.id, limit: random.nextInteger(500, 2000) },
    { type: 'setTeam', force: force.id, team: pickRandom(random, ['', 'Red', 'Blue']) },
    { type: 'setBackstory', entry, details: entryDetails },
    {
      type: 'setOwnHonour',
      entry,
      details: { ...entryDetails, kind: pickRandom(random, ['trait', 'relic'] as const), keyword: '' },
    },
    { type: 'removeListEntry', list: pickRandom(random, ['storiedPast', 'ownHonours'] as const), entry },
    { type: 'addCrusadeUnit', force: force.id, unit: createUnitId(random), details: hero },
    { type: 'addCrusadeUnit', force: force.id, unit: createUnitId(random), details, backstory: entry },
    {
      type: 'addCrusadeUnit',
      force: force.id,
      unit: createUnitId(random),
      details,
      past: { xp: Math.min(campaign.settings.xpCap, pickRandom(random, [5, 17, 30])) },
    },
  ]
  for (const { id: unit, models, scars, honours } of random.shuffle(getForceUnits(force)).slice(0, 1)) {
    const lost = pickSubset(random, honours).map(({ id }) => id)
    commands.push(
      { type: 'renownedHeroes', unit, name: 'Gift', points: 15 },
      { type: 'legendaryVeterans', unit },
      { type: 'backstoryTrait', unit, entry },
      { type: 'rearm', unit, points, wargear: 'Spears', lost },
      { type: 'repair', unit, scar: scars[0] ?? pickRandom(random, SCARS) },
      { type: 'freshRecruits', unit, models: models + 1, points },
      { type: 'emergingHero', unit, hero: createUnitId(random), details: { ...details, points: 40 }, archetype: true },
      rollOneIn(random, 2)
        ? { type: 'removeCrusadeUnit', unit }
        : { type: 'editCrusadeUnit', unit, details: { points } },
    )
    for (const { id: army } of getAllArmies(campaign)
      .filter(({ player }) => player === force.id)
      .slice(0, 1))
      commands.push({ type: 'setWarlord', army, unit }, { type: 'retrain', army })
  }
  return pickSubset(random, commands, 4)
}

function assertInvariants(campaign: Campaign) {
  const { requisitionCap, xpCap, unitHonours, characterHonours, maxScars } = campaign.settings
  const sumLedger = (ledger: { amount: number }[]) => ledger.reduce((sum, { amount }) => sum + amount, 0)
  for (const force of getActiveForces(campaign)) {
    const requisitionPoints = getRequisitionPoints(campaign, force)
    assert(requisitionPoints >= 0 && requisitionPoints <= requisitionCap, 'RP is below 0 or over its cap')
    assert.equal(sumLedger(getForceLedger(campaign, force)), requisitionPoints, 'the RP ledger does not add up')
    assert(getRemainingSupply(campaign, force) >= 0, 'the Supply Limit is exceeded')
    assert(force.victories <= force.battles, 'more victories than battles')
    for (const unit of getForceUnits(force)) {
      const uncapped = isCharacter(unit) || unit.legendaryVeterans
      assert.equal(sumLedger(unit.ledger), unit.xp, 'the XP ledger does not add up')
      assert(uncapped || unit.xp <= xpCap, 'XP passed its cap')
      assert(unit.honours.length <= (uncapped ? characterHonours : unitHonours), 'too many honours')
      assert(
        unit.scars.length <= maxScars && new Set(unit.scars).size === unit.scars.length,
        'too many scars, or one twice',
      )
      if (hasKeyword(unit, 'Epic Hero'))
        assert.equal(unit.xp + unit.honours.length + unit.scars.length, 0, 'an Epic Hero changed')
    }
  }
  const heroes = getActiveEpicHeroes(campaign).map(
    ({ unit, force }) => (isAssassin(unit) || !campaign.settings.usesUniqueEpicHeroes ? force.id : '') + unit.name,
  )
  assert.equal(new Set(heroes).size, heroes.length, 'an Epic Hero serves twice')
  for (const { warlord, force } of getAllArmies(campaign))
    assert(warlord === null || campaign.crusade.forces[force]!.units[warlord], 'a warlord is not in the force')
}

export const crusadeCommandGenerator: CommandGenerator = {
  createUnitCommands: (campaign, random, units) =>
    getActiveForces(campaign).flatMap((force, index) => {
      const missingCount = Math.max(0, units - getForceUnits(force).length)
      const maxPoints = Math.min(200, Math.floor(getRemainingSupply(campaign, force) / Math.max(1, missingCount)))
      return Array.from({ length: missingCount }, (): Command => ({
        type: 'addCrusadeUnit',
        force: force.id,
        unit: createUnitId(random),
        details: createRandomDetails(random, random.nextInteger(Math.floor(maxPoints / 2), maxPoints), index % 2 === 0),
      }))
    }),
  createBattleCommands(campaign, battle, random) {
    const candidates = rollOneIn(random, 4)
      ? []
      : pickSubset(random, random.shuffle(createPreBattleCommands(campaign, battle, random)), 4)
    const legal = candidates.find((command) => getCommandError(campaign, command) === null)
    return [legal ?? createRandomResult(campaign, battle, random)]
  },
  createOptionalCommands,
  assertInvariants,
}
