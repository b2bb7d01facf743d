import type { PlainCommand } from '../../game/commands'
import type { Campaign } from '../../model/campaign'
import type { BattleMapping } from './battle-mapping'
import type { RecordedAnswers } from './recorded-answers'
import type { RecordedHonours } from './recorded-honours'
import type { ReplayBuilder } from './replay-builder'

export interface ReplayContext {
  builder: ReplayBuilder
  answers: RecordedAnswers
  honours: RecordedHonours
  battles: BattleMapping
  /** The uncorrected state before the entry being replayed. */
  recordedState: Campaign
  /** The uncorrected state after the last entry. */
  recordedFinalState: Campaign
  /** The recorded commands of the entry that is corrected or struck out. */
  editedCommands: PlainCommand[]
  /** This turn's orders as given, for the armies whose order an earlier correction replaced by decree. */
  originalOrders: Campaign['orders']
}
