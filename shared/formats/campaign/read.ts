import { restoreHistory, type History } from '../../history/history'
import type { Campaign } from '../../model/campaign'
import { validateCampaign } from './validate'
import { getLogLines } from './lines'
import { createMismatchError, parseLineData, parseRecord } from './records'

export interface ParsedCampaign {
  history: History
  /** The header included. */
  lineCount: number
}

/** Parses current-format lines with verified checksums. Throws if any line is invalid. Runs no rules. */
export function readHistory(verifiedBytes: Uint8Array): ParsedCampaign {
  const [header, ...lines] = getLogLines(verifiedBytes).map((line) => line.bytes)
  try {
    const { first } = parseLineData(header) as { first: Campaign }
    validateCampaign(first)
    const history = restoreHistory(first, lines.map(parseRecord))
    validateCampaign(history.campaign)
    return { history, lineCount: lines.length + 1 }
  } catch (error) {
    throw createMismatchError(error)
  }
}
