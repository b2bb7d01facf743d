import type { ReactElement } from 'react'
import type { HexId } from '@shared/model/schemas'
import type { OrderFormArmy, OrderForm } from '@shared/formats/orders/order-form'
import { formatHexLabel } from '@shared/model/hexes'

function formatHexLabels(hexes: readonly HexId[]): string {
  return hexes.map(formatHexLabel).join(', ')
}

function LegalMoves({ army }: { army: OrderFormArmy }): ReactElement {
  return (
    <>
      {army.march.length > 0 && <p>March: {formatHexLabels(army.march)}</p>}
      {army.fuelled.length > 0 && <p>With fuel: {formatHexLabels(army.fuelled)}</p>}
      {army.assault && <p>Space assault: any hex that is not locked</p>}
    </>
  )
}

/** Mail and chat previews run no scripts, so the static table must be usable. */
export function OrderTable({ form }: { form: OrderForm }): ReactElement {
  return (
    <section className="stack">
      <h2>Orders for turn {form.turn}</h2>
      <p className="muted">Due on {form.due}.</p>
      <div className="stack">
        <p>
          Open this file in a browser to choose on the map. Or send the master a line for each army: your name, the
          army’s, then “to” and a hex, or “holds”.
        </p>
        {form.players.map((player) => (
          <details key={player.id} className="disclosure">
            <summary>{player.name}</summary>
            {player.armies.map((army) => (
              <div key={army.id} className="stack">
                <strong>
                  {army.name}, on {formatHexLabel(army.hex)}
                </strong>
                <LegalMoves army={army} />
              </div>
            ))}
          </details>
        ))}
      </div>
    </section>
  )
}
