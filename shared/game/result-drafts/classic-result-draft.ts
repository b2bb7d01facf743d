import type { Campaign } from '../../model/campaign'
import type { UnitId } from '../../model/schemas'
import type { Battle } from '../../model/turn'
import { getBattlePlayers } from '../../rules/battles/battles'
import { getBattleCharacters } from '../../rules/classic/results'
import type { CommandOf } from '../commands'
import { buildOutcome, createOutcomeDraft, type OutcomeDraft } from './outcome-draft'

export type ClassicResultCommand = CommandOf<'classicResult'>

export interface ClassicResultDraft {
  outcome: OutcomeDraft
  fallen: UnitId[]
}

export function createClassicResultDraft(battle: Battle, recordedResult?: ClassicResultCommand): ClassicResultDraft {
  return { outcome: createOutcomeDraft(battle, recordedResult?.outcome), fallen: recordedResult?.fallen ?? [] }
}

/** The ids in `draft.fallen` that belong to characters in `battle`, in roster order. */
export function getFallenCharacterIds(campaign: Campaign, battle: Battle, draft: ClassicResultDraft): UnitId[] {
  return getBattlePlayers(battle)
    .flatMap((player) => getBattleCharacters(campaign, battle, player).map(({ id }) => id))
    .filter((id) => draft.fallen.includes(id))
}

/** Returns the command, or a message that names the missing input. */
export function buildClassicResultCommand(
  campaign: Campaign,
  battle: Battle,
  draft: ClassicResultDraft,
): ClassicResultCommand | string {
  const outcome = buildOutcome(draft.outcome)
  if (typeof outcome === 'string') return outcome
  return { type: 'classicResult', battle: battle.id, outcome, fallen: getFallenCharacterIds(campaign, battle, draft) }
}
