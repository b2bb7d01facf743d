import type { ComponentType, ReactElement } from 'react'
import { hasMap } from '@shared/model/capabilities'
import type { Phase } from '@shared/model/campaign'
import { useCampaign } from '../../state/store'
import { BattlesPanel } from './BattlesPanel'
import { ChallengesPanel } from './ChallengesPanel'
import { EndPanel } from './EndPanel'
import { useMainButtonKey } from './primary-button'
import { OrdersPanel } from './OrdersPanel'
import { useInspectedSelection } from './PhaseFrame'
import { ReportPanel } from './ReportPanel'
import { SetupPanel } from './SetupPanel'
import { StandingsPanel } from './Standings'

const PANELS: Record<Phase, ComponentType> = {
  setup: SetupPanel,
  orders: OrdersPanel,
  challenges: ChallengesPanel,
  battles: BattlesPanel,
  report: ReportPanel,
  ended: EndPanel,
}

export function SidePanel(): ReactElement {
  const campaign = useCampaign()
  const inspected = useInspectedSelection()
  const Panel = PANELS[campaign.phase]
  useMainButtonKey()
  return (
    <>
      <Panel />
      {hasMap(campaign) && !inspected && <StandingsPanel />}
    </>
  )
}
