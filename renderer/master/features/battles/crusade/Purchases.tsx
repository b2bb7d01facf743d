import { X } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { getRowText } from '@shared/model/settings/definition'
import type { PlayerId } from '@shared/model/schemas'
import { formatCount } from '@shared/util/text-format'
import { formatDuelText } from '@shared/rules/crusade/brief'
import { countEscalations, getParticipation } from '@shared/rules/crusade/games'
import { getCallKhanError } from '@shared/rules/crusade/khan'
import { getFieldedUnits, getDuellists } from '@shared/rules/crusade/preparations'
import { getRequisitionPrice, getPaymentError } from '@shared/rules/crusade/requisition-costs'
import { PURCHASE_NAMES, type Purchase } from '@shared/rules/crusade/refunds'
import { REQUISITIONS } from '@shared/rules/crusade/tables'
import { getForce } from '@shared/rules/crusade/units'
import { getRequisitionPoints } from '@shared/rules/crusade/ledger'
import { getOpponents } from '@shared/rules/battles/battles'
import { Button, IconButton } from '@renderer/ui/Button'
import type { Choice } from '@renderer/ui/choice'
import { Row, Stack } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { MutedText } from '@renderer/ui/Text'
import { NumberField } from '@renderer/ui/TextField'
import { ValidatedCommandDialog } from '../../forces/crusade/ValidationMessage'
import { dispatchCommands } from '../../../state/store'
import { NONE_ID, parseOptionalId } from '../../../common/choices'
import { CommandButton } from '../../../common/commands'
import styles from './game.module.css'
import type { BattleForceProps } from './MusterList'

type DialogProps = BattleForceProps & { cost: number; onClose(): void }

function KhanDialog({ campaign, battle, player, cost, onClose }: DialogProps): ReactElement {
  const [points, setPoints] = useState<number | null>(null)
  return (
    <ValidatedCommandDialog
      title={REQUISITIONS.khan.name}
      confirm={`Buy for ${cost} RP`}
      command={points === null ? 'Enter his points.' : { type: 'callKhan', battle: battle.id, player, points }}
      onClose={onClose}
    >
      <MutedText>
        {getRowText(campaign, REQUISITIONS.khan)} Every other unit must be Imperium or Unaligned Forces.
      </MutedText>
      <NumberField
        label="His points"
        hint="They count towards the battle’s limit, but not towards supply."
        autoFocus
        step={5}
        value={points}
        onChange={setPoints}
        onClear={() => setPoints(null)}
      />
    </ValidatedCommandDialog>
  )
}

function DuelDialog({ campaign, battle, player, cost, onClose }: DialogProps): ReactElement {
  const { duel } = getParticipation(campaign, battle, player)
  const duellists = duel && getDuellists(campaign, battle, player, duel)
  const [own, setOwn] = useState(duellists?.own?.id ?? NONE_ID)
  const [enemy, setEnemy] = useState(duellists?.enemy?.id ?? NONE_ID)
  const getUnitChoices = (players: PlayerId[]): Choice[] => [
    { id: NONE_ID, label: 'To be picked after deployment' },
    ...players.flatMap((each) => getFieldedUnits(campaign, battle, each)).map(({ id, name }) => ({ id, label: name })),
  ]
  return (
    <ValidatedCommandDialog
      title={REQUISITIONS.duel.name}
      confirm={duel ? 'Save' : `Buy for ${cost} RP`}
      command={{
        type: duel ? 'nameDuellists' : 'fatedDuel',
        battle: battle.id,
        player,
        own: parseOptionalId(own),
        enemy: parseOptionalId(enemy),
      }}
      onClose={onClose}
    >
      <MutedText>{getRowText(campaign, REQUISITIONS.duel)}</MutedText>
      <Select label="Own unit" autoFocus options={getUnitChoices([player])} value={own} onChange={setOwn} />
      <Select
        label="Enemy unit"
        options={getUnitChoices(getOpponents(battle, player))}
        value={enemy}
        onChange={setEnemy}
      />
    </ValidatedCommandDialog>
  )
}

/** A force's available and completed purchases for this game. */
export function BattlePurchases(props: BattleForceProps): ReactElement {
  const { campaign, battle, player } = props
  const [open, setOpen] = useState<'khan' | 'duel' | null>(null)
  const force = getForce(campaign, player)
  const { khan, duel, fee } = getParticipation(campaign, battle, player)
  const getCost = (requisition: 'khan' | 'duel'): number => getRequisitionPrice(campaign, requisition, force).cost
  const purchases: [Purchase, string | null][] = [
    ['khan', khan && formatCount(khan.points, 'point')],
    ['duel', duel && formatDuelText(campaign, battle, player, duel)],
    ['fee', fee && 'Paid'],
  ]
  return (
    <Stack gap={6} className={styles.purchases}>
      {purchases.map(
        ([purchase, text]) =>
          text && (
            <Row key={purchase}>
              <p className={styles.bought}>
                <strong>{PURCHASE_NAMES[purchase]}.</strong> {text}.
              </p>
              {purchase === 'duel' && (
                <Button size="small" onPress={() => setOpen('duel')}>
                  Name the units
                </Button>
              )}
              <IconButton
                icon={X}
                size="small"
                label={`Cancel ${PURCHASE_NAMES[purchase]}`}
                onPress={() => dispatchCommands({ type: 'cancelPurchase', battle: battle.id, player, purchase })}
              />
            </Row>
          ),
      )}
      <Row wrap gap={6}>
        {countEscalations(battle) > 0 && !fee && (
          <CommandButton
            size="small"
            tip="Admits units that did not fight in the last battle."
            command={{ type: 'payEscalationFee', battle: battle.id, player }}
          >
            Bring fresh units · {campaign.settings.escalationFee} RP
          </CommandButton>
        )}
        {!duel && campaign.settings.usesFatedDuel && (
          <Button
            size="small"
            disabledReason={getPaymentError(campaign, 'duel', force)}
            onPress={() => setOpen('duel')}
          >
            Fated Duel · {getCost('duel')} RP
          </Button>
        )}
        {!khan && campaign.settings.usesKhan && (
          <Button
            size="small"
            disabledReason={getCallKhanError(campaign, battle, player)}
            onPress={() => setOpen('khan')}
          >
            Call Upon the Khan · {getCost('khan')} RP
          </Button>
        )}
        <span className={styles.balance}>Has {getRequisitionPoints(campaign, force)} RP</span>
      </Row>
      {open === 'khan' && <KhanDialog {...props} cost={getCost('khan')} onClose={() => setOpen(null)} />}
      {open === 'duel' && <DuelDialog {...props} cost={getCost('duel')} onClose={() => setOpen(null)} />}
    </Stack>
  )
}
