import { useState, type ReactElement } from 'react'
import { Button } from '@renderer/ui/Button'
import { createLazyComponent } from '../../common/lazy'

const OrdersDialog = createLazyComponent(async () => (await import('./orders/OrdersDialog')).OrdersDialog)

export function ImportOrdersButton(): ReactElement {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button onHoverStart={OrdersDialog.preload} onPress={() => setOpen(true)}>
        Paste or import
      </Button>
      {open && <OrdersDialog onClose={() => setOpen(false)} />}
    </>
  )
}
