import { FolderDown } from 'lucide-react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { formatCount } from '@shared/util/text-format'
import { truncateText } from '@shared/views/map-scene/primitives'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { Callout, FactList, MutedText } from '@renderer/ui/Text'
import { showError } from '../../state/bridge'
import { chooseOutputDirectory, revealExport } from '../../state/exports'
import { getCurrentHistory } from '../../state/store'
import { createExportTasks, PRIVATE_DIRECTORY, PUBLIC_DIRECTORY } from './export-tasks'
import { runExportTasks, type ExportProgress } from './run-export-tasks'

export function ExportAllButton({ turn }: { turn: number }): ReactElement {
  const [progress, setProgress] = useState<ExportProgress | null>(null)
  const abortController = useRef<AbortController>(null)
  useEffect(() => () => abortController.current?.abort(), [])

  async function startExport(): Promise<void> {
    const history = getCurrentHistory()
    const outputDirectory = await chooseOutputDirectory(`${truncateText(history.campaign.name, 40)} - Turn ${turn}`)
    if (!outputDirectory) return
    const { signal } = (abortController.current = new AbortController())
    await runExportTasks(createExportTasks(history, turn), outputDirectory, signal, setProgress)
  }

  function closeDialog(): void {
    abortController.current?.abort()
    setProgress(null)
  }

  return (
    <>
      <Button icon={FolderDown} wide onPress={() => void startExport().catch(showError)}>
        Export everything for this turn
      </Button>
      {progress && <ProgressDialog progress={progress} turn={turn} onClose={closeDialog} />}
    </>
  )
}

function ProgressDialog(props: { progress: ExportProgress; turn: number; onClose(): void }): ReactElement {
  const { directoryName, completedCount, totalCount, currentTask, fileCount } = props.progress
  const footer = (
    <>
      {currentTask === null && <Button onPress={revealExport}>Show in folder</Button>}
      <Button variant={currentTask === null ? 'primary' : 'plain'} onPress={props.onClose}>
        {currentTask === null ? 'Done' : 'Stop'}
      </Button>
    </>
  )
  return (
    <Dialog title={`Everything for turn ${props.turn}`} onClose={props.onClose} footer={footer}>
      <progress aria-label="Export progress" value={completedCount} max={totalCount} />
      <div role="status">
        {currentTask !== null ? (
          <MutedText>
            {completedCount + 1} of {totalCount}: {currentTask}
          </MutedText>
        ) : (
          <Callout tone={completedCount === totalCount ? 'good' : 'bad'}>
            {completedCount < totalCount && 'The export stopped early. '}
            Saved {formatCount(fileCount, 'file')} in “{directoryName}”.
          </Callout>
        )}
      </div>
      <FactList
        lines={[
          { label: PUBLIC_DIRECTORY, text: 'Share this folder with the whole club.' },
          { label: PRIVATE_DIRECTORY, text: 'Send each dossier to its player alone: it can hold their secrets.' },
        ]}
      />
    </Dialog>
  )
}
