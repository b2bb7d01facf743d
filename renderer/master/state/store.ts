import type { Command } from '@shared/game/commands'
import type { HistoryChange, History } from '@shared/history/history'
import { throwValidationError } from '@shared/util/errors'
import type { Campaign } from '@shared/model/campaign'
import { createPublicView } from '@shared/views/public/public-view'
import type { PublicView } from '@shared/views/public/types'
import { CampaignSession, FileFullError, type AppliedChange } from '@shared/session/campaign-session'
import type { FileStatus, RecentFile } from '@shared/ipc/contract'
import { create } from 'zustand'
import { showError, tryCallMain } from './bridge'

interface SessionState {
  /** False until main has replied to the start-up request. */
  started: boolean
  history: History | null
  /** Its `token` changes when another campaign is opened. */
  file: FileStatus | null
  /** How many lines the file has once every change is written. */
  lineCount: number
  recent: RecentFile[]
  /** The last change was refused for the file's size. */
  isFileFull: boolean
}

type ChangeListener = (change: HistoryChange, before: History, after: History) => void

export const useSession = create<SessionState>(() => ({
  started: false,
  history: null,
  file: null,
  lineCount: 0,
  recent: [],
  isFileFull: false,
}))

const listeners = new Set<ChangeListener>()
const viewCache = new WeakMap<History, PublicView>()
/** Retained after closing, so that a screen's last render before unmounting still has a campaign. */
let session: CampaignSession | null = null

/** Nothing counts as saved until main has flushed it. */
export function getSaveState({ file, lineCount }: SessionState): 'closed' | 'failed' | 'saving' | 'saved' {
  if (!file) return 'closed'
  return file.errorMessage !== null ? 'failed' : file.flushedLineCount < lineCount ? 'saving' : 'saved'
}

function requireHistory(history: History | null): History {
  return history ?? session?.history ?? throwValidationError('No campaign is open.')
}

export function useHistory(): History {
  return useSession((state) => requireHistory(state.history))
}

export function useCampaign(): Campaign {
  return useSession((state) => requireHistory(state.history).campaign)
}

export function usePublicView(): PublicView {
  return getCachedPublicView(useHistory())
}

/** For handlers, which run outside rendering. */
export function getCurrentHistory(): History {
  return requireHistory(useSession.getState().history)
}

/** The public view, cached per `history`. */
export function getCachedPublicView(history: History): PublicView {
  const view = viewCache.get(history) ?? createPublicView(history.campaign, history.entries)
  viewCache.set(history, view)
  return view
}

/** Applies `commands` as one undo step. On a validation error, shows it and returns false. */
export function dispatchCommands(commands: Command | Command[], label?: string): boolean {
  return applyToSession((openSession) => openSession.dispatchCommands([commands].flat(), Date.now(), label))
}

export function commitChange(change: HistoryChange): boolean {
  return applyToSession((openSession) => openSession.applyChange(change))
}

export function undoChange(): void {
  commitChange({ kind: 'undo' })
}

export function redoChange(): void {
  commitChange({ kind: 'redo' })
}

/** Calls `listener` after each change reaches the store. Opening a campaign is not a change. */
export function subscribeToChanges(listener: ChangeListener): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

export function beginSession(history: History, file: FileStatus): void {
  session = new CampaignSession(history, file.byteCount)
  useSession.setState({ history, file, lineCount: file.lineCount, isFileFull: false })
}

function applyToSession(apply: (session: CampaignSession) => AppliedChange | null): boolean {
  const { history, file, lineCount } = useSession.getState()
  if (!session || !history || !file) return false
  session.raiseByteCount(file.byteCount)
  let applied
  try {
    applied = apply(session)
  } catch (error) {
    if (error instanceof FileFullError) useSession.setState({ isFileFull: true })
    else showError(error)
    return false
  }
  if (!applied) return true
  const { change, before, after, line, endedTurn } = applied
  void tryCallMain('append', { file: file.token, line, endedTurn })
  useSession.setState({ history: after, lineCount: lineCount + 1 })
  for (const listener of listeners) listener(change, before, after)
  return true
}
