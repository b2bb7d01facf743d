import { proxy, wrap } from 'comlink'
import type { SetupWorker } from '@renderer/workers/automatic-setup'
import { createSetupEntry, type SetupScope } from '@shared/game/command-batches'
import type { HistoryEntry } from '@shared/game/reducer'
import type { Campaign } from '@shared/model/campaign'
import { runBackgroundTask } from '../../state/background-task'
import { showError } from '../../state/bridge'
import { commitChange, getCurrentHistory } from '../../state/store'

/** A smaller map is drafted sooner than a worker starts. */
const MIN_WORKER_HEX_COUNT = 300

function createEntryInWorker(campaign: Campaign, scope: SetupScope): Promise<HistoryEntry | null> {
  const worker = new Worker(new URL('../../../workers/automatic-setup.ts', import.meta.url), { type: 'module' })
  return runBackgroundTask('Drafting the map', worker, (onProgress) =>
    wrap<SetupWorker>(worker)(campaign, scope, Date.now(), proxy(onProgress)),
  )
}

export async function runAutomaticSetup(scope: SetupScope): Promise<void> {
  const { campaign } = getCurrentHistory()
  try {
    const entry =
      campaign.map.hexes.length < MIN_WORKER_HEX_COUNT
        ? createSetupEntry(campaign, scope, Date.now())
        : await createEntryInWorker(campaign, scope)
    // The entry's patches fit only the state from which it was made.
    if (entry && getCurrentHistory().campaign === campaign) commitChange({ kind: 'entry', entry })
  } catch (error) {
    showError(error)
  }
}
