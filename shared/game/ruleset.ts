import { decreeModule } from '../engine/decree'
import { diceModule } from '../engine/dice'
import { promptAnswerModule } from '../engine/prompt-answers'
import { createPromptQueries } from '../engine/prompt-queues'
import { composeRuleset } from '../engine/ruleset'
import { BATTLE_MODULES } from '../rules/battles/modules'
import { CLASSIC_MODULES } from '../rules/classic/modules'
import { CRUSADE_MODULES } from '../rules/crusade/modules'
import { EDITOR_MODULES } from '../rules/editor/modules'
import { MAP_MODULES } from '../rules/map/modules'
import { SCORING_MODULES } from '../rules/scoring/modules'
import { TURN_MODULES } from '../rules/turn/modules'
import { houseRuleModule } from './house-rule-commands'
import { loreModule } from './lore-commands'
import { teamModule } from './team-commands'
import { RULE_DATA_MODULES } from '../rules/rule-data/modules'
import { rulePackModule } from './rule-pack-commands'

export const RULE_MODULES = [
  decreeModule,
  diceModule,
  promptAnswerModule,
  ...MAP_MODULES,
  ...TURN_MODULES,
  ...BATTLE_MODULES,
  ...SCORING_MODULES,
  ...RULE_DATA_MODULES,
  ...CLASSIC_MODULES,
  ...CRUSADE_MODULES,
  ...EDITOR_MODULES,
  houseRuleModule,
  loreModule,
  rulePackModule,
  teamModule,
] as const

export const RULESET = composeRuleset(RULE_MODULES)

export const PROMPT_QUERIES = createPromptQueries(RULESET.prompts)

export const { findOpenPrompt, getOpenPrompts, getPendingPromptError, getPromptQuestion } = PROMPT_QUERIES
