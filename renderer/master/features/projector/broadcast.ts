import { create } from 'zustand'
import type { History } from '@shared/history/history'
import type { PublicView } from '@shared/views/public/types'
import { createProjectorUpdate, type ProjectorUpdate } from '@shared/views/projector/projector-update'
import { createChapterView } from '@shared/views/projector/story-chapters'
import { createProjectorState } from '@shared/views/projector/create-projector-state'
import { diffHexOwners, getViewChanges, getAnimatedMoves } from '@shared/views/projector/animation-events'
import type { AnimationEvent, ProjectorState } from '@shared/views/projector/projector-state'
import { getChapterDuration } from '@shared/views/projector/story-timing'
import { getLoopStep } from '@shared/views/projector/scene-selection'
import { createGallery } from '@shared/views/public/gallery'
import { onProjectorReady, sendToProjector, useProjectorStatus } from '../../state/projector'
import { subscribeToChanges, useSession, getCachedPublicView } from '../../state/store'
import { getPhoneNotice, subscribeToPhoneNotice } from '../phones/projector-notice'
import { RollDisplayQueue } from './roll-queue'
import {
  updateProjectorControls,
  isProjectorOutputVisible,
  stepStory,
  useProjectorControls,
  type ProjectorControls,
} from './useProjectorControls'

/** The state sent to the projector, also used by the preview and presentation mode. */
export const useProjectorState = create<{ projectorState: ProjectorState | null }>(() => ({ projectorState: null }))

/** How long arrows and a ping's ring stay on the map. */
const ANIMATION_TIMEOUT_MS = 15_000

const rollQueue = new RollDisplayQueue(scheduleRefresh)
/** Changes whose moves and rolls have yet to be played. */
let pendingChanges: [before: History, after: History][] = []
let animationEvent: AnimationEvent | null = null
let animationEventCount = 0
let cachedChapter: { history: History; number: number; view: PublicView } | null = null
/** The last applied controls and the last state sent to the projector. */
let appliedControls: Pick<ProjectorControls, 'scene' | 'request'> = {
  scene: useProjectorControls.getState().scene,
  request: null,
}
let lastSentState: ProjectorState | null | undefined
const timers = { refresh: 0, cue: 0, story: 0, loop: 0 }

function restartTimer(name: keyof typeof timers, milliseconds: number, callback: () => void): void {
  clearTimeout(timers[name])
  timers[name] = window.setTimeout(callback, milliseconds)
}

/** Deferred and coalesced, so that the master's window renders first. */
function scheduleRefresh(): void {
  if (isProjectorOutputVisible()) restartTimer('refresh', 20, refreshProjector)
  else clearAnimations()
}

function clearAnimations(): void {
  pendingChanges = []
  animationEvent = null
  rollQueue.clear()
}

function startAnimation(fields: Partial<AnimationEvent>): void {
  animationEvent = { number: ++animationEventCount, moves: [], handovers: [], ping: null, ...fields }
  if (appliedControls.scene.kind === 'story') return clearTimeout(timers.cue)
  restartTimer('cue', ANIMATION_TIMEOUT_MS, () => {
    animationEvent = null
    scheduleRefresh()
  })
}

function getCachedChapterView(history: History, number: number): PublicView {
  if (cachedChapter?.history === history && cachedChapter.number === number) return cachedChapter.view
  const [before, view] = [cachedChapter, createChapterView(history, number)]
  cachedChapter = { history, number, view }
  // Only a step forwards is animated.
  if (before?.number === number - 1)
    startAnimation({ moves: getAnimatedMoves(view), handovers: diffHexOwners(before.view, view) })
  return view
}

