/** Props for a control that counts every click of a rapid series, such as a stepper, zoom or Undo. */
export const REPEATABLE_PROPS = { 'data-repeatable': true } as const

const DRAG_THRESHOLD_PX = 8
const NAVIGATION_KEYS = /^(Tab|Arrow.*|Page.*)$/

/**
 * Limits a double click or a held key to one action, so that it never activates the control that appears next.
 * The listeners capture on `window`; install them before any other.
 */
export function installGestureGuard(): void {
  suppressRepeatedClicks()
  suppressRepeatedKeys()
}

function suppressEvent(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** React Aria and the map start a press on `pointerdown`, which has no click count, so the press must be cancelled. */
function cancelPress(event: PointerEvent): void {
  suppressEvent(event)
  const { pointerId, pointerType } = event
  event.target?.dispatchEvent(new PointerEvent('pointercancel', { bubbles: true, pointerId, pointerType }))
}

function isDragEnd(mouseDown: MouseEvent, { target, pointerId, clientX, clientY }: PointerEvent): boolean {
  const distance = Math.hypot(clientX - mouseDown.clientX, clientY - mouseDown.clientY)
  return distance > DRAG_THRESHOLD_PX && target instanceof Element && target.hasPointerCapture(pointerId)
}

/** Uses the system's click count (`detail`), which follows the user's double-click interval and resets on movement. */
function suppressRepeatedClicks(): void {
  let firstTarget: Element | null = null
  let repeatedMouseDown: MouseEvent | null = null

  function handleMouseDown(event: MouseEvent): void {
    if (!(event.target instanceof Element)) return
    const repeatable = event.target.closest('[data-repeatable]')
    const target = repeatable ?? event.target
    if (event.detail <= 1) firstTarget = target
    else if (repeatable !== firstTarget) repeatedMouseDown = event
    // On an unchanged target the default action selects a word. On a new one it would move the focus.
    if (target !== firstTarget) event.preventDefault()
  }

  function handlePointerUp(event: PointerEvent): void {
    if (repeatedMouseDown && !isDragEnd(repeatedMouseDown, event)) cancelPress(event)
  }

  window.addEventListener('pointerdown', () => (repeatedMouseDown = null), true)
  window.addEventListener('mousedown', handleMouseDown, true)
  window.addEventListener('pointerup', handlePointerUp, true)
  window.addEventListener('click', (event) => repeatedMouseDown && event.detail > 1 && cancelPress(event), true)
}

function isKeyRepeatAllowed(
  { key, target, ctrlKey, metaKey }: KeyboardEvent,
  firstTarget: EventTarget | null,
): boolean {
  if (key === 'Escape') return false
  if (key === 'Enter') return target === firstTarget && target instanceof HTMLTextAreaElement
  return target === firstTarget || ctrlKey || metaKey || NAVIGATION_KEYS.test(key)
}

function suppressRepeatedKeys(): void {
  let firstTarget: EventTarget | null = null
  function handleKeyDown(event: KeyboardEvent): void {
    if (!event.repeat) firstTarget = event.target
    else if (!isKeyRepeatAllowed(event, firstTarget)) suppressEvent(event)
  }
  window.addEventListener('keydown', handleKeyDown, true)
}
