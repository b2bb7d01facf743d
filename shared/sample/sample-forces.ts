import type { Command } from '../game/commands'
import type { RandomGenerator } from '../engine/dice'
import type { Answer } from '../engine/prompt'
import type { OpenPrompt } from '../engine/prompt-queues'
import type { Campaign, Preset } from '../model/campaign'
import type { Battle, Outcome } from '../model/turn'

/** The part of the sample that depends on the force rules. Each batch becomes one history entry. */
export interface SampleScript {
  preset: Preset
  /** After set-up. */
  createRosterBatches(campaign: Campaign): Command[][]
  /** The next commands towards a result for the current game. Called repeatedly while `battle` is planned. */
  createBattleCommands(campaign: Campaign, battle: Battle, outcome: Outcome, random: RandomGenerator): Command[]
  /** Once a turn, after the battles. */
  createRequisitionBatches(campaign: Campaign, random: RandomGenerator): Command[][]
  /** Overrides the random answer to a prompt. */
  chooseAnswer?(campaign: Campaign, open: OpenPrompt, random: RandomGenerator): Answer | undefined
}
