import { getEnabledRuleTables } from '@shared/game/presets'
import type { Campaign } from '@shared/model/campaign'
import { hasArmies, hasClassicForces, hasCrusadeForces, hasMap } from '@shared/model/capabilities'
import { getHexTypes } from '@shared/model/hex-types'
import type { SettingKey } from '@shared/model/settings'
import { describeHexTypeOverride } from '@shared/rules/editor/hex-type-commands'
import { countChangedScenarios } from '@shared/rules/editor/scenario-defaults'
import { getApplicableSettings, isSettingChanged, isSettingEnabled } from '@shared/rules/editor/setting-groups'
import type { RulesPageId } from '../../../state/navigation'

interface RulesPage {
  id: RulesPageId
  title: string
  detail: string
  /** The number of values that differ from their defaults. */
  changeCount?: number
  settingKeys?: SettingKey[]
}

/** The pages under House rules that apply to `campaign`. */
export function getRulesPages(campaign: Campaign): [RulesPage, ...RulesPage[]] {
  const { calendar, map, forces } = getApplicableSettings(campaign)
  function getSettingFields(keys: SettingKey[]): Pick<RulesPage, 'settingKeys' | 'changeCount'> {
    const settingKeys = keys.filter((key) => isSettingEnabled(campaign, key))
    return { settingKeys, changeCount: settingKeys.filter((key) => isSettingChanged(campaign, key)).length }
  }
  const tableRows = getEnabledRuleTables(campaign).flatMap(({ rows }) => rows)
  const conditionalPages: (RulesPage | false)[] = [
    hasMap(campaign) && {
      id: 'hexTypes',
      title: 'Hex types',
      detail: 'What each kind of hex is worth and does. Paint them in the map editor.',
      changeCount: getHexTypes(campaign).filter(describeHexTypeOverride).length,
    },
    map.length > 0 && {
      id: 'map',
      title: hasArmies(campaign) ? 'The map' : 'Claims',
      detail: hasArmies(campaign)
        ? 'How armies move, fight and devastate hexes. A battle that is already set up keeps its terms.'
        : 'Which hexes change hands after a game. Home hexes and impassable ones never do.',
      ...getSettingFields(map),
    },
    {
      id: 'forces',
      title: 'Forces',
      detail: hasClassicForces(campaign)
        ? 'Battle size, veterans and prisoners. Lowering a limit takes nothing away.'
        : 'Battle sizes, experience, honours and costs. Lowering a limit takes nothing away.',
      ...getSettingFields(forces),
    },
    campaign.settings.usesScenarios && {
      id: 'scenarios',
      title: 'Special scenarios',
      detail: 'Set-piece battles at the end of a turn. Rewrite, move or remove them as you like.',
      changeCount: countChangedScenarios(campaign),
    },
    tableRows.length > 0 && {
      id: 'wording',
      title: 'Table wording',
      detail: 'What players read for each result of a built-in table. Rewording one does not change what the app does.',
      changeCount: tableRows.filter(({ key }) => key in campaign.textOverrides).length,
    },
    hasCrusadeForces(campaign) && {
      id: 'honours',
      title: campaign.settings.usesBackstory ? 'Storied Past and honours' : 'Your own honours',
      detail: 'Write your own rewards for units. A unit keeps what it took, whatever you change here later.',
    },
  ]
  return [
    {
      id: 'dates',
      title: 'Turns and dates',
      detail: 'How long the campaign and its turns last, and when games are played.',
      ...getSettingFields(calendar),
    },
    {
      id: 'acts',
      title: 'Acts',
      detail: 'Optional. Split the campaign into named phases, each with its own battle size, missions and rule.',
    },
    {
      id: 'switches',
      title: 'Optional rules',
      detail: 'Turn off what your group does not play. A rule that is off appears nowhere else in the app.',
    },
    ...conditionalPages.filter((page) => page !== false),
  ]
}

/** The page with `id`, or the first page if that one does not apply to `campaign`. */
export function getRulesPage(campaign: Campaign, id: RulesPageId): RulesPage {
  const pages = getRulesPages(campaign)
  return pages.find((page) => page.id === id) ?? pages[0]
}
