import { CheckCheck, Inbox } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import { reviewInbox, type InboxItem, type InboxStatus } from '@shared/formats/submission/review'
import { Button } from '@renderer/ui/Button'
import { EmptyState, Screen, Section, Stack } from '@renderer/ui/Layout'
import { Switch } from '@renderer/ui/Toggles'
import { hasArmies } from '@shared/model/capabilities'
import { returnSubmissions, useInbox } from '../../state/inbox'
import { useCampaign } from '../../state/store'
import { EditDialog } from './EditDialog'
import { acceptItems } from './inbox-actions'
import { useAutomaticAcceptance, useSealedOrders } from './inbox-preferences'
import styles from './inbox.module.css'
import { InboxCard, type InboxDialog } from './InboxCard'
import { OpenBattlePrompts } from './OpenBattlePrompts'
import { PasteBox } from './PasteBox'
import { ReportDialog } from './ReportDialog'
import { ReturnDialog } from './ReturnDialog'

const DIALOGS = { edit: EditDialog, report: ReportDialog, return: ReturnDialog }

export function InboxScreen(): ReactElement {
  const campaign = useCampaign()
  const entries = useInbox((state) => state.entries)
  const [isSealed, setIsSealed] = useSealedOrders()
  const [isAutomatic, setIsAutomatic] = useAutomaticAcceptance()
  // Holds the submissions as they were when it opened, so that an arrival does not change what is being confirmed.
  const [dialog, setDialog] = useState<InboxDialog | null>(null)
  const items = useMemo(() => reviewInbox(campaign, entries, isSealed), [campaign, entries, isSealed])
  const filterItems = (...statuses: InboxStatus[]): InboxItem[] =>
    items.filter(({ status }) => statuses.includes(status))
  const [readyItems, obsoleteItems] = [filterItems('ready'), filterItems('stale', 'replaced')]
  const OpenDialog = dialog && DIALOGS[dialog.kind]

  const renderSection = (title: string, sectionItems: InboxItem[], actions?: ReactElement): ReactElement | false =>
    sectionItems.length > 0 && (
      <Section title={title} actions={actions}>
        {sectionItems.map((item) => (
          <InboxCard key={item.submissions[0].id} item={item} isSealed={isSealed} onOpenDialog={setDialog} />
        ))}
      </Section>
    )
  const clearObsolete = (): void => {
    for (const { submissions, reason } of obsoleteItems) void returnSubmissions(submissions, reason ?? '')
  }
  const acceptAll = readyItems.length > 0 && (
    <Button variant="primary" icon={CheckCheck} onPress={() => void acceptItems(readyItems)}>
      Accept all that agree ({readyItems.length})
    </Button>
  )

  return (
    <Screen
      title="Inbox"
      detail="What the players have sent. Nothing changes until it is accepted."
      actions={acceptAll}
    >
      <div className={styles.columns}>
        <Stack gap={20}>
          <OpenBattlePrompts />
          {items.length === 0 && (
            <EmptyState icon={Inbox} title="Nothing is waiting">
              Orders, battle reports and purchases arrive here from the players’ phones, or from the messages that you
              paste.
            </EmptyState>
          )}
          {renderSection('For you to decide', filterItems('disputed', 'illegal', 'repeated'))}
          {renderSection('Ready', readyItems)}
          {renderSection('Waiting', filterItems('incomplete', 'early'))}
          {renderSection(
            'Out of date',
            obsoleteItems,
            <Button size="small" onPress={clearObsolete}>
              Clear all
            </Button>,
          )}
        </Stack>
        <Stack gap={16}>
          <PasteBox />
          {hasArmies(campaign) && (
            <Switch
              label="Keep orders sealed"
              hint="For a master who also plays: see only that orders are in and legal."
              value={isSealed}
              onChange={setIsSealed}
            />
          )}
          <Switch
            label="Accept from phones automatically"
            hint="Agreeing reports, and legal orders, challenges, musters and purchases. Pasted messages always wait for you."
            value={isAutomatic}
            onChange={setIsAutomatic}
          />
        </Stack>
      </div>
      {OpenDialog && (
        <OpenDialog submissions={dialog.submissions} reason={dialog.reason} onClose={() => setDialog(null)} />
      )}
    </Screen>
  )
}
