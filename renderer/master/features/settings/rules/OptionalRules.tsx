import type { ReactElement } from 'react'
import { CORUSIL_GROUP, CORUSIL_SWITCH_KEYS, RULE_SWITCHES, type RuleSwitchKey } from '@shared/model/settings/switches'
import { unique } from '@shared/util/collections'
import { Button } from '@renderer/ui/Button'
import { Section } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { Switch } from '@renderer/ui/Toggles'
import { dispatchCommands, useCampaign } from '../../../state/store'
import styles from './rules.module.css'

function RuleSwitchRow({ id }: { id: RuleSwitchKey }): ReactElement {
  const { label, detail } = RULE_SWITCHES[id]
  return (
    <li className={styles.setting}>
      <div className={styles.switchText}>
        <span aria-hidden>{label}</span>
        <MutedText small>{detail}</MutedText>
      </div>
      <Switch
        label={label}
        hideLabel
        value={useCampaign().settings[id]}
        onChange={(value) => dispatchCommands({ type: 'setSetting', key: id, value })}
      />
    </li>
  )
}

function ToggleCorusilButton(): ReactElement {
  const { settings } = useCampaign()
  const value = CORUSIL_SWITCH_KEYS.every((key) => !settings[key])
  const commands = CORUSIL_SWITCH_KEYS.map((key) => ({ type: 'setSetting', key, value }) as const)
  return (
    <Button
      size="small"
      onPress={() => dispatchCommands(commands, `turning the Corusil Cascade rules ${value ? 'on' : 'off'}`)}
    >
      Turn all {value ? 'on' : 'off'}
    </Button>
  )
}

export function OptionalRules({ keys }: { keys: readonly RuleSwitchKey[] }): ReactElement {
  return (
    <>
      {unique(keys.map((key) => RULE_SWITCHES[key].group)).map((group) => (
        <Section
          key={group}
          title={group}
          level={3}
          {...(group === CORUSIL_GROUP && {
            detail: 'House rules for Crusade. With all of them off, you play standard Crusade.',
            actions: <ToggleCorusilButton />,
          })}
        >
          <ul className={styles.rows}>
            {keys.map((key) => RULE_SWITCHES[key].group === group && <RuleSwitchRow key={key} id={key} />)}
          </ul>
        </Section>
      ))}
    </>
  )
}
