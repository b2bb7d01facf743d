import { Crown } from 'lucide-react'
import type { ReactElement } from 'react'
import type { Campaign } from '@shared/model/campaign'
import { getRankLabel } from '@shared/rules/crusade/cards'
import { hasKeyword } from '@shared/rules/crusade/keywords'
import { getUnitRank } from '@shared/rules/crusade/ranks'
import type { CrusadeUnit } from '@shared/model/crusade'
import styles from './forces.module.css'

/** One highlighted chevron per rank, or a crown for an Epic Hero. */
export function RankInsignia({
  campaign,
  unit,
  size = 22,
}: {
  campaign: Campaign
  unit: CrusadeUnit
  size?: number
}): ReactElement {
  const rank = getUnitRank(campaign, unit)
  const commonProps = { role: 'img', 'aria-label': getRankLabel(campaign, unit), className: styles.insignia }
  if (hasKeyword(unit, 'Epic Hero')) return <Crown size={size} strokeWidth={1.7} {...commonProps} aria-hidden={false} />
  return (
    <svg viewBox="0 0 22 22" width={size} height={size} fill="none" strokeWidth={2.2} {...commonProps}>
      <title>{commonProps['aria-label']}</title>
      {[1, 2, 3, 4].map((step) => (
        <path
          key={step}
          d={`M4 ${25.5 - step * 4.8}l7-4.4 7 4.4`}
          stroke={step <= rank ? 'currentColor' : 'var(--line-strong)'}
        />
      ))}
    </svg>
  )
}

/** Decorative: it duplicates the adjacent numbers, so it has no accessible name. */
export function Meter({ value, max }: { value: number; max: number }): ReactElement {
  return (
    <span aria-hidden className={styles.meter} data-over={value > max || undefined}>
      <span style={{ width: `${Math.min(100, (100 * value) / Math.max(1, max))}%` }} />
    </span>
  )
}
