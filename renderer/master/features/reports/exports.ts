import type { BattleId } from '@shared/model/schemas'
import { getCurrentHistory } from '../../state/store'

/** Loaded on first use, to reduce start-up time. */
const loadSaveModule = (): Promise<typeof import('./save')> => import('./save')

export async function exportTurnReport(): Promise<void> {
  await (await loadSaveModule()).saveDocument(getCurrentHistory().campaign.turn, { kind: 'report' })
}

export async function exportBrief(battle: BattleId): Promise<void> {
  const { turn, battles } = getCurrentHistory().campaign
  await (await loadSaveModule()).saveDocument(Math.min(turn, battles[battle]?.turn ?? turn), { kind: 'brief', battle })
}
