import { X } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components'
import { IconButton } from './Button'
import { joinClassNames } from './class-names'
import styles from './overlay.module.css'

interface Props {
  title: string
  onClose(): void
  /** Runs on Enter in a field, or on a footer button with `type="submit"`. */
  onSubmit?(): void
  size?: 'small' | 'medium' | 'large' | 'full'
  footer?: ReactNode
  children: ReactNode
}

/** Open while mounted. An outside click does not close it, because that would discard input. */
export function Dialog({ title, onClose, onSubmit, size = 'small', footer, children }: Props): ReactElement {
  return (
    <ModalOverlay isOpen onOpenChange={onClose} className={styles.backdrop}>
      <Modal className={joinClassNames(styles.modal, styles[size])}>
        <AriaDialog className={styles.dialog}>
          <form
            noValidate
            className={styles.dialog}
            onSubmit={(event) => {
              event.preventDefault()
              event.stopPropagation()
              onSubmit?.()
            }}
          >
            <div className={styles.head}>
              <Heading slot="title">{title}</Heading>
              <IconButton icon={X} label="Close" tip={null} onPress={onClose} />
            </div>
            <div className={styles.body}>{children}</div>
            {footer && <div className={styles.foot}>{footer}</div>}
          </form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}
