import type { MainWindowBridge } from '@shared/ipc/bridges'
import { contextBridge, ipcRenderer, webUtils } from 'electron'

const bridge: MainWindowBridge = {
  call: (name, payload) => ipcRenderer.invoke(`master:${name}`, payload),
  on(name, listener) {
    const forwardEvent = (_: unknown, payload: Parameters<typeof listener>[0]): void => listener(payload)
    ipcRenderer.on(`master:${name}`, forwardEvent)
    return () => void ipcRenderer.off(`master:${name}`, forwardEvent)
  },
  // Outside the "master:" channels, so that `call` cannot reach it.
  openDroppedFile: (file) => void ipcRenderer.invoke('drop:campaign', webUtils.getPathForFile(file)),
}

contextBridge.exposeInMainWorld('hexmarshal', bridge)
