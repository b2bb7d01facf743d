import { expect, test } from 'vitest'
import { buildSetupCommands } from '@shared/game/command-batches'
import { createMalacusTemplate, getDefaultAppearance } from '@shared/game/create-campaign'
import { getActivePlayers } from '@shared/model/players'
import { createTurnView, createPreviousTurnViews } from '@shared/views/public/public-view'
import { createDocumentJob, formatDocumentTitle, type DocumentSubject } from '@shared/views/reports/print-jobs'
import { groupReportEvents } from '@shared/views/reports/turn-summary'
import { getArmyOptions } from '@shared/views/player/player-options'
import { formatChatSummary } from '@shared/views/reports/chat-summary'
import { createSampleHistory } from '@shared/sample'
import { getChapterDuration } from '@shared/views/projector/story-timing'
import { describeOutcome } from '@shared/rules/battles/results'
import { createBlankCampaign, createTestCampaign, createPlayedOutcome } from '../../../../support/campaign-driver'
import { PRIVATE_MARKERS, addPrivateData } from '../../../../support/views/report-campaigns'

const sample = createSampleHistory()

test('no document is told a secret that is not its reader’s', () => {
  const history = addPrivateData(sample)
  for (let turn = 1; turn <= history.campaign.turn; turn++) {
    const view = createTurnView(history, turn)
    const briefs = view.battles.map(({ id }): DocumentSubject => ({ kind: 'brief', battle: id }))
    const jobs = [{ kind: 'report' } as const, { kind: 'chronicle' } as const, ...briefs].map((subject) =>
      createDocumentJob(history, turn, subject),
    )
    expect(JSON.stringify([jobs, formatChatSummary(view)])).not.toMatch(/[A-Z]MARK/)
  }
  for (const { id: player } of getActivePlayers(history.campaign)) {
    const dossier = JSON.stringify(createDocumentJob(history, history.campaign.turn, { kind: 'dossier', player }))
    expect(new Set(dossier.match(/[A-Z]+MARK\w*/g))).toEqual(new Set([PRIVATE_MARKERS.objective(player)]))
  }
})

test('where the unprocessed orders lead makes no difference to any document', () => {
  const [one, other] = [addPrivateData(sample, 0), addPrivateData(sample, 1)]
  expect(one.campaign.orders).not.toEqual(other.campaign.orders)
  const subjects: DocumentSubject[] = [{ kind: 'report' }, { kind: 'chronicle' }, { kind: 'dossier', player: 'p1' }]
  for (const subject of subjects)
    expect(createDocumentJob(one, 5, subject)).toEqual(createDocumentJob(other, 5, subject))
})

function createSkirmish() {
  const driver = createTestCampaign({ a: '1r* 1 2f 2 2 2p*' }, [['a_2'], ['a_6']])
  driver.dispatch({ type: 'order', army: 'p1-1', to: 'a_3' }, { type: 'processOrders' })
  driver.dispatch({ type: 'challenge', challenger: 'p1', target: 'p2', wager: 'a_3' }, { type: 'closeChallenges' })
  driver.dispatch({ type: 'classicResult', battle: driver.battle.id, outcome: createPlayedOutcome(0), fallen: [] })
  return driver.chooseOption('conquer').answerRolls(4, 2).endTurn()
}

test('a played battle is briefed as it stood before its result', () => {
  const driver = createSkirmish()
  const job = createDocumentJob(driver.history, 1, { kind: 'brief', battle: driver.battle.id })
  expect(job).toMatchObject({ brief: { status: 'planned', result: null } })
  expect(formatDocumentTitle(job)).toBe('Turn 1 brief, Ash v Blue')
})

test('a battle’s rolls go with it, and what they leave behind is roster news', () => {
  const driver = createSkirmish()
  const news = groupReportEvents(createTurnView(driver.history, 1))
  const rolls = news.battles.get(driver.battle.id)!.flatMap(({ roll }) => roll?.faces ?? [])
  expect(rolls).toEqual([4, 2])
  expect(news.roster.map(({ players }) => players)).toEqual([['p1'], ['p2']])
})

test('the summary has the standings, results, conquests and next dates', () => {
  const lines = formatChatSummary(createTurnView(createSkirmish().history, 1)).split('\n')
  expect(lines).toEqual(
    expect.arrayContaining([
      'Test: Turn 1 report',
      '1. Ash 10',
      'Ash v Blue (Factory A 3): Victory for Ash',
      'Ash takes A 3',
      'Orders due: Tue 23 Mar, 20:00',
    ]),
  )
})

