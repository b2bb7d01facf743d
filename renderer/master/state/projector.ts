import type { ProjectorStatus } from '@shared/ipc/contract'
import { create } from 'zustand'
import { tryCallMain } from './bridge'

export const useProjectorStatus = create<ProjectorStatus>(() => ({
  open: false,
  fullScreen: false,
  hasSecondDisplay: false,
}))

export function openProjector(): void {
  void tryCallMain('openProjector')
}

export function closeProjector(): void {
  void tryCallMain('closeProjector')
}

export function toggleProjectorFullScreen(): void {
  void tryCallMain('toggleProjectorFullScreen')
}

export function sendToProjector(message: unknown): void {
  if (useProjectorStatus.getState().open) void tryCallMain('project', JSON.stringify(message))
}

/** Calls `listener` when the projector page loads or reloads, and so needs the full state. */
export function onProjectorReady(listener: () => void): () => void {
  return window.hexmarshal.on('projectorReady', listener)
}

/** Makes the master's window full screen, and prevents display sleep. */
export function setPresenting(on: boolean): void {
  void tryCallMain('setPresenting', on)
}
