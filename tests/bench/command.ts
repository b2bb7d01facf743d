import { validatePatchedCampaign } from '@shared/formats/campaign/validate'
import { serializeLogRecord } from '@shared/formats/campaign/write'
import { createDecree } from '@shared/game/commands'
import { applyCommands } from '@shared/game/reducer'
import { appendHistoryEntry, type History } from '@shared/history/history'
import { isCapital } from '@shared/rules/map/ownership'
import { createRequire } from 'node:module'
import { getSampleCount } from './options'
import type { BenchmarkResults } from './results'
import { measureDuration, measureMedians, type MeasurementPair } from './statistics'

const BATCH_SIZE = 200

export async function measureCommand(results: BenchmarkResults, start: History) {
  const { hexes } = start.campaign.map
  const editableIndexes = hexes
    .flatMap((hex, index) => (hex.locked || isCapital(start.campaign, hex) ? [] : index))
    .slice(0, BATCH_SIZE)
  const game = createRequire(__filename)('./peers/game.cjs').startGame(structuredClone(hexes))
  let [history, batchCount] = [start, 0]
  const createBatchMeasurement = (setOwner: (index: number, owner: string) => void) => () => {
    const owner = `p${(Math.floor(batchCount++ / 2) % 2) + 1}`
    return measureDuration(() => editableIndexes.forEach((index) => setOwner(index, owner))) / editableIndexes.length
  }
  const measureOurs = createBatchMeasurement((index, owner) => {
    const decree = createDecree('Bench', { type: 'setOwner', hexes: [hexes[index]!.id], owner })
    const { campaign, entry } = applyCommands(history.campaign, [decree], 0)
    validatePatchedCampaign(campaign, entry.patches)
    serializeLogRecord({ kind: 'entry', entry })
    history = appendHistoryEntry(history, entry, campaign)
  })
  const medians = await measureMedians(getSampleCount(9), measureOurs, createBatchMeasurement(game.moves.setOwner))
  const [isOursFrozen, isPeerFrozen] = [history.campaign.map.hexes, game.getState().G.hexes].map(Object.isFrozen)
  if (isOursFrozen !== isPeerFrozen)
    throw new Error(`immer's freezing differs: ${isOursFrozen} in the app and ${isPeerFrozen} in boardgame.io.`)
  results.comparisons.commandVsBoardgame = medians as MeasurementPair
}
