import { BookOpen, FileDown, FileText, Image, Lock, Swords } from 'lucide-react'
import { useDeferredValue, useMemo, useState, type ReactElement, type ReactNode } from 'react'
import { hasMap } from '@shared/model/capabilities'
import { getActivePlayers } from '@shared/model/players'
import { createTurnView } from '@shared/views/public/public-view'
import type { PublicView } from '@shared/views/public/types'
import type { PaperSize } from '@shared/ipc/contract'
import { createDocumentJob, formatDocumentTitle, type DocumentSubject } from '@shared/views/reports/print-jobs'
import { canBeInColour } from '@renderer/print/map/load-terrain'
import { Button } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { ListItem } from '@renderer/ui/Item'
import { ListDetail, Row, Section, Stack } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { MutedText, Tag } from '@renderer/ui/Text'
import { SegmentedControl } from '@renderer/ui/Toggles'
import { PlayerExports } from '../imports/PlayerExports'
import { showError } from '../../state/bridge'
import { usePreference } from '../../state/preferences'
import { useHistory } from '../../state/store'
import { ChatImagesSection } from './ChatImages'
import { ChatSummaryButton } from './ChatSummary'
import { getExportableBriefs, createMapImageFile } from './export-tasks'
import { ExportAllButton } from './ExportEverything'
import { HeadlineButton } from './HeadlineButton'
import { DocumentPreview } from './Preview'
import styles from './reports.module.css'
import { saveCampaignExport, saveDocument } from './save'
import { StoryButton } from './StoryButton'
import { getTurnRange } from '@shared/model/first-turn'

const REPORT_SUBJECT: DocumentSubject = { kind: 'report' }
const PAPER_CHOICES = (['A4', 'Letter'] as const).map((id) => ({ id, label: id }))

/** The battle or player may not exist in another turn or after an undo. */
function hasSubject(view: PublicView, subject: DocumentSubject): boolean {
  if (subject.kind === 'brief') return getExportableBriefs(view).some(({ id }) => id === subject.battle)
  return subject.kind !== 'dossier' || getActivePlayers(view).some(({ id }) => id === subject.player)
}

async function saveMap(view: PublicView): Promise<void> {
  const { name, content } = await createMapImageFile(view)
  await saveCampaignExport(view.name, name, content)
}

export function ReportsScreen(): ReactElement {
  const history = useHistory()
  const currentTurn = history.campaign.turn
  const [selectedTurn, setTurn] = useState(Infinity)
  const [selectedSubject, setSubject] = useState(REPORT_SUBJECT)
  const [paper, setPaper] = usePreference<PaperSize>('paper', 'A4')
  const [saveInk, setSaveInk] = usePreference('saveInk', false)
  const turn = Math.min(selectedTurn, currentTurn)
  const view = useMemo(() => createTurnView(history, turn), [history, turn])
  const subject = hasSubject(view, selectedSubject) ? selectedSubject : REPORT_SUBJECT
  const job = useMemo(() => createDocumentJob(history, turn, subject), [history, turn, subject])
  const previewJob = useDeferredValue(job, null)

  const turns = getTurnRange(history.campaign, currentTurn)
    .reverse()
    .map((each) => ({
      id: String(each),
      label: `Turn ${each}${each === currentTurn ? ' (now)' : ''}`,
    }))
  const renderItem = (itemSubject: DocumentSubject, icon: ReactNode, title: string, detail?: string): ReactElement => (
    <ListItem
      key={JSON.stringify(itemSubject)}
      {...{ icon, title, detail }}
      selected={JSON.stringify(itemSubject) === JSON.stringify(subject)}
      onPress={() => setSubject(itemSubject)}
    />
  )
  const briefs = getExportableBriefs(view)
  const list = (
    <div className={styles.list}>
      <Stack gap={6}>
        <Select label="Turn" hideLabel options={turns} value={String(turn)} onChange={(id) => setTurn(Number(id))} />
        <ExportAllButton turn={turn} />
      </Stack>
      <Section title="For everyone">
        {renderItem(REPORT_SUBJECT, <FileText size={18} />, 'Turn report')}
        {renderItem({ kind: 'chronicle' }, <BookOpen size={18} />, 'Chronicle')}
        <ChatSummaryButton view={view} />
        {hasMap(view) && (
          <Button icon={Image} wide onPress={() => void saveMap(view).catch(showError)}>
            Save the map as PNG
          </Button>
        )}
        <PlayerExports view={view} />
      </Section>
      <ChatImagesSection view={view} />
      <Section title="Battle briefs">
        {briefs.map(({ id, title, location: where }) =>
          renderItem({ kind: 'brief', battle: id }, <Swords size={18} />, title, where),
        )}
        {briefs.length === 0 && <MutedText small>This turn has no battle to brief.</MutedText>}
      </Section>
      <Section title="Private dossiers">
        {getActivePlayers(view).map((player) =>
          renderItem({ kind: 'dossier', player: player.id }, <Emblem player={player} />, player.name),
        )}
      </Section>
    </div>
  )
  return (
    <ListDetail label="Documents" list={list}>
      <div className={styles.layout}>
        <Row spread gap={16} className={styles.bar}>
          <h2 className={styles.title}>{formatDocumentTitle(job)}</h2>
          <Row className={styles.tools}>
            {job.kind === 'dossier' && (
              <Tag tone="accent" icon={Lock}>
                For this player only
              </Tag>
            )}
            {job.kind === 'report' && <HeadlineButton view={view} />}
            {job.kind === 'report' && <StoryButton view={view} />}
            {canBeInColour(job) && (
              <Button
                pressed={saveInk}
                tip="Print in ink on white, without terrain"
                onPress={() => setSaveInk(!saveInk)}
              >
                Save ink
              </Button>
            )}
            <SegmentedControl label="Paper size" hideLabel options={PAPER_CHOICES} value={paper} onChange={setPaper} />
            <Button variant="primary" icon={FileDown} onPress={() => void saveDocument(turn, subject)}>
              Save PDF
            </Button>
          </Row>
        </Row>
        {previewJob && (
          <DocumentPreview key={formatDocumentTitle(previewJob)} job={previewJob} paper={paper} saveInk={saveInk} />
        )}
      </div>
    </ListDetail>
  )
}
