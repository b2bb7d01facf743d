import { getPlayerName } from '../../model/players'
import type { MapRulesState } from '../../model/campaign'
import { formatHexLabel } from '../../model/hexes'
import type { Army } from '../../model/turn'
import { normalizeText } from '../input/text'
import { ChatParser } from './chat'

/**
 * Formats the start of an army's order line on the turn page. Every line states `turn`, so that a stale one is detected
 * however it is pasted. A name that would not parse back to its army, such as a duplicate, is replaced by the number.
 */
export function createLinePrefixFormatter(board: MapRulesState, turn: number): (army: Army) => string {
  const canRoundTrip = (prefix: string, army: Army): boolean => {
    const text = normalizeText(`${prefix} holds ${formatHexLabel(army.hex)}`)
    const [row, secondRow] = new ChatParser(board).parseLine(text, { line: 1, text })
    return !secondRow && row?.subject.army === army.id && row.destination.to === 'hold' && !row.destination.error
  }
  return (army) => {
    const playerName = getPlayerName(board, army.player)
    const prefixes = [playerName, playerName.replace(/[^\p{L}\p{N}\p{M}'’]+/gu, ' ').trim()].flatMap((name) =>
      [army.name, `Army ${army.number}`].map((armyName) => `Turn ${turn} · ${name}: ${armyName}`.replace(/\s+/g, ' ')),
    )
    return prefixes.find((prefix) => canRoundTrip(prefix, army)) ?? prefixes[0] ?? ''
  }
}
