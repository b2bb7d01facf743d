import type { ReactElement } from 'react'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { useBackgroundTask } from '../../state/background-task'

export function BackgroundTaskDialog(): ReactElement | null {
  const task = useBackgroundTask((state) => state.task)
  if (!task) return null
  return (
    <Dialog title={task.title} onClose={task.cancel} footer={<Button onPress={task.cancel}>Cancel</Button>}>
      <progress aria-label={task.title} value={task.fraction} />
    </Dialog>
  )
}
