import { campaignSchema } from '../../../model/campaign'
import { createDefaultFiller } from './defaults'
import { FORMAT_2 } from './format-2'
import type { Migration } from './migration'
import { composeTransforms, type Transform } from './transform'

/** In order of `version`. */
const MIGRATIONS: readonly Migration[] = [FORMAT_2]

export type Upgrader = Required<Omit<Migration, 'version'>>

/** The transforms from `storedVersion` to the current format. */
export function createUpgrader(storedVersion: number): Upgrader {
  const pending = MIGRATIONS.filter(({ version }) => version > storedVersion)
  const composeAll = (key: keyof Upgrader): Transform =>
    composeTransforms(...pending.flatMap((migration) => migration[key] ?? []))
  const fillDefaults = createDefaultFiller(campaignSchema) ?? composeTransforms()
  return {
    upgradeState: composeTransforms(composeAll('upgradeState'), fillDefaults),
    upgradeCommand: composeAll('upgradeCommand'),
    upgradeEvent: composeAll('upgradeEvent'),
    upgradeSharedMap: composeAll('upgradeSharedMap'),
  }
}
