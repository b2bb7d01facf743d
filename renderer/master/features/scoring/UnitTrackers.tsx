import type { ReactElement } from 'react'
import { findUnitPlayer, getTrackers } from '@shared/rules/scoring/tracker-holders'
import { useCampaign } from '../../state/store'
import { TrackerValues } from './TrackerValues'

export function UnitTrackers({ unit }: { unit: { id: string; name: string } }): ReactElement | null {
  const campaign = useCampaign()
  if (getTrackers(campaign, 'unit').length === 0) return null
  return <TrackerValues scope="unit" holder={unit} player={findUnitPlayer(campaign, unit.id)} />
}
