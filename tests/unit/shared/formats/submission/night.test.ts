import { expect, test } from 'vitest'
import { createRandomGenerator, type RandomGenerator } from '@shared/engine/dice'
import type { Answer } from '@shared/engine/prompt'
import { buildAcceptance } from '@shared/formats/submission/acceptance'
import { buildReportContent, type Report, type ResultCommand } from '@shared/formats/submission/battle-report'
import { formatSubmissionMessage, parseSubmissionMessages } from '@shared/formats/submission/message'
import { appendAnswer, previewSubmission } from '@shared/formats/submission/preview'
import { reviewInbox } from '@shared/formats/submission/review'
import { buildPairingCommands } from '@shared/game/command-batches'
import type { Command } from '@shared/game/commands'
import { applyCommands, getCommandError } from '@shared/game/reducer'
import { buildClassicResultCommand, createClassicResultDraft } from '@shared/game/result-drafts/classic-result-draft'
import { buildResultCommand, createResultDraft } from '@shared/game/result-drafts/crusade-result-draft'
import { findOpenPrompt } from '@shared/game/ruleset'
import { createHistory } from '@shared/history/history'
import type { Campaign } from '@shared/model/campaign'
import type { Battle } from '@shared/model/turn'
import { getBattlePlayers, getBattlesToSettle } from '@shared/rules/battles/battles'
import { CampaignSession } from '@shared/session/campaign-session'
import { createPlayerView, type PlayerView } from '@shared/views/player/player-view'
import { createTestSubmission } from '../../../../support/formats/submissions'
import { getCommandGenerator, simulateCampaign, type SimulationOptions } from '../../../../support/random/random-player'
import { createRandomAnswer } from '../../../../support/random/random-values'

interface MasterAnswer {
  prompt: string
  title: string
  answer: Answer
}

interface MasterGame {
  battle: Battle
  result: ResultCommand
  answers: MasterAnswer[]
}

const applyCommand = (campaign: Campaign, command: Command) => applyCommands(campaign, [command], 0).campaign

function createDraft(campaign: Campaign, battle: Battle, result: ResultCommand) {
  return result.type === 'classicResult'
    ? createClassicResultDraft(battle, result)
    : createResultDraft(campaign, battle, result)
}

/** A random result, as the master's form builds it. */
function createMasterResult(campaign: Campaign, battle: Battle, random: RandomGenerator): ResultCommand {
  for (;;) {
    const [command] = getCommandGenerator(campaign).createBattleCommands(campaign, battle, random)
    if (command?.type !== 'crusadeResult' && command?.type !== 'classicResult') continue
    const draft = createDraft(campaign, battle, command)
    const result =
      'fallen' in draft
        ? buildClassicResultCommand(campaign, battle, draft)
        : buildResultCommand(campaign, battle, draft)
    if (typeof result !== 'string' && getCommandError(campaign, result) === null) return result
  }
}

function playAsMaster(start: Campaign, battles: Battle[], random: RandomGenerator) {
  let campaign = start
  const games = battles.map((battle): MasterGame => {
    const result = createMasterResult(campaign, battle, random)
    campaign = applyCommand(campaign, result)
    const answers: MasterAnswer[] = []
    for (let open = findOpenPrompt(campaign, battle.id); open; open = findOpenPrompt(campaign, battle.id)) {
      const command = {
        type: 'answer',
        prompt: open.prompt.id,
        answer: createRandomAnswer(open.question, random),
      } as const
      if (getCommandError(campaign, command) !== null) continue
      campaign = applyCommand(campaign, command)
      answers.push({ prompt: open.prompt.id, title: open.question.title, answer: command.answer })
    }
    return { battle, result, answers }
  })
  return { campaign, games }
}

/** The player gives the master's answer to each question that the phone asks, and stops at one that the master was never asked. */
function writeHalf({ rulesState, player }: PlayerView, { battle, result, answers }: MasterGame): Report {
  const knownBattle = rulesState.battles[battle.id]!
  const content = buildReportContent(rulesState, knownBattle, player!, createDraft(rulesState, knownBattle, result))
  if (typeof content === 'string') throw new Error(content)
  let report: Report = createTestSubmission(rulesState, player!, content)
  const unused = [...answers]
  expect(previewSubmission(rulesState, report).error).toBeNull()
  for (let { prompt } = previewSubmission(rulesState, report); prompt;) {
    const index = unused.findIndex(({ title }) => title === prompt!.question.title)
    if (index < 0) break
    const next = appendAnswer(report, prompt, unused.splice(index, 1)[0]!.answer)
    const preview = previewSubmission(rulesState, next)
    if (preview.error !== null) break
    ;[report, prompt] = [next, preview.prompt]
  }
  return report
}

