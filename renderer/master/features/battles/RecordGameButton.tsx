import { ClipboardPen } from 'lucide-react'
import { useState, type ComponentProps, type ReactElement } from 'react'
import { getTurnInProgressError } from '@shared/rules/turn/phases'
import { Button } from '@renderer/ui/Button'
import { createLazyComponent } from '../../common/lazy'
import { useCampaign } from '../../state/store'

const ExtraGameDialog = createLazyComponent(async () => (await import('./ExtraGameDialog')).ExtraGameDialog)

/** Renders nothing during set-up and after the campaign's end. */
export function RecordGameButton(props: ComponentProps<typeof Button>): ReactElement | null {
  const [isOpen, setIsOpen] = useState(false)
  if (getTurnInProgressError(useCampaign()) !== null) return null
  return (
    <>
      <Button icon={ClipboardPen} {...props} onPress={() => setIsOpen(true)}>
        Record a game
      </Button>
      {isOpen && <ExtraGameDialog onClose={() => setIsOpen(false)} />}
    </>
  )
}
