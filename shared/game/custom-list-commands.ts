import type { Command } from './commands'
import type { Campaign } from '../model/campaign'
import { sortByOrder } from '../util/collections'

/** The commands that copy the Storied Past list and the custom honours to another campaign. */
export function createHouseListCommands({ crusade }: Campaign): Command[] {
  return [
    ...sortByOrder(crusade.storiedPast).map(({ id: entry, name, text, crusadePoints }): Command => ({
      type: 'setBackstory',
      entry,
      details: { name, text, crusadePoints },
    })),
    ...sortByOrder(crusade.ownHonours).map(({ id: entry, name, text, crusadePoints, kind, keyword }): Command => ({
      type: 'setOwnHonour',
      entry,
      details: { name, text, crusadePoints, kind, keyword },
    })),
  ]
}
