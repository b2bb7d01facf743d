import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react'
import { Button } from './Button'

/** Enough cards or rows to fill a laptop's window. */
export const ITEM_BATCH_SIZE = 12
const PRELOAD_MARGIN = '200px'

interface Props {
  remainingCount: number
  onShowMore(): void
}

/**
 * Ends a list whose items are slow to render, and calls `onShowMore` as it nears the viewport. Unlike in a virtual list,
 * rendered items stay mounted, so that they keep their focus and uncommitted text.
 */
export function ShowMoreButton({ remainingCount, onShowMore }: Props): ReactElement {
  const buttonRef = useRef<HTMLButtonElement>(null)
  const showMore = useEffectEvent(onShowMore)
  // A new observer for each batch reports again if the button is still in view.
  useEffect(() => {
    if (!buttonRef.current) return
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && showMore(),
      { rootMargin: PRELOAD_MARGIN, scrollMargin: PRELOAD_MARGIN },
    )
    observer.observe(buttonRef.current)
    return () => observer.disconnect()
  }, [remainingCount])
  return (
    <Button ref={buttonRef} onPress={onShowMore}>
      Show more ({remainingCount} left)
    </Button>
  )
}
