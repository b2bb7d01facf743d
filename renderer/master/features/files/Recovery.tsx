import { Button } from '@renderer/ui/Button'
import { EmptyState, Row } from '@renderer/ui/Layout'
import { showNotice } from '@renderer/ui/notices'
import { TriangleAlert } from 'lucide-react'
import { Component, type ReactNode } from 'react'
import { tryCallMain } from '../../state/bridge'
import { closeCampaign } from '../../state/files'
import { undoChange, useSession } from '../../state/store'
import styles from './files.module.css'

const REPEAT_FAILURE_WINDOW_MS = 5000

/** Remounts the master’s window when it throws. If it throws again at once, the master is offered ways out. */
export class RootErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false }
  private failedAt = 0

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override componentDidCatch(): void {
    const isRepeatFailure = Date.now() - this.failedAt < REPEAT_FAILURE_WINDOW_MS
    this.failedAt = Date.now()
    if (isRepeatFailure) return
    this.setState({ failed: false })
    showNotice('Something went wrong. The campaign is back at your last change.', 'bad')
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children
    const lastStep = useSession.getState().history?.undoSteps.at(-1)
    const retryRender = (): void => this.setState({ failed: false })
    const undoAndRetry = (): void => {
      undoChange()
      retryRender()
    }
    const recoveryActions = (
      <Row wrap>
        <Button variant="primary" onPress={() => location.reload()}>
          Back to the map
        </Button>
        {lastStep && <Button onPress={undoAndRetry}>Undo “{lastStep.label}”</Button>}
        <Button onPress={() => void closeCampaign().then(retryRender)}>Close the campaign</Button>
        <Button onPress={() => void tryCallMain('saveLog')}>Save the log…</Button>
      </Row>
    )
    return (
      <main className={styles.recovery}>
        <EmptyState icon={TriangleAlert} title="This screen cannot be shown" action={recoveryActions}>
          No change has been lost. The log says what went wrong: please send it with a bug report.
        </EmptyState>
      </main>
    )
  }
}
