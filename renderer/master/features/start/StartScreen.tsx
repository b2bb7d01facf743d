import { CircleHelp, FolderOpen, Hexagon, Plus, Sparkles, X } from 'lucide-react'
import { type ReactElement } from 'react'
import { Button, IconButton } from '@renderer/ui/Button'
import { ListItem } from '@renderer/ui/Item'
import { Row, Section, Stack } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { removeRecentFile, openCampaign, openFileByToken, openSample } from '../../state/files'
import { useSession } from '../../state/store'
import { createLazyComponent } from '../../common/lazy'
import styles from './start.module.css'

const Backdrop = createLazyComponent(async () => (await import('./Background')).Backdrop)

export function StartScreen({ onNew, onHelp }: { onNew(): void; onHelp(): void }): ReactElement {
  const recent = useSession((session) => session.recent)
  return (
    <main className={styles.start}>
      <div className={styles.column}>
        <Stack gap={6}>
          <Row gap={14}>
            <Hexagon size={44} strokeWidth={1.5} className={styles.mark} aria-hidden />
            <h1 className={styles.title}>Hexmarshal</h1>
          </Row>
          <p className={styles.lead}>Run your club’s map war or Crusade league from one laptop.</p>
        </Stack>
        <Stack gap={10}>
          <Button variant="primary" size="large" icon={Plus} wide onPress={onNew}>
            New campaign
          </Button>
          <div className={styles.pair}>
            <Button size="large" icon={FolderOpen} onPress={() => void openCampaign()}>
              Open…
            </Button>
            <Button size="large" icon={Sparkles} onPress={() => void openSample()}>
              Open sample campaign
            </Button>
          </div>
        </Stack>
        {recent.length > 0 && (
          <Section title="Recent" className={styles.recent}>
            {recent.map(({ token, name, directory, openedAt }) => (
              <ListItem
                key={token}
                title={name}
                detail={directory}
                aside={new Date(openedAt).toLocaleDateString('en-GB', { dateStyle: 'medium' })}
                onPress={() => void openFileByToken(token)}
                actions={
                  <IconButton
                    icon={X}
                    size="small"
                    label={`Remove ${name} from this list`}
                    onPress={() => removeRecentFile(token)}
                  />
                }
              />
            ))}
          </Section>
        )}
        <Row spread>
          <MutedText small>An unofficial fan tool. It works offline.</MutedText>
          <Button variant="quiet" size="small" icon={CircleHelp} onPress={onHelp}>
            Help
          </Button>
        </Row>
      </div>
      <div className={styles.backdrop} aria-hidden>
        <Backdrop />
      </div>
    </main>
  )
}
