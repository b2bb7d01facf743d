import type { ReactElement } from 'react'
import { hasMap } from '@shared/model/capabilities'
import { MasterMap } from '../map/MasterMap'
import { SidePanel } from '../side-panel/SidePanel'
import { useCampaign } from '../../state/store'
import { CampaignErrorBoundary } from './ErrorBoundary'
import { createLazyComponent } from '../../common/lazy'
import styles from './Shell.module.css'

const LeagueTable = createLazyComponent(async () => (await import('./LeagueTable')).LeagueTable)

export function HomeScreen(): ReactElement {
  const campaign = useCampaign()
  return (
    <div className={styles.home}>
      <div className={styles.mapArea}>
        <CampaignErrorBoundary>{hasMap(campaign) ? <MasterMap /> : <LeagueTable />}</CampaignErrorBoundary>
      </div>
      <section aria-label="Side panel" className={styles.panel}>
        <CampaignErrorBoundary>
          <SidePanel />
        </CampaignErrorBoundary>
      </section>
    </div>
  )
}
