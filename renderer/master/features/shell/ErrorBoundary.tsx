import { TriangleAlert } from 'lucide-react'
import { Component, type ReactElement, type ReactNode } from 'react'
import { Button } from '@renderer/ui/Button'
import { EmptyState } from '@renderer/ui/Layout'
import { logError } from '../../state/bridge'
import { useCampaign } from '../../state/store'

interface Props {
  /** A change, as after an undo, clears the error and renders the children again. */
  resetKey: unknown
  children: ReactNode
}

class ErrorBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override componentDidCatch(error: unknown): void {
    logError(error)
  }

  override componentDidUpdate(previousProps: Props): void {
    if (this.state.failed && previousProps.resetKey !== this.props.resetKey) this.setState({ failed: false })
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children
    const reload = <Button onPress={() => location.reload()}>Reload</Button>
    return (
      <div role="alert">
        <EmptyState icon={TriangleAlert} title="This part could not be shown" action={reload}>
          No change has been lost. Reload, or undo the last change. If it happens again, send the log from Settings with
          a bug report.
        </EmptyState>
      </div>
    )
  }
}

/** Contains render errors, so that Undo and the navigation keep working. */
export function CampaignErrorBoundary({ children }: { children: ReactNode }): ReactElement {
  return <ErrorBoundary resetKey={useCampaign()}>{children}</ErrorBoundary>
}
