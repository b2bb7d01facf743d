import { useMemo } from 'react'
import type { CatalogueList } from '@shared/engine/prompt'
import type { FactionCatalogue } from '@shared/formats/catalogue/lookup'
import { listUntakenOptions, type CatalogueOption } from '@shared/formats/catalogue/options'
import { findForceCatalogue } from '@shared/formats/catalogue/reprice'
import type { ForceId } from '@shared/model/schemas'
import { findUnit } from '@shared/rules/crusade/units'
import { useCatalogueSet } from '../../state/catalogues'
import { useCampaign } from '../../state/store'

export function useForceCatalogue(forceId: ForceId): FactionCatalogue | null {
  const [set, campaign] = [useCatalogueSet(), useCampaign()]
  return useMemo(() => set && findForceCatalogue(set, campaign, forceId), [set, campaign, forceId])
}

/** Empty without a catalogue, or without the unit's faction in it. */
export function useCatalogueOptions({ unit: unitId, kind }: CatalogueList): CatalogueOption[] {
  const [set, campaign] = [useCatalogueSet(), useCampaign()]
  return useMemo(() => {
    const unitWithForce = findUnit(campaign, unitId)
    const catalogue = set && unitWithForce && findForceCatalogue(set, campaign, unitWithForce.force.id)
    return catalogue ? listUntakenOptions(catalogue, unitWithForce.unit, kind) : []
  }, [set, campaign, unitId, kind])
}
