import { defineEnumSetting, defineNumberSetting, defineBooleanSetting, type NumberSetting } from './definition'
import { MAX_CHOSEN_AGENDAS } from '../agendas'

export const RANK_NAMES = ['Battle-ready', 'Blooded', 'Battle-hardened', 'Heroic', 'Legendary']

type SettingFactory = (label: string, initial: number, min: number, max: number) => NumberSetting

function createSettingFactory(group: string): SettingFactory {
  return (label, initial, min, max) => defineNumberSetting(group, label, 'text', initial, [min, max])
}

function defineRankSetting(group: string, label: string, initial: string): NumberSetting {
  return defineEnumSetting(group, label, 'text', RANK_NAMES.indexOf(initial), RANK_NAMES)
}

const HONOURS_GROUP = 'Honours and Crusade points'
const EMERGING_HERO_GROUP = 'Emerging Hero'

const defineForceSetting = createSettingFactory('Crusade forces')
const defineBattleSetting = createSettingFactory('Crusade battles')
const defineXpSetting = createSettingFactory('Experience and ranks')
const defineHonourSetting = createSettingFactory(HONOURS_GROUP)
const defineTestSetting = createSettingFactory('Out of Action')
const defineCostSetting = createSettingFactory('Requisitions')
const defineEmergingSetting = createSettingFactory(EMERGING_HERO_GROUP)
const defineEndingSetting = createSettingFactory('Battles ending early')

const MAP_GROUP = 'Crusade on the map'

