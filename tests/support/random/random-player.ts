import assert from 'node:assert'
import { hasArmies, hasClassicForces, type CampaignModes } from '@shared/model/capabilities'
import { buildSetupCommands, buildPairingCommands } from '@shared/game/command-batches'
import type { Command } from '@shared/game/commands'
import { createInitialCampaign, getDefaultAppearance, type CampaignTemplate } from '@shared/game/create-campaign'
import { createRandomGenerator } from '@shared/engine/dice'
import { createHistory, type History } from '@shared/history/history'
import { getActivePlayers, getAllArmies, isAbsent } from '@shared/model/players'
import { getOpenPrompts } from '@shared/game/ruleset'
import { ValidationError } from '@shared/util/errors'
import { PRESETS } from '@shared/game/presets'
import type { Campaign, Preset } from '@shared/model/campaign'
import { getDestinations } from '@shared/rules/map/movement'
import { getBattle, getBattlesToSettle, getOpenBattles, getBattlePlayers } from '@shared/rules/battles/battles'
import {
  needsByeSelection,
  findNextChallenge,
  getUnpairedPlayers,
  getLegalWagers,
} from '@shared/rules/battles/challenges'
import { getDueScenarios } from '@shared/rules/battles/scenarios'
import { crusadeCommandGenerator } from './random-crusade'
import { assertRuleInvariants } from '../invariants'
import { rollOneIn, pickRandom, createRandomAnswer, pickSubset } from './random-values'
import { classicCommandGenerator } from './random-classic'
import { createRandomPlayerCommands } from './random-player-commands'
import { appendCommands } from '@shared/history/append-commands'
import { assertRuleDataInvariants, createRandomRuleChanges } from './random-rule-changes'
import { createRandomTeamCommands, createTeamOptions, createTerritorySetupCommands } from './random-teams'
import { createRandomExtraGameCommands } from './random-extra-games'
import { isTargetReached } from '@shared/rules/turn/standings'
import { assertScoringInvariants, createRandomScoringCommands } from './random-scoring'
import { createRandomOpeningCommands } from './random-opening-figures'
import { assertRuleEntryInvariants, createRandomRuleEntryCommands } from './random-rule-entries'
import { assertBattleListInvariants, createRandomBattleListCommands } from './random-battle-lists'

export interface SimulationOptions {
  seed: string
  preset: Preset
  players: number
  /** Overrides that of `preset`. */
  mapMode?: Campaign['mapMode']
  /** The players are dealt into this many teams. */
  teamCount?: number
  /** If above 1, the forces also get random opening figures. */
  firstTurn?: number
  /** Its settings set the number of turns. */
  template?: CampaignTemplate
  /** The target unit count of each force. */
  units?: number
  /** Whether to check the invariants after every command. */
  checksInvariants?: boolean
  /** Whether players are absent, leave, join and change alliances. */
  includesPlayerChanges?: boolean
  /** Whether optional rules and hex types change during the campaign. */
  includesRuleChanges?: boolean
  /** Whether extra games are added, results are entered in every phase, and acts and the calendar are edited. */
  includesExtraGames?: boolean
  /** Whether the scoring changes, and trackers and awards are used. */
  includesScoring?: boolean
  /** Whether tables, requisitions, buildings and incomes are edited and used. */
  includesRuleEntries?: boolean
  /** Checked at the start of each phase. The simulation stops when it returns true. */
  shouldStop?: (campaign: Campaign) => boolean
}

export const getCommandGenerator = (modes: CampaignModes) =>
  hasClassicForces(modes) ? classicCommandGenerator : crusadeCommandGenerator

