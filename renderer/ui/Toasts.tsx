import { X } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { Button, IconButton } from './Button'
import { dismissNotice, useNotices, type Notice } from './notices'
import { Callout } from './Text'
import styles from './Toasts.module.css'

function Toast({ notice }: { notice: Notice }): ReactElement {
  const { id, text, tone, action } = notice
  const [isHovered, setIsHovered] = useState(false)
  useEffect(() => {
    if (isHovered) return
    const timer = setTimeout(() => dismissNotice(id), (tone === 'bad' || action ? 7000 : 2500) + text.length * 40)
    return () => clearTimeout(timer)
  }, [id, text, tone, action, isHovered])

  const buttons = (
    <>
      {action && (
        <Button size="small" onPress={action.run}>
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label="Dismiss" tip={null} size="small" onPress={() => dismissNotice(id)} />
    </>
  )
  return (
    <div
      role={tone === 'bad' ? 'alert' : undefined}
      className={styles.toast}
      onPointerEnter={() => setIsHovered(true)}
      onPointerLeave={() => setIsHovered(false)}
    >
      <Callout tone={tone} action={buttons}>
        {text}
      </Callout>
    </div>
  )
}

/** Marked as the top layer, so that errors stay visible and are announced while a dialog is open. */
export function Toasts(): ReactElement {
  const notices = useNotices((state) => state.notices)
  return createPortal(
    <section aria-label="Notices" aria-live="polite" data-react-aria-top-layer className={styles.toasts}>
      {notices.map((notice) => (
        <Toast key={notice.id} notice={notice} />
      ))}
    </section>,
    document.body,
  )
}
