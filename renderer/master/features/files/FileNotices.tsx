import { Button } from '@renderer/ui/Button'
import { Row } from '@renderer/ui/Layout'
import { Callout } from '@renderer/ui/Text'
import { type ReactElement } from 'react'
import { tryCallMain } from '../../state/bridge'
import { useFileNotice } from '../../state/files'
import { useSession } from '../../state/store'
import { createLazyComponent } from '../../common/lazy'
import { UpgradeProgress } from './UpgradeProgress'
import styles from './files.module.css'

const LazyFileNoticeDialog = createLazyComponent(async () => (await import('./FileProblemDialog')).FileNoticeDialog)
const FullFileDialog = createLazyComponent(async () => (await import('./FullFileDialog')).FullFileDialog)

export function FileNotices(): ReactElement {
  const notice = useFileNotice((state) => state.notice)
  const errorMessage = useSession((session) => session.file?.errorMessage)
  const isFileFull = useSession((session) => session.isFileFull)
  return (
    <>
      {isFileFull && <FullFileDialog />}
      <UpgradeProgress />
      {errorMessage && <SaveErrorAlert errorMessage={errorMessage} />}
      {notice && <LazyFileNoticeDialog notice={notice} />}
    </>
  )
}

function SaveErrorAlert({ errorMessage }: { errorMessage: string }): ReactElement {
  const actions = (
    <Row>
      <Button size="small" onPress={() => void tryCallMain('retrySave')}>
        Try again
      </Button>
      <Button size="small" variant="primary" onPress={() => void tryCallMain('saveElsewhere')}>
        Save elsewhere…
      </Button>
    </Row>
  )
  return (
    <div role="alert" className={styles.unsaved}>
      <Callout tone="bad" action={actions}>
        <strong>{errorMessage}</strong> Your work is kept here, and will be saved as soon as it can be.
      </Callout>
    </div>
  )
}
