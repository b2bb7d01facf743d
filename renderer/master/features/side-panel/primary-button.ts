import { useEffect } from 'react'
import { isTextInputEvent, findOpenDialog } from '../../common/keyboard'

/** Marks the one main button of the side panel or of a battle, which Ctrl+Enter presses. */
export const MAIN_BUTTON_PROPS = { variant: 'primary', 'data-main': true } as const

export function findMainButton(): HTMLElement | null {
  return document.querySelector('[data-main]')
}

function handleMainButtonKey(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || findOpenDialog()) return
  if (isTextInputEvent(event) && !document.activeElement?.matches('[data-idle]')) return
  const main = findMainButton()
  if (!main?.checkVisibility({ visibilityProperty: true })) return
  // Handled in the capture phase, or the focused button would also be pressed.
  event.preventDefault()
  event.stopPropagation()
  if (!event.repeat) main.click()
}

export function useMainButtonKey(): void {
  useEffect(() => {
    window.addEventListener('keydown', handleMainButtonKey, true)
    return () => window.removeEventListener('keydown', handleMainButtonKey, true)
  }, [])
}
