import { createHash, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createDecree } from '@shared/game/commands'
import type { History } from '@shared/history/history'
import type { PhoneServerStatus } from '@shared/ipc/phone-contract'
import { isPermanentFailure, PHONE_PATHS } from '@shared/ipc/phone-protocol'
import { createJsonDiffer } from '@shared/util/json-patch'
import { createPlayerView, type PlayerView } from '@shared/views/player/player-view'
import { PhoneService } from '../../../../main/server/phone-service'
import { MAX_WAITING_COUNT } from '../../../../main/server/submission-queue'
import { createLobbyPayload } from '../../../../renderer/master/features/phones/lobby'
import { createPlayedOutcome } from '../../../support/campaign-driver'
import { createTempDirectory } from '../../../support/files/temporary-directory'
import { createTestSubmission } from '../../../support/formats/submissions'
import { PhoneClient } from '../../../support/phones/phone-client'
import { addSecretMarkers, appendEachCommand, createBorderHistory } from '../../../support/views/projector-campaigns'

const SCRIPT = 'console.log(1)'
const HTML = `<!doctype html><body><script>${SCRIPT}</script></body>`
const PNG = new Uint8Array(readFileSync('assets/icon/window.png'))
const history = addSecretMarkers(createBorderHistory())
const { campaign } = history

const createStory = (player = 'p1', text = 'A story') =>
  createTestSubmission(campaign, player, { kind: 'story', battle: 'b1', text })

async function startService(directory = createTempDirectory(), campaignId: string = randomUUID()) {
  const state = { status: null as PhoneServerStatus | null, arrivals: [] as string[], errors: [] as unknown[] }
  const service = await PhoneService.load({
    campaignId,
    directory,
    host: '127.0.0.1',
    loadHtml: async () => HTML,
    readImage: () => PNG,
    onSubmission: ({ id }) => state.arrivals.push(id),
    onStatusChange: (status) => (state.status = status),
    onError: (error) => state.errors.push(error),
  })
  await service.startServer(createLobbyPayload(campaign))
  onTestFinished(() => service.stopServer())
  const { port, serverId } = state.status!
  const hub = service.findHub(serverId)!
  const [views, diffViews] = [new Map<string, PlayerView>(), createJsonDiffer()]

  function publishHistory(published: History) {
    for (const player of ['p1', 'p2']) {
      const view = createPlayerView(published, player)
      hub.updateView(player, JSON.stringify(diffViews(views.get(player), view)))
      views.set(player, view)
    }
  }
  async function joinPhone(player: string) {
    const phone = new PhoneClient(port)
    await phone.joinAs(player)
    return Object.assign(phone, { id: hub.getDeviceSummaries().at(-1)!.id })
  }
  async function connectPhone(player: string) {
    const phone = await joinPhone(player)
    await service.confirmDevices([phone.id])
    await phone.waitUntil(() => phone.statuses)
    return phone
  }
  async function restartService() {
    await service.stopServer()
    return startService(directory, campaignId)
  }
  publishHistory(history)
  return { service, hub, port, state, directory, publishHistory, joinPhone, connectPhone, restartService }
}

