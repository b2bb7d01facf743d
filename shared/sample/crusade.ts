import type { Command, CommandOf } from '../game/commands'
import type { RandomGenerator } from '../engine/dice'
import { getPlayerArmies } from '../model/players'
import type { Answer } from '../engine/prompt'
import type { OpenPrompt } from '../engine/prompt-queues'
import { getCommandError } from '../game/reducer'
import type { Campaign } from '../model/campaign'
import type { PlayerId } from '../model/schemas'
import { getMarkError } from '../rules/crusade/xp-awards'
import { countEscalations, getParticipation, getBattleRoster } from '../rules/crusade/games'
import { hasKeyword, isCharacter, splitKeywords } from '../rules/crusade/keywords'
import { getRequisitionPoints } from '../rules/crusade/ledger'
import { fillMuster, getProposedMuster } from '../rules/crusade/muster'
import { getActiveForces, createUnitDetails, findUnit, getForceUnits } from '../rules/crusade/units'
import { getTurnBattles, getOpponents, getBattlePlayers, getSideIndex } from '../rules/battles/battles'
import type { Battle, Outcome } from '../model/turn'
import { BACKSTORIES, GLORY_REASONS, MISSIONS, SAMPLE_ROSTERS } from './rosters'
import type { SampleScript } from './sample-forces'

const LAST_TURN = 4

function getSampleRoster(player: PlayerId): (typeof SAMPLE_ROSTERS)[number] | undefined {
  return SAMPLE_ROSTERS[Number(player.slice(1)) - 1]
}

function createAddUnitCommands(player: PlayerId): CommandOf<'addCrusadeUnit'>[] {
  const roster = getSampleRoster(player)
  return (roster?.units ?? []).map(([name, datasheet, points, models, keywordText], index) => {
    const keywords = splitKeywords(`${keywordText}, ${roster?.faction}`)
    const details = { ...createUnitDetails(name), datasheet, points, models, keywords }
    const damaged = points >= 160 && hasKeyword(details, 'Vehicle', 'Monster')
    return { type: 'addCrusadeUnit', force: player, unit: `${player}-u${index}`, details: { ...details, damaged } }
  })
}

function createRosterBatches(campaign: Campaign): Command[][] {
  const lists = BACKSTORIES.map((details, index): Command => ({ type: 'setBackstory', entry: `past${index}`, details }))
  const rosters = getActiveForces(campaign).map(({ id: player }): Command[] => [
    ...createAddUnitCommands(player).slice(0, -1),
    ...getPlayerArmies(campaign, player).map(({ id: army }, index): Command => ({
      type: 'setWarlord',
      army,
      unit: `${player}-u${index}`,
    })),
  ])
  return [lists, ...rosters]
}

type ForceReport = NonNullable<CommandOf<'crusadeResult'>['forces']>[number]

function createForceReport(
  campaign: Campaign,
  battle: Battle,
  player: PlayerId,
  outcome: Outcome,
  random: RandomGenerator,
): ForceReport {
  const muster = getProposedMuster(campaign, battle, player)
  const reserves = fillMuster(campaign, battle, player, muster).filter((unit) => !muster.includes(unit))
  const fought = getBattleRoster(campaign, battle, player).filter(({ id }) => muster.includes(id))
  const won = outcome.winner === getSideIndex(battle, player)
  const units = fought.map((unit) => {
    const hero = hasKeyword(unit, 'Epic Hero')
    const destroyed = hero ? campaign.turn === LAST_TURN : random.nextInteger(1, 6) <= (won ? 1 : 2)
    const hasLostModels = outcome.ending === 'escalated' && !destroyed && unit.models > 2
    return {
      unit: unit.id,
      destroyed,
      kills: Math.max(0, random.nextInteger(-1, 3)),
      agenda: Math.max(0, random.nextInteger(-2, 3)),
      models: hasLostModels ? random.nextInteger(2, unit.models) : null,
    }
  })
  // Concentrates XP on a few units, so that they gain ranks.
  const favourites = fought.filter((unit) => getMarkError(unit) === null).slice(0, 3)
  // After the half-size team game, the remaining units are mustered again.
  const reserveReports = muster.length < reserves.length + 2 ? reserves.map((unit) => ({ unit })) : []
  return {
    player,
    units: [...units, ...reserveReports],
    marked: favourites[random.nextInteger(0, 2) % 2 === 0 ? 0 : favourites.length - 1]?.id ?? null,
  }
}

/** The last turn has an escalation, and the team wins the special scenario. */
function applyScriptedOutcome(campaign: Campaign, battle: Battle, outcome: Outcome): Outcome {
  if (battle.kind === 'scenario') return { ...outcome, winner: 0, scores: outcome.scores.toSorted((a, b) => b - a) }
  const escalates =
    campaign.turn === LAST_TURN && countEscalations(battle) === 0 && getTurnBattles(campaign)[1] === battle
  return escalates ? { ending: 'escalated', winner: null, retreater: null, scores: [35, 30] } : outcome
}

