import { create } from 'zustand'
import type { HexId, PlayerId } from '@shared/model/schemas'
import type { ProjectorScene } from '@shared/views/projector/projector-state'
import { useProjectorStatus } from '../../state/projector'
import { useSession } from '../../state/store'
import type { Box } from '@shared/model/geometry'

export interface ProjectorControls {
  scene: ProjectorScene
  /** True if story chapters advance automatically. */
  playing: boolean
  /** The current step of the unattended loop, or null if it is stopped. */
  loopStepIndex: number | null
  follow: boolean
  /** The last camera bounds of the master's map. */
  camera: Box | null
  supplyOf: PlayerId | null
  labels: boolean
  patterns: boolean
  plain: boolean
  /** The latest one-shot animation request. Each request is a new object. */
  request: { kind: 'ping'; hex: HexId } | { kind: 'moves' } | null
  presenting: boolean
  previewing: boolean
}

const INITIAL_SCENE_CONTROLS = {
  scene: { kind: 'map' },
  playing: false,
  loopStepIndex: null,
  supplyOf: null,
  camera: null,
} satisfies Partial<ProjectorControls>

export const useProjectorControls = create<ProjectorControls>(() => ({
  ...INITIAL_SCENE_CONTROLS,
  follow: false,
  labels: true,
  patterns: false,
  plain: false,
  request: null,
  presenting: false,
  previewing: false,
}))

/** A `change` with a `scene` and no `loopStepIndex` stops the loop. */
export function updateProjectorControls(change: Partial<ProjectorControls>): void {
  useProjectorControls.setState(change.scene ? { loopStepIndex: null, ...change } : change)
}

/** Also switches to the map scene, which pings and replays need. */
export function requestMapAnimation(request: NonNullable<ProjectorControls['request']>): void {
  const { scene } = useProjectorControls.getState()
  const keepsScene = scene.kind === 'map' || (scene.kind === 'story' && request.kind === 'ping')
  updateProjectorControls({ request, scene: keepsScene ? scene : { kind: 'map' } })
}

export function stepStory(offset: number, playing = false): void {
  const { scene } = useProjectorControls.getState()
  if (scene.kind !== 'story') return
  const skippedCount = (scene.first ?? 1) - 1
  const index = Math.max(0, scene.chapter - skippedCount) + offset
  const chapter = index > 0 ? Math.min(scene.last, index + skippedCount) : 0
  updateProjectorControls({
    scene: chapter === scene.chapter ? scene : { ...scene, chapter },
    playing: playing && chapter < scene.last,
  })
}

/** Restarts the story if it has ended. */
export function toggleStory(): void {
  const { scene, playing } = useProjectorControls.getState()
  if (scene.kind !== 'story') return
  if (!playing && scene.chapter === scene.last) stepStory(-scene.last, true)
  else updateProjectorControls({ playing: !playing })
}

let isBroadcastRequested = false

/** Subscribes the controls to the session and the projector window. Call it once. */
export function connectProjectorControls(): void {
  useSession.subscribe((now, before) => {
    if (now.file?.token !== before.file?.token)
      updateProjectorControls({ ...INITIAL_SCENE_CONTROLS, previewing: false })
  })
  // The broadcast module loads only once projector output is visible.
  for (const store of [useProjectorStatus, useProjectorControls]) store.subscribe(loadBroadcastIfVisible)
}

export function isProjectorOutputVisible(): boolean {
  const { presenting, previewing } = useProjectorControls.getState()
  return presenting || previewing || useProjectorStatus.getState().open
}

function loadBroadcastIfVisible(): void {
  if (isBroadcastRequested || !isProjectorOutputVisible()) return
  isBroadcastRequested = true
  void import('./broadcast').then(({ startBroadcast }) => startBroadcast())
}
