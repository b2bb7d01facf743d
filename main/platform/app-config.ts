import { app } from 'electron'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import pLimit from 'p-limit'
import * as z from 'zod/mini'
import { writeFileAtomically } from '../files/disk'
import { logError } from './log'

export const MIN_WINDOW_SIZE = { width: 960, height: 600 }
const MAX_TIMESTAMP = 8.64e15

const recentFileSchema = z.object({ path: z.string(), openedAt: z.number().check(z.gte(0), z.lte(MAX_TIMESTAMP)) })
const windowSchema = z.object({
  width: z.int().check(z.gte(1)),
  height: z.int().check(z.gte(1)),
  maximised: z.boolean(),
})

/** Each invalid value falls back to its default alone. */
const appConfigSchema = z.object({
  recent: z.pipe(
    z.catch(z.array(z.unknown()), []),
    z.transform((items) => items.flatMap((item) => recentFileSchema.safeParse(item).data ?? [])),
  ),
  folders: z.catch(z.partialRecord(z.enum(['campaigns', 'exports']), z.string()), {}),
  preferences: z.catch(z.record(z.string(), z.catch(z.string(), 'null')), {}),
  window: z.catch(z.nullable(windowSchema), null),
})
export type AppConfig = z.infer<typeof appConfigSchema>

const configPath = join(app.getPath('userData'), 'memory.json')
const enqueueWrite = pLimit(1)

/** State that persists between runs. None of it is part of a campaign. */
export const appConfig = readAppConfig()

export function updateAppConfig(changes: Partial<AppConfig>): Promise<void> {
  Object.assign(appConfig, changes)
  return enqueueWrite(() => writeFileAtomically(configPath, JSON.stringify(appConfig))).catch(logError)
}

function readAppConfig(): AppConfig {
  try {
    return appConfigSchema.parse(JSON.parse(readFileSync(configPath, 'utf8').trim()))
  } catch {
    return { recent: [], folders: {}, preferences: {}, window: null }
  }
}
