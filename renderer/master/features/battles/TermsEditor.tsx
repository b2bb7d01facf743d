import type { ReactElement } from 'react'
import { hasArmies } from '@shared/model/capabilities'
import type { CommandOf } from '@shared/game/commands'
import { optionalDateSchema } from '@shared/model/schemas'
import { getBattleEditError } from '@shared/rules/battles/battles'
import { BATTLE_FORMAT_NAMES, getAllowedFormats } from '@shared/rules/battles/pairings'
import { MAX_TABLE_NUMBER, type Battle } from '@shared/model/turn'
import { getTableNumber } from '@shared/rules/battles/table-numbers'
import { Row } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { Switch } from '@renderer/ui/Toggles'
import { dispatchCommands, useCampaign } from '../../state/store'
import styles from './battles.module.css'
import { usesSites } from '@shared/rules/battles/sites'
import { SiteField } from './SiteField'
import { MissionField } from './MissionField'

export function TermsEditor({ battle }: { battle: Battle }): ReactElement {
  const campaign = useCampaign()
  const editBattle = (change: Omit<CommandOf<'editBattle'>, 'type' | 'battle'>): boolean =>
    dispatchCommands({ type: 'editBattle', battle: battle.id, ...change })
  const isChangeable = getBattleEditError(battle) === null
  const formats = getAllowedFormats(campaign, battle)
  return (
    <Row wrap gap={16} align="end">
      {isChangeable && (
        <NumberField
          label="Points a side"
          className={styles.score}
          step={250}
          value={battle.points}
          onCommit={(points) => editBattle({ points })}
        />
      )}
      <MissionField battle={battle} onChange={(mission) => editBattle({ mission })} />
      <NumberField
        label="Table"
        className={styles.score}
        min={1}
        max={MAX_TABLE_NUMBER}
        value={getTableNumber(campaign, battle)}
        onCommit={(tableNumber) => editBattle({ tableNumber })}
        onClear={() => editBattle({ tableNumber: null })}
      />
      {(battle.kind === 'extra' || !hasArmies(campaign)) && (
        <TextField
          label="Date"
          type="date"
          schema={optionalDateSchema}
          value={battle.date ?? ''}
          onCommit={(date) => editBattle({ date: date || null })}
        />
      )}
      {isChangeable && usesSites(campaign) && (
        <SiteField
          campaign={campaign}
          className={styles.mission}
          value={battle.site}
          onChange={(site) => editBattle({ site })}
        />
      )}
      {isChangeable && formats.length > 1 && (
        <Select
          label="Format"
          className={styles.mission}
          options={formats.map((id) => ({ id, label: BATTLE_FORMAT_NAMES[id] }))}
          value={battle.format}
          onChange={(format) => editBattle({ format })}
        />
      )}
      {isChangeable && hasArmies(campaign) && (
        <Row className={styles.alignedRow}>
          <Switch
            label="Fortifications allowed"
            value={battle.fortifications}
            onChange={(fortifications) => editBattle({ fortifications })}
          />
        </Row>
      )}
    </Row>
  )
}
