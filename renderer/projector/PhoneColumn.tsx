import { CircleCheck, CircleDashed } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import type { ProjectorState } from '@shared/views/projector/projector-state'
import { QrCode } from '../ui/QrCode'
import { AutoPager } from './Pages'
import styles from './PhoneColumn.module.css'

/** Puts the QR code and who has reported beside `children`, which scale down to fit. */
export function WithPhoneColumn({
  projectorState,
  children,
}: {
  projectorState: ProjectorState | null
  children: ReactNode
}): ReactElement {
  const notice = projectorState?.content.kind === 'blackout' ? null : projectorState?.phones
  const reportedCount = notice?.reporters.filter(({ hasReported }) => hasReported).length
  return (
    <div className={styles.frame}>
      {children}
      {notice && (
        <section aria-label="Join by phone" className={styles.column}>
          <h2>Scan to join</h2>
          <QrCode text={notice.url} size="9.6em" />
          <p className={styles.address}>{notice.url}</p>
          {notice.reporters.length > 0 && (
            <>
              <h2>{`${reportedCount} of ${notice.reporters.length} reported`}</h2>
              <AutoPager>
                <ul aria-label="Reports">
                  {notice.reporters.map(({ player, hasReported }) => {
                    const Icon = hasReported ? CircleCheck : CircleDashed
                    return (
                      <li key={player} data-reported={hasReported || undefined}>
                        <Icon size="1em" role="img" aria-label={hasReported ? 'Reported' : 'Not reported'} />
                        <span>{projectorState?.players[player]?.name}</span>
                      </li>
                    )
                  })}
                </ul>
              </AutoPager>
            </>
          )}
        </section>
      )}
    </div>
  )
}
