import { BookOpen, ChevronDown, Gavel, ImagePlus, Pencil, Trash2 } from 'lucide-react'
import { memo, type ReactElement } from 'react'
import { getCommandError } from '@shared/game/reducer'
import { getRowText } from '@shared/model/settings/definition'
import type { Campaign } from '@shared/model/campaign'
import type { UnitId } from '@shared/model/schemas'
import { formatNumber, formatCount, formatSignedNumber } from '@shared/util/text-format'
import { getRankLabel, createUnitLines } from '@shared/rules/crusade/cards'
import { getCrusadePoints, getCrusadePointSources } from '@shared/rules/crusade/honours'
import { canGainXp } from '@shared/rules/crusade/keywords'
import { BENCHED_REASON } from '@shared/rules/crusade/muster'
import {
  getRequisitionPrice,
  UNIT_REQUISITIONS,
  getUnitRequisitionError,
  type UnitRequisition,
} from '@shared/rules/crusade/requisition-costs'
import { getRankName, getUnitRank, getRankThresholds, getXpCap } from '@shared/rules/crusade/ranks'
import type { CrusadeUnit } from '@shared/model/crusade'
import { REQUISITIONS } from '@shared/rules/crusade/tables'
import { getUnitPoints, getUnit } from '@shared/rules/crusade/units'
import { Button } from '@renderer/ui/Button'
import { ExplanationPopover } from '@renderer/ui/Explain'
import { Menu, type MenuAction } from '@renderer/ui/Menu'
import { Picture } from '@renderer/ui/Picture'
import { FactList, Tag } from '@renderer/ui/Text'
import { getCurrentHistory, dispatchCommands } from '../../../state/store'
import styles from './card.module.css'
import { LedgerTable } from './Ledger'
import { RankInsignia, Meter } from './Rank'
import { isRowEnabled } from '@shared/model/settings/switches'
import { UnitTrackers } from '../../scoring/UnitTrackers'
import { LoreText } from '../Lore'

export type UnitDialogKind = UnitRequisition | 'edit' | 'portrait' | 'lore' | 'decree'

interface Props {
  campaign: Campaign
  unit: CrusadeUnit
  /** The army that has this unit as its warlord. */
  warlordArmyName: string | undefined
  onOpenDialog(kind: UnitDialogKind, unit: UnitId): void
}

function getRequisitionActions({ unit, onOpenDialog }: Props): MenuAction[] {
  const { campaign } = getCurrentHistory()
  const unitWithForce = getUnit(campaign, unit.id)
  return UNIT_REQUISITIONS.filter((requisition) => isRowEnabled(campaign, REQUISITIONS[requisition])).map(
    (requisition) => ({
      label: `${REQUISITIONS[requisition].name} · ${getRequisitionPrice(campaign, requisition, unitWithForce.force, unit).cost} RP`,
      detail: getRowText(campaign, REQUISITIONS[requisition]),
      disabledReason: getUnitRequisitionError(campaign, requisition, unitWithForce),
      onAction: () =>
        requisition === 'veterans'
          ? dispatchCommands({ type: 'legendaryVeterans', unit: unit.id })
          : onOpenDialog(requisition, unit.id),
    }),
  )
}

function getOtherActions({ unit, onOpenDialog }: Props): MenuAction[] {
  const remove = { type: 'removeCrusadeUnit', unit: unit.id } as const
  return [
    { label: 'Edit details and notes…', icon: Pencil, onAction: () => onOpenDialog('edit', unit.id) },
    { label: 'Lore…', icon: BookOpen, onAction: () => onOpenDialog('lore', unit.id) },
    { label: 'Portrait…', icon: ImagePlus, onAction: () => onOpenDialog('portrait', unit.id) },
    {
      label: 'Change by decree…',
      detail: 'XP, kills, honours, scars and more.',
      icon: Gavel,
      onAction: () => onOpenDialog('decree', unit.id),
    },
    {
      label: 'Remove from the force',
      icon: Trash2,
      danger: true,
      disabledReason: getCommandError(getCurrentHistory().campaign, remove),
      onAction: () => dispatchCommands(remove),
    },
  ]
}