test('an army’s prospects list its marches, fuelled moves and the challenges they cause', () => {
  const { view } = createTestCampaign({ a: '1r* 1 2f 2 2 2p*' }, [['a_2'], ['a_6']])
  const getArmyFacts = (army: string) =>
    Object.fromEntries(
      getArmyOptions(view, view.armies[army]!).lines.map(({ label, text }) => [label, text.replace(/\s/g, ' ')]),
    )
  expect(getArmyFacts('p1-1')).toMatchObject({
    March: 'A 1, A 3',
    'With fuel, up to 3 steps': 'A 4, A 5',
    'Must challenge Blue at': 'A 3, A 4, A 5',
    Supply: 'A battle here is supplied from Refinery A 1.',
  })
  expect(getArmyFacts('p2-1')).toMatchObject({
    Fuel: 'It can draw on no refinery.',
    'Space assault': expect.any(String),
  })
})

test('a victory is reported with the winner’s score first', () => {
  const sides = ['Ash', 'Blue', 'Cog']
  expect(describeOutcome({ ...createPlayedOutcome(1), scores: [30, 85] }, sides)).toBe('Victory for Blue (85–30)')
  expect(describeOutcome({ ...createPlayedOutcome(2), scores: [10, 20, 30] }, sides)).toBe('Victory for Cog (30–10–20)')
  expect(describeOutcome({ ...createPlayedOutcome(null), scores: [30, 35] }, sides)).toBe('A draw (30–35)')
})

test('after “Play on”, the former last turn names no winner', () => {
  const driver = createTestCampaign({ a: '1c* 2*' }, [[], []]).dispatch({ type: 'setSetting', key: 'turns', value: 1 })
  expect(createTurnView(driver.endTurn().history, 1).winners).toEqual(['p1'])
  const { history } = driver.dispatch({ type: 'playOn', turns: 2 })
  for (const view of [createTurnView(history, 1), ...createPreviousTurnViews(history, 2)]) {
    expect(view).toMatchObject({ winners: [], phase: 'report', settings: { turns: 3 } })
    expect(JSON.stringify(view)).not.toContain('wins the campaign')
    expect(formatChatSummary(view)).toMatch(/Turn 1 report[^]*Turn 2\nOrders due/)
  }
})

test('house rules from a shared file are in the first report only, once each', () => {
  const driver = createBlankCampaign(2, {
    preset: 'crusadeMap',
    template: {
      ...createMalacusTemplate(),
      settings: { turns: 8, fuelledSteps: 4, ransomLimit: 9 },
      textOverrides: { 'effect.fear': 'Run away.' },
      commands: [{ type: 'setBackstory', entry: 'old', details: { name: 'Old Guard', text: '', crusadePoints: 1 } }],
    },
  })
  driver
    .dispatch({ type: 'setSetting', key: 'turns', value: 6 }, ...buildSetupCommands(driver.campaign, 'everything'))
    .endTurn()
  const getRules = (turn: number) =>
    groupReportEvents(createTurnView(driver.history, turn)).houseRules.map(({ text }) => text)
  expect(getRules(1)).toEqual(
    [/now 4, was 3/, /now reads: Run away/, /Old Guard/, /now 6, was 8/].map((text) => expect.stringMatching(text)),
  )
  expect(getRules(2)).toEqual([])
})

test('leaving and joining are reported, and a leaver’s effect stays under their name', () => {
  const driver = createTestCampaign({ a: '1* 2* 3p*' }, [['a_1'], ['a_2'], ['a_3']])
  driver
    .dispatch({ type: 'processOrders' })
    .dispatchDecree({ type: 'challenge', challenger: 'p1', target: 'p3', wager: null })
  driver.dispatch(
    { type: 'closeChallenges' },
    { type: 'classicResult', battle: 't1-p1-p3', outcome: createPlayedOutcome(0), fallen: [] },
  )
  const details = { name: 'Dusk', person: '', codex: '', ...getDefaultAppearance(3) }
  driver
    .answerRolls(2, 2)
    .dispatch({ type: 'removePlayer', player: 'p3' }, { type: 'addPlayer', details, hexes: ['a_3'] })
  const view = createTurnView(driver.endTurn().history, 1)
  expect(groupReportEvents(view).roster.find(({ text }) => text.startsWith('Cog gains "Stupidity'))?.players).toEqual([
    'p3',
  ])
  expect(formatChatSummary(view)).toContain('Players\nCog leaves the campaign.\nDusk joins the campaign.')
})

test('a chapter of the story plays for as long as its text takes to read', () => {
  const chapter = { kind: 'story', chapter: 1, last: 2, results: [] as string[] } as const
  expect(getChapterDuration({ ...chapter, story: 'Quiet.' })).toBe(7000)
  // 200 words, at no more than 200 words a minute.
  expect(getChapterDuration({ ...chapter, story: 'word '.repeat(200) })).toBeGreaterThanOrEqual(60_000)
})
