import { hasArmies, hasClassicForces, hasTerritoryMode, type CampaignModes } from '../../model/capabilities'
import { SETTINGS, type SettingKey } from '../../model/settings'
import type { Campaign } from '../../model/campaign'
import { classicSettings } from '../../model/settings/classic'
import { crusadeSettings } from '../../model/settings/crusade'
import {
  calendarSettings,
  deadlineSettings,
  pairingSettings,
  siteSettings,
  mapSettings,
} from '../../model/settings/turn'
import {
  corusilSwitches,
  isRuleSwitchKey,
  requisitionSwitches,
  storySwitches,
  warSwitches,
  type RuleSwitchKey,
} from '../../model/settings/switches'
import { claimSettings } from '../../model/settings/territory'

const getSettingKeys = (settings: object): SettingKey[] => Object.keys(settings) as SettingKey[]

const TERRITORY_SETTINGS: SettingKey[] = [...getSettingKeys(claimSettings), 'breakTiesByHexCount']

/** The settings that have an effect in a campaign with these modes. */
export function getApplicableSettings(campaign: CampaignModes): Record<'calendar' | 'map' | 'forces', SettingKey[]> {
  const usesArmies = hasArmies(campaign)
  const crusade = getSettingKeys(crusadeSettings).filter((key) =>
    usesArmies ? key !== 'leagueSupply' : SETTINGS[key].group !== 'Crusade on the map',
  )
  return {
    calendar: getSettingKeys({
      ...calendarSettings,
      ...(hasArmies(campaign) ? deadlineSettings : pairingSettings),
      ...(hasTerritoryMode(campaign) && siteSettings),
    }),
    map: usesArmies ? getSettingKeys(mapSettings) : hasTerritoryMode(campaign) ? TERRITORY_SETTINGS : [],
    forces: hasClassicForces(campaign) ? getSettingKeys(classicSettings) : crusade,
  }
}

/** The settings that only their rule reads. */
// prettier-ignore
const DEPENDENT_SETTINGS: Partial<Record<RuleSwitchKey, SettingKey[]>> = {
  usesDestruction: [
    'destructionThreshold', 'destructionPoints', 'sabotageModifier', 'cityOrPortModifier', 'refineryModifier',
    'devastatedHexesScore', 'devastatedHexesOperate',
  ],
  usesMomentsOfGlory: ['gloryRequisition'],
  usesLingeringInjuries: ['injuryCap'],
  usesNoVictors: ['xpForSurviving'],
  usesEscalation: ['escalationRound', 'escalationFee', 'escalationModifier'],
  usesRetreat: ['firstRetreatRound', 'lastRetreatRound'],
  usesCorusilTraits: ['traitRolls'],
  usesIncreaseSupply: ['supplyCost', 'supplyStep'],
  usesRenownedHeroes: ['renownedCost', 'maxRenownedCost'],
  usesLegendaryVeterans: ['veteransCost'],
  usesRearm: ['rearmCost'],
  usesRepair: ['repairCost', 'maxRepairCost'],
  usesFreshRecruits: ['recruitsCost', 'recruitsHonours', 'maxRecruitsCost'],
  usesKhan: ['khanCost'],
  usesBackstory: ['backstoryCost'],
  usesEmergingHero: ['emergingCost', 'emergingRank', 'emergingFailedRank', 'emergingPercent', 'emergingScars'],
  usesFatedDuel: ['duelCost'],
}

/** False for a setting of an optional rule that is off. */
export function isSettingEnabled(
  { settings, ruleData }: Pick<Campaign, 'settings' | 'ruleData'>,
  key: SettingKey,
): boolean {
  if (key === 'agendasPerBattle') return Object.keys(ruleData.agendas).length > 0
  if (key in claimSettings) return key === 'claimsEnabled' || settings.claimsEnabled
  return !Object.entries(DEPENDENT_SETTINGS).some(
    ([switchKey, keys]) => !settings[switchKey as RuleSwitchKey] && keys.includes(key),
  )
}

/** The optional rules that a campaign with these modes can use. */
export function getApplicableSwitches(campaign: CampaignModes): RuleSwitchKey[] {
  return Object.keys({
    ...storySwitches,
    ...(hasArmies(campaign) && warSwitches),
    ...(!hasClassicForces(campaign) && { ...requisitionSwitches, ...corusilSwitches }),
  }).filter(isRuleSwitchKey)
}

export function isSettingChanged({ settings }: Pick<Campaign, 'settings'>, key: SettingKey): boolean {
  return settings[key] !== SETTINGS[key].initial
}
