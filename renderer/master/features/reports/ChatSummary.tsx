import { Copy, MessageSquareText } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { PublicView } from '@shared/views/public/types'
import { formatChatSummary } from '@shared/views/reports/chat-summary'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { showNotice } from '@renderer/ui/notices'
import { showError } from '../../state/bridge'
import styles from './reports.module.css'

export function ChatSummaryButton({ view }: { view: PublicView }): ReactElement {
  const [open, setOpen] = useState(false)
  async function copySummary(): Promise<void> {
    await navigator.clipboard.writeText(formatChatSummary(view))
    setOpen(false)
    showNotice('Copied. Paste it into the club’s chat.', 'good')
  }
  return (
    <>
      <Button icon={MessageSquareText} wide onPress={() => setOpen(true)}>
        Summary for chat
      </Button>
      {open && (
        <Dialog
          title="Summary for chat"
          size="medium"
          onClose={() => setOpen(false)}
          onSubmit={() => void copySummary().catch(showError)}
          footer={
            <Button variant="primary" icon={Copy} type="submit">
              Copy
            </Button>
          }
        >
          <p className={styles.summary} tabIndex={0}>
            {formatChatSummary(view)}
          </p>
        </Dialog>
      )}
    </>
  )
}
