import { loadFonts } from '@renderer/map/fonts'
import { showNotice } from '@renderer/ui/notices'
import type { FileStatus } from '@shared/ipc/contract'
import { findOpenDialog } from '../common/keyboard'
import { areActionsMuted, registerActionHandler, runAction, handleUndoKeys } from './actions'
import { callMain, tryCallMain } from './bridge'
import { closeCampaign, openCampaign, openSample, saveCopy, showFileNotice, openFile, openFileByToken } from './files'
import { loadPreferences } from './preferences'
import { useProjectorStatus } from './projector'
import { commitChange, getSaveState, useSession } from './store'

/** Connects the master's window to main, and opens the start-up campaign, if any. Call it once. */
export async function startSession(): Promise<void> {
  const { on } = window.hexmarshal
  on('action', runAction)
  on('fileRequested', (token) => void (areActionsMuted() || openFileByToken(token)))
  on('fileExtended', () => void (areActionsMuted() || openFile(() => tryCallMain('reloadFile'))))
  on('fileStatus', applyFileStatus)
  on('recent', (recent) => useSession.setState({ recent }))
  on('projector', (status) => useProjectorStatus.setState(status))

  registerActionHandler('open', openCampaign)
  registerActionHandler('sample', openSample)
  registerActionHandler('saveCopy', saveCopy)
  registerActionHandler('close', closeCampaign)
  registerActionHandler('backups', () => showFileNotice({ kind: 'backups' }))
  registerActionHandler('saveLog', () => tryCallMain('saveLog'))
  registerActionHandler('undo', () => stepHistory('undo'))
  registerActionHandler('redo', () => stepHistory('redo'))
  window.addEventListener('keydown', handleUndoKeys)
  registerDropHandlers()
  useSession.subscribe((session) => (document.documentElement.dataset.save = getSaveState(session)))

  const startupRequest = callMain('start')
  const fontsLoaded = loadFonts()
  const startupOpening = openFile(async () => (await startupRequest).loadedFile)
  const { recent, preferences, projector } = await startupRequest
  loadPreferences(preferences)
  useProjectorStatus.setState(projector)
  useSession.setState({ recent })
  // Wait for the fonts, to avoid a second layout and map paint.
  await Promise.all([startupOpening, fontsLoaded])
  useSession.setState({ started: true })
}

function applyFileStatus(status: FileStatus): void {
  const { file } = useSession.getState()
  if (file?.token !== status.token) return
  useSession.setState({ file: status })
  if (status.forkedFrom && status.forkedFrom.token !== file.forkedFrom?.token)
    showFileNotice({ kind: 'split', ...status.forkedFrom })
  else if (status.recreationCount > file.recreationCount) showFileNotice({ kind: 'recreated' })
}

/** Undo or redo from a shortcut or the menu. Unlike the buttons, those have no tooltip, so a notice names the step. */
function stepHistory(kind: 'undo' | 'redo'): void {
  const { history } = useSession.getState()
  const step = (kind === 'undo' ? history?.undoSteps : history?.redoSteps)?.at(-1)
  if (!step) return
  if (findOpenDialog()) showNotice(`Close the dialog first, to ${kind} ${step.label}.`)
  else if (commitChange({ kind })) showNotice(`${kind === 'undo' ? 'Undid' : 'Redid'} ${step.label}.`)
}

function registerDropHandlers(): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })
  window.addEventListener(
    'drop',
    (event) => {
      const campaign = [...(event.dataTransfer?.files ?? [])].find((file) => /\.campaign$/i.test(file.name))
      if (!campaign) return
      event.preventDefault()
      event.stopPropagation()
      window.hexmarshal.openDroppedFile(campaign)
    },
    { capture: true },
  )
}
