import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { compactHistory, getMaxCompactedBytes } from '@shared/formats/campaign/compact'
import { FILE_TOO_LARGE_MESSAGE } from '@shared/formats/campaign/header'
import { useMemo, type ReactElement } from 'react'
import { replaceWithCompacted } from '../../state/files'
import { useHistory, useSession } from '../../state/store'

function closeDialog(): void {
  useSession.setState({ isFileFull: false })
}

export function FullFileDialog(): ReactElement {
  const history = useHistory()
  const maxBytes = getMaxCompactedBytes(useSession((session) => session.file?.imageByteCount))
  const compacted = useMemo(() => compactHistory(history, maxBytes), [history, maxBytes])
  const footer = (
    <>
      <Button onPress={closeDialog}>Not now</Button>
      <Button variant="primary" onPress={() => void replaceWithCompacted(compacted)}>
        Make room
      </Button>
    </>
  )
  return (
    <Dialog title="The campaign’s file is full" size="medium" onClose={closeDialog} footer={footer}>
      <p>{FILE_TOO_LARGE_MESSAGE} Your last change has not been made.</p>
      <p>
        Making room leaves the campaign as it stands. It removes the steps that you have undone, the way to undo
        corrections, and pictures that you have removed or replaced, which Undo then cannot bring back.
        {compacted.entries.length < history.entries.length &&
          ` History and reports will start part of the way through turn ${compacted.first.turn}.`}{' '}
        The whole file is kept for good as a backup.
      </p>
    </Dialog>
  )
}
