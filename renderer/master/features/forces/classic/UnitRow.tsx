import { BookOpen, Crown, Gavel, ImagePlus, Pencil, Skull, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { PlainCommand } from '@shared/game/commands'
import { getCommandError } from '@shared/game/reducer'
import { formatNumber, formatCount } from '@shared/util/text-format'
import { getAdvanceName, getAdvanceError } from '@shared/rules/classic/advance-table'
import { createClassicUnitCard } from '@shared/rules/classic/cards'
import type { ClassicUnitWithForce } from '@shared/rules/classic/units'
import { getTraitName } from '@shared/rules/turn/warlord-traits'
import { IconButton } from '@renderer/ui/Button'
import { Card, Row } from '@renderer/ui/Layout'
import { Menu, type MenuAction } from '@renderer/ui/Menu'
import { Picture } from '@renderer/ui/Picture'
import { FactList, MutedText, Tag } from '@renderer/ui/Text'
import { DecreeDialog } from '../../decrees/DecreeDialog'
import { dispatchCommands, useCampaign } from '../../../state/store'
import styles from './classic.module.css'
import { ClassicUnitDialog } from './UnitDialog'
import { PortraitDialog } from '../PortraitDialog'
import { UnitTrackers } from '../../scoring/UnitTrackers'
import { LoreText, UnitLoreDialog } from '../Lore'

export function ClassicUnitRow({ unitWithForce }: { unitWithForce: ClassicUnitWithForce }): ReactElement {
  const campaign = useCampaign()
  const { unit, army } = unitWithForce
  const card = createClassicUnitCard(campaign, unit)
  const [editing, setEditing] = useState(false)
  const [isPortraitOpen, setIsPortraitOpen] = useState(false)
  const [isLoreOpen, setIsLoreOpen] = useState(false)
  const [pendingDecree, setPendingDecree] = useState<{ title: string; command: PlainCommand } | null>(null)
  const isWarlord = army.warlord === unit.id
  const detailText = [card.datasheet, card.models > 1 && formatCount(card.models, 'model'), ...card.keywords]
    .filter(Boolean)
    .join(' · ')

  const createAction = (label: string, icon: MenuAction['icon'], command: PlainCommand): MenuAction => ({
    label,
    icon,
    // A getter, so that it is evaluated only while the menu is open.
    get disabledReason() {
      return getCommandError(campaign, command)
    },
    onAction: () => dispatchCommands(command),
  })
  const createDecreeAction = (title: string, command: PlainCommand): MenuAction => ({
    label: `${title}…`,
    icon: Gavel,
    onAction: () => setPendingDecree({ title: `${title}: ${unit.name}`, command }),
  })
  const isInjuredOrUnavailable = card.unavailable !== null || unit.injuries.length + unit.woundsLost > 0
  const actions = [
    { label: 'Lore…', icon: BookOpen, onAction: () => setIsLoreOpen(true) },
    { label: 'Portrait…', icon: ImagePlus, onAction: () => setIsPortraitOpen(true) },
    unit.character &&
      !isWarlord &&
      createAction('Make warlord', Crown, { type: 'setWarlord', army: army.id, unit: unit.id, resetsTrait: true }),
    unit.injuries.length > 0 &&
      !unit.dead &&
      createAction('Dies of their injuries', Skull, { type: 'declareDeath', unit: unit.id }),
    getAdvanceError(campaign, unitWithForce) === null &&
      createDecreeAction('Roll an advance', { type: 'grantClassicAdvance', unit: unit.id }),
    ...[...new Set(unit.advances)].map((advance) =>
      createDecreeAction(`Remove ${getAdvanceName(advance)}`, {
        type: 'setClassicAdvance',
        unit: unit.id,
        advance,
        has: false,
      }),
    ),
    isInjuredOrUnavailable && createDecreeAction('Heal and free', { type: 'restoreClassicUnit', unit: unit.id }),
    Object.assign(createAction('Remove', Trash2, { type: 'removeClassicUnit', unit: unit.id }), { danger: true }),
  ]

  return (
    <Card gap={6} className={styles.unit} data-dead={unit.dead || undefined} role="group" aria-label={unit.name}>
      <Row spread align="start">
        <Picture image={card.portrait} className={styles.portrait} />
        <div className={styles.text}>
          <strong>{unit.name}</strong>
          {detailText && <MutedText small>{detailText}</MutedText>}
        </div>
        <Row gap={2} className={styles.tools}>
          <span className={styles.cost}>{formatNumber(unit.points)}</span>
          <IconButton
            icon={Pencil}
            size="small"
            label={`Edit ${unit.name}`}
            tip="Edit"
            onPress={() => setEditing(true)}
          />
          <Menu label={`More for ${unit.name}`} items={actions} />
        </Row>
      </Row>
      {isWarlord && (
        <Tag bare tone="accent" icon={Crown}>
          Warlord{army.trait && `: ${getTraitName(army.trait)}`}
        </Tag>
      )}
      {card.unavailable && (
        <Tag bare tone="bad">
          {card.unavailable}
        </Tag>
      )}
      {card.figures.length > 0 && (
        <Row wrap gap={10} className={styles.stats}>
          {card.figures.map(({ label, text }) => (
            <span key={label}>
              {label} <b>{text}</b>
            </span>
          ))}
        </Row>
      )}
      {card.lines.length > 0 && <FactList lines={card.lines} />}
      <UnitTrackers unit={unit} />
      <LoreText lore={unit.lore} />
      {unit.notes && <MutedText small>{unit.notes}</MutedText>}
      {editing && <ClassicUnitDialog unit={unit} onClose={() => setEditing(false)} />}
      {pendingDecree && <DecreeDialog {...pendingDecree} onClose={() => setPendingDecree(null)} />}
      {isLoreOpen && <UnitLoreDialog unit={unit} onClose={() => setIsLoreOpen(false)} />}
      {isPortraitOpen && <PortraitDialog unit={unit} onClose={() => setIsPortraitOpen(false)} />}
    </Card>
  )
}
