import type { Campaign } from './campaign'
import type { Scenario } from './turn'

/** Empty while special scenarios are off. The campaign keeps them, in case they are turned on again. */
export function getEnabledScenarios({ scenarios, settings }: Pick<Campaign, 'scenarios' | 'settings'>): Scenario[] {
  return settings.usesScenarios ? scenarios : []
}
