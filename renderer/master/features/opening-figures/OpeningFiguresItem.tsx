import { Table2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { ListItem } from '@renderer/ui/Item'
import { createLazyComponent } from '../../common/lazy'

const OpeningFiguresDialog = createLazyComponent(
  async () => (await import('./OpeningFiguresDialog')).OpeningFiguresDialog,
)

export function OpeningFiguresItem(): ReactElement {
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <ListItem
        icon={<Table2 size={20} aria-hidden />}
        title="Already under way?"
        detail="Bring in everyone’s figures and units."
        onPress={() => setIsOpen(true)}
      />
      {isOpen && <OpeningFiguresDialog onClose={() => setIsOpen(false)} />}
    </>
  )
}