describe('secrets', () => {
  test('each device receives its own player’s secrets only, and an unconfirmed one only names', async () => {
    const { port, hub, connectPhone, joinPhone, publishHistory } = await startService()
    const [owner, rival, claimant] = [await connectPhone('p1'), await connectPhone('p2'), await joinPhone('p1')]
    const stranger = new PhoneClient(port)
    await stranger.openStream()
    const story = createStory('p1', 'SECRET-STORY')
    await owner.sendSubmission(story)
    await hub.queue.markReturned([story.id], 'SECRET-RETURN')
    const changed = appendEachCommand(
      history,
      createDecree('SECRET-ORDER', { type: 'order', army: 'p1-1', to: 'mp_e5' }),
    )
    publishHistory(changed)
    const { lobby } = createLobbyPayload(campaign)
    hub.setLobby({ ...lobby, campaignName: 'Renamed' }, {})
    for (const phone of [owner, rival, claimant, stranger])
      await phone.waitUntil(() => phone.session?.campaignName === 'Renamed')
    await owner.waitUntil(
      () => owner.view?.rulesState.orders['p1-1']?.to === 'mp_e5' && owner.statuses?.[story.id]?.state === 'returned',
    )
    await rival.openStream()
    await rival.waitUntil(() => rival.statuses)

    expect(owner.view).toEqual(createPlayerView(changed, 'p1'))
    expect(new Set(owner.receivedText.match(/SECRET-[A-Z]+/g))).toEqual(new Set(['SECRET-OBJECTIVE', 'SECRET-RETURN']))
    expect(rival.view!.rulesState.orders).toEqual({})
    for (const phone of [rival, claimant, stranger]) expect(phone.receivedText).not.toContain('SECRET')
    for (const phone of [claimant, stranger])
      expect(new Set(phone.receivedText.match(/event: \w+/g))).toEqual(new Set(['event: session']))
    expect(stranger.session).toEqual({ campaignName: 'Renamed', players: lobby.players, device: null })
    expect(Object.keys(lobby.players[0])).toEqual(['id', 'name'])
  })

  test('an opponent receives a report’s result without its units, dice or story, and no other player does', async () => {
    const { hub, connectPhone } = await startService()
    const [sender, opponent] = [await connectPhone('p1'), await connectPhone('p2')]
    const result = { battle: 'b1', game: 0, sides: [['p1'], ['p2']], outcome: createPlayedOutcome(0) }
    const force = { units: [{ unit: 'u1', kills: 2 }] }
    await sender.sendSubmission(
      createTestSubmission(campaign, 'p1', { kind: 'report', ...result, force, story: 'SECRET-STORY' }),
    )
    await opponent.waitUntil(() => opponent.results?.length)
    expect(opponent.results).toEqual([{ ...result, player: 'p1', site: null, arranged: null, bonuses: [] }])
    expect(['p1', 'p3'].flatMap((player) => hub.queue.getOtherResults(player))).toEqual([])
  })

  test('a token has 256 bits, is hidden from scripts, and is in no file or status', async () => {
    const { port, service, hub, directory, state } = await startService()
    const phone = new PhoneClient(port)
    const { headers } = await phone.joinAs('p1')
    await service.confirmDevices([hub.getDeviceSummaries()[0].id])
    await expect.poll(() => state.status?.devices).toMatchObject([{ state: 'confirmed', isConnected: true }])
    const token = phone.cookie.split('=')[1]
    expect(Buffer.from(token, 'base64url')).toHaveLength(32)
    expect(headers['set-cookie']![0]).toMatch(/HttpOnly; SameSite=Strict/)
    expect(readFileSync(join(directory, 'devices.json'), 'utf8') + JSON.stringify(state)).not.toContain(token)
  })

  test('an image is served only to a confirmed device whose view refers to it', async () => {
    const { hub, port, connectPhone, joinPhone } = await startService()
    const [hash, otherHash] = ['a'.repeat(64), 'b'.repeat(64)]
    hub.updateView('p1', JSON.stringify([{ path: ['display', 'logo'], value: hash }]))
    const [owner, rival, claimant] = [await connectPhone('p1'), await connectPhone('p2'), await joinPhone('p1')]
    const getStatus = async (phone: PhoneClient, name: string) =>
      (await phone.sendRequest(PHONE_PATHS.images + name)).status
    expect(new Uint8Array((await owner.sendRequest(PHONE_PATHS.images + hash)).bytes)).toEqual(PNG)
    expect([await getStatus(owner, otherHash), await getStatus(owner, 'p1'), await getStatus(rival, hash)]).toEqual([
      404, 404, 404,
    ])
    expect([await getStatus(claimant, hash), await getStatus(new PhoneClient(port), hash)]).toEqual([403, 401])
  })
})

