import type { ProjectorBridge } from '@shared/ipc/bridges'
import { contextBridge, ipcRenderer } from 'electron'

const bridge: ProjectorBridge = {
  listen(listener) {
    const forwardMessage = (_: unknown, json: string): void => listener(json)
    ipcRenderer.on('projector:message', forwardMessage)
    void ipcRenderer.invoke('projector:ready')
    return () => void ipcRenderer.off('projector:message', forwardMessage)
  },
}

contextBridge.exposeInMainWorld('projector', bridge)
