import { FileUp } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { ForceId } from '@shared/model/schemas'
import { Button } from '@renderer/ui/Button'
import { createLazyComponent } from '../../common/lazy'

const ListDialog = createLazyComponent(async () => (await import('./lists/ListDialog')).ListDialog)

export function ImportRosterButton({ force }: { force: ForceId }): ReactElement {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button icon={FileUp} onHoverStart={ListDialog.preload} onPress={() => setOpen(true)}>
        Import army list
      </Button>
      {open && <ListDialog force={force} onClose={() => setOpen(false)} />}
    </>
  )
}
