import { Dices } from 'lucide-react'
import type { ReactElement } from 'react'
import { findAct } from '@shared/model/acts'
import { findByName } from '@shared/model/battle-lists'
import { labelSchema } from '@shared/model/schemas'
import type { Battle } from '@shared/model/turn'
import { getBattleMissions, getRepeatWarning, rollMission } from '@shared/rules/battles/missions'
import { formatExcerpt } from '@shared/formats/input/text'
import { Button, IconButton } from '@renderer/ui/Button'
import { Row } from '@renderer/ui/Layout'
import { Menu } from '@renderer/ui/Menu'
import { Tag } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { useCampaign } from '../../state/store'
import styles from './battles.module.css'

const MAX_DETAIL_LENGTH = 110

interface Props {
  battle: Battle
  onChange(mission: string): boolean
}

/** A mission is typed, picked or rolled. */
export function MissionField({ battle, onChange }: Props): ReactElement {
  const campaign = useCampaign()
  const missions = getBattleMissions(campaign, battle)
  const listLabel = findAct(campaign, battle.declaredTurn)?.missions.length ? 'The act’s missions' : 'Pick a mission'
  const warning = battle.status === 'planned' ? getRepeatWarning(campaign, battle, battle.mission) : null
  const getDetail = (mission: string): string =>
    getRepeatWarning(campaign, battle, mission) ??
    formatExcerpt(findByName(campaign.ruleData.missions, mission)?.text ?? '', MAX_DETAIL_LENGTH)
  return (
    <>
      <TextField
        label="Mission"
        placeholder="Optional"
        className={styles.mission}
        schema={labelSchema}
        value={battle.mission}
        onCommit={onChange}
      />
      {missions.length > 0 && (
        <Row gap={4}>
          <Menu
            label={listLabel}
            trigger={<Button>{listLabel}</Button>}
            items={() =>
              missions.map((mission) => ({
                label: mission,
                detail: getDetail(mission),
                onAction: () => onChange(mission),
              }))
            }
          />
          <IconButton
            icon={Dices}
            label="Roll a mission"
            onPress={() => onChange(rollMission(campaign, battle) ?? '')}
          />
        </Row>
      )}
      {warning && (
        <Row role="status" className={styles.alignedRow}>
          <Tag tone="accent">{warning}</Tag>
        </Row>
      )}
    </>
  )
}
