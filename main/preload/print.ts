import type { PrintBridge } from '@shared/ipc/bridges'
import { contextBridge, ipcRenderer } from 'electron'

const bridge: PrintBridge = {
  listen: (listener) => void ipcRenderer.on('print:job', (_, json: string) => listener(json)),
  notifyReady: () => void ipcRenderer.invoke('print:done', null),
  notifyFailure: (reason) => void ipcRenderer.invoke('print:done', String(reason)),
}

contextBridge.exposeInMainWorld('printer', bridge)
