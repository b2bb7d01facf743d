import type { ReactElement } from 'react'
import type { UnitId } from '@shared/model/schemas'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { ImageField } from '../../common/ImageField'
import { dispatchCommands, useCampaign } from '../../state/store'

export function PortraitDialog({
  unit,
  onClose,
}: {
  unit: { id: UnitId; name: string }
  onClose(): void
}): ReactElement {
  const title = `Portrait of ${unit.name}`
  const portrait = useCampaign().pictures.portraits[unit.id] ?? null
  const footer = (
    <Button variant="primary" onPress={onClose}>
      Done
    </Button>
  )
  return (
    <Dialog title={title} size="medium" onClose={onClose} footer={footer}>
      <ImageField
        label={title}
        purpose="portrait"
        value={portrait}
        onChange={(image) => dispatchCommands({ type: 'setPortrait', unit: unit.id, image })}
      />
    </Dialog>
  )
}
