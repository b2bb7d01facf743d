import { readFileSync } from 'node:fs'
import { applyCommands } from '@shared/game/reducer'
import { validateOrders, createOrderCommands } from '@shared/formats/orders/validate'
import { findTurn } from '@shared/formats/orders/grammar'
import { getLexicon } from '@shared/formats/orders/lexicon'
import { readOrderFile } from '@shared/formats/orders/read'
import { createCampaignFromPosition } from './positions'

export async function probeOrders(positionFile: string, file: string) {
  const position = JSON.parse(readFileSync(positionFile, 'utf8'))
  const board = createCampaignFromPosition(position)
  const { rows, ignoredLines } = await readOrderFile(board, readFileSync(file))
  // A position without a turn uses the turn in the file's title line, if there is one.
  const title = ignoredLines.flatMap(({ line, text }) => (line < (rows[0]?.line ?? 0) ? [text] : [])).join(' ')
  const turn = position.turn ?? findTurn(getLexicon(board).tokenize(title)) ?? board.turn
  const campaign = { ...board, turn, turnRecords: Array(turn).fill(board.turnRecords[0]) }
  const results = validateOrders(campaign, rows)
  const commands = createOrderCommands(results, false)
  const { orders } = commands.length > 0 ? applyCommands(campaign, commands, 0).campaign : campaign
  return {
    orders: Object.fromEntries(Object.entries(orders).map(([army, { to }]) => [army, to])),
    problems: results.flatMap(({ row, error }) => (error ? [`Line ${row.line}: ${error.message}`] : [])),
  }
}
