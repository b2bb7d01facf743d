// Measures the latency of single user actions in the real app, in milliseconds.
import type { Locator } from '@playwright/test'
import { existsSync } from 'node:fs'
import type { AppDriver } from '../support/e2e/app-driver'

type Gesture = { value: string } | { file: string; base64: string } | null

/** The time from `gesture` to the frame after the last DOM mutation or image load. Self-dismissing notices are ignored. */
function measureGesture(control: Locator, gesture: Gesture) {
  return control.first().evaluate(async (element: HTMLInputElement, gesture) => {
    const transfer = new DataTransfer()
    if (gesture && 'file' in gesture)
      transfer.items.add(new File([Uint8Array.from(atob(gesture.base64), (byte) => byte.charCodeAt(0))], gesture.file))
    const start = performance.now()
    let lastPaintTime = start
    let pendingFrameCount = 0
    const paintListener = {
      handleEvent() {
        pendingFrameCount++
        requestAnimationFrame(() => setTimeout(() => (pendingFrameCount--, (lastPaintTime = performance.now()))))
      },
    }
    const observer = new MutationObserver((changes) => {
      if (changes.some(({ target }) => !(target as Element).closest?.('[aria-label=Notices]')))
        paintListener.handleEvent()
    })
    document.body.addEventListener('load', paintListener, true)
    observer.observe(document.body, { childList: true, characterData: true, subtree: true })
    if (!gesture) element.click()
    else if ('value' in gesture) {
      // Bypasses React's value setter, which would suppress the change event.
      Reflect.set(Object.getPrototypeOf(element), 'value', gesture.value, element)
      element.dispatchEvent(new Event('input', { bubbles: true }))
    } else {
      element.files = transfer.files
      element.dispatchEvent(new Event('change', { bubbles: true }))
    }
    while (
      lastPaintTime === start ||
      pendingFrameCount > 0 ||
      document.querySelector('[aria-busy=true]') ||
      // Only the export's progress bar stays after its job has finished.
      [...document.querySelectorAll('progress')].some(
        (bar) => bar.position < 1 || bar.ariaLabel !== 'Export progress',
      ) ||
      performance.now() - lastPaintTime < 700
    ) {
      if (performance.now() - lastPaintTime > 30_000)
        throw new Error(`${element.outerHTML} caused no DOM mutation, or made no progress, for 30000 ms`)
      await new Promise((resolve) => setTimeout(resolve, 50))
    }
    observer.disconnect()
    document.body.removeEventListener('load', paintListener, true)
    return lastPaintTime - start
  }, gesture)
}

export const measureClick = (control: Locator) => measureGesture(control, null)
export const measureFill = (control: Locator, value: string) => measureGesture(control, { value })
export const measureFileInput = (control: Locator, file: string, content: string | Uint8Array) =>
  measureGesture(control, { file, base64: Buffer.from(content).toString('base64') })

/** The time from clicking `control` until `file` exists. */
export async function measureExport(app: AppDriver, file: string, control: Locator) {
  const path = await app.stubSaveDialog(file)
  const start = await control.first().evaluate((button: HTMLElement) => (setTimeout(() => button.click()), Date.now()))
  while (!existsSync(path)) {
    if (Date.now() - start > 60_000) throw new Error(`${file} was not saved within 60000 ms`)
    await new Promise((resolve) => setTimeout(resolve, 10))
  }
  return Date.now() - start
}