describe('devices', () => {
  test('a device submits only when confirmed, and only for its player', async () => {
    const { port, connectPhone, joinPhone, service } = await startService()
    const phones = [new PhoneClient(port), await joinPhone('p1'), await connectPhone('p2')]
    const responses = await Promise.all(phones.map((phone) => phone.sendSubmission(createStory('p1'))))
    expect(responses.map(({ status }) => status)).toEqual([401, 403, 403])
    expect(service.queue.getEntries()).toEqual([])
  })

  test('changing the player needs a new confirmation', async () => {
    const { connectPhone, service, hub } = await startService()
    const phone = await connectPhone('p2')
    expect((await phone.joinAs('p2')).json.device.state).toBe('confirmed')
    await phone.joinAs('p1')
    await service.confirmDevices([phone.id])
    expect(hub.getDeviceSummaries()).toMatchObject([{ player: 'p1', state: 'pending' }])
    expect((await phone.joinAs('nobody')).status).toBe(422)
  })

  test('a pending device is contested if another device has its player', async () => {
    const { connectPhone, joinPhone, hub, service } = await startService()
    await connectPhone('p1')
    for (const player of ['p1', 'p2']) await joinPhone(player)
    const { id } = await joinPhone('p2')
    const getContested = () => hub.getDeviceSummaries().map(({ isContested }) => isContested)
    expect(getContested()).toEqual([false, true, true, true])
    await service.revokeDevice(id)
    expect(getContested()).toEqual([false, true, false])
  })

  test('a revoked device gets no further view, and stays revoked after a restart', async () => {
    const { connectPhone, service, hub, restartService } = await startService()
    const [phone, other] = [await connectPhone('p1'), await connectPhone('p1')]
    await service.revokeDevice(phone.id)
    hub.updateView('p1', JSON.stringify([{ path: ['display', 'story'], value: 'AFTER-REVOCATION' }]))
    await other.waitUntil(() => other.receivedText.includes('AFTER-REVOCATION'))
    await phone.waitUntil(() => phone.session?.device?.state === 'revoked')
    await restartService()
    await phone.openStream()
    expect((await phone.sendSubmission(createStory())).status).toBe(403)
    expect((await other.sendSubmission(createStory())).status).toBe(200)
    expect(phone.receivedText).not.toContain('AFTER-REVOCATION')
  })

  test('the device of a player who has left cannot submit', async () => {
    const { connectPhone, hub } = await startService()
    const phone = await connectPhone('p1')
    hub.setLobby({ campaignName: 'Test', players: [] }, {})
    await phone.waitUntil(() => phone.session?.device === null)
    expect((await phone.sendSubmission(createStory())).status).toBe(401)
  })

  test('stopping closes the port and the streams, and a busy port is replaced', async () => {
    const { connectPhone, service, port, restartService } = await startService()
    const phone = await connectPhone('p1')
    await service.stopServer()
    await phone.waitUntil(() => !phone.isConnected)
    const blocker = createServer().listen(port, '127.0.0.1')
    onTestFinished(() => void blocker.close())
    await once(blocker, 'listening')
    const restarted = await restartService()
    expect(restarted.state.status).toMatchObject({ hasPortChanged: true })
    phone.port = restarted.port
    expect((await phone.sendSubmission(createStory())).status).toBe(200)
  })
})

describe('the queue', () => {
  test('a submission is on disk when acknowledged, and concurrent or later resends add nothing', async () => {
    const { connectPhone, state, directory, restartService } = await startService()
    const [phone, story] = [await connectPhone('p1'), createStory()]
    const responses = await Promise.all([1, 2, 3].map(() => phone.sendSubmission(story)))
    expect(responses.map(({ json }) => json)).toEqual(Array(3).fill({ state: 'waiting' }))
    expect(readdirSync(join(directory, 'queue'))).toEqual(['1.json'])
    expect(state.arrivals).toEqual([story.id])
    const restarted = await restartService()
    await phone.sendSubmission({ ...story, text: 'Changed' })
    expect(restarted.service.queue.getEntries()).toEqual([{ submission: story, isPasted: false }])
    expect(restarted.state.arrivals).toEqual([])
  })

  test('a resend reports a returned or accepted submission, and another player cannot reuse its id', async () => {
    const { connectPhone, service, restartService } = await startService()
    const [phone, rival] = [await connectPhone('p1'), await connectPhone('p2')]
    const [returned, accepted] = [createStory(), createStory()]
    await phone.sendSubmission(returned)
    await service.returnSubmissions([returned.id], 'No')
    const restarted = await restartService()
    restarted.hub.setLobby(createLobbyPayload(campaign).lobby, { p1: [accepted.id] })
    expect((await phone.sendSubmission(returned)).json).toEqual({ state: 'returned', note: 'No' })
    expect((await phone.sendSubmission(accepted)).json).toEqual({ state: 'accepted' })
    for (const story of [returned, accepted])
      expect((await rival.sendSubmission({ ...story, player: 'p2' })).status).toBe(409)
    expect(restarted.service.queue.getEntries()).toEqual([])
    await restarted.service.queuePastedSubmissions([returned])
    expect(restarted.service.queue.getEntries()).toEqual([{ submission: returned, isPasted: true }])
  })

  test('a failed write is not acknowledged, and the resend succeeds', async () => {
    const { connectPhone, directory, state } = await startService()
    const [phone, story] = [await connectPhone('p1'), createStory()]
    rmSync(join(directory, 'queue'), { recursive: true })
    const { status } = await phone.sendSubmission(story)
    expect([status, isPermanentFailure(status!), state.arrivals]).toEqual([500, false, []])
    mkdirSync(join(directory, 'queue'))
    await phone.sendSubmission(story)
    expect(state.arrivals).toEqual([story.id])
  })

  test('a damaged file is skipped without logging its content, and the rest keep their order', async () => {
    const { service, directory, restartService } = await startService()
    const stories = Array.from({ length: 12 }, () => createStory())
    await service.queuePastedSubmissions(stories)
    await service.queue.deleteRecords([stories[1].id])
    writeFileSync(join(directory, 'queue', '1.json'), 'SECRET')
    const restarted = await restartService()
    expect(restarted.service.queue.getEntries().map(({ submission }) => submission)).toEqual(stories.slice(2))
    expect(restarted.state.errors.map(String)).toEqual(['Error: Queue file 1.json is not a valid submission record.'])
  })

  test('the limit on waiting submissions applies to each player', async () => {
    const { service, connectPhone } = await startService()
    await service.queuePastedSubmissions(Array.from({ length: MAX_WAITING_COUNT }, () => createStory()))
    expect((await (await connectPhone('p1')).sendSubmission(createStory())).status).toBe(429)
    expect((await (await connectPhone('p2')).sendSubmission(createStory('p2'))).status).toBe(200)
  })
})

