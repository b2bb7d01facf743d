/* global document, MutationObserver, requestAnimationFrame, location */
const { ipcRenderer } = require('electron')

const expectedSelectors = location.pathname.endsWith('master.html')
  ? ['[data-map] canvas', '[aria-label="Side panel"] button']
  : ['h1']
const observer = new MutationObserver(() => {
  if (!expectedSelectors.every((selector) => document.querySelector(selector))) return
  observer.disconnect()
  // The second frame starts once the first has been painted.
  requestAnimationFrame(() => requestAnimationFrame(() => ipcRenderer.send('painted', Date.now())))
})
observer.observe(document, { childList: true, subtree: true })
