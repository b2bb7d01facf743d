import type { ReactElement } from 'react'
import { hasMap } from '@shared/model/capabilities'
import { describeScoring } from '@shared/rules/scoring/scoring-format'
import { Screen } from '@renderer/ui/Layout'
import { Callout } from '@renderer/ui/Text'
import { useCampaign } from '../../state/store'
import { AwardsCard, HexScoringCard, ResultScoringCard, TargetCard } from './ScoringCards'
import { TrackersCard } from './TrackersCard'

export function ScoringTab(): ReactElement {
  const campaign = useCampaign()
  return (
    <Screen narrow title="Scoring" detail="The score is the sum of what you choose here. A change applies from now on.">
      <Callout>{describeScoring(campaign)}</Callout>
      {hasMap(campaign) && <HexScoringCard />}
      <ResultScoringCard />
      <AwardsCard />
      <TargetCard />
      <TrackersCard />
    </Screen>
  )
}
