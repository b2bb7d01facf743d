import { z } from 'zod'
import { hasArmies, hasTerritoryMode } from '../../model/capabilities'
import { getHexes } from '../../model/hexes'
import { defineEvent } from '../../engine/event'
import { getActivePlayers, isAbsent, getPlayerName, getCurrentTurnRecord } from '../../model/players'
import { defineQueuedTask } from '../../engine/prompt'
import { throwValidationError, assertNoError } from '../../util/errors'
import type { Phase } from '../../model/campaign'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { dateSchema, createIntegerSchema, idSchema, type PlayerId } from '../../model/schemas'
import { formatCount } from '../../util/text-format'
import { newArmyPrompt } from './armies'
import { getBattlesToSettle, formatBattleTitle, getOpenBattles } from '../battles/battles'
import { getTurnDates, formatDay, getWeekStart, createTurnRecord } from './calendar'
import { getChallengeOrder, hasPlayableChallenge, findNextChallenge, getUnpairedPlayers } from '../battles/challenges'
import { capitalChoicePrompt, draftPickPrompt, getPortShortageError } from './territory-draft'
import { executeOrders } from './orders'
import { giveBye } from '../battles/pairings'
import { getTurnPhases, getPhaseError } from './phases'
import { getDueScenarios } from '../battles/scenarios'
import { getScores, getWinners, isLastTurn, isTargetReached } from './standings'
import { computeBattleTerms } from '../battles/terms'
import type { RuleModule } from '../../engine/ruleset'
import { MAX_TRACKER_VALUE } from '../../model/trackers'
import { scoreTurnEnd } from '../scoring/hooks'
import { updateScoring } from '../scoring/scoring-commands'
import { runTurnStartTriggers } from '../rule-data/triggers'

export const turnBeganEvent = defineEvent(
  'turnBegan',
  'campaign',
  z.strictObject({ turn: z.int() }),
  ({ turn }) => `Turn ${turn} begins.`,
)
export const campaignEndedEvent = defineEvent(
  'campaignEnded',
  'campaign',
  z.strictObject({ winners: z.array(idSchema) }),
  ({ winners }, names) =>
    winners.length === 1
      ? `${names.players(winners)} wins the campaign.`
      : `${names.players(winners)} share the campaign.`,
)
const rescheduledEvent = defineEvent(
  'rescheduled',
  'rules',
  z.strictObject({ start: z.string() }),
  ({ start }) => `The turn now starts on ${formatDay(start, 'with year')}.`,
)

function beginTurn(context: CommandContext): void {
  context.campaign.phase = getTurnPhases(context.campaign)[0]
  context.emit(turnBeganEvent, { turn: context.campaign.turn })
  runTurnStartTriggers(context)
}

const finishDraftTask = defineQueuedTask('draftDone', z.strictObject({}), (context) => {
  const players = getActivePlayers(context.campaign)
  for (const { id: player } of players) context.enqueuePrompt(capitalChoicePrompt, { player })
  for (const { id: player } of players) enqueueArmyPrompts(context, player)
})

const finishSetupTask = defineQueuedTask('setupDone', z.strictObject({}), beginTurn)

function advanceTurn(context: CommandContext): void {
  const { campaign } = context
  getCurrentTurnRecord(campaign).scores = getScores(campaign)
  scoreTurnEnd(context)
  campaign.turnRecords.push(
    createTurnRecord(getTurnDates(campaign, campaign.turn + 1).start, campaign.settings.weeksPerTurn),
  )
  campaign.turn++
  campaign.promptAttemptCounts = {}
  campaign.challengeOrder = []
  beginTurn(context)
}

function assertCanLeavePhase({ campaign, prompts }: CommandContext, phase: Phase): void {
  assertNoError(getPhaseError(campaign, phase) ?? prompts.getPendingPromptError(campaign))
}

function assertBattlesSettled({ campaign }: CommandContext): void {
  const [unplayed] = getBattlesToSettle(campaign)
  if (unplayed)
    throwValidationError(
      `${formatBattleTitle(campaign, unplayed)} has no result. Enter one, or carry it over, forfeit it or void it.`,
    )
}

export function enqueueArmyPrompts(context: CommandContext, player: PlayerId, usesUnusedNames?: true): void {
  for (let index = 0; index < context.campaign.settings.startingArmies; index++)
    context.enqueuePrompt(newArmyPrompt, { player, usesUnusedNames })
}

const emptySchema = z.strictObject({})

