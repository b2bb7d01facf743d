import '../ui/base.css'
import type { ReactElement } from 'react'
import { createRoot } from 'react-dom/client'
import { create } from 'zustand'
import { applyProjectorUpdate, type ProjectorUpdate } from '@shared/views/projector/projector-update'
import type { ProjectorState } from '@shared/views/projector/projector-state'
import { loadFonts } from '../map/fonts'
import styles from './ProjectorView.module.css'
import { ProjectorView } from './ProjectorView'

const useReceivedState = create<{ projectorState: ProjectorState | null | undefined }>(() => ({
  projectorState: undefined,
}))

function ProjectorApp(): ReactElement {
  const { projectorState } = useReceivedState()
  return (
    <main className={styles.projector}>
      <h1 className={styles.hint}>Drag this window to the projector and press F for full screen</h1>
      {projectorState !== undefined && <ProjectorView projectorState={projectorState} />}
    </main>
  )
}

// Before the first state arrives, so that the map is drawn only once.
void loadFonts()

window.projector.listen((json) => {
  useReceivedState.setState(({ projectorState }) => ({
    projectorState: applyProjectorUpdate(projectorState ?? null, JSON.parse(json) as ProjectorUpdate),
  }))
})

createRoot(document.getElementById('root') as HTMLElement).render(<ProjectorApp />)
