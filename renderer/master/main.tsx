import '@renderer/ui/base.css'
import { createRoot } from 'react-dom/client'
import { installGestureGuard } from '@renderer/ui/gestures'
import { RootErrorBoundary } from './features/files/Recovery'
import { startSession } from './state/start'
import { resetNavigationOnOpen } from './state/navigation'
import { connectProjectorControls } from './features/projector/useProjectorControls'
import { connectPromptState } from './features/prompts/prompt-state'
import { App } from './features/shell/App'
import { connectAutomaticAcceptance } from './features/inbox/connect-automatic-acceptance'
import { connectPhones } from './features/phones/connect-phones'
import { connectInbox } from './state/inbox'

installGestureGuard()
resetNavigationOnOpen()
connectPromptState()
connectInbox()
connectAutomaticAcceptance()
connectPhones()
connectProjectorControls()
void startSession()

const root = document.getElementById('root')
if (root) {
  createRoot(root).render(
    <RootErrorBoundary>
      <App />
    </RootErrorBoundary>,
  )
}
