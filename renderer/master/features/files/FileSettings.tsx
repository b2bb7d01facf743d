import { Button } from '@renderer/ui/Button'
import { Card, Row, Screen, Section } from '@renderer/ui/Layout'
import { FactList } from '@renderer/ui/Text'
import { Copy, FolderInput, FolderOpen, ScrollText } from 'lucide-react'
import type { ReactElement } from 'react'
import { tryCallMain } from '../../state/bridge'
import { saveCopy } from '../../state/files'
import { useSession } from '../../state/store'
import { BackupList } from './BackupList'
import styles from './files.module.css'

export function FileSettings(): ReactElement | null {
  const file = useSession((session) => session.file)
  if (!file) return null
  const facts = [
    { label: 'Name', text: <span className={styles.path}>{file.name}</span> },
    { label: 'Folder', text: <span className={styles.path}>{file.directory}</span> },
    { label: 'Size', text: `${Math.max(0.1, file.byteCount / 1024 / 1024).toFixed(1)} MB` },
  ]
  return (
    <Screen
      title="File and backups"
      detail="Every change is saved as you make it. The file holds the secrets too, so it is not for players."
      narrow
    >
      <Card>
        <FactList lines={facts} />
        <Row wrap>
          <Button icon={FolderOpen} onPress={() => void tryCallMain('reveal', 'campaign')}>
            Show in folder
          </Button>
          <Button icon={Copy} onPress={() => void saveCopy()}>
            Save a copy…
          </Button>
          <Button icon={FolderInput} tip="Carries on in a new file" onPress={() => void tryCallMain('saveElsewhere')}>
            Save elsewhere…
          </Button>
        </Row>
      </Card>
      <BackupList
        key={file.directory + file.name}
        fileToken={file.token}
        emptyMessage="None yet. One is taken on opening and closing, and as you work."
      />
      <Section title="Log" level={3} detail="If something goes wrong, send the log with your bug report.">
        <Row>
          <Button icon={ScrollText} onPress={() => void tryCallMain('saveLog')}>
            Save the log…
          </Button>
        </Row>
      </Section>
    </Screen>
  )
}
