export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches
}

/** Calls `onFrame` with progress up to 1 (only 1 under reduced motion). Returns a cancel function. */
export function runAnimation(durationMs: number, onFrame: (progress: number) => void): () => void {
  const start = performance.now()
  let requestId = 0
  const renderFrame = (): void => {
    const progress = prefersReducedMotion() ? 1 : Math.min(1, (performance.now() - start) / durationMs)
    if (progress < 1) requestId = requestAnimationFrame(renderFrame)
    onFrame(progress)
  }
  renderFrame()
  return () => cancelAnimationFrame(requestId)
}
