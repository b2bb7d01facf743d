import type { ReactElement } from 'react'
import { hasClassicForces } from '@shared/model/capabilities'
import { useCampaign } from '../../state/store'
import { ClassicForces } from './classic/ClassicForces'
import { CrusadeForces } from './crusade/CrusadeForces'

export function ForcesScreen(): ReactElement {
  return hasClassicForces(useCampaign()) ? <ClassicForces /> : <CrusadeForces />
}
