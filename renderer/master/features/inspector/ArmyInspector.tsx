import { Dices, GraduationCap } from 'lucide-react'
import type { ReactElement } from 'react'
import { hasClassicForces } from '@shared/model/capabilities'
import { getPlayer } from '@shared/model/players'
import { getForceRules } from '@shared/game/presets'
import { nameSchema as nameSchema } from '@shared/model/schemas'
import { sortByOrder } from '@shared/util/collections'
import { formatList } from '@shared/util/text-format'
import { getFuelSources } from '@shared/rules/map/fuel'
import { getHex, formatHexLabel, formatHexTitle } from '@shared/model/hexes'
import { ownsSchola } from '@shared/rules/turn/armies'
import { createEffectLine } from '@shared/rules/battles/effects'
import type { Army } from '@shared/model/turn'
import { getTraitName } from '@shared/rules/turn/warlord-traits'
import { Emblem } from '@renderer/ui/Emblem'
import { Row, Section } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { FactList } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { dispatchCommands, useCampaign } from '../../state/store'
import { NONE_ID, parseOptionalId } from '../../common/choices'
import { CommandButton } from '../../common/commands'
import { setSelection } from '../../state/navigation'
import { CampaignErrorBoundary } from '../shell/ErrorBoundary'
import { createLazyComponent } from '../../common/lazy'
import { ArmyOrderCard } from './ArmyOrder'
import styles from './inspector.module.css'
import { InspectorFrame } from './InspectorFrame'

const ClassicRoster = createLazyComponent(async () => (await import('../forces/classic/ClassicRoster')).ClassicRoster)
const CrusadeRoster = createLazyComponent(async () => (await import('../forces/crusade/CrusadeRoster')).CrusadeRoster)

const MAX_LISTED_REFINERIES = 4

function WarlordSection({ army }: { army: Army }): ReactElement {
  const campaign = useCampaign()
  const characters = getForceRules(campaign).getCharacters(campaign, army.force)
  const hasSchola = ownsSchola(campaign, army.player)
  return (
    <Section title="Warlord" level={3}>
      <Select
        label="Warlord"
        hideLabel
        options={[{ id: NONE_ID, label: 'Not named' }, ...characters.map(({ id, name }) => ({ id, label: name }))]}
        value={army.warlord ?? NONE_ID}
        disabledReason={characters.length === 0 ? 'Add a character to the roster first.' : null}
        onChange={(unit) =>
          dispatchCommands({ type: 'setWarlord', army: army.id, unit: parseOptionalId(unit), resetsTrait: true })
        }
      />
      {army.trait && <FactList lines={[{ label: 'Trait', text: getTraitName(army.trait) }]} />}
      {(!army.trait || hasSchola) && (
        <Row wrap>
          {!army.trait && (
            <CommandButton size="small" icon={Dices} command={{ type: 'rollTrait', army: army.id }}>
              Roll a trait
            </CommandButton>
          )}
          {hasSchola && (
            <CommandButton size="small" icon={GraduationCap} command={{ type: 'retrain', army: army.id }}>
              Retrain at the Schola
            </CommandButton>
          )}
        </Row>
      )}
    </Section>
  )
}

export function ArmyInspector({ army }: { army: Army }): ReactElement {
  const campaign = useCampaign()
  const player = getPlayer(campaign, army.player)
  const Roster = hasClassicForces(campaign) ? ClassicRoster : CrusadeRoster
  const fuel = getFuelSources(campaign, army).map(formatHexLabel)
  const sources =
    fuel.length > MAX_LISTED_REFINERIES
      ? [...fuel.slice(0, MAX_LISTED_REFINERIES - 1), `${fuel.length - MAX_LISTED_REFINERIES + 1} more`]
      : fuel
  const effects = sortByOrder(campaign.effects)
    .filter((effect) => (effect.army === null ? effect.player === player.id : effect.army === army.id))
    .map((effect) => createEffectLine(campaign, getForceRules(campaign), effect))
  const hexLink = (
    <button className={styles.link} onClick={() => setSelection({ kind: 'hex', id: army.hex })}>
      {formatHexTitle(campaign, getHex(campaign, army.hex))}
    </button>
  )
  return (
    <InspectorFrame
      icon={<Emblem player={player} size={36} />}
      title={army.name}
      detail={`Army ${army.number} of ${player.name}`}
      subjectKind="army"
      values={{ army: army.id }}
    >
      {campaign.phase === 'orders' && <ArmyOrderCard army={army} />}
      <FactList
        lines={[
          { label: 'Stands in', text: hexLink },
          { label: 'Fuel', text: fuel.length > 0 ? `From ${formatList(sources, 'or')}` : 'No refinery to draw on' },
        ]}
      />
      {effects.length > 0 && (
        <Section title="Waiting for a battle" level={3}>
          <FactList lines={effects} />
        </Section>
      )}
      <WarlordSection army={army} />
      <CampaignErrorBoundary>
        <Roster army={army.id} />
      </CampaignErrorBoundary>
      <TextField
        label="Army name"
        value={army.name}
        schema={nameSchema}
        onCommit={(name) => dispatchCommands({ type: 'renameArmy', army: army.id, name })}
      />
    </InspectorFrame>
  )
}
