import type { IpcCallName, MainWindowEvents, IpcPayload, IpcReply, IpcResults } from './contract'

/** What each window's preload exposes. */
export interface MainWindowBridge {
  call<Name extends IpcCallName>(name: Name, payload: IpcPayload<Name>): Promise<IpcReply<IpcResults[Name]>>
  on<Name extends keyof MainWindowEvents>(name: Name, listener: (payload: MainWindowEvents[Name]) => void): () => void
  /** Only a file that the user dropped has a path, so the renderer cannot forge one. */
  openDroppedFile(file: File): void
}

export interface ProjectorBridge {
  /** Subscribes to JSON messages from the master's window, and signals that the projector is ready. */
  listen(listener: (json: string) => void): () => void
}

export interface PrintBridge {
  /** Subscribes to JSON print jobs. Each job is sent after the previous one has printed. */
  listen(listener: (json: string) => void): void
  /** Call after the page and its fonts have loaded. */
  notifyReady(): void
  notifyFailure(reason: string): void
}