function buildProjectorState(history: History): ProjectorState {
  const { scene, request, follow, camera, supplyOf, labels, patterns, plain } = useProjectorControls.getState()
  const newRequest = request !== appliedControls.request && request
  if (scene !== appliedControls.scene) animationEvent = null
  appliedControls = { scene, request }
  if (scene.kind !== 'story') cachedChapter = null
  const view = scene.kind === 'story' ? getCachedChapterView(history, scene.chapter) : getCachedPublicView(history)

  for (const [before, after] of pendingChanges.splice(0)) {
    const { moves, handovers, rolls } = getViewChanges(getCachedPublicView(before), getCachedPublicView(after))
    if (scene.kind === 'map' && moves.length + handovers.length > 0) startAnimation({ moves, handovers })
    else if (before.campaign.turn !== after.campaign.turn) animationEvent = null
    // A battle report's dice were rolled at the table, and a night of them would occupy the projector for minutes.
    const isReport = after.entries.at(-1)?.commands.some(({ type }) => type === 'recordSubmission') && rolls.length > 1
    if (!isReport) rollQueue.enqueueRolls(rolls)
  }
  if (newRequest)
    startAnimation(newRequest.kind === 'ping' ? { ping: newRequest.hex } : { moves: getAnimatedMoves(view) })
  const displayOptions = { scene, supplyOf, labels, patterns, plain, frame: follow ? camera : null }
  const gallery = scene.kind === 'photos' ? createGallery(history.campaign) : []
  return createProjectorState(view, displayOptions, { cue: animationEvent, roll: rollQueue.current }, gallery)
}

function refreshProjector(): void {
  const { history } = useSession.getState()
  const projectorState = history && { ...buildProjectorState(history), phones: getPhoneNotice(history.campaign) }
  useProjectorState.setState({ projectorState })
  if (!useProjectorStatus.getState().open) return
  const update: ProjectorUpdate | null =
    lastSentState === undefined
      ? { kind: 'whole', show: projectorState }
      : createProjectorUpdate(lastSentState, projectorState)
  if (update) sendToProjector(update)
  lastSentState = projectorState
}

function resendFullState(): void {
  lastSentState = undefined
  scheduleRefresh()
}

function getShownChapter({ projectorState }: { projectorState: ProjectorState | null }): number | null {
  return projectorState?.content.kind === 'story' ? projectorState.content.chapter : null
}

/** The timer starts once the chapter is on screen, since its duration depends on its text. */
function scheduleNextChapter(): void {
  const { scene, playing } = useProjectorControls.getState()
  const content = useProjectorState.getState().projectorState?.content
  clearTimeout(timers.story)
  if (playing && scene.kind === 'story' && content?.kind === 'story' && content.chapter === scene.chapter)
    restartTimer('story', getChapterDuration(content), () => stepStory(1, true))
}

/** Shows the scene of `loopStepIndex`, and schedules the next step. */
function applyLoopStep(): void {
  const { loopStepIndex } = useProjectorControls.getState()
  const { history } = useSession.getState()
  clearTimeout(timers.loop)
  if (loopStepIndex === null || !history) return
  const photoCount = createGallery(history.campaign).length
  const { scene, durationMs } = getLoopStep(getCachedPublicView(history), photoCount, loopStepIndex)
  updateProjectorControls({ scene, loopStepIndex, playing: false })
  restartTimer('loop', durationMs, () => updateProjectorControls({ loopStepIndex: loopStepIndex + 1 }))
}

/** Keeps `useProjectorState` and the projector window up to date. Call it once. */
export function startBroadcast(): void {
  subscribeToChanges((change, before, after) => {
    if (change.kind === 'entry' && isProjectorOutputVisible()) pendingChanges.push([before, after])
    else clearAnimations()
    const { scene } = useProjectorControls.getState()
    const last = after.campaign.turn
    if (scene.kind === 'story' && scene.last !== last)
      updateProjectorControls({ scene: { ...scene, last, chapter: Math.min(scene.chapter, last) } })
  })
  useSession.subscribe((now, before) => {
    if (now.file?.token !== before.file?.token) clearAnimations()
    if (now.history !== before.history) scheduleRefresh()
  })
  useProjectorControls.subscribe((now, before) => {
    if (now.loopStepIndex !== before.loopStepIndex) applyLoopStep()
    if (now.scene !== before.scene || now.playing !== before.playing) scheduleNextChapter()
    scheduleRefresh()
  })
  useProjectorState.subscribe(
    (now, before) => getShownChapter(now) !== getShownChapter(before) && scheduleNextChapter(),
  )
  useProjectorStatus.subscribe((now, before) => now.open !== before.open && resendFullState())
  subscribeToPhoneNotice(scheduleRefresh)
  onProjectorReady(resendFullState)
  applyLoopStep()
  scheduleRefresh()
}