function createBattleCommands(
  campaign: Campaign,
  battle: Battle,
  suggested: Outcome,
  random: RandomGenerator,
): Command[] {
  const players = getBattlePlayers(battle)
  const [player = ''] = players
  const first = getTurnBattles(campaign)[0] === battle
  if (first && !getParticipation(campaign, battle, player).glory) {
    const [to = ''] = getOpponents(battle, player)
    const reward = campaign.turn % 2 === 0 ? 'requisitionPoint' : 'commandPoint'
    return [
      { type: 'momentOfGlory', battle: battle.id, player, to, reward, reason: GLORY_REASONS[campaign.turn - 1] ?? '' },
    ]
  }
  if (battle.mission === '') {
    const mission = MISSIONS[(battle.order + countEscalations(battle)) % MISSIONS.length]
    const duel = first && campaign.turn === LAST_TURN
    const enemy = `${getOpponents(battle, player)[0]}-u0`
    return [
      { type: 'editBattle', battle: battle.id, mission },
      ...(duel
        ? filterLegalBatch(campaign, [{ type: 'fatedDuel', battle: battle.id, player, own: `${player}-u0`, enemy }])
        : []),
    ]
  }
  const outcome = applyScriptedOutcome(campaign, battle, suggested)
  const forces = players.map((each) => createForceReport(campaign, battle, each, outcome, random))
  const bonuses = battle.games.map((_, game) =>
    (battle.order + game) % 2 === 0 ? { requisitionPoints: 1 } : { xp: 2 },
  )
  return [{ type: 'crusadeResult', battle: battle.id, outcome, forces, bonuses }]
}

function filterLegalBatch(campaign: Campaign, commands: Command[]): Command[] {
  return getCommandError(campaign, commands) === null ? commands : []
}

/** At most one requisition per force per turn, so that purchases cannot conflict. */
function createRequisitionBatches(campaign: Campaign): Command[][] {
  return getActiveForces(campaign).map((force, index): Command[] => {
    const supply: Command = { type: 'increaseSupply', force: force.id }
    const [leader] = getForceUnits(force)
    const [lastAddition] = createAddUnitCommands(force.id).slice(-1)
    const scarred = getForceUnits(force).find((unit) => unit.scars.length > 0 && isCharacter(unit))
    const name = getSampleRoster(force.id)?.relics.at(-1) ?? ''
    if (campaign.turn === 1 && lastAddition)
      return [supply, index % 3 === 0 ? { ...lastAddition, backstory: 'past0' } : lastAddition]
    if (campaign.turn === 2 && leader && index % 2 === 1)
      return filterLegalBatch(campaign, [{ type: 'renownedHeroes', unit: leader.id, name, points: 15 }])
    if (scarred?.scars[0])
      return filterLegalBatch(campaign, [{ type: 'repair', unit: scarred.id, scar: scarred.scars[0] }])
    return getRequisitionPoints(campaign, force) > 7 ? [supply] : []
  })
}

/** Scripted answers for significant choices. Other prompts get random answers. */
function chooseAnswer(
  campaign: Campaign,
  { prompt, question }: OpenPrompt,
  random: RandomGenerator,
): Answer | undefined {
  const unitWithForce = findUnit(campaign, String(prompt.args.unit))
  if (!unitWithForce) return undefined
  const { unit, force } = unitWithForce
  const roster = getSampleRoster(force.id)
  const open = question.type === 'one' ? question.options.filter(({ disabled }) => !disabled).map(({ id }) => id) : []
  const relic = roster?.relics
    .slice(0, -1)
    .find((name) => !getForceUnits(force).some(({ honours }) => honours.some((held) => held.name === name)))
  const weapon = roster?.weapons.find((name) => !unit.honours.some((held) => held.weapon === name))
  switch (prompt.kind) {
    case 'outOfAction':
      return hasKeyword(unit, 'Epic Hero') ? { type: 'dice', faces: [6] } : undefined
    case 'scarOrBlow':
      return { type: 'one', id: open[0] ?? 'blow' }
    case 'honourChoice': {
      const other = isCharacter(unit) ? relic && 'relic' : unit.models > 4 && 'weapon'
      return {
        type: 'one',
        id: (random.nextInteger(1, 3) === 1 && open.find((id) => id === other)) || (open[0] ?? 'weapon'),
      }
    }
    case 'weaponForm':
      return { type: 'form', values: { weapon: weapon ?? '', first: 'roll', second: 'roll' } }
    case 'relicForm':
      return { type: 'form', values: { name: relic ?? '', tier: 'artificer', weapon: '', text: '' } }
    default:
      return undefined
  }
}

export const crusadeSampleScript: SampleScript = {
  preset: 'crusadeMap',
  createRosterBatches,
  createBattleCommands,
  createRequisitionBatches,
  chooseAnswer,
}
