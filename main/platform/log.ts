import { app } from 'electron'
import { join } from 'node:path'

export function getLogPath(): string {
  return join(app.getPath('userData'), 'logs', 'hexmarshal.log')
}

/** The logger is loaded with the first thing worth logging, to keep it out of start-up. */
export async function logError(...parts: unknown[]): Promise<void> {
  const { default: logger } = await import('electron-log/node')
  logger.transports.file.setAppName(app.name)
  logger.transports.file.resolvePathFn = getLogPath
  logger.error(...parts)
}
