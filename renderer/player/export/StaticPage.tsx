import type { ReactElement } from 'react'
import { MapSvg } from '@renderer/print/map/MapSvg'
import { Logo } from '@renderer/ui/Picture'
import { createOrderForm } from '@shared/formats/orders/order-form'
import { hasMap } from '@shared/model/capabilities'
import { TurnNews, type NewsViews } from '../screens/TurnNews'
import { OrderTable } from './OrderTable'

/** What a preview that runs no script shows. The app replaces it. */
export function StaticPage({ view, report }: NewsViews): ReactElement {
  const form = createOrderForm(view)
  return (
    <>
      <header className="masthead">
        <Logo image={view.logo} height="38px" />
        <div>
          <h1>{view.name}</h1>
          <p>Open this page in a browser to report a battle or manage your force.</p>
        </div>
      </header>
      <main className="content">
        {hasMap(view) && <MapSvg mapState={view} theme="dark" />}
        {form && <OrderTable form={form} />}
        <TurnNews view={view} report={report} />
      </main>
    </>
  )
}
