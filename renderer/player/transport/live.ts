import {
  applyViewUpdate,
  isPermanentFailure,
  PHONE_PATHS,
  PING_INTERVAL_MS,
  type JoinRequest,
  type PhoneError,
  type PhoneEvents,
} from '@shared/ipc/phone-protocol'
import { getOutbox, markAsSent, type OutboxItem } from '../state/outbox'
import { useDevice } from '../state/store'

const RETRY_INTERVAL_MS = 3000
const REQUEST_TIMEOUT_MS = 15_000
const PHOTO_TIMEOUT_MS = 90_000

let stream: EventSource | null = null
let lastEventTime = 0
let isSending = false

function subscribeToEvent<Name extends keyof PhoneEvents>(name: Name, handle: (data: PhoneEvents[Name]) => void): void {
  stream?.addEventListener(name, ({ data }: MessageEvent<string>) => {
    lastEventTime = Date.now()
    handle(JSON.parse(data) as PhoneEvents[Name])
    useDevice.setState({ connection: 'connected' })
    void sendOutbox()
  })
}

/** A failed request or a lost network says nothing to the stream, so it is closed and reopened by the retry timer. */
function closeStream(): void {
  stream?.close()
  useDevice.setState({ connection: 'offline' })
}

function openStream(): void {
  stream?.close()
  stream = new EventSource(PHONE_PATHS.events)
  lastEventTime = Date.now()
  stream.onerror = closeStream
  subscribeToEvent('session', (session) => {
    const isConfirmed = session.device?.state === 'confirmed'
    const isSamePlayer = isConfirmed && session.device?.player === useDevice.getState().player
    useDevice.setState({ session, ...(!isSamePlayer && { view: null, player: null, statuses: {}, results: [] }) })
  })
  subscribeToEvent('view', (update) => {
    const view = applyViewUpdate(useDevice.getState().view, update)
    useDevice.setState({ view, player: view.player })
  })
  subscribeToEvent('statuses', (statuses) => useDevice.setState({ statuses }))
  subscribeToEvent('results', (results) => useDevice.setState({ results }))
  subscribeToEvent('ping', () => {})
}

function postJson(path: string, body: unknown, timeoutMs = REQUEST_TIMEOUT_MS): Promise<Response> {
  const headers = { 'Content-Type': 'application/json' }
  return fetch(path, { method: 'POST', headers, body: JSON.stringify(body), signal: AbortSignal.timeout(timeoutMs) })
}

async function readError(response: Response): Promise<string> {
  return ((await response.json()) as PhoneError).error
}

/** Returns an error message, or null on success. */
export async function joinAsPlayer(request: JoinRequest): Promise<string | null> {
  try {
    const response = await postJson(PHONE_PATHS.join, request)
    if (!response.ok) return await readError(response)
    openStream()
    return null
  } catch {
    return 'The laptop did not answer. Check that you are on its network, and try again.'
  }
}

/** Photos go last, so that a slow upload does not delay a report. */
function findUnsentItem(): OutboxItem | undefined {
  const items = getOutbox().filter(({ isSent }) => !isSent)
  return items.find(({ submission }) => submission.kind !== 'photo') ?? items[0]
}

/** Sends in order, and stops at the first temporary failure. The laptop ignores an id that it already has. */
export async function sendOutbox(): Promise<void> {
  if (isSending || useDevice.getState().connection !== 'connected') return
  isSending = true
  try {
    for (let item = findUnsentItem(); item; item = findUnsentItem()) {
      const timeoutMs = item.submission.kind === 'photo' ? PHOTO_TIMEOUT_MS : REQUEST_TIMEOUT_MS
      const response = await postJson(PHONE_PATHS.submit, item.submission, timeoutMs)
      if (!response.ok && !isPermanentFailure(response.status)) break
      markAsSent(item, response.ok ? null : await readError(response))
    }
  } catch {
    closeStream()
  } finally {
    isSending = false
  }
}

export function connectLiveTransport(): void {
  openStream()
  addEventListener('online', openStream)
  addEventListener('offline', closeStream)
  // A phone that slept has usually lost its connection.
  document.addEventListener('visibilitychange', () => !document.hidden && openStream())
  setInterval(() => {
    if (Date.now() - lastEventTime > 2 * PING_INTERVAL_MS) closeStream()
    if (stream?.readyState === EventSource.CLOSED) openStream()
    else void sendOutbox()
  }, RETRY_INTERVAL_MS)
}
