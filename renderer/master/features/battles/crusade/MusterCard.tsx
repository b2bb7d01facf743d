import { Check } from 'lucide-react'
import type { ReactElement } from 'react'
import { labelSchema, type UnitId } from '@shared/model/schemas'
import { formatCount } from '@shared/util/text-format'
import { getParticipation, getBattleRoster } from '@shared/rules/crusade/games'
import { getTotalCrusadePoints } from '@shared/rules/crusade/honours'
import { getBlessingAllowance, fillMuster, getMusterError } from '@shared/rules/crusade/muster'
import { getSideLead, getSide, getSideIndex } from '@shared/rules/battles/battles'
import { Button } from '@renderer/ui/Button'
import { Row, Stack } from '@renderer/ui/Layout'
import { MutedText, Tag } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { CommandErrorCallout } from '../../forces/crusade/ValidationMessage'
import { dispatchCommands } from '../../../state/store'
import { navigateTo } from '../../../state/navigation'
import styles from './game.module.css'
import type { MusterDrafts } from './useMusterDrafts'
import { BattleForceCard, MusterList, type BattleForceProps } from './MusterList'
import { BattlePurchases } from './Purchases'
import { AgendaPicker } from './AgendaPicker'
import { getChosenAgendas } from '@shared/rules/crusade/agendas'
import { sortByOrder } from '@shared/util/collections'
import { Menu } from '@renderer/ui/Menu'

/** A team's blessings are shown on its lead player's card. */
function BlessingFields({ campaign, battle, player }: BattleForceProps): ReactElement | null {
  const side = getSideIndex(battle, player)
  const entitlement =
    getSideLead(getSide(battle, side)) === player ? getBlessingAllowance(campaign, battle, side) : null
  if (!entitlement?.count) return null
  const names = Array.from(
    { length: entitlement.count },
    (_, index) => getParticipation(campaign, battle, player).blessings[index] ?? '',
  )
  const blessings = sortByOrder(campaign.ruleData.blessings)
  const setBlessing = (index: number, name: string): boolean =>
    dispatchCommands({
      type: 'chooseBlessings',
      battle: battle.id,
      side,
      names: names.with(index, name.trim()).filter(Boolean),
    })
  return (
    <Stack gap={6}>
      <p>
        <strong className={styles.blessed}>{formatCount(entitlement.count, 'Blessing')}</strong>, for {entitlement.own}{' '}
        Crusade points against {entitlement.strongest}
      </p>
      {names.map((name, index) => (
        <Row key={index} align="start">
          <TextField
            className={styles.bonus}
            hideLabel
            label={`Blessing ${index + 1}`}
            placeholder="Its name, for the brief"
            schema={labelSchema}
            value={name}
            onCommit={(text) => setBlessing(index, text)}
          />
          {blessings.length > 0 && (
            <Menu
              label="Blessings"
              trigger={<Button aria-label={`Pick Blessing ${index + 1}`}>Pick</Button>}
              items={blessings.map((blessing) => ({
                label: blessing.name,
                detail: blessing.text,
                disabledReason: names.includes(blessing.name) ? 'Already chosen.' : null,
                onAction: () => setBlessing(index, blessing.name),
              }))}
            />
          )}
        </Row>
      ))}
    </Stack>
  )
}

/** A legal selection is dispatched immediately. An illegal one is held in `drafts`. */
export function MusterCard({ drafts, ...props }: BattleForceProps & { drafts: MusterDrafts }): ReactElement {
  const { campaign, battle, player } = props
  const participation = getParticipation(campaign, battle, player)
  const roster = getBattleRoster(campaign, battle, player)
  const pending = drafts.isPending(player)
  const ids = drafts.getDisplayedUnits(player)
  const units = roster.filter(({ id }) => ids.includes(id))
  const command = { type: 'muster', battle: battle.id, player, units: ids } as const
  const discardDraft = (): void => drafts.setPendingUnits(player, null)

  function updateMuster(next: UnitId[]): void {
    const legal = getMusterError(campaign, battle, player, next) === null
    drafts.setPendingUnits(player, legal ? null : next)
    if (legal) dispatchCommands({ ...command, units: next })
  }

  const toggleUnit = (unit: UnitId, mustered: boolean): void =>
    updateMuster(mustered ? [...command.units, unit] : command.units.filter((id) => id !== unit))
  const filledUnitIds = fillMuster(campaign, battle, player, ids)

  return (
    <BattleForceCard {...props} title="Muster" units={units}>
      {roster.length === 0 ? (
        <Row spread>
          <MutedText>This force has no units entered, and can fight without.</MutedText>
          <Button size="small" onPress={() => navigateTo('forces', { kind: 'player', id: player })}>
            Add units
          </Button>
        </Row>
      ) : (
        <>
          <MusterList {...props} value={ids} onToggle={toggleUnit} />
          <CommandErrorCallout command={pending || participation.units ? command : null} onDone={discardDraft} />
          <Row wrap gap={6}>
            <Button
              size="small"
              variant="quiet"
              tip="Adds whatever fits, from the top."
              disabledReason={filledUnitIds.length > ids.length ? null : 'No other unit fits.'}
              onPress={() => updateMuster(filledUnitIds)}
            >
              Fill up
            </Button>
            <Button size="small" variant="quiet" onPress={() => updateMuster([])}>
              Clear
            </Button>
            <span className={styles.balance}>
              {formatCount(getTotalCrusadePoints(campaign, units), 'Crusade point')} ·
            </span>
            {pending ? (
              <Button size="small" variant="quiet" onPress={discardDraft}>
                Discard changes
              </Button>
            ) : participation.units ? (
              <Tag bare tone="good" icon={Check}>
                Mustered
              </Tag>
            ) : (
              <Tag bare tone="accent">
                Not yet confirmed
              </Tag>
            )}
          </Row>
        </>
      )}
      {roster.length > 0 && (
        <AgendaPicker
          {...props}
          value={getChosenAgendas(campaign, battle, player)}
          onChange={(agendas) => dispatchCommands({ type: 'chooseAgendas', battle: battle.id, player, agendas })}
        />
      )}
      <BlessingFields {...props} />
      <BattlePurchases {...props} />
    </BattleForceCard>
  )
}
