import type { ReactElement } from 'react'
import type { Setting } from '@shared/model/settings/definition'
import { SETTINGS, type SettingKey } from '@shared/model/settings'
import { hasArmies } from '@shared/model/capabilities'
import {
  formatSetting,
  isNumberSetting,
  getSettingRange,
  getSettingLockedError,
  getSettingError,
} from '@shared/game/house-rule-commands'
import { isSettingChanged } from '@shared/rules/editor/setting-groups'
import { joinClassNames } from '@renderer/ui/class-names'
import { Select } from '@renderer/ui/Select'
import { NumberField } from '@renderer/ui/TextField'
import { Switch } from '@renderer/ui/Toggles'
import { dispatchCommands, useCampaign } from '../../../state/store'
import { CollapsibleGroup } from './CollapsibleGroup'
import { RuleOriginTag } from './Provenance'
import styles from './rules.module.css'

function SettingRow({ id }: { id: SettingKey }): ReactElement {
  const campaign = useCampaign()
  const setting: Setting = SETTINGS[id]
  const { label, origin, initial } = setting
  const value = campaign.settings[id]
  const setValue = (newValue: number | boolean): boolean =>
    dispatchCommands({ type: 'setSetting', key: id, value: newValue })
  const [min, max] = isNumberSetting(setting) ? getSettingRange(campaign, id, setting) : []
  const names = isNumberSetting(setting) ? setting.names : undefined
  const changed = isSettingChanged(campaign, id)
  return (
    <li className={joinClassNames(styles.setting, names && styles.named)}>
      <span aria-hidden>{label}</span>
      <RuleOriginTag
        changed={changed}
        // Without armies there are no published campaign rules to differ from.
        isSuggested={origin === 'ours' && hasArmies(campaign)}
        subject={`“${label}”`}
        initial={formatSetting(setting, initial)}
        resetError={changed ? getSettingError(campaign, id, initial) : null}
        onReset={() => setValue(initial)}
      />
      {names ? (
        <Select
          label={label}
          hideLabel
          options={names.map((name, index) => ({ id: String(index), label: name }))}
          value={String(value)}
          onChange={(index) => setValue(Number(index))}
        />
      ) : typeof value === 'number' ? (
        <NumberField
          {...{ label, value, min, max }}
          hideLabel
          className={styles.number}
          disabledReason={getSettingLockedError(campaign, id)}
          onCommit={setValue}
        />
      ) : (
        <Switch {...{ label, value }} hideLabel onChange={setValue} />
      )}
    </li>
  )
}

/** With more rows than this, only the first group of a page starts open. */
const MAX_OPEN_ROW_COUNT = 20

export function SettingGroups({ keys }: { keys: readonly SettingKey[] }): ReactElement[] {
  const campaign = useCampaign()
  return [...Map.groupBy(keys, (key) => SETTINGS[key].group)].map(([group, groupKeys], index) => (
    <CollapsibleGroup
      key={group}
      title={group}
      changeCount={groupKeys.filter((key) => isSettingChanged(campaign, key)).length}
      isInitiallyOpen={index === 0 || keys.length <= MAX_OPEN_ROW_COUNT}
    >
      {groupKeys.map((key) => (
        <SettingRow key={key} id={key} />
      ))}
    </CollapsibleGroup>
  ))
}