/** The commands that move the campaign from one phase to the next. */
const phaseCommands = {
  /** Opens the draft, or in a league the first turn. */
  startCampaign: defineCommand({
    schema: emptySchema,
    label: (_, campaign) => (hasArmies(campaign) ? 'starting the draft' : 'starting the campaign'),
    apply(context) {
      const { campaign } = context
      assertCanLeavePhase(context, 'setup')
      // Once the campaign has begun, editing the map takes a decree.
      const isMapMissing = hasTerritoryMode(campaign) && getHexes(campaign).length === 0
      context.assertLegal(isMapMissing ? 'The map has no hexes. Draw it first, in the map editor.' : null)
      const [first] = getActivePlayers(campaign)
      if (hasArmies(campaign) && first) {
        context.assertLegal(getPortShortageError(campaign))
        context.enqueuePrompt(draftPickPrompt, { player: first.id, round: 1 })
        context.enqueuePrompt(finishDraftTask, {})
      }
      context.enqueuePrompt(finishSetupTask, {})
    },
  }),

  processOrders: defineCommand({
    schema: emptySchema,
    label: () => 'processing orders',
    apply(context) {
      const { campaign } = context
      assertCanLeavePhase(context, 'orders')
      executeOrders(context)
      campaign.challengeOrder = getChallengeOrder(campaign)
      campaign.phase = 'challenges'
    },
  }),

  closeChallenges: defineCommand({
    schema: emptySchema,
    label: () => 'closing challenges',
    apply(context) {
      const { campaign } = context
      assertCanLeavePhase(context, 'challenges')
      const next = hasPlayableChallenge(campaign) ? findNextChallenge(campaign) : null
      context.assertLegal(next && `${getPlayerName(campaign, next.player)} has yet to challenge.`)
      for (const player of getUnpairedPlayers(campaign)) if (!isAbsent(campaign, player)) giveBye(context, player)
      for (const battle of getOpenBattles(campaign))
        battle.terms ??= computeBattleTerms(campaign, context.forces, battle)
      campaign.phase = 'battles'
    },
  }),

  closeBattles: defineCommand({
    schema: emptySchema,
    label: () => 'closing the battles',
    apply(context) {
      const { campaign } = context
      assertCanLeavePhase(context, 'battles')
      assertBattlesSettled(context)
      const [due] = getDueScenarios(campaign)
      if (due) throwValidationError(`The special scenario “${due.name}” is due. Set it up, or skip it.`)
      campaign.phase = 'report'
    },
  }),

  /** After the last turn it ends the campaign. */
  nextTurn: defineCommand({
    schema: emptySchema,
    label: (_, campaign) => (isLastTurn(campaign) ? 'ending the campaign' : `starting turn ${campaign.turn + 1}`),
    apply(context) {
      const { campaign } = context
      assertCanLeavePhase(context, 'report')
      // An extra game can be added during the report phase.
      assertBattlesSettled(context)
      if (!isLastTurn(campaign)) return advanceTurn(context)
      // The campaign may have been shortened since it was carried over.
      const [carried] = getOpenBattles(campaign)
      if (carried)
        throwValidationError(
          `${formatBattleTitle(campaign, carried)} is carried over, but this is the last turn. Void it, or ${isTargetReached(campaign) ? 'raise the target' : 'add a turn'}.`,
        )
      campaign.phase = 'ended'
      context.emit(campaignEndedEvent, { winners: getWinners(campaign) })
    },
  }),

  playOn: defineCommand({
    schema: z.strictObject({
      turns: createIntegerSchema(1, 98, 'Further turns'),
      /** The new amount of a target that has been reached. Without it, that target is removed. */
      target: createIntegerSchema(1, MAX_TRACKER_VALUE, 'The target').optional(),
    }),
    label: ({ turns }) => `playing on for ${formatCount(turns, 'turn')}`,
    apply(context, { turns, target: amount }) {
      const { campaign } = context
      assertCanLeavePhase(context, 'ended')
      if (campaign.turn + turns > 99) throwValidationError('A campaign can have at most 99 turns.')
      if (isTargetReached(campaign)) {
        updateScoring(context, (scoring) => {
          scoring.target = scoring.target && amount !== undefined ? { kind: scoring.target.kind, amount } : null
        })
        if (isTargetReached(campaign)) throwValidationError(`A target of ${amount} has been reached already.`)
      }
      campaign.settings.turns = campaign.turn + turns
      advanceTurn(context)
    },
  }),

  /** Moves this turn, and so every later one, to the week of the given day. */
  setTurnStart: defineCommand({
    schema: z.strictObject({ start: dateSchema }),
    label: () => 'changing the dates',
    apply(context, command) {
      const start = getWeekStart(command.start, context.campaign.settings.turnStartDay)
      getCurrentTurnRecord(context.campaign).start = start
      context.emit(rescheduledEvent, { start })
    },
  }),
}

export const phaseModule = {
  commands: phaseCommands,
  prompts: [finishDraftTask, finishSetupTask],
  events: [turnBeganEvent, campaignEndedEvent, rescheduledEvent],
} satisfies RuleModule
