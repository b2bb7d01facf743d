import { Check, CircleHelp, Fuel, Lock, Pencil, TriangleAlert, Undo2, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { getAllArmies, getPlayerName, getPlayer } from '@shared/model/players'
import type { Campaign } from '@shared/model/campaign'
import { getHex, formatHexLabel, formatHexTitle } from '@shared/model/hexes'
import { describeRoute, getDestinations } from '@shared/rules/map/movement'
import { canForceRow, formatOrderError, type RowOverride, type OrderResult } from '@shared/formats/orders/validate'
import { Button, IconButton } from '@renderer/ui/Button'
import { ComboBox } from '@renderer/ui/ComboBox'
import { Emblem } from '@renderer/ui/Emblem'
import { Tag } from '@renderer/ui/Text'
import styles from '../imports.module.css'

interface Props {
  campaign: Campaign
  result: OrderResult
  sealed: boolean
  /** True if map clicks apply to this row. */
  active: boolean
  onActive(active: boolean): void
  onFix(fix: RowOverride): void
}

export function OrderLine(props: Props): ReactElement {
  const { campaign, result, sealed, active, onActive, onFix } = props
  const { row, army, to, status, error } = result
  const rowName = army?.name ?? `line ${row.line}`
  const move =
    army &&
    to &&
    (to === army.hex ? `Holds ${formatHexLabel(to)}` : `${formatHexLabel(army.hex)} → ${formatHexLabel(to)}`)
  return (
    <li className={styles.line} data-status={status} data-active={active}>
      {army ? <Emblem player={getPlayer(campaign, army.player)} /> : <CircleHelp size={22} aria-hidden />}
      <div className={styles.text}>
        <div>
          <strong>{army?.name ?? 'Which army?'}</strong>
          {army && <span className={styles.muted}> {getPlayerName(campaign, army.player)}</span>}
        </div>
        {!sealed && <div className={styles.quote}>{row.text}</div>}
      </div>
      <div className={styles.outcome}>
        {!sealed && <span>{move}</span>}
        <OrderRowStatus {...props} />
      </div>
      <div className={styles.tools}>
        {!sealed && status !== 'excluded' && (
          <IconButton icon={Pencil} label={`Change the order for ${rowName}`} onPress={() => onActive(!active)} />
        )}
        {status === 'excluded' ? (
          <IconButton icon={Undo2} label={`Put back ${rowName}`} onPress={() => onFix({ isExcluded: false })} />
        ) : (
          <IconButton icon={X} label={`Leave out ${rowName}`} onPress={() => onFix({ isExcluded: true })} />
        )}
      </div>
      {status === 'problem' && error && <p className={styles.problem}>{formatOrderError(error, sealed)}</p>}
      {(status === 'problem' || (active && status !== 'excluded')) && <OrderOverrideFields {...props} />}
    </li>
  )
}

function OrderRowStatus({ campaign, result, sealed }: Props): ReactElement {
  const { status, army, route, fuel, error } = result
  if (status === 'excluded') return <Tag bare>Left out</Tag>
  if (status === 'replaced') return <Tag bare>Replaced by a later row</Tag>
  if (status === 'problem' || !route || !army)
    return (
      <Tag bare tone="bad" icon={TriangleAlert}>
        {error?.kind === 'turn' ? 'Another turn' : 'Not taken'}
      </Tag>
    )
  if (result.lacksFuel)
    return (
      <Tag bare tone="accent" icon={Fuel}>
        Taken, but no refinery is left for it
      </Tag>
    )
  const statusText = sealed ? 'In and legal' : route.kind === 'hold' ? 'Legal' : describeRoute(route, fuel)
  return (
    <Tag bare tone="good" icon={sealed ? Lock : Check}>
      {statusText}
      {campaign.orders[army.id] && ', replaces its order'}
    </Tag>
  )
}

function OrderOverrideFields({ campaign, result, sealed, onActive, onFix }: Props): ReactElement | null {
  const { army, to, route, error, row } = result
  const showsArmyField = !sealed || error?.kind === 'army'
  const canForce = canForceRow(result, sealed)
  if (!showsArmyField && !canForce) return null
  const armies = getAllArmies(campaign).map(({ id, name, player }) => ({
    id,
    label: `${name} (${getPlayerName(campaign, player)})`,
  }))
  const hexes = army && !sealed ? [army.hex, ...getDestinations(campaign, army)] : []
  return (
    <div className={styles.fixes} onFocus={() => onActive(true)}>
      {showsArmyField && (
        <ComboBox
          label={`Army for line ${row.line}`}
          hideLabel
          placeholder="Choose the army…"
          options={armies}
          value={army?.id ?? null}
          onChange={(id) => onFix({ army: id })}
        />
      )}
      {army && !sealed && (
        <ComboBox
          label={`Destination for line ${row.line}`}
          hideLabel
          placeholder="Choose here or on the map…"
          options={hexes.map((id) => ({
            id,
            label: id === army.hex ? `Hold ${formatHexLabel(id)}` : formatHexTitle(campaign, getHex(campaign, id)),
          }))}
          value={route ? to : null}
          onChange={(id) => onFix({ to: id })}
        />
      )}
      {canForce && <Button onPress={() => onFix({ isForced: true })}>Take it anyway</Button>}
    </div>
  )
}
