import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { ListItem } from '@renderer/ui/Item'
import { MutedText } from '@renderer/ui/Text'
import { formatCount } from '@shared/util/text-format'
import type { NewerBackup } from '@shared/ipc/contract'
import type { ReactElement, ReactNode } from 'react'
import { openFileByToken, showFileNotice, type FileNotice } from '../../state/files'
import { useSession } from '../../state/store'
import { BackupList, formatBackupReason, formatBackupTime, restoreBackup } from './BackupList'
import styles from './files.module.css'

const closeNotice = (): void => showFileNotice(null)

export function FileNoticeDialog({ notice }: { notice: FileNotice }): ReactElement {
  const openFileName = useSession((session) => session.file?.name)
  switch (notice.kind) {
    case 'refused':
      return (
        <NoticeDialog title="This file cannot be opened">
          <p className={styles.path}>
            <strong>“{notice.name}”.</strong> {notice.reason}
          </p>
          <MutedText>Nothing has been written to it.</MutedText>
          <BackupList fileToken={notice.token} />
        </NoticeDialog>
      )
    case 'recovered':
      return (
        <NoticeDialog title="Opened a copy of a damaged file">
          <RecoveryDetails name={notice.name} damagedLineCount={notice.damagedLineCount} />
          {/* The recovered copy's own backup lacks the same changes. */}
          <BackupList fileToken={notice.token} excludedName={openFileName} />
        </NoticeDialog>
      )
    case 'newerBackup':
      return <NewerBackupDialog name={notice.name} backup={notice.backup} />
    case 'recreated':
      return (
        <NoticeDialog title="The file was renamed, moved or deleted">
          <p className={styles.path}>
            It has been written again, with nothing missing. You are still working in <CurrentFileName />.
          </p>
          <p>A renamed or moved file does not get your later changes. To carry on in it, open it now.</p>
        </NoticeDialog>
      )
    case 'split':
      if (notice.isShortened)
        return (
          <NoticeDialog title="The file lost some of its changes">
            <p className={styles.path}>
              “{notice.name}” was cut short, damaged or put back to an older version while it was open here.
            </p>
            <p className={styles.path}>
              The whole campaign has been saved again. You are now working in <CurrentFileName />.
            </p>
          </NoticeDialog>
        )
      return (
        <NoticeDialog
          title="The file was changed elsewhere"
          action={<Button onPress={() => void openFileByToken(notice.token)}>Open the other version</Button>}
        >
          <p className={styles.path}>
            Another program or computer changed “{notice.name}” while it was open here. Both versions are safe.
          </p>
          <p className={styles.path}>
            That file is as they left it. You are now working in <CurrentFileName />.
          </p>
        </NoticeDialog>
      )
    case 'backups':
      return (
        <NoticeDialog title="Restore a backup">
          <BackupList
            fileToken={null}
            emptyMessage="There are none yet. One is taken on opening and closing a campaign, and as you work."
          />
        </NoticeDialog>
      )
  }
}

function NoticeDialog({
  title,
  action,
  children,
}: {
  title: string
  action?: ReactNode
  children: ReactNode
}): ReactElement {
  const footer = (
    <>
      {action}
      <Button variant="primary" onPress={closeNotice}>
        OK
      </Button>
    </>
  )
  return (
    <Dialog title={title} size="medium" onClose={closeNotice} footer={footer}>
      {children}
    </Dialog>
  )
}

function NewerBackupDialog({ name, backup }: { name: string; backup: NewerBackup }): ReactElement {
  const footer = (
    <>
      <Button onPress={closeNotice}>Keep this file</Button>
      <Button variant="primary" onPress={() => void restoreBackup(backup)}>
        Restore the backup…
      </Button>
    </>
  )
  const cause =
    backup.reason === 'unsaved'
      ? 'They could not be saved to the file when they were made.'
      : 'The file may have been cut short, or may be an older copy.'
  return (
    <Dialog title="A backup holds more than this file" size="medium" onClose={closeNotice} footer={footer}>
      <p className={styles.path}>
        “{name}” is missing <strong>{formatCount(backup.missingChangeCount, 'change')}</strong>. {cause}
      </p>
      <ListItem title={`${backup.name}: ${formatBackupReason(backup)}`} detail={formatBackupTime(backup)} />
      <MutedText>You choose where the backup is saved. It also stays under File, “Restore a backup…”.</MutedText>
    </Dialog>
  )
}

function RecoveryDetails({ name, damagedLineCount }: { name: string; damagedLineCount: number }): ReactElement {
  const history = useSession((session) => session.history)
  const lastStep = history?.undoSteps.at(-1)
  return (
    <>
      <p className={styles.path}>
        “{name}” is sound up to{' '}
        {lastStep ? `“${lastStep.label}” in turn ${history?.campaign.turn}` : 'the start of the campaign'}. What came
        after is missing: <strong>{formatCount(damagedLineCount, 'change')}</strong>.
      </p>
      <p className={styles.path}>
        The original has not been touched. You are now working in <CurrentFileName />.
      </p>
    </>
  )
}

function CurrentFileName(): ReactElement {
  const file = useSession((session) => session.file)
  return (
    <>
      <strong>“{file?.name}”</strong>, in {file?.directory}
    </>
  )
}
