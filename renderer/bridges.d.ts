import type { MainWindowBridge, PrintBridge, ProjectorBridge } from '@shared/ipc/bridges'

declare global {
  /** Each window's preload script exposes only that window's bridge. */
  interface Window {
    hexmarshal: MainWindowBridge
    projector: ProjectorBridge
    printer: PrintBridge
  }
}
