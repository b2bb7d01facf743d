import { expect, test } from 'vitest'
import { findImageHashes } from '@shared/formats/campaign/compact'
import { buildSetupCommands } from '@shared/game/command-batches'
import { createHistory, type History } from '@shared/history/history'
import { createInitialCampaign, createMalacusTemplate, getDefaultAppearance } from '@shared/game/create-campaign'
import { createProjectorState } from '@shared/views/projector/create-projector-state'
import { createNewsItems } from '@shared/views/projector/news'
import { findCurrentBattle, getLoopStep } from '@shared/views/projector/scene-selection'
import { createGallery } from '@shared/views/public/gallery'
import { createPublicView } from '@shared/views/public/public-view'
import {
  appendEachCommand,
  createPairedLeague,
  createRefineryBattle,
  createRefineryVictory,
} from '../../../../support/views/projector-campaigns'
import { createTeamLeague } from '../../../../support/rules/scoring'

const getView = (history: History) => createPublicView(history.campaign, history.entries)
const getBattleIds = (history: History) => getView(history).battles.map(({ id }) => id)
const getTableNumbers = (history: History) => getView(history).battles.map(({ tableNumber }) => tableNumber)
const OPTIONS = { frame: null, supplyOf: null, labels: true, patterns: false }
const createContent = (history: History, scene: any) =>
  createProjectorState(
    getView(history),
    { ...OPTIONS, scene },
    { cue: null, roll: null },
    createGallery(history.campaign),
  ).content

test('automatic table numbers skip assigned ones, and the schedule is sorted by table', () => {
  const paired = createPairedLeague(3)
  const [first, second, third] = getBattleIds(paired)
  expect(getTableNumbers(paired)).toEqual([1, 2, 3])
  const assigned = appendEachCommand(paired, { type: 'editBattle', battle: third, tableNumber: 1, mission: 'Ambush' })
  expect(getTableNumbers(assigned)).toEqual([2, 3, 1])
  expect(createContent(assigned, { kind: 'battles' })).toMatchObject({
    fixtures: [{ id: third, mission: 'Ambush' }, { id: first, mission: null }, { id: second }],
  })
  const editTable = (tableNumber: unknown) =>
    appendEachCommand(assigned, { type: 'editBattle', battle: third, tableNumber })
  expect(getTableNumbers(editTable(null))).toEqual([1, 2, 3])
  expect(() => editTable(0)).toThrow('table number')
})

test('the current battle is the one with pending rolls, even after an unplayed one', () => {
  const view = getView(createRefineryVictory())
  const [settling] = view.battles
  const planned = { ...settling!, id: 'planned', status: 'planned' as const }
  const idle = { ...settling!, id: 'without-events' }
  expect(findCurrentBattle({ ...view, battles: [planned, idle, settling!] })).toBe(settling)
  expect(findCurrentBattle({ ...view, battles: [{ ...settling!, status: 'settled' }, planned] })).toBe(planned)
})

test('the draft names each picking player in order, then the capital choice, then nobody', () => {
  const players = ['West', 'East'].map((name, index) => ({
    name,
    person: '',
    codex: '',
    ...getDefaultAppearance(index),
  }))
  const template = createMalacusTemplate()
  const initial = createHistory(
    createInitialCampaign({ name: 'Draft', preset: 'classic', seed: 'draft', start: '2027-01-04', players, template }),
  )
  const commands = buildSetupCommands(initial.campaign, 'everything')
  let history = initial
  const picks = commands.map((command) => {
    const { draftPick } = getView(history)
    history = appendEachCommand(history, command)
    return draftPick
  })
  const hexPickers = picks.flatMap((pick) => (pick?.subject === 'hex' ? pick.player : []))
  expect(new Set(hexPickers.slice(0, 2))).toEqual(new Set(['p1', 'p2']))
  expect(picks.filter((pick) => pick?.subject === 'capital')).toHaveLength(2)
  expect(getView(history).draftPick).toBeNull()
})

test('the ticker has the latest event first, and an item when there are no events', () => {
  expect(createNewsItems(getView(createPairedLeague(0)))).toEqual(['Nobody has the lead.'])
  const items = createNewsItems(getView(createRefineryVictory()))
  expect(items[0]).toContain('West')
  expect(items.at(-1)).toMatch(/^In the lead: East/)
})

test('the loop omits empty scenes, and advances to the next battle in each cycle', () => {
  const getScenes = (history: History, photoCount: number, length: number) =>
    Array.from({ length }, (_, index) => getLoopStep(getView(history), photoCount, index).scene)
  expect(getScenes(createPairedLeague(0), 0, 2)).toEqual([{ kind: 'map' }, { kind: 'map' }])
  const league = createPairedLeague(2)
  expect(getScenes(league, 9, 8)).toEqual(
    getBattleIds(league).flatMap((id, index) => [
      { kind: 'map' },
      { kind: 'battles' },
      { kind: 'battle', id },
      { kind: 'photos', startIndex: 4 * index },
    ]),
  )
})

test('a removed photo is neither projected nor kept by compaction', () => {
  const planned = createRefineryBattle()
  const [battle] = getBattleIds(planned)
  const [first, second, emblem] = ['a', 'b', 'c'].map((digit) => digit.repeat(64))
  const added = appendEachCommand(planned, [
    ...[first, second].map((image) => ({ type: 'addBattlePhoto', battle, image })),
    { type: 'editPlayer', player: 'p1', details: { emblem: `image:${emblem}` } },
  ])
  const scene = { kind: 'photos', startIndex: 1 }
  expect(createContent(added, scene)).toMatchObject({ photos: [{ image: second }, { image: first }] })
  const removed = appendEachCommand(added, { type: 'removeBattlePhoto', battle, image: first })
  expect(createContent(removed, scene)).toMatchObject({ photos: [{ image: second, turn: 1 }] })
  expect(findImageHashes(removed.campaign).sort()).toEqual([second, emblem])
  expect(createContent(planned, scene).kind).toBe('map')
})

test('a row of the standings shows its first public tracker, and no hidden one', () => {
  const { view } = createTeamLeague(4).dispatch(
    { type: 'setTracker', tracker: 'doom', details: { name: 'Doom', scope: 'team', visibility: 'master' } },
    { type: 'setTracker', tracker: 'warmth', details: { name: 'Warmth', scope: 'team' } },
  )
  const { ranks } = createProjectorState(view, { ...OPTIONS, scene: { kind: 'map' } }, { cue: null, roll: null })
  expect(ranks[0]!.record).toBe('0 won · 0 drawn · 0 lost · Warmth 0')
})
