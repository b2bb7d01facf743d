/** True if the event targets a text field or an open list, and so is not a shortcut. */
export function isTextInputEvent({ target }: KeyboardEvent): boolean {
  const fields = 'textarea, input:not([type=checkbox], [type=radio]), [role=listbox], [role=menu]'
  return target instanceof Element && target.closest(fields) !== null
}

export function findOpenDialog(): Element | null {
  return [...document.querySelectorAll('[role=dialog]')].at(-1) ?? null
}

/** Focuses `element` if the focused control was unmounted, so that tab order does not restart. */
export function restoreLostFocus(element: HTMLElement | null | undefined): void {
  if (document.activeElement === document.body) element?.focus()
}
