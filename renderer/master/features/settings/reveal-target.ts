const TEXT_SELECTOR = 'h2, h3, label, span, strong, button'
const CONTROL_SELECTOR = 'input, textarea, [aria-haspopup]'
const HIGHLIGHT_DURATION_MS = 2500

/** The element with the last text of `textPath`, after elements with each earlier text. */
function findByTextPath(panel: HTMLElement, textPath: readonly string[]): HTMLElement | undefined {
  const elements = [...panel.querySelectorAll<HTMLElement>(TEXT_SELECTOR)]
  let index = -1
  for (const text of textPath) {
    const startIndex = index
    index = elements.findIndex((element, each) => each > startIndex && element.textContent.trim() === text)
    if (index < 0) return undefined
  }
  return elements[index]
}

function revealElement(element: HTMLElement): void {
  element.closest('details')?.setAttribute('open', '')
  const container = element.matches('h2, h3')
    ? element.closest<HTMLElement>('summary, [role=group], section')
    : element.closest<HTMLElement>('li, button')
  const target = container ?? element.parentElement ?? element
  const control = target.querySelector<HTMLElement>(CONTROL_SELECTOR) ?? target
  if (control.tabIndex < 0) control.tabIndex = -1
  control.focus({ preventScroll: true })
  target.scrollIntoView({ block: target.offsetHeight > innerHeight / 2 ? 'start' : 'center' })
  const highlight = { background: 'var(--accent-wash)', boxShadow: '0 0 0 6px var(--accent-wash)', borderRadius: '4px' }
  target.animate([highlight, { ...highlight, offset: 0.7 }], HIGHLIGHT_DURATION_MS)
}

/**
 * Scrolls to, highlights and focuses the element at `textPath`, waiting for a lazily loaded page to render it.
 * An empty `textPath` focuses `panel`. Returns a function that cancels the wait.
 */
export function revealTarget(panel: HTMLElement, textPath: readonly string[]): () => void {
  const observer = new MutationObserver(tryReveal)
  function tryReveal(): void {
    const element = findByTextPath(panel, textPath)
    if (!element) return
    observer.disconnect()
    revealElement(element)
  }
  panel.focus()
  if (textPath.length > 0) observer.observe(panel, { childList: true, subtree: true })
  tryReveal()
  return () => observer.disconnect()
}
