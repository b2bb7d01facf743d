import { useEffect, useLayoutEffect, type ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { setPresenting } from '../../state/projector'
import { createLazyComponent } from '../../common/lazy'
import { useProjectorControls } from './useProjectorControls'
import styles from './projector.module.css'

const LazyPresentationView = createLazyComponent(async () => (await import('./PresentationView')).PresentationView)

export function PresentationHost(): ReactElement | null {
  return useProjectorControls((controls) => controls.presenting) ? <PresentationOverlay /> : null
}

/** Hides the master's interface and makes it inert, including dialogs and notices that open later. */
function PresentationOverlay(): ReactElement {
  useLayoutEffect(() => {
    document.body.classList.add(styles.presenting ?? '')
    return () => document.body.classList.remove(styles.presenting ?? '')
  }, [])
  useEffect(() => {
    setPresenting(true)
    return () => setPresenting(false)
  }, [])
  return createPortal(
    <main
      className={styles.presentationOverlay}
      aria-label="Presentation"
      data-presentation-overlay
      data-react-aria-top-layer
    >
      <LazyPresentationView />
    </main>,
    document.body,
  )
}
