import { hasClassicForces } from '../../model/capabilities'
import { filterEventData, type CampaignEvent, type EventDefinition } from '../../engine/event'
import { getEnabledRuleTables } from '../../game/presets'
import { SETTINGS } from '../../model/settings'
import type { Campaign } from '../../model/campaign'
import { sortByOrder } from '../../util/collections'
import { listChangedEvent } from '../../rules/crusade/custom-lists'
import { formatSetting, rowRewordedEvent, settingChangedEvent } from '../../game/house-rule-commands'
import { isSettingEnabled, isSettingChanged, getApplicableSettings } from '../../rules/editor/setting-groups'
import { describeHexTypeOverride, hexTypeRuledEvent } from '../../rules/editor/hex-type-commands'
import { createBuiltInHexType, getHexTypes, isBuiltInHexType } from '../../model/hex-types'
import { scoringChangedEvent } from '../../rules/scoring/scoring-commands'
import { describeScoring } from '../../rules/scoring/scoring-format'
import { isRuleSwitchKey } from '../../model/settings/switches'

/**
 * House rules from a shared file are part of the first state, so no command announced them. Returns an event for each
 * house rule of `campaign` that `events` does not mention.
 */
export function getInitialRuleEvents(campaign: Campaign, events: readonly CampaignEvent[]): CampaignEvent[] {
  function createMissingEvents<Data>(
    rule: EventDefinition<Data>,
    items: Data[],
    getKey: (data: Data) => string,
  ): CampaignEvent[] {
    const announced = new Set(filterEventData(events, rule).map(getKey))
    return items.filter((data) => !announced.has(getKey(data))).map((data) => ({ kind: rule.kind, data }))
  }
  const isClassic = hasClassicForces(campaign)
  const changedKeys = Object.values(getApplicableSettings(campaign))
    .flat()
    .filter((key) => isSettingEnabled(campaign, key) && isSettingChanged(campaign, key))
    // A rule that is off from the start is mentioned nowhere.
    .filter((key) => !isRuleSwitchKey(key))
  const settings = changedKeys.map((key) => {
    const [setting, value] = [SETTINGS[key], campaign.settings[key]]
    return { label: setting.label, from: formatSetting(setting, setting.initial), to: formatSetting(setting, value) }
  })
  const rows = getEnabledRuleTables(campaign).flatMap(({ title, rows }) =>
    rows.flatMap(({ key, name }) => {
      const text = campaign.textOverrides[key]
      return text === undefined ? [] : { table: title, row: name, text }
    }),
  )
  const lists = (['storiedPast', 'ownHonours'] as const).filter(
    (list) => list === 'ownHonours' || campaign.settings.usesBackstory,
  )
  const entries = (isClassic ? [] : lists).flatMap((list) =>
    sortByOrder(campaign.crusade[list]).map(({ name, text, crusadePoints }) => ({
      list,
      name,
      now: { name, text, crusadePoints },
    })),
  )
  const hexTypes = getHexTypes(campaign).flatMap((hexType) => {
    const initial = isBuiltInHexType(hexType.id) ? createBuiltInHexType(hexType.id) : undefined
    const change = describeHexTypeOverride(hexType)
    return change ? { hexType: hexType.id, name: (initial ?? hexType).name, change } : []
  })
  return [
    ...createMissingEvents(settingChangedEvent, settings, ({ label }) => label),
    ...createMissingEvents(hexTypeRuledEvent, hexTypes, ({ hexType }) => hexType),
    ...createMissingEvents(
      scoringChangedEvent,
      campaign.scoring ? [{ text: describeScoring(campaign) }] : [],
      () => '',
    ),
    ...createMissingEvents(rowRewordedEvent, rows, ({ table, row }) => `${table}/${row}`),
    ...createMissingEvents(listChangedEvent, entries, ({ list, name }) => `${list}/${name}`),
  ]
}
