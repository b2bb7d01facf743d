import { useEffect, type ReactElement } from 'react'
import { SCREENS } from '@shared/ipc/actions'
import { useDecreeRequest } from '../decrees/decree-state'
import { registerActionHandler } from '../../state/actions'
import { PresentationHost } from '../projector/Presentation'
import { navigateTo, useMasterUiState } from '../../state/navigation'
import { CampaignErrorBoundary } from './ErrorBoundary'
import { createLazyComponent } from '../../common/lazy'
import { Navigation } from './Navigation'
import { SCREEN_VIEWS } from './screens'
import styles from './Shell.module.css'
import { exportReport, TopBar } from './TopBar'

const WaitingPrompts = createLazyComponent(async () => (await import('../prompts/WaitingPrompts')).WaitingPrompts)
const DecreeForm = createLazyComponent(async () => (await import('../decrees/DecreeForm')).DecreeForm)

export function Shell(): ReactElement {
  const screen = useMasterUiState((state) => state.screen)
  const decree = useDecreeRequest((state) => state.request)
  const View = SCREEN_VIEWS[screen]

  useEffect(() => {
    const unsubscribers = [
      registerActionHandler('exportReport', exportReport),
      ...SCREENS.map((id) => registerActionHandler(id, () => navigateTo(id))),
    ]
    return () => {
      for (const unsubscribe of unsubscribers) unsubscribe()
      useDecreeRequest.setState({ request: null })
    }
  }, [])

  return (
    <>
      <div className={styles.shell}>
        <TopBar />
        <Navigation />
        <main className={styles.main}>
          {screen !== 'map' && <WaitingPrompts />}
          <div className={styles.screen}>
            <CampaignErrorBoundary key={screen}>
              <View />
            </CampaignErrorBoundary>
          </div>
        </main>
      </div>
      <CampaignErrorBoundary>{decree && <DecreeForm request={decree} />}</CampaignErrorBoundary>
      <PresentationHost />
    </>
  )
}
