import { createTurnView, createPreviousTurnViews } from '@shared/views/public/public-view'
import type { PublicView } from '@shared/views/public/types'
import { formatHexesCsv, formatBattlesCsv, formatRostersCsv, formatStandingsCsv } from '@shared/formats/csv/write'
import { getCurrentHistory } from '../../state/store'
import { createPlayerView } from '@shared/views/player/player-view'
import { hasMap } from '@shared/model/capabilities'

export type PlayerFile = keyof typeof WRITERS

const WRITERS = {
  async 'page.html'(view: PublicView) {
    // Imported lazily, because only this module needs `react-dom/server`.
    const { renderTurnPageHtml } = await import('@renderer/player/export/html')
    const history = getCurrentHistory()
    const reportedTurn = view.phase === 'orders' && view.turn > view.firstTurn ? view.turn - 1 : view.turn
    return renderTurnPageHtml({
      view: createPlayerView(history, null),
      report: reportedTurn === history.campaign.turn ? null : createTurnView(history, reportedTurn),
    })
  },
  'standings.csv': formatStandingsCsv,
  'battles.csv': (view: PublicView) =>
    formatBattlesCsv([...createPreviousTurnViews(getCurrentHistory(), view.turn), view]),
  'rosters.csv': formatRostersCsv,
  'hexes.csv': formatHexesCsv,
}

export async function createPlayerFile(
  view: PublicView,
  file: PlayerFile,
): Promise<{ name: string; bytes: Uint8Array }> {
  return { name: `Turn ${view.turn} ${file}`, bytes: new TextEncoder().encode(await WRITERS[file](view)) }
}

export function createPlayerFiles(view: PublicView): Promise<{ name: string; bytes: Uint8Array }[]> {
  const files = (Object.keys(WRITERS) as PlayerFile[]).filter((file) => file !== 'hexes.csv' || hasMap(view))
  return Promise.all(files.map((file) => createPlayerFile(view, file)))
}
