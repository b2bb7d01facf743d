import { useMemo, useState, type ReactElement } from 'react'
import { getOrdersTerms } from '@shared/formats/orders/order-form'
import type { Campaign } from '@shared/model/campaign'
import { formatHexLabel, formatHexTitle, getHex, getHexes } from '@shared/model/hexes'
import { getPlayerArmies } from '@shared/model/players'
import type { ArmyId, HexId } from '@shared/model/schemas'
import type { Army } from '@shared/model/turn'
import { describeForcedChallenge } from '@shared/rules/battles/challenges'
import { getMovementRange } from '@shared/rules/map/movement'
import { planOrders } from '@shared/rules/turn/orders'
import type { Overlay } from '@shared/views/map-scene/overlay'
import { getArmyOptions } from '@shared/views/player/player-options'
import { useDraft } from '../state/drafts'
import { usePlayerState } from '../state/player-state'
import { Button, Choices, Disclosure, FactList } from '../ui/controls'
import { PhoneMap } from '../ui/PhoneMap'
import { NoticeScreen, Screen } from '../ui/Screen'
import { SendButton } from '../ui/SendButton'
import { useWalkthrough } from '../ui/useWalkthrough'

/** By kind of move, without the army's own hex. */
function getDestinations(campaign: Campaign, army: Army): [string, HexId[]][] {
  const { march, fuelled, assault } = getMovementRange(campaign, army)
  const further = assault ? getHexes(campaign).flatMap(({ id, locked }) => (locked ? [] : id)) : fuelled
  const furtherIds = further.filter((hex) => hex !== army.hex && !march.includes(hex))
  return [
    ['March', march.toSorted()],
    [assault ? 'Space assault' : 'With fuel', furtherIds.sort()],
  ]
}

export function OrdersScreen(): ReactElement {
  const { view, campaign, player } = usePlayerState()
  const terms = getOrdersTerms(view)
  const draft = useDraft<Record<ArmyId, HexId>>(`orders/${terms?.turn}`, {})
  const armies = useMemo(
    () =>
      getPlayerArmies(campaign, player).map((army) => {
        const groups = getDestinations(campaign, army)
        return {
          army,
          groups,
          legalHexes: [army.hex, ...groups.flatMap(([, hexes]) => hexes)],
          ...getArmyOptions(campaign, army),
        }
      }),
    [campaign, player],
  )
  const [activeId, setActiveId] = useState<ArmyId | null>(null)
  const [hint, setHint] = useState<string | null>(null)
  const orders = armies.map(({ army, legalHexes }) => {
    const to = draft.value[army.id] ?? campaign.orders[army.id]?.to ?? army.hex
    return { army: army.id, to: legalHexes.includes(to) ? to : army.hex }
  })
  const { submission } = useWalkthrough(campaign, { kind: 'orders', orders })
  const active = armies.find(({ army }) => army.id === activeId) ?? armies[0]
  if (!terms || !active)
    return <NoticeScreen>Orders open again when this turn’s battles have been fought.</NoticeScreen>

  const plans = planOrders(
    campaign,
    Object.fromEntries(orders.map(({ army, to }) => [army, { to, sealed: false, decreed: false }])),
  )
  const arrows: Overlay['arrows'] = plans.flatMap(({ army, route, problem }) =>
    route && route.kind !== 'hold' ? [{ army: army.id, path: route.path, kind: problem ? 'problem' : 'order' }] : [],
  )
  function activateArmy(id: ArmyId): void {
    setActiveId(id)
    setHint(null)
  }
  const handleTap = (hex: HexId): void => {
    const { army, legalHexes } = active
    if (!legalHexes.includes(hex)) return setHint(`${army.name} cannot go there. Tap a lit hex.`)
    draft.update({ [army.id]: hex })
    setHint(`${army.name} ${hex === army.hex ? 'holds' : 'goes to'} ${formatHexLabel(hex)}.`)
  }
  const title = `Orders for turn ${terms.turn}`
  return (
    <Screen subtitle={title} footer={<SendButton kind="orders" submission={submission} title={title} />}>
      <div className="stack">
        {armies.length > 1 && (
          <Choices
            label="Army to move"
            options={armies.map(({ army }, index) => {
              const to = orders[index]?.to ?? army.hex
              return { id: army.id, label: `${army.name} ${to === army.hex ? 'holds' : `to ${formatHexLabel(to)}`}` }
            })}
            selectedIds={[active.army.id]}
            onSelect={activateArmy}
          />
        )}
        <PhoneMap mapState={campaign} overlay={{ ...active.overlay, supply: [], arrows }} onTap={handleTap} />
        <p role="status" data-tone="accent">
          {hint ?? `Tap a lit hex to send ${active.army.name} there.`}
        </p>
        {armies.map(({ army, groups, lines }, index) => {
          const to = orders[index]?.to ?? army.hex
          const problem = plans.find((plan) => plan.army.id === army.id)?.problem
          const challenge = describeForcedChallenge(campaign, army.id, to)
          return (
            <div key={army.id} className="card" data-open={army === active.army}>
              <p className="spread">
                <strong>{army.name}</strong> <span className="muted">on {formatHexLabel(army.hex)}</span>
              </p>
              <div className="inline">
                <select
                  aria-label={`Order for ${army.name}`}
                  value={to}
                  onChange={({ target }) => {
                    draft.update({ [army.id]: target.value })
                    activateArmy(army.id)
                  }}
                >
                  <option value={army.hex}>Hold {formatHexLabel(army.hex)}</option>
                  {groups.map(
                    ([label, hexes]) =>
                      hexes.length > 0 && (
                        <optgroup key={label} label={label}>
                          {hexes.map((hex) => (
                            <option key={hex} value={hex}>
                              {formatHexTitle(campaign, getHex(campaign, hex))}
                            </option>
                          ))}
                        </optgroup>
                      ),
                  )}
                </select>
                <Button
                  label={`Choose on the map for ${army.name}`}
                  onPress={() => {
                    activateArmy(army.id)
                    scrollTo(0, 0)
                  }}
                >
                  On the map
                </Button>
              </div>
              {problem && <p data-tone="bad">{problem} It would hold.</p>}
              {challenge && <p className="muted">{challenge}.</p>}
              <Disclosure title="Supply and range">
                <FactList lines={lines} />
              </Disclosure>
            </div>
          )
        })}
        <p className="muted">Due on {terms.due}.</p>
      </div>
    </Screen>
  )
}