export const crusadeSettings = {
  leagueSupply: defineForceSetting('Starting Supply Limit', 1000, 0, 100_000),
  startingRequisition: defineForceSetting('Requisition points at the start', 5, 0, 99),
  requisitionCap: defineForceSetting('Most requisition points', 10, 1, 99),
  requisitionPerBattle: defineForceSetting('Requisition points for a battle', 1, 0, 10),
  standingTeams: defineBooleanSetting(
    'Crusade forces',
    'Players are in standing teams, which share Assassins',
    'ours',
    false,
  ),

  crusadeBattlePoints: defineNumberSetting('Crusade battles', 'Points a side', 'ours', 1000, [100, 100_000]),
  incursionPoints: defineBattleSetting('Points of an Incursion', 1000, 100, 100_000),
  strikeForcePoints: defineBattleSetting('Points of a Strike Force', 2000, 100, 100_000),
  onslaughtPoints: defineBattleSetting('Points of an Onslaught', 3000, 100, 100_000),
  tableWidth: defineBattleSetting('Table width, in inches', 44, 12, 240),
  tableLength: defineBattleSetting('Table length, in inches', 60, 12, 240),
  onslaughtLength: defineBattleSetting('Table length for an Onslaught, in inches', 90, 12, 240),
  battleRounds: defineBattleSetting('Rounds in a battle', 5, 1, 20),
  agendasPerBattle: defineNumberSetting('Agendas', 'Agendas that each player chooses', 'ours', 2, [
    0,
    MAX_CHOSEN_AGENDAS,
  ]),
  blessingGap: defineBattleSetting('Gap in Crusade points for each Blessing', 5, 1, 100),
  maxBlessings: defineBattleSetting('Most Blessings', 4, 0, 20),
  gloryRequisition: defineBattleSetting('Requisition points for a Moment of Glory', 1, 0, 10),

  xpForBattle: defineXpSetting('XP for taking part', 1, 0, 20),
  killsPerXp: defineXpSetting('Enemy units destroyed for each XP', 3, 1, 20),
  xpForMark: defineXpSetting('XP for Marked for Greatness', 3, 0, 20),
  bloodedXp: defineXpSetting('XP for Blooded', 6, 1, 999),
  hardenedXp: defineXpSetting('XP for Battle-hardened', 16, 1, 999),
  heroicXp: defineXpSetting('XP for Heroic', 31, 1, 999),
  legendaryXp: defineXpSetting('XP for Legendary', 51, 1, 999),
  xpCap: defineXpSetting('Most XP for a unit that is no Character', 30, 1, 999),

  unitHonours: defineHonourSetting('Most honours for a unit', 3, 1, 20),
  characterHonours: defineHonourSetting('Most honours for Characters and Legendary Veterans', 6, 1, 20),
  traitRolls: defineHonourSetting('Battle Traits rolled to choose from', 2, 1, 3),
  weaponResults: defineHonourSetting('Results in a Weapon Modification', 2, 1, 3),
  artificerRank: defineRankSetting(HONOURS_GROUP, 'Rank for an Artificer Relic', 'Battle-ready'),
  antiquityRank: defineRankSetting(HONOURS_GROUP, 'Rank for an Antiquity Relic', 'Heroic'),
  legendaryRank: defineRankSetting(HONOURS_GROUP, 'Rank for a Legendary Relic', 'Legendary'),
  honourPoints: defineHonourSetting('Crusade points for an honour', 1, 0, 10),
  titanicHonourPoints: defineHonourSetting('Crusade points for a Titanic unit’s honour', 2, 0, 10),
  scarPoints: defineHonourSetting('Crusade points for a scar', -1, -10, 0),
  artificerPoints: defineHonourSetting('Crusade points for an Artificer Relic', 1, 0, 10),
  antiquityPoints: defineHonourSetting('Crusade points for an Antiquity Relic', 2, 0, 10),
  legendaryPoints: defineHonourSetting('Crusade points for a Legendary Relic', 3, 0, 10),

  outOfActionFails: defineTestSetting('Highest result that fails the test', 1, 0, 6),
  maxScars: defineTestSetting('Scars after which it must be a Devastating Blow', 3, 1, 6),
  wearyModifier: defineTestSetting('Modifier for Battle-weary', -1, -6, 0),
  injuryCap: defineTestSetting('Largest penalty for Lingering Injuries', 4, 0, 10),

  supplyCost: defineCostSetting('Increase Supply Limit: cost', 1, 0, 20),
  supplyStep: defineCostSetting('Increase Supply Limit: points gained', 200, 1, 10_000),
  renownedCost: defineCostSetting('Renowned Heroes: cost before Enhancements', 1, 0, 20),
  maxRenownedCost: defineCostSetting('Renowned Heroes: highest cost', 3, 0, 20),
  veteransCost: defineCostSetting('Legendary Veterans: cost', 3, 0, 20),
  rearmCost: defineCostSetting('Rearm and Resupply: cost', 1, 0, 20),
  repairCost: defineCostSetting('Repair and Recuperate: cost before honours', 1, 0, 20),
  maxRepairCost: defineCostSetting('Repair and Recuperate: highest cost', 5, 0, 20),
  recruitsCost: defineCostSetting('Fresh Recruits: cost before honours', 1, 0, 20),
  recruitsHonours: defineCostSetting('Fresh Recruits: honours for each further point', 2, 1, 20),
  maxRecruitsCost: defineCostSetting('Fresh Recruits: highest cost', 4, 0, 20),
  khanCost: defineCostSetting('Call Upon the Khan: cost', 2, 0, 20),
  backstoryCost: defineCostSetting('Backstory Trait: cost', 1, 0, 20),
  emergingCost: defineCostSetting('Emerging Hero: cost', 1, 0, 20),
  duelCost: defineCostSetting('Fated Duel: cost', 1, 0, 20),

  emergingRank: defineRankSetting(EMERGING_HERO_GROUP, 'Rank for a hero to emerge at will', 'Battle-hardened'),
  emergingFailedRank: defineRankSetting(EMERGING_HERO_GROUP, 'Rank for a hero to emerge on a failed test', 'Blooded'),
  emergingPercent: defineEmergingSetting('Share of the unit’s XP that the hero takes, in per cent', 50, 0, 100),
  emergingScars: defineEmergingSetting('Scars from which one passes to the hero', 2, 1, 6),

  concedingSkipsTests: defineBooleanSetting(
    'Battles ending early',
    'Who concedes takes no Out of Action tests',
    'text',
    true,
  ),
  xpForSurviving: defineEndingSetting('XP for surviving No Victors', 1, 0, 20),
  firstRetreatRound: defineEndingSetting('First round for Orders to Retreat', 3, 1, 20),
  lastRetreatRound: defineEndingSetting('Last round for Orders to Retreat', 4, 1, 20),
  escalationRound: defineEndingSetting('Round on which the first escalation starts', 3, 1, 20),
  escalationFee: defineEndingSetting('Requisition points to bring fresh units to an escalation', 1, 0, 20),
  escalationModifier: defineEndingSetting('Out of Action modifier for each earlier battle of a chain', -1, -6, 0),

  mapSupply: defineNumberSetting(MAP_GROUP, 'Starting Supply Limit on the map', 'ours', 1200, [0, 100_000]),
  extraChoicePercent: defineNumberSetting(
    MAP_GROUP,
    'Extra points for each extra choice, in per cent',
    'ours',
    5,
    [0, 100],
  ),
}