/** Plays a whole campaign with random legal commands and no decree. */
export function simulateCampaign(options: SimulationOptions): History {
  const {
    seed,
    preset,
    mapMode,
    teamCount = 0,
    template,
    units = 4,
    checksInvariants = false,
    shouldStop = () => false,
  } = options
  const random = createRandomGenerator(seed, 'random player')
  const generator = getCommandGenerator(PRESETS[preset].modes)
  const players = Array.from({ length: options.players }, (_, index) => ({
    name: `Player ${index + 1}`,
    person: '',
    codex: `Codex ${index % 4}`,
    ...getDefaultAppearance(index),
  }))
  let history = createHistory(
    createInitialCampaign({
      name: `Random ${seed}`,
      preset,
      seed,
      start: '2027-03-08',
      players,
      template,
      mapMode,
      firstTurn: options.firstTurn,
      teams: createTeamOptions(teamCount, players.length),
    }),
  )
  const getCampaign = () => history.campaign

  function dispatch(...commands: Command[]) {
    if (commands.length === 0) return
    const before = getCampaign()
    history = appendCommands(history, commands, Date.UTC(2027, 2, 8) + history.entries.length * 60_000)
    if (!checksInvariants) return
    assertRuleInvariants(before, history)
    generator.assertInvariants(getCampaign())
    if (options.includesScoring) assertScoringInvariants(getCampaign())
    if (options.includesRuleEntries) assertRuleEntryInvariants(getCampaign())
    assertBattleListInvariants(getCampaign())
    assertRuleDataInvariants(getCampaign())
  }

  function tryDispatch(command: Command) {
    try {
      dispatch(command)
      return true
    } catch (error) {
      if (error instanceof ValidationError) return false
      throw error
    }
  }

  function answerRandomPrompt() {
    const openPrompt = pickRandom(random, getOpenPrompts(getCampaign()))
    if (!openPrompt) return false
    // A form's fields allow values that the rules reject, so random answers are retried.
    for (let remainingAttempts = openPrompt.question.type === 'form' ? 50 : 0; ; remainingAttempts--) {
      const command: Command = {
        type: 'answer',
        prompt: openPrompt.prompt.id,
        answer: createRandomAnswer(openPrompt.question, random),
      }
      if (remainingAttempts === 0) dispatch(command)
      if (remainingAttempts === 0 || tryDispatch(command)) return true
    }
  }

  function answerAllPrompts() {
    if (getOpenPrompts(getCampaign()).length > 0) tryRuleChanges()
    for (let answers = 0; answerRandomPrompt(); answers++) assert(answers < 20_000, 'the prompts never end')
  }

  function tryRuleChanges() {
    if (options.includesRuleChanges) createRandomRuleChanges(getCampaign(), random).forEach(tryDispatch)
  }

  function tryOptionalCommands() {
    if (options.includesScoring) createRandomScoringCommands(getCampaign(), random).forEach(tryDispatch)
    if (options.includesRuleEntries) createRandomRuleEntryCommands(getCampaign(), random).forEach(tryDispatch)
    if (options.includesRuleEntries) createRandomBattleListCommands(getCampaign(), random).forEach(tryDispatch)
    tryRuleChanges()
    const playerCommands =
      options.includesPlayerChanges === false
        ? []
        : [...createRandomPlayerCommands(getCampaign(), random), ...createRandomTeamCommands(getCampaign(), random)]
    for (const command of [...playerCommands, ...generator.createOptionalCommands(getCampaign(), random)]) {
      tryDispatch(command)
      answerAllPrompts()
    }
  }

  function playExtraGames() {
    if (!options.includesExtraGames) return
    for (const command of createRandomExtraGameCommands(getCampaign(), random)) tryDispatch(command)
    for (const battle of getBattlesToSettle(getCampaign())) {
      const hasAbsentPlayer = getBattlePlayers(battle).some((player) => isAbsent(getCampaign(), player))
      if (getCampaign().phase === 'report' || (!hasAbsentPlayer && rollOneIn(random, 2))) resolveBattle(battle.id)
    }
    // A forfeit can leave a prompt, which would block the next phase.
    if (getOpenPrompts(getCampaign()).length > 0) answerAllPrompts()
  }

  function runSetupPhase() {
    if (getCampaign().turn > 1) dispatch(...createRandomOpeningCommands(getCampaign(), random))
    dispatch(...createTerritorySetupCommands(getCampaign(), random))
    dispatch({ type: 'startCampaign' })
    for (let picks = random.nextInteger(0, 120); picks > 0 && answerRandomPrompt();) picks--
    dispatch(...buildSetupCommands(getCampaign(), 'everything'))
  }

  function runOrdersPhase() {
    for (const army of getAllArmies(getCampaign())) {
      if (!rollOneIn(random, 5))
        dispatch({
          type: 'order',
          army: army.id,
          to: pickRandom(random, [army.hex, ...getDestinations(getCampaign(), army)]),
        })
    }
    dispatch({ type: 'processOrders' })
  }

  function runChallengesPhase() {
    if (needsByeSelection(getCampaign()))
      dispatch({ type: 'giveBye', player: pickRandom(random, getUnpairedPlayers(getCampaign())) })
    for (
      let next = findNextChallenge(getCampaign());
      next && !rollOneIn(random, 8);
      next = findNextChallenge(getCampaign())
    ) {
      const target = pickRandom(random, next.targets)
      dispatch({
        type: 'challenge',
        challenger: next.player,
        target,
        wager: pickRandom(random, getLegalWagers(getCampaign(), next, target)) ?? null,
      })
    }
    dispatch(...buildPairingCommands(getCampaign()))
    playExtraGames()
    dispatch(...buildPairingCommands(getCampaign()))
    dispatch({ type: 'closeChallenges' })
  }

  function resolveBattle(id: string) {
    for (
      let steps = 0;
      getBattle(getCampaign(), id).status === 'planned' && getBattle(getCampaign(), id).turn === getCampaign().turn;
      steps++
    ) {
      assert(steps < 500, 'a battle never gets its result')
      const battle = getBattle(getCampaign(), id)
      if (getBattlePlayers(battle).some((player) => isAbsent(getCampaign(), player)) || rollOneIn(random, 25)) {
        const resolutions: Command[] = [
          { type: 'carryOver', battle: id },
          { type: 'forfeit', battle: id, side: random.nextInteger(0, 1) },
          { type: 'voidBattle', battle: id },
        ]
        tryDispatch(pickRandom(random, resolutions))
      } else dispatch(...generator.createBattleCommands(getCampaign(), battle, random))
      answerAllPrompts()
    }
  }

  function runBattlesPhase() {
    if (!hasArmies(getCampaign())) dispatch(...buildPairingCommands(getCampaign()))
    tryOptionalCommands()
    for (const { id } of getOpenBattles(getCampaign())) resolveBattle(id)
    for (const { id: scenario } of getDueScenarios(getCampaign())) {
      const sides: string[][] = [[], [], []]
      for (const { id } of pickSubset(random, getActivePlayers(getCampaign())))
        if (!isAbsent(getCampaign(), id)) pickRandom(random, sides).push(id)
      const nonEmptySides = sides.filter((side) => side.length > 0)
      dispatch(
        nonEmptySides.length > 0
          ? { type: 'openScenario', scenario, sides: nonEmptySides }
          : { type: 'skipScenario', scenario },
      )
      answerAllPrompts()
    }
    for (const { id } of getOpenBattles(getCampaign())) resolveBattle(id)
    dispatch({ type: 'closeBattles' })
  }

  const phaseRunners = {
    setup: runSetupPhase,
    orders: runOrdersPhase,
    challenges: runChallengesPhase,
    battles: runBattlesPhase,
    report() {
      if (isTargetReached(getCampaign()))
        for (const { id } of getOpenBattles(getCampaign())) dispatch({ type: 'voidBattle', battle: id })
      answerAllPrompts()
      dispatch({ type: 'nextTurn' })
    },
  }
  for (
    let { phase } = getCampaign(), lastRecruitmentTurn = 0;
    phase !== 'ended' && !shouldStop(getCampaign());
    { phase } = getCampaign()
  ) {
    if (phase !== 'setup' && lastRecruitmentTurn < getCampaign().turn) {
      dispatch(...generator.createUnitCommands(getCampaign(), random, units))
      answerAllPrompts()
      lastRecruitmentTurn = getCampaign().turn
    }
    if (phase !== 'setup') tryOptionalCommands()
    if (phase !== 'setup') playExtraGames()
    phaseRunners[phase]()
  }
  return history
}
