import type { ReactElement } from 'react'
import { getArmy } from '@shared/model/players'
import { getHex } from '@shared/model/hexes'
import { useCampaign } from '../../state/store'
import type { Selection } from '../../state/navigation'
import { ArmyInspector } from './ArmyInspector'
import { HexInspector } from './HexInspector'

export function Inspector({ selection: { kind, id } }: { selection: Selection }): ReactElement {
  const campaign = useCampaign()
  return kind === 'army' ? <ArmyInspector army={getArmy(campaign, id)} /> : <HexInspector hex={getHex(campaign, id)} />
}