function XpProgress({ campaign, unit }: Pick<Props, 'campaign' | 'unit'>): ReactElement {
  const rank = getUnitRank(campaign, unit)
  const [from = 0, next] = getRankThresholds(campaign).slice(rank)
  const cap = getXpCap(campaign, unit)
  const targetXp = Math.min(next ?? unit.xp, cap)
  const nextRankText =
    next !== undefined && next <= cap ? `${getRankName(rank + 1)} at ${next}` : cap < Infinity && `Capped at ${cap}`
  return (
    <div className={styles.experience}>
      <strong>{getRankLabel(campaign, unit)}</strong>
      <ExplanationPopover title={`XP of ${unit.name}`} reason={<LedgerTable entries={unit.ledger} unit="XP" />}>
        {unit.xp} XP
      </ExplanationPopover>
      <span>{nextRankText}</span>
      <Meter
        value={unit.xp >= targetXp ? 1 : Math.max(0, unit.xp - from)}
        max={unit.xp >= targetXp ? 1 : targetXp - from}
      />
    </div>
  )
}

function UnitCardContent(props: Props): ReactElement {
  const { campaign, unit, warlordArmyName } = props
  const lines = createUnitLines(campaign, unit)
  const sources = getCrusadePointSources(campaign, unit).map(({ reason, value }) => ({
    label: reason,
    text: formatSignedNumber(value),
  }))
  return (
    <article aria-label={unit.name} className={styles.unit}>
      <Picture image={campaign.pictures.portraits[unit.id] ?? null} className={styles.portrait} />
      <div className={styles.unitHead}>
        <RankInsignia campaign={campaign} unit={unit} size={30} />
        <div>
          <h3>{unit.name}</h3>
          <p>
            {[unit.datasheet !== unit.name && unit.datasheet, formatCount(unit.models, 'model')]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        <span className={styles.points}>
          {formatNumber(getUnitPoints(unit))} <small>pts</small>
        </span>
      </div>
      {canGainXp(unit) ? (
        <XpProgress campaign={campaign} unit={unit} />
      ) : (
        <p className={styles.experience}>
          <strong>{getRankLabel(campaign, unit)}</strong> Gains no XP
        </p>
      )}
      {warlordArmyName && (
        <Tag bare tone="accent">
          Warlord of {warlordArmyName}
        </Tag>
      )}
      {unit.benched && (
        <Tag bare tone="bad">
          {BENCHED_REASON}
        </Tag>
      )}
      {lines.length > 0 && (
        <ul className={styles.lines}>
          {lines.map((line, index) => (
            <li key={index} data-tone={line.tone}>
              <strong>{line.label}</strong> {line.text}
            </li>
          ))}
        </ul>
      )}
      <UnitTrackers unit={unit} />
      <LoreText lore={unit.lore} />
      {unit.notes !== '' && <p className={styles.notes}>{unit.notes}</p>}
      <p className={styles.keywords}>{unit.keywords.join(' · ') || 'No keywords'}</p>
      <div className={styles.unitFoot}>
        <span>{formatCount(unit.kills, 'kill')}</span>
        <ExplanationPopover
          title={`Crusade points of ${unit.name}`}
          reason={sources.length > 0 ? <FactList lines={sources} /> : 'It has no honours or scars.'}
        >
          {formatCount(getCrusadePoints(campaign, unit), 'Crusade point').replace('-', '−')}
        </ExplanationPopover>
        <Menu
          label="Requisitions"
          items={() => getRequisitionActions(props)}
          trigger={
            <Button size="small" variant="quiet" aria-label={`Requisitions for ${unit.name}`}>
              Requisitions <ChevronDown size={14} aria-hidden />
            </Button>
          }
        />
        <Menu label={`More for ${unit.name}`} items={() => getOtherActions(props)} />
      </div>
    </article>
  )
}

/** Depends on the campaign's rules only, so a change to one unit renders one card. */
export const CrusadeUnitCard = memo(
  UnitCardContent,
  (before, after) =>
    before.unit === after.unit &&
    before.campaign.pictures.portraits === after.campaign.pictures.portraits &&
    before.warlordArmyName === after.warlordArmyName &&
    before.campaign.settings === after.campaign.settings &&
    before.campaign.textOverrides === after.campaign.textOverrides,
)
