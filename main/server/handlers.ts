import type { PHONE_CALL_SCHEMAS, PhoneServerStatus } from '@shared/ipc/phone-contract'
import { throwValidationError } from '@shared/util/errors'
import { app, powerSaveBlocker } from 'electron'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { getSaver } from '../files/open-campaign'
import { sendToMasterWindow, type Handlers } from '../ipc/gateway'
import { logError } from '../platform/log'
import { getWindow } from '../windows/pages'
import type { PhoneService } from './phone-service'

let current: { campaignId: string; service: Promise<PhoneService> } | null = null
/** The previous service's last writes, which must finish before the next service reads its files. */
let closePromise: Promise<unknown> = Promise.resolve()
let sleepBlockerId: number | null = null

function getCampaignDirectory(campaignId: string): string {
  if (campaignId !== getSaver()?.campaignId) throwValidationError('That campaign has been closed.')
  return join(app.getPath('userData'), 'Phones', campaignId)
}

/** While the server runs, the computer stays awake and a minimized window keeps computing views. */
function handleStatusChange(status: PhoneServerStatus | null): void {
  sendToMasterWindow('phoneServer', status)
  if ((status !== null) === (sleepBlockerId !== null)) return
  if (sleepBlockerId !== null) powerSaveBlocker.stop(sleepBlockerId)
  sleepBlockerId = status && powerSaveBlocker.start('prevent-app-suspension')
  getWindow('master')?.webContents.setBackgroundThrottling(status === null)
}

/** The module is loaded on first use, to keep it out of start-up. */
async function loadService(campaignId: string, directory: string): Promise<PhoneService> {
  const [{ PhoneService }] = await Promise.all([import('./phone-service'), closePromise])
  return PhoneService.load({
    campaignId,
    directory,
    host: process.env.HEXMARSHAL_PHONE_HOST || undefined,
    loadHtml: async () => (await import('virtual:player-app')).default,
    readImage: (hash) => getSaver()?.journal.readImage(hash) ?? null,
    onSubmission: (submission) =>
      sendToMasterWindow('submissionQueued', { campaignId, entry: { submission, isPasted: false } }),
    onStatusChange: handleStatusChange,
    onError: (error) => void logError(error),
  })
}

function getService(campaignId: string): Promise<PhoneService> {
  const directory = getCampaignDirectory(campaignId)
  if (current) return current.service
  const service = loadService(campaignId, directory)
  current = { campaignId, service }
  // The caller reports the error, and the next call tries again.
  service.catch(() => current?.service === service && (current = null))
  return service
}

export function closePhoneService(): void {
  if (current) closePromise = current.service.then((service) => service.stopServer()).catch(logError)
  current = null
}

/** Closes the service unless its campaign is the open one. */
export function closeStalePhoneService(): void {
  if (current?.campaignId !== getSaver()?.campaignId) closePhoneService()
}

export const phoneHandlers: Pick<Handlers, keyof typeof PHONE_CALL_SCHEMAS> = {
  loadSubmissions: async ({ campaignId }) =>
    existsSync(getCampaignDirectory(campaignId)) ? (await getService(campaignId)).queue.getEntries() : [],
  queuePastedSubmissions: async ({ campaignId, submissions }) =>
    (await getService(campaignId)).queuePastedSubmissions(submissions),
  returnSubmissions: async ({ campaignId, ids, note }) => (await getService(campaignId)).returnSubmissions(ids, note),
  deleteSubmissions: async ({ campaignId, ids }) => (await getService(campaignId)).queue.deleteRecords(ids),
  startPhoneServer: async (payload) => (await getService(payload.campaignId)).startServer(payload),
  stopPhoneServer: async ({ campaignId }) => (await getService(campaignId)).stopServer(),
  confirmDevices: async ({ campaignId, ids }) => (await getService(campaignId)).confirmDevices(ids),
  revokeDevice: async ({ campaignId, id }) => (await getService(campaignId)).revokeDevice(id),
  publishLobby: async ({ serverId, lobby, acceptedIds }) =>
    (await current?.service)?.findHub(serverId)?.setLobby(lobby, acceptedIds),
  publishView: async ({ serverId, player, json }) =>
    (await current?.service)?.findHub(serverId)?.updateView(player, json),
}
