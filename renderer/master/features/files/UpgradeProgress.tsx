import { MutedText } from '@renderer/ui/Text'
import type { ReactElement } from 'react'
import { Dialog, Heading, Modal } from 'react-aria-components'
import { useUpgradeProgress } from '../../state/upgrade'
import styles from './files.module.css'

export function UpgradeProgress(): ReactElement | null {
  const upgrade = useUpgradeProgress((state) => state.upgrade)
  if (!upgrade) return null
  return (
    <Modal isOpen isKeyboardDismissDisabled>
      <Dialog className={styles.upgrade}>
        <Heading slot="title" className={styles.path}>
          Upgrading “{upgrade.name}”
        </Heading>
        <progress aria-label="Upgrading" value={upgrade.fraction} />
        <MutedText>
          It is from an earlier Hexmarshal. This happens once, and the original is kept as a backup.
        </MutedText>
      </Dialog>
    </Modal>
  )
}
