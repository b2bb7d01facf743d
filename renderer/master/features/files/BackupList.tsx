import { Button } from '@renderer/ui/Button'
import { ListItem } from '@renderer/ui/Item'
import { Section, Stack } from '@renderer/ui/Layout'
import { showNotice } from '@renderer/ui/notices'
import { MutedText } from '@renderer/ui/Text'
import type { Backup } from '@shared/ipc/contract'
import { format } from 'date-fns'
import { useEffect, useState, type ReactElement } from 'react'
import { tryCallMain } from '../../state/bridge'
import { openFileByToken } from '../../state/files'
import { useSession } from '../../state/store'

interface Props {
  /** A file's token, or null for the backups of every file. */
  fileToken: string | null
  /** What to say if there are none. */
  emptyMessage?: string
  /** The name of a file whose backups are omitted. */
  excludedName?: string
}

export function BackupList({ fileToken, emptyMessage, excludedName }: Props): ReactElement | null {
  const [allBackups, setBackups] = useState<Backup[] | null>(null)
  useEffect(() => void tryCallMain('listBackups', fileToken).then(setBackups), [fileToken])
  const backups = allBackups?.filter(({ name }) => name !== excludedName)
  if (!backups || (backups.length === 0 && !emptyMessage)) return null
  const hasSeveralSources = fileToken !== null && new Set(backups.map(({ name }) => name)).size > 1
  return (
    <Section
      title="Backups"
      level={3}
      detail="A backup is saved as a new file where you choose, so restoring one loses nothing."
    >
      {backups.length === 0 && <MutedText>{emptyMessage}</MutedText>}
      <Stack gap={6}>
        {backups.map((backup) => {
          const title =
            fileToken === null ? `${backup.name}: ${formatBackupReason(backup)}` : formatBackupReason(backup)
          const detail = formatBackupTime(backup) + (hasSeveralSources ? `, from “${backup.name}”` : '')
          const restoreButton = (
            <Button size="small" aria-label={`Restore ${title}, ${detail}`} onPress={() => void restoreBackup(backup)}>
              Restore
            </Button>
          )
          return <ListItem key={backup.token} title={title} detail={detail} actions={restoreButton} />
        })}
      </Stack>
    </Section>
  )
}

export function formatBackupReason({ reason, turn }: Backup): string {
  return {
    opened: 'As it was opened',
    closed: 'As it was closed',
    periodic: 'While it was open',
    turn: `End of turn ${turn}`,
    unsaved: 'When saving failed',
    replaced: 'Before it was replaced',
    upgraded: 'Before it was upgraded',
    compacted: 'Before it was compacted',
  }[reason]
}

export function formatBackupTime({ takenAt }: Backup): string {
  return format(takenAt, 'd MMMM yyyy, HH:mm')
}

export async function restoreBackup(backup: Backup): Promise<void> {
  if (await openFileByToken(backup.token)) showNotice(`Restored as “${useSession.getState().file?.name}”.`, 'good')
}
