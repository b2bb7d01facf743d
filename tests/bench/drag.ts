import type { Page } from '@playwright/test'
import type { History } from '@shared/history/history'
import type { Campaign } from '@shared/model/campaign'
import { getActivePlayers, getAllArmies, getPlayerArmies } from '@shared/model/players'
import { getMovementRange } from '@shared/rules/map/movement'
import { setTimeout as waitForTimeout } from 'node:timers/promises'
import { clickButton } from '../support/e2e/controls'
import { getMapPoint } from '../support/e2e/map'
import { getPhonesPanel, startPhoneServer } from '../support/e2e/phones'
import { createTestSubmission } from '../support/formats/submissions'
import { PhoneClient } from '../support/phones/phone-client'
import { getSampleCount } from './options'
import type { BenchmarkResults } from './results'
import { getPercentile } from './statistics'
import * as windows from './windows'

const FRAME_COUNT = 300
/** Each phone submits once in this interval. */
const SUBMISSION_INTERVAL_MS = 2000

/** Connects and confirms one phone for each player, and waits until each has its view. */
async function connectPhones(page: Page, campaign: Campaign) {
  const port = await startPhoneServer(page)
  const phones = getActivePlayers(campaign).map(({ id }) => ({ playerId: id, client: new PhoneClient(port) }))
  for (const { playerId, client } of phones) await client.joinAs(playerId)
  await clickButton(page, `Confirm ${phones.length} devices`)
  for (const { client } of phones) await client.waitUntil(() => client.view)
  await clickButton(getPhonesPanel(page), 'Close')
  return phones
}

/** Submits orders from each phone in rotation until `signal` aborts. Throws if the server rejects any. */
async function submitOrders(
  phones: Awaited<ReturnType<typeof connectPhones>>,
  campaign: Campaign,
  signal: AbortSignal,
) {
  const senders = phones
    .map((phone) => ({
      ...phone,
      orders: getPlayerArmies(campaign, phone.playerId).map((army) => ({
        army: army.id,
        to: getMovementRange(campaign, army).march[0] ?? army.hex,
      })),
    }))
    .filter(({ orders }) => orders.length > 0)
  const requests = []
  while (!signal.aborted) {
    const { client, playerId, orders } = senders[requests.length % senders.length]!
    const submission = createTestSubmission(campaign, playerId, { kind: 'orders', orders })
    requests.push(client.sendSubmission(submission).then(({ status }) => status, String))
    await waitForTimeout(SUBMISSION_INTERVAL_MS / senders.length)
  }
  const failure = (await Promise.all(requests)).find((status) => status !== 200)
  if (failure) throw new Error(`A submission got ${failure}. Expected status 200.`)
}

export async function measureDragAndMemory(results: BenchmarkResults, history: History) {
  const { campaign } = history
  const peer = await windows.runWithPeer(['--page=bare', '--windows=2'], async (peerApp, page) => {
    const memory = await windows.measureMemory(peerApp)
    await windows.resizeToFullHd(peerApp, page)
    return {
      memory,
      frame: getPercentile(await windows.measureFrameDurations(page, getSampleCount(FRAME_COUNT)), 0.95),
    }
  })
  await windows.runWithApp(async (app) => {
    const page = await app.openCampaign(history)
    await app.clickMenuItem('projector')
    await (await app.waitForProjector()).waitForSelector('[data-map] canvas')
    await windows.waitForTerrain(page)
    results.comparisons.memoryVsBare = [await windows.measureMemory(app.electronApp), peer.memory]

    await windows.resizeToFullHd(app.electronApp, page)
    await clickButton(page, 'Supply')
    const phones = await connectPhones(page, campaign)
    await windows.waitForTerrain(page)
    const from = await getMapPoint(page, getAllArmies(campaign)[0]!.id)
    const controller = new AbortController()
    const [, frameDurations] = await Promise.all([
      submitOrders(phones, campaign, controller.signal),
      windows.measureFrameDurations(page, getSampleCount(FRAME_COUNT), from, 40).finally(() => controller.abort()),
      page.waitForSelector('[data-held]'),
    ])
    if (!phones.every(({ client }) => client.isConnected)) throw new Error('A phone was disconnected during the drag.')
    results.comparisons.dragVsIdle = [getPercentile(frameDurations, 0.95), peer.frame]
  })
}
