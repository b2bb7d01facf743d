import { Check, Clock, Send, Undo2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { navigateTo } from '../state/navigation'
import { removeFromOutbox } from '../state/outbox'
import { usePlayerState, type PlayerState } from '../state/player-state'
import { useIsLive } from '../state/store'
import { Button, Row, Section } from '../ui/controls'

const MAX_ACCEPTED_ROWS = 4

function SentRow({ item }: { item: PlayerState['outbox'][number] }): ReactElement {
  const isLive = useIsLive()
  const { title, status, submission, route } = item
  if (status.state === 'accepted')
    return <Row icon={<Check data-tone="good" aria-hidden />} title={title} detail="Accepted" />
  if (status.state === 'returned')
    return (
      <div role="group" aria-label={title} className="card">
        <Row
          icon={<Undo2 data-tone="bad" aria-hidden />}
          title={title}
          detail={status.note ? `Returned: ${status.note}` : 'Returned'}
        />
        <div className="choices">
          <Button onPress={() => navigateTo(route)}>Change it</Button>
          <Button onPress={() => removeFromOutbox(item)}>Dismiss</Button>
        </div>
      </div>
    )
  const isUnsent = status.state === 'unsent'
  const icon = isUnsent ? <Send data-tone="accent" aria-hidden /> : <Clock className="muted" aria-hidden />
  if (isLive)
    return (
      <Row
        icon={icon}
        title={title}
        detail={isUnsent ? 'Not sent yet. It is kept on this phone.' : 'Waiting for the master'}
      />
    )
  return (
    <Row
      icon={icon}
      title={title}
      detail={isUnsent ? 'Not copied yet' : 'Copied, for you to send to the master'}
      onPress={() => navigateTo({ screen: 'message', submission: submission.id })}
    />
  )
}

/** Newest first. */
export function SentList(): ReactElement | null {
  const { outbox } = usePlayerState()
  const hiddenItems = outbox.filter(({ status }) => status.state === 'accepted').slice(0, -MAX_ACCEPTED_ROWS)
  if (outbox.length === 0) return null
  return (
    <Section title="Sent">
      {outbox
        .toReversed()
        .map((item) => !hiddenItems.includes(item) && <SentRow key={item.submission.id} item={item} />)}
    </Section>
  )
}
