import { expect, test } from 'vitest'
import { createDecree } from '@shared/game/commands'
import type { History } from '@shared/history/history'
import { createPublicView } from '@shared/views/public/public-view'
import { createSampleHistory } from '@shared/sample'
import { createProjectorUpdate, applyProjectorUpdate } from '@shared/views/projector/projector-update'
import { createChapterView } from '@shared/views/projector/story-chapters'
import { createProjectorState } from '@shared/views/projector/create-projector-state'
import { revertHexTransfers, revertMoves, getViewChanges } from '@shared/views/projector/animation-events'
import type { ProjectorScene } from '@shared/views/projector/projector-state'
import {
  appendEachCommand,
  answerFirstPrompt,
  createRefineryBattle,
  createBorderHistory,
  createPendingSabotage,
  SECRET_MARKERS,
  addSecretMarkers,
} from '../../../../support/views/projector-campaigns'

const getView = (history: History) => createPublicView(history.campaign, history.entries)
const PROJECTOR_OPTIONS = { frame: null, supplyOf: 'p1', labels: true, patterns: false }
const createState = (history: History, scene: ProjectorScene = { kind: 'map' }) =>
  createProjectorState(getView(history), { ...PROJECTOR_OPTIONS, scene }, { cue: null, roll: null })
const conquest = createDecree('A test.', { type: 'setOwner', hexes: ['mp_f1'], owner: 'p1' })

test('no scene holds a planted secret', () => {
  const history = createRefineryBattle(addSecretMarkers(createBorderHistory()))
  const { battles, forces } = getView(history)
  const scenes: ProjectorScene[] = [
    ...(['map', 'battles', 'chart', 'blackout'] as const).map((kind) => ({ kind })),
    ...battles.map(({ id }) => ({ kind: 'battle' as const, id })),
    ...forces.map(({ id }) => ({ kind: 'force' as const, id })),
    { kind: 'story', chapter: 1, last: 1 },
  ]
  const sent = JSON.stringify(scenes.map((scene) => createState(history, scene)))
  expect(sent).toContain('Pikemen')
  for (const secret of SECRET_MARKERS) {
    expect(JSON.stringify(history.campaign)).toContain(secret)
    expect(sent).not.toContain(secret)
  }
})

test('writing an order sends nothing', () => {
  const before = createBorderHistory()
  expect(
    createProjectorUpdate(
      createState(before),
      createState(appendEachCommand(before, { type: 'order', army: 'p1-1', to: 'mp_h2' })),
    ),
  ).toBeNull()
})

test('a conquest sends its one hex, not the map', () => {
  const before = createBorderHistory()
  const update: any = createProjectorUpdate(createState(before), createState(appendEachCommand(before, conquest)))
  expect(update.hexes.map(([, hex]: any) => hex.id)).toEqual(['mp_f1'])
  expect(update.parts.map).toBeUndefined()
})

test('a changed hex type reaches the projector', () => {
  const before = createBorderHistory()
  const after = appendEachCommand(before, { type: 'editHexType', hexType: 'city', details: { icon: 'castle' } })
  const update = createProjectorUpdate(createState(before), createState(after))!
  expect(applyProjectorUpdate(createState(before), update)?.map.hexTypes.city?.icon).toBe('castle')
})

test('bulletins keep the projector in step through a whole story, forwards and back', () => {
  const history = createSampleHistory()
  let [sent, received]: any[] = [null, null]
  for (const chapter of [0, 1, 2, 3, 4, 5, 2]) {
    const scene = { kind: 'story', chapter, last: 5 } as const
    const next = createProjectorState(
      createChapterView(history, chapter),
      { ...PROJECTOR_OPTIONS, scene },
      { cue: null, roll: null },
    )
    received = applyProjectorUpdate(received, JSON.parse(JSON.stringify(createProjectorUpdate(sent, next))))
    expect(received).toEqual((sent = next))
  }
})

test('the story starts from the finished draft', () => {
  const start = createChapterView(createSampleHistory(), 0)
  expect([start.turn, start.moves]).toEqual([1, []])
  expect(start.map.hexes.filter((hex) => !hex.locked && hex.owner === null)).toEqual([])
})

test('processing plays the moves once, and they can be wound back', () => {
  const ordered = appendEachCommand(createBorderHistory(), { type: 'order', army: 'p1-1', to: 'mp_f4' })
  const processed = appendEachCommand(ordered, { type: 'processOrders' })
  const { moves } = getViewChanges(getView(ordered), getView(processed))
  expect(moves).toEqual([{ army: 'p1-1', path: ['mp_e4', 'mp_f4'] }])
  expect(revertMoves(processed.campaign, moves).armies).toEqual(ordered.campaign.armies)

  const conquered = appendEachCommand(processed, conquest)
  const next = getViewChanges(getView(processed), getView(conquered))
  expect(next).toEqual({ moves: [], rolls: [], handovers: [{ hex: 'mp_f1', from: 'p2', to: 'p1' }] })
  expect(revertHexTransfers(conquered.campaign, next.handovers).map).toEqual(processed.campaign.map)
})

test('a roll is called with its arithmetic', () => {
  const before = createPendingSabotage()
  const { rolls } = getViewChanges(getView(before), getView(answerFirstPrompt(before, { type: 'dice', faces: [4] })))
  expect(rolls).toMatchObject([{ faces: [4], total: 8, result: 'Devastated' }])
  expect(rolls[0]!.modifiers.map(({ value }) => value)).toEqual([3, 1])
})

test('a roll names its battle’s hex once', () => {
  const before = createPendingSabotage()
  const after = answerFirstPrompt(answerFirstPrompt(before, { type: 'dice', faces: [4] }), { type: 'dice', faces: [2] })
  expect(getViewChanges(getView(before), getView(after)).rolls).toMatchObject([
    { title: 'Destruction roll, MP H2', where: null },
    { title: 'Spoils of war, West', where: 'Refinery MP H2' },
  ])
})

test('supply lines mark the army that is cut off', () => {
  const { supply, cutOff } = createState(createBorderHistory()).lines
  expect(cutOff).toEqual(['p1-2'])
  expect(supply.map(({ path }) => path[0]).sort()).toEqual(['mp_b2', 'mp_b5', 'mp_d3', 'mp_d6'])
})

test('a battle or force that is gone gives way to another scene', () => {
  expect(createState(createBorderHistory(), { kind: 'battle', id: 'gone' }).content.kind).toBe('battles')
  expect(createState(createBorderHistory(), { kind: 'force', id: 'gone' }).content.kind).toBe('map')
})
