import { defineBooleanSetting, type BooleanSetting } from './definition'

export const CORUSIL_GROUP = 'Corusil Cascade'

interface RuleSwitch extends BooleanSetting {
  /** What the rule does, for a master who has not read it. */
  detail: string
}

function createSwitchFactory(group: string): (label: string, detail: string) => RuleSwitch {
  return (label, detail) => ({ ...defineBooleanSetting(group, label, 'text', true), detail })
}

const defineStorySwitch = createSwitchFactory('The story')
const defineWarSwitch = createSwitchFactory('The war on the map')
const defineRequisitionSwitch = createSwitchFactory('Standard requisitions')
const defineCorusilSwitch = createSwitchFactory(CORUSIL_GROUP)

// prettier-ignore
export const storySwitches = {
  usesScenarios: defineStorySwitch('Special scenarios', 'Set-piece battles in fixed turns. Off, the hexes that they would unlock open as neutral.'),
  usesObjectives: defineStorySwitch('Special objectives', 'A secret goal for each player.'),
}

/** These rules exist only with armies. */
// prettier-ignore
export const warSwitches = {
  usesSpoils: defineWarSwitch('Spoils of war', 'The winner of a battle rolls for a reward.'),
  usesDefeats: defineWarSwitch('Inglorious defeats', 'The loser of a battle rolls for a setback.'),
  usesDestruction: defineWarSwitch('Destruction', 'Battles and sabotage can devastate a hex. Off, every hex is repaired.'),
  usesAlliances: defineWarSwitch('Alliances', 'Players can ally and share fuel. Off, every alliance ends.'),
}

// prettier-ignore
export const requisitionSwitches = {
  usesIncreaseSupply: defineRequisitionSwitch('Increase Supply Limit', 'A force can buy room for more units.'),
  usesRenownedHeroes: defineRequisitionSwitch('Renowned Heroes', 'A Character can buy an Enhancement. Off, those bought are kept.'),
  usesLegendaryVeterans: defineRequisitionSwitch('Legendary Veterans', 'A unit can buy its way past the XP cap. Off, those that have stay past it.'),
  usesRearm: defineRequisitionSwitch('Rearm and Resupply', 'A unit can buy a change of wargear.'),
  usesRepair: defineRequisitionSwitch('Repair and Recuperate', 'A unit can buy off a Battle Scar.'),
  usesFreshRecruits: defineRequisitionSwitch('Fresh Recruits', 'A unit can buy more models.'),
}

// prettier-ignore
export const corusilSwitches = {
  usesMomentsOfGlory: defineCorusilSwitch('Moments of Glory', 'A player can give an opponent a command or requisition point.'),
  usesUniqueEpicHeroes: defineCorusilSwitch('One of each Epic Hero', 'No two forces share an Epic Hero.'),
  usesLingeringInjuries: defineCorusilSwitch('Lingering Injuries', 'Epic Heroes take Out of Action tests. Off, they always pass, and all are healed.'),
  usesTeamBattleRules: defineCorusilSwitch('Rules for shared sides', 'How partners take turns, and a surviving warlord shares out the victor bonus.'),
  usesNoVictors: defineCorusilSwitch('No Victors', 'A catastrophe can end a battle early.'),
  usesEscalation: defineCorusilSwitch('Escalating Stakes', 'A battle can go on as a smaller one. Off, one that has escalated is still fought.'),
  usesRetreat: defineCorusilSwitch('Orders to Retreat', 'A player can withdraw from a battle.'),
  usesCorusilTraits: defineCorusilSwitch('Battle Trait tables', 'Four tables to roll on. Off, traits are typed in, and units keep those that they have.'),
  usesKhan: defineCorusilSwitch('Call Upon the Khan', 'A requisition: Jaghatai Khan fights one battle. Off, waiting calls are refunded.'),
  usesBackstory: defineCorusilSwitch('Backstory Trait', 'A requisition: a trait for a unit as it joins.'),
  usesEmergingHero: defineCorusilSwitch('Emerging Hero', 'A requisition: a Character rises from a unit.'),
  usesFatedDuel: defineCorusilSwitch('Fated Duel', 'A requisition: two units are set against each other. Off, waiting duels are refunded.'),
}

export const RULE_SWITCHES = { ...storySwitches, ...warSwitches, ...requisitionSwitches, ...corusilSwitches }
export type RuleSwitchKey = keyof typeof RULE_SWITCHES

export interface RuleSwitchState {
  settings: Record<RuleSwitchKey, boolean>
}

/** With all of these off, Crusade forces follow the standard rules. */
export const CORUSIL_SWITCH_KEYS = Object.keys(corusilSwitches) as (keyof typeof corusilSwitches)[]

export function isRuleSwitchKey(key: string): key is RuleSwitchKey {
  return Object.hasOwn(RULE_SWITCHES, key)
}

/** Null if the rule is on. */
export function getRuleOffError({ settings }: RuleSwitchState, key: RuleSwitchKey): string | null {
  return settings[key] ? null : `The optional rule “${RULE_SWITCHES[key].label}” is off in this campaign.`
}

/** A table row is hidden while the switch of a prefix of its key is off. */
const SWITCH_BY_ROW_KEY_PREFIX: Record<string, RuleSwitchKey> = {
  'spoils.': 'usesSpoils',
  'effect.extraElite': 'usesSpoils',
  'effect.bastion': 'usesSpoils',
  'defeats.': 'usesDefeats',
  'effect.hatred': 'usesDefeats',
  'effect.stupidity': 'usesDefeats',
  'effect.wounded': 'usesDefeats',
  'effect.fear': 'usesDefeats',
  'battleTrait.': 'usesCorusilTraits',
  'requisition.supply': 'usesIncreaseSupply',
  'requisition.renowned': 'usesRenownedHeroes',
  'requisition.veterans': 'usesLegendaryVeterans',
  'requisition.rearm': 'usesRearm',
  'requisition.repair': 'usesRepair',
  'requisition.recruits': 'usesFreshRecruits',
  'requisition.khan': 'usesKhan',
  'requisition.backstory': 'usesBackstory',
  'requisition.emerging': 'usesEmergingHero',
  'requisition.duel': 'usesFatedDuel',
  'tableRule.teams': 'usesTeamBattleRules',
  'tableRule.glory': 'usesMomentsOfGlory',
  'tableRule.retreat': 'usesRetreat',
}

export function findRowSwitch({ key }: { key: string }): RuleSwitchKey | undefined {
  return Object.entries(SWITCH_BY_ROW_KEY_PREFIX).find(([prefix]) => key.startsWith(prefix))?.[1]
}

export function isRowEnabled({ settings }: RuleSwitchState, row: { key: string }): boolean {
  const switchKey = findRowSwitch(row)
  return switchKey === undefined || settings[switchKey]
}
