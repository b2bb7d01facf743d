import { Clapperboard, Projector } from 'lucide-react'
import type { ReactElement } from 'react'
import { Dialog, DialogTrigger, Popover } from 'react-aria-components'
import { Button, IconButton } from '@renderer/ui/Button'
import { joinClassNames } from '@renderer/ui/class-names'
import overlay from '@renderer/ui/overlay.module.css'
import { openProjector, useProjectorStatus } from '../../state/projector'
import { createLazyComponent } from '../../common/lazy'
import { updateProjectorControls, useProjectorControls } from './useProjectorControls'
import styles from './projector.module.css'

const LazyProjectorControlPanel = createLazyComponent(
  async () => (await import('./ProjectorControls')).ProjectorControlPanel,
)

export function ProjectorButton(): ReactElement {
  const open = useProjectorStatus((projector) => projector.open)
  const previewing = useProjectorControls((controls) => controls.previewing)
  return (
    <div className={styles.split} data-live={open || undefined}>
      <Button icon={Projector} onPress={openProjector}>
        Projector
      </Button>
      <DialogTrigger isOpen={previewing} onOpenChange={(previewing) => updateProjectorControls({ previewing })}>
        <IconButton variant="plain" icon={Clapperboard} label="Scenes" tip="Choose what the room sees" />
        <Popover className={joinClassNames(overlay.popover, styles.popover)} placement="bottom end" offset={8}>
          <Dialog className={styles.sceneDialog} aria-label="Scenes">
            <LazyProjectorControlPanel />
          </Dialog>
        </Popover>
      </DialogTrigger>
    </div>
  )
}
