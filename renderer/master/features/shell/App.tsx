import { useEffect, useState, type ReactElement } from 'react'
import { Dialog } from '@renderer/ui/Dialog'
import { Toasts } from '@renderer/ui/Toasts'
import { FileNotices } from '../files/FileNotices'
import { UpgradeProgress } from '../files/UpgradeProgress'
import { registerActionHandler } from '../../state/actions'
import { useSession } from '../../state/store'
import { StartScreen } from '../start/StartScreen'
import { navigateTo } from '../../state/navigation'
import { createLazyComponent } from '../../common/lazy'
import { SCREEN_VIEWS } from './screens'
import { BackgroundTaskDialog } from './BackgroundTaskDialog'
import { Shell } from './Shell'

const LazyNewCampaignDialog = createLazyComponent(async () => (await import('../start/NewCampaign')).NewCampaignDialog)

export function App(): ReactElement {
  const started = useSession((session) => session.started)
  const token = useSession((session) => session.history && session.file?.token)
  const [dialog, setDialog] = useState<'new' | 'help' | null>(null)
  const closeDialog = (): void => setDialog(null)
  useEffect(() => registerActionHandler('new', () => setDialog('new')), [])
  useEffect(() => registerActionHandler('help', () => (token ? navigateTo('help') : setDialog('help'))), [token])

  if (!started) return <UpgradeProgress />
  return (
    <>
      {token ? <Shell key={token} /> : <StartScreen onNew={() => setDialog('new')} onHelp={() => setDialog('help')} />}
      {dialog === 'new' && <LazyNewCampaignDialog onClose={closeDialog} />}
      {dialog === 'help' && (
        <Dialog title="Help" size="full" onClose={closeDialog}>
          <SCREEN_VIEWS.help />
        </Dialog>
      )}
      <BackgroundTaskDialog />
      <FileNotices />
      <Toasts />
    </>
  )
}
