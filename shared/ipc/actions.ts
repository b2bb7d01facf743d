export const SCREENS = ['map', 'forces', 'battles', 'history', 'reports', 'settings'] as const

/** A native menu item. */
export type NativeMenuAction =
  | 'new'
  | 'open'
  | 'sample'
  | 'saveCopy'
  | 'backups'
  | 'close'
  | 'exportReport'
  | 'undo'
  | 'redo'
  | 'help'
  | 'saveLog'
  | (typeof SCREENS)[number]
