// prettier-ignore
import {
  CircleHelp, FileText, Gavel, Hexagon, Inbox, ScrollText, Settings2, Swords, Trophy, Users, type LucideIcon,
} from 'lucide-react'
import type { ReactElement } from 'react'
import { hasMap } from '@shared/model/capabilities'
import { getBattlesToSettle } from '@shared/rules/battles/battles'
import { openDecreeForm } from '../decrees/decree-state'
import { useCampaign } from '../../state/store'
import { navigateTo, useMasterUiState, type ScreenId } from '../../state/navigation'
import { SCREEN_VIEWS } from './screens'
import styles from './Shell.module.css'
import { useInbox } from '../../state/inbox'

interface NavigationItemProps {
  screen: ScreenId
  label: string
  icon: LucideIcon
  /** Why the screen needs attention. */
  attentionText?: string | false
  /** Shown as a badge if above 0. */
  count?: number
}

function NavigationItem({ screen, label, icon: Icon, attentionText, count = 0 }: NavigationItemProps): ReactElement {
  const current = useMasterUiState((state) => state.screen === screen)
  return (
    <button
      className={styles.entry}
      aria-current={current ? 'page' : undefined}
      title={attentionText || undefined}
      onPointerEnter={SCREEN_VIEWS[screen].preload}
      onClick={() => navigateTo(screen)}
    >
      <Icon size={21} strokeWidth={1.7} aria-hidden />
      {label}
      {attentionText && <span className={styles.dot} />}
      {count > 0 && <span className={styles.count}>{count}</span>}
    </button>
  )
}

export function Navigation(): ReactElement {
  const campaign = useCampaign()
  const pendingCount = useInbox(
    ({ entries }) => entries.filter(({ submission }) => !campaign.submissions.accepted[submission.id]).length,
  )
  const hasUnsettledBattles = getBattlesToSettle(campaign).some(
    ({ kind, status }) => campaign.phase === 'battles' || kind === 'extra' || status === 'settling',
  )
  return (
    <nav aria-label="Screens" className={styles.navigation}>
      <NavigationItem
        screen="map"
        {...(hasMap(campaign) ? { label: 'Map', icon: Hexagon } : { label: 'League', icon: Trophy })}
      />
      <NavigationItem screen="forces" label="Forces" icon={Users} />
      <NavigationItem
        screen="battles"
        label="Battles"
        icon={Swords}
        attentionText={hasUnsettledBattles && 'Results are still to be settled'}
      />
      <NavigationItem screen="inbox" label="Inbox" icon={Inbox} count={pendingCount} />
      <NavigationItem screen="history" label="History" icon={ScrollText} />
      <NavigationItem screen="reports" label="Reports" icon={FileText} />
      <NavigationItem screen="settings" label="Settings" icon={Settings2} />
      <span className={styles.gap} />
      <button className={styles.entry} aria-haspopup="dialog" onClick={() => openDecreeForm()}>
        <Gavel size={21} strokeWidth={1.7} aria-hidden />
        Decree
      </button>
      <NavigationItem screen="help" label="Help" icon={CircleHelp} />
    </nav>
  )
}
