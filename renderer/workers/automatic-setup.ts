import { expose } from 'comlink'
import { createSetupEntry } from '@shared/game/command-batches'
import type { HistoryEntry } from '@shared/game/reducer'
import { tryParseAsync, type ParseResult } from '@shared/util/parse-result'

function runSetup(...args: Parameters<typeof createSetupEntry>): Promise<ParseResult<HistoryEntry>> {
  return tryParseAsync(async () => createSetupEntry(...args))
}

export type SetupWorker = typeof runSetup

expose(runSetup)
