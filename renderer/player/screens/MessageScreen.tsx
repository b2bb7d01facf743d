import { useState, type ReactElement } from 'react'
import { formatCount } from '@shared/util/text-format'
import { navigateTo } from '../state/navigation'
import { removeFromOutbox, type OutboxItem } from '../state/outbox'
import { usePlayerState } from '../state/player-state'
import { copyMessages, formatMessages } from '../transport/exported'
import { Button, Section } from '../ui/controls'
import { NoticeScreen, Screen } from '../ui/Screen'

export function MessageScreen({ submissionId }: { submissionId: string }): ReactElement {
  const { outbox, pending } = usePlayerState()
  const [showsAll, setShowsAll] = useState(false)
  const item = outbox.find(({ submission }) => submission.id === submissionId)
  if (!item) return <NoticeScreen>That message has been replaced or discarded.</NoticeScreen>
  const waitingItems = outbox.filter(({ submission }) => pending.includes(submission))
  const items: OutboxItem[] = showsAll ? waitingItems : [item]
  const isCopied = items.every(({ isSent }) => isSent)
  const showTodo = (): void => navigateTo({ screen: 'todo' }, 'replace')
  function copyAll(): void {
    setShowsAll(true)
    copyMessages(waitingItems)
  }
  function discardItem(discarded: OutboxItem): void {
    removeFromOutbox(discarded)
    showTodo()
  }
  return (
    <Screen
      subtitle="Your message"
      footer={
        <Button isPrimary onPress={showTodo}>
          Done
        </Button>
      }
    >
      <Section title={showsAll ? 'All your messages' : item.title}>
        <p role="status" data-tone={isCopied ? 'good' : 'accent'}>
          {isCopied
            ? 'Copied. Paste it into a chat with the campaign master.'
            : 'Select the text below, copy it, and send it to the campaign master.'}
        </p>
        <textarea
          aria-label="Your message"
          className="message"
          readOnly
          rows={7}
          value={formatMessages(items)}
          onFocus={({ target }) => target.select()}
        />
        <p className="muted">
          Nothing reaches the master until you send it. Do not change the code. Sending it twice does no harm.
        </p>
        <Button onPress={() => copyMessages(items)}>Copy again</Button>
        {waitingItems.length > 1 && !showsAll && (
          <Button onPress={copyAll}>Copy all {formatCount(waitingItems.length, 'message')}</Button>
        )}
        {!showsAll && <Button onPress={() => discardItem(item)}>Discard it: I will not send it</Button>}
      </Section>
    </Screen>
  )
}
