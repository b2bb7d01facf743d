import { useEffect, useState } from 'react'
import { PAGE_DURATION_MS } from '@shared/views/projector/scene-selection'

/** An index below `itemCount` that advances every `intervalMs`, and wraps to 0. */
export function useRotatingIndex(itemCount: number, intervalMs = PAGE_DURATION_MS): number {
  const [advanceCount, setAdvanceCount] = useState(0)
  useEffect(() => {
    if (itemCount <= 1) return
    const timer = setInterval(() => setAdvanceCount((count) => count + 1), intervalMs)
    return () => clearInterval(timer)
  }, [itemCount, intervalMs])
  return advanceCount % Math.max(1, itemCount)
}
