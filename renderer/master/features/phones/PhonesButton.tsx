import { Smartphone } from 'lucide-react'
import { useId, useState, type ReactElement } from 'react'
import { formatCount } from '@shared/util/text-format'
import { Button } from '@renderer/ui/Button'
import { createLazyComponent } from '../../common/lazy'
import { usePhones } from '../../state/phones'
import styles from './phones.module.css'

const LazyPhonesPanel = createLazyComponent(async () => (await import('./PhonesPanel')).PhonesPanel)

export function PhonesButton(): ReactElement {
  const [isOpen, setIsOpen] = useState(false)
  const descriptionId = useId()
  const isServerOn = usePhones(({ server }) => server !== null)
  const pendingCount = usePhones(({ server }) => server?.devices.filter(({ state }) => state === 'pending').length ?? 0)
  return (
    <div className={styles.trigger} data-live={isServerOn || undefined}>
      <Button
        icon={Smartphone}
        aria-label="Phones"
        tip="Let players use their phones"
        aria-describedby={descriptionId}
        onPress={() => setIsOpen(true)}
      >
        <span className={styles.triggerLabel}>Phones</span>
      </Button>
      {pendingCount > 0 && (
        <span className={styles.badge} aria-hidden>
          {pendingCount}
        </span>
      )}
      <span id={descriptionId} hidden>
        {isServerOn ? `On, with ${formatCount(pendingCount, 'device')} to confirm` : 'Off'}
      </span>
      {isOpen && <LazyPhonesPanel onClose={() => setIsOpen(false)} />}
    </div>
  )
}