describe('requests', () => {
  test('the page allows only its own script, and no other path is served', async () => {
    const phone = new PhoneClient((await startService()).port)
    const { headers, bytes } = await phone.sendRequest('/', { headers: { 'Accept-Encoding': 'gzip' } })
    expect(gunzipSync(bytes).toString()).toBe(HTML)
    const scriptHash = createHash('sha256').update(SCRIPT).digest('base64')
    expect(headers['content-security-policy']).toContain(`default-src 'none'; script-src 'sha256-${scriptHash}';`)
    for (const path of ['/package.json', '/../package.json', '/api/images'])
      expect((await phone.sendRequest(path)).status).toBe(404)
  })

  // Only the headers vary. Every request goes to 127.0.0.1.
  test.each([
    [{ Host: 'phones.test:80', Origin: 'http://phones.test:80' }, 200],
    [{ Host: 'localhost' }, 200],
    [{ Host: 'rebound.example' }, 421],
    [{ Host: '127.0.0.1.test.example' }, 421],
    [{ Origin: 'http://other.example' }, 403],
    [{ Origin: 'http://127.0.0.1:1' }, 403],
    [{ Origin: 'null' }, 403],
    [{ 'Content-Type': 'text/plain' }, 415],
  ])('joining with the headers %o has status %i', async (headers, expectedStatus) => {
    const { port, hub } = await startService()
    const { status } = await new PhoneClient(port).sendRequest(PHONE_PATHS.join, { body: { player: 'p1' }, headers })
    expect([status, hub.getDeviceSummaries().length]).toEqual([expectedStatus, expectedStatus === 200 ? 1 : 0])
  })

  test('a malformed or oversized submission fails permanently, with a message', async () => {
    const { connectPhone, service, state } = await startService()
    const phone = await connectPhone('p1')
    const createPhoto = (base64: string) =>
      createTestSubmission(campaign, 'p1', { kind: 'photo', battle: 'b1', base64 })
    const cases = [
      ['{', 400],
      ['null', 422],
      [{ ...createStory(), kind: 'decree' }, 422],
      [{ ...createStory(), text: 'x'.repeat(257 * 1024) }, 413],
      [createPhoto(btoa('<svg></svg>')), 422],
    ] as const
    for (const [body, status] of cases)
      expect(await phone.sendSubmission(body)).toMatchObject({ status, json: { error: expect.any(String) } })
    const headers = { 'Content-Length': String(7 * 1024 * 1024) }
    expect((await phone.sendRequest(PHONE_PATHS.submit, { body: '', headers })).status).toBe(413)
    expect([service.queue.getEntries(), state.errors]).toEqual([[], []])
    const largestPhoto = Buffer.concat([PNG], 4 * 1024 * 1024).toString('base64')
    expect((await phone.sendSubmission(createPhoto(largestPhoto))).status).toBe(200)
  })

  test('the rate limit of an address does not affect a confirmed device', async () => {
    const { connectPhone, port } = await startService()
    const [phone, stranger] = [await connectPhone('p1'), new PhoneClient(port)]
    let status
    for (let count = 0; count < 1000 && status !== 429; count++) ({ status } = await stranger.sendSubmission({}))
    expect(status).toBe(429)
    expect((await phone.sendSubmission(createStory())).status).toBe(200)
  })

  test('the 129th stream is refused, unless its device is confirmed', async () => {
    const { connectPhone, port, hub } = await startService()
    const phone = await connectPhone('p1')
    phone.closeStream()
    await expect.poll(() => hub.getDeviceSummaries()[0].isConnected).toBe(false)
    const strangers = Array.from({ length: 128 }, () => new PhoneClient(port))
    for (const stranger of strangers) expect(await stranger.openStream()).toBe(200)
    expect(await new PhoneClient(port).openStream()).toBe(503)
    expect(await phone.openStream()).toBe(200)
    await strangers[0].waitUntil(() => !strangers[0].isConnected)
  })
})