/** Every phone has the view from before the night. Returns the final state and the count of answers entered by the master. */
function playByPhone(start: Campaign, games: MasterGame[]) {
  const session = new CampaignSession(createHistory(start), 0)
  const chat = games.flatMap((game) =>
    getBattlePlayers(game.battle).map((player) => {
      const view: PlayerView = JSON.parse(JSON.stringify(createPlayerView(session.history, player)))
      return formatSubmissionMessage(view, writeHalf(view, game))
    }),
  )
  const { submissions, errors } = parseSubmissionMessages(start, chat.join('\nGood game!\n'))
  const items = reviewInbox(
    start,
    submissions.map((submission) => ({ submission, isPasted: true })),
    true,
  )
  expect(errors).toEqual([])
  expect(items.map(({ status, reason }) => reason ?? status)).toEqual(games.map(() => 'ready'))
  let masterAnswerCount = 0
  items.forEach((item, index) => {
    const { battle, answers } = games[index]!
    session.dispatchCommands(
      buildAcceptance(session.history.campaign, item.submissions, { sealsOrders: true }).batch.commands,
      0,
    )
    for (let open; (open = findOpenPrompt(session.history.campaign, battle.id)); masterAnswerCount++) {
      const { id } = open.prompt
      session.dispatchCommands(
        [{ type: 'answer', prompt: id, answer: answers.find(({ prompt }) => prompt === id)!.answer }],
        0,
      )
    }
  })
  return { campaign: session.history.campaign, masterAnswerCount }
}

function createNight(options: Omit<SimulationOptions, 'seed'>, seed: string, sides?: string[][][]) {
  const shouldStop = ({ turn, phase }: Campaign) => turn === 2 && phase === 'battles'
  const { campaign } = simulateCampaign({ ...options, seed, includesPlayerChanges: false, shouldStop })
  const commands: Command[] = sides
    ? [
        ...getBattlesToSettle(campaign).map(({ id }) => ({ type: 'voidBattle', battle: id }) as const),
        ...sides.map((players) => ({ type: 'pairBattle', sides: players, wager: null }) as const),
      ]
    : campaign.mapMode === 'armies'
      ? []
      : buildPairingCommands(campaign)
  return commands.reduce(applyCommand, campaign)
}

const TEAM_SIDES = [
  [
    ['p1', 'p2'],
    ['p3', 'p4'],
  ],
  [['p5'], ['p6'], ['p7']],
]

test.each([
  { name: 'a league of twelve', options: { preset: 'league', players: 12 }, minCarriedShare: 1 },
  {
    name: 'team and three-sided battles',
    options: { preset: 'league', players: 7 },
    sides: TEAM_SIDES,
    minCarriedShare: 0.8,
  },
  { name: 'Crusade on the map', options: { preset: 'crusadeMap', players: 6 }, minCarriedShare: 0.8 },
  { name: 'Classic', options: { preset: 'classic', players: 6 }, minCarriedShare: 0.8 },
  { name: 'territory', options: { preset: 'crusadeMap', mapMode: 'territory', players: 4 }, minCarriedShare: 0.8 },
] as const)(
  '$name: a night reported in halves ends in the state of the same night entered by the master',
  ({ options, minCarriedShare, ...rest }) => {
    const totals = { answerCount: 0, masterAnswerCount: 0 }
    for (let index = 0; index < Number(process.env.NIGHTS ?? 5); index++) {
      const seed = `night ${index}`
      const random = createRandomGenerator(seed, 'results')
      let campaign = createNight(options, seed, 'sides' in rest ? rest.sides : undefined)
      // An escalation leaves its battle open for a further round.
      for (let battles; (battles = getBattlesToSettle(campaign)).length > 0;) {
        const players = battles.flatMap(getBattlePlayers)
        const master = playAsMaster(
          campaign,
          new Set(players).size < players.length ? battles.slice(0, 1) : battles,
          random,
        )
        const phones = playByPhone(campaign, master.games)
        expect(phones.campaign.submissions.heldAnswers).toEqual({})
        expect({ ...phones.campaign, submissions: null }, seed).toEqual({ ...master.campaign, submissions: null })
        totals.answerCount += master.games.flatMap(({ answers }) => answers).length
        totals.masterAnswerCount += phones.masterAnswerCount
        campaign = master.campaign
      }
    }
    expect(1 - totals.masterAnswerCount / totals.answerCount).toBeGreaterThanOrEqual(minCarriedShare)
  },
  120_000,
)
