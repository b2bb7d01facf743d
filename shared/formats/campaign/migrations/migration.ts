import type { Transform } from './transform'

/** What changed from the previous format to `version`. A field that was only added needs a schema default instead. */
export interface Migration {
  version: number
  upgradeState?: Transform
  upgradeCommand?: Transform
  upgradeEvent?: Transform
  upgradeSharedMap?: Transform
}
