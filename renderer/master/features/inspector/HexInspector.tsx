import { Crown, Flame, Lock, Swords } from 'lucide-react'
import type { ReactElement } from 'react'
import { getAllArmies, getPlayer } from '@shared/model/players'
import { labelSchema } from '@shared/model/schemas'
import { formatList, formatCount } from '@shared/util/text-format'
import { formatLockLabel, formatHexTitle, isWorking, getHexValue } from '@shared/model/hexes'
import { isCapital } from '@shared/rules/map/ownership'
import type { Hex } from '@shared/model/map'
import { formatBattleTitle, getOpenBattles } from '@shared/rules/battles/battles'
import { Emblem, PlayerBadge } from '@renderer/ui/Emblem'
import { ExplanationPopover } from '@renderer/ui/Explain'
import { ListItem } from '@renderer/ui/Item'
import { Row, Section } from '@renderer/ui/Layout'
import { FactList, Tag } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { HexHistory } from '../history/HexHistory'
import { dispatchCommands, useCampaign } from '../../state/store'
import { navigateTo, setSelection } from '../../state/navigation'
import { InspectorFrame } from './InspectorFrame'
import { PrivateNote } from './PrivateNote'
import { getHexType } from '@shared/model/hex-types'
import { getEnabledScenarios } from '@shared/model/scenarios'
import { HexTrackers } from '../scoring/HexTrackers'
import { hasArmies } from '@shared/model/capabilities'
import { findOwner } from '@shared/model/owners'
import { findPlayerTeam } from '@shared/model/teams'
import { HexBuilding } from '../rule-data/HexBuilding'

export function HexInspector({ hex }: { hex: Hex }): ReactElement {
  const campaign = useCampaign()
  const kind = getHexType(campaign, hex)
  const owner = findOwner(campaign, hex.owner)
  const team = findPlayerTeam(campaign, hex.owner ?? '')
  const world = campaign.map.worlds.find(({ id }) => id === hex.world)
  const armies = getAllArmies(campaign).filter((army) => army.hex === hex.id)
  const battle = getOpenBattles(campaign).find(({ wager }) => wager === hex.id)
  const unlockingScenario = getEnabledScenarios(campaign).find(({ unlocks }) => unlocks.includes(hex.id))
  const uses = (['port', 'factory', 'refinery'] as const).filter((use) => isWorking(campaign, hex, use))
  const [value, baseValue] = [getHexValue(campaign, hex), kind.value]
  const reason = `${kind.name}: ${formatCount(baseValue, 'victory point')}.${value === baseValue ? '' : ' While devastated it gives none.'}`
  const capital = isCapital(campaign, hex) || hex.isHome
  const valueExplanation = (
    <ExplanationPopover title={`Value of ${formatHexTitle(campaign, hex)}`} reason={reason}>
      {formatCount(value, 'victory point')}
    </ExplanationPopover>
  )
  return (
    <InspectorFrame
      title={formatHexTitle(campaign, hex)}
      detail={[kind.name, world?.name].filter(Boolean).join(', ')}
      subjectKind="hex"
      values={{ hex: hex.id, devastated: hex.devastated ? 'no' : 'yes', locked: hex.locked ? 'no' : 'yes' }}
    >
      {(capital || hex.devastated || hex.locked) && (
        <Row wrap gap={6}>
          {capital && (
            <Tag icon={Crown} tone="accent">
              {hex.isHome ? 'Home: cannot be claimed' : 'Capital'}
            </Tag>
          )}
          {hex.devastated && (
            <Tag icon={Flame} tone="bad">
              Devastated
            </Tag>
          )}
          {hex.locked && (
            <Tag icon={Lock}>
              {unlockingScenario && !kind.isImpassable
                ? `Locked until after turn ${unlockingScenario.afterTurn}`
                : formatLockLabel(campaign, hex)}
            </Tag>
          )}
        </Row>
      )}
      <FactList
        lines={[
          { label: 'Owner', text: owner ? <PlayerBadge player={owner} /> : 'Nobody' },
          ...(team ? [{ label: 'Team', text: <PlayerBadge player={team} /> }] : []),
          { label: 'Value', text: valueExplanation },
          ...(uses.length > 0 && hasArmies(campaign) ? [{ label: 'Works as', text: `A ${formatList(uses)}` }] : []),
          ...(kind.publicRule ? [{ label: 'Rule', text: kind.publicRule }] : []),
        ]}
      />
      {battle && (
        <ListItem
          icon={<Swords size={20} aria-hidden />}
          title={formatBattleTitle(campaign, battle)}
          detail="This hex is the wager"
          onPress={() => navigateTo('battles', { kind: 'battle', id: battle.id })}
        />
      )}
      {armies.length > 0 && (
        <Section title="Armies here" level={3}>
          {armies.map((army) => (
            <ListItem
              key={army.id}
              icon={<Emblem player={getPlayer(campaign, army.player)} />}
              title={army.name}
              detail={getPlayer(campaign, army.player).name}
              onPress={() => setSelection({ kind: 'army', id: army.id })}
            />
          ))}
        </Section>
      )}
      <HexBuilding hex={hex} />
      <HexTrackers hex={hex.id} />
      <HexHistory hex={hex.id} />
      <TextField
        label="Place name"
        placeholder="None"
        value={hex.name}
        schema={labelSchema}
        onCommit={(name) => dispatchCommands({ type: 'nameHex', hex: hex.id, name })}
      />
      <PrivateNote about={hex.id} />
    </InspectorFrame>
  )
}
