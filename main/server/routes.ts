import type { HttpBindings } from '@hono/node-server'
import {
  MAX_PHOTO_BYTES,
  MAX_SUBMISSION_BYTES,
  parseSubmission,
  type Submission,
} from '@shared/formats/submission/schema'
import { PHONE_PATHS, PING_INTERVAL_MS, type JoinRequest, type PhoneError } from '@shared/ipc/phone-protocol'
import { LIMITS } from '@shared/model/limits'
import { ValidationError } from '@shared/util/errors'
import { Hono, type Context, type MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { getCookie, setCookie } from 'hono/cookie'
import { HTTPException } from 'hono/http-exception'
import { streamSSE } from 'hono/streaming'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { Duplex } from 'node:stream'
import { constants, createGzip } from 'node:zlib'
import { detectImageType } from '../files/image-records'
import type { Device } from './device-registry'
import { isAllowedHost } from './network'
import type { PreparedPage } from './page'
import type { PhoneHub, Subscriber } from './phone-hub'
import { RateLimiter } from './rate-limiter'

export interface RouteOptions {
  hub: PhoneHub
  page: PreparedPage
  /** Cookies ignore the port, so each campaign needs its own name. */
  cookieName: string
  readImage(hash: string): Uint8Array<ArrayBuffer> | null
  /** Called once for each submission, after it is on disk. */
  onSubmission(submission: Submission): void
  onError(error: unknown): void
}

interface Environment {
  Bindings: HttpBindings
}
type RequestContext = Context<Environment>

const MAX_JOIN_BYTES = 1024
const MAX_SUBMIT_BYTES = MAX_SUBMISSION_BYTES + Math.ceil(MAX_PHOTO_BYTES / 3) * 4
const TOO_LARGE_MESSAGE = `A submission can have at most ${MAX_SUBMISSION_BYTES / 1024} KB, and a photo ${MAX_PHOTO_BYTES / 1024 / 1024} MB.`
/** The longest that browsers allow. */
const COOKIE_LIFETIME_SECONDS = 400 * 24 * 60 * 60
const DEVICE_MODELS = ['iPhone', 'iPad', 'Android', 'Windows', 'Mac', 'Linux']

const SECURITY_HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
}

function throwHttpError(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message })
}

function limitBody(maxSize: number, message: string): MiddlewareHandler {
  return bodyLimit({ maxSize, onError: () => throwHttpError(413, message) })
}

/** Another site cannot send this content type without a preflight request, which is never approved. */
async function readJsonBody({ req }: RequestContext): Promise<unknown> {
  if (!req.header('Content-Type')?.startsWith('application/json'))
    throwHttpError(415, 'Content-Type must be application/json.')
  // A connection that drops in mid-body is not a permanent failure.
  const text = await req.text().catch(() => throwHttpError(408, 'The request body is incomplete.'))
  try {
    return JSON.parse(text)
  } catch {
    return throwHttpError(400, 'The request body is not valid JSON.')
  }
}

async function readSubmission(context: RequestContext): Promise<Submission> {
  const body = (await readJsonBody(context)) as { base64?: unknown } | null
  // Before the schema, which is slow on a large invalid value.
  const photoLength = typeof body?.base64 === 'string' ? body.base64.length : 0
  if (Buffer.byteLength(await context.req.text()) - photoLength > MAX_SUBMISSION_BYTES)
    throwHttpError(413, TOO_LARGE_MESSAGE)
  const submission = parseSubmission(body)
  if (submission.kind === 'photo' && !detectImageType(Buffer.from(submission.base64.slice(0, 16), 'base64')))
    throwHttpError(422, 'That is not a JPEG, PNG or WebP picture.')
  return submission
}

function acceptsGzip({ req }: RequestContext): boolean {
  return req.header('Accept-Encoding')?.includes('gzip') ?? false
}

/** Hono's `compress` never flushes, so it would hold events back. */
function compressEventStream({ body, headers }: Response): Response {
  const gzip = Duplex.toWeb(createGzip({ flush: constants.Z_SYNC_FLUSH })) as TransformStream
  headers.set('Content-Encoding', 'gzip')
  return new Response(body?.pipeThrough(gzip), { headers })
}

function streamEvents(context: RequestContext, hub: PhoneHub, token: string | undefined): Response {
  const { outgoing } = context.env
  let wakeUp = (): void => undefined
  let isPingDue = false
  const subscriber: Subscriber = { token, notify: () => wakeUp(), disconnect: () => outgoing.destroy() }
  if (!hub.addSubscriber(subscriber)) throwHttpError(503, `At most ${LIMITS.connectedPhones} phones can be connected.`)
  const pingTimer = setInterval(() => {
    isPingDue = true
    wakeUp()
  }, PING_INTERVAL_MS)
  outgoing.once('close', () => {
    clearInterval(pingTimer)
    hub.removeSubscriber(subscriber)
    wakeUp()
  })
  const response = streamSSE(context, async (stream) => {
    while (!outgoing.destroyed) {
      const event = hub.takeNextEvent(subscriber) ?? (isPingDue ? { event: 'ping', data: 'null' } : null)
      isPingDue = false
      await (event ? stream.writeSSE(event) : new Promise<void>((resolve) => (wakeUp = resolve)))
    }
  })
  return acceptsGzip(context) ? compressEventStream(response) : response
}

export function createRoutes({
  hub,
  page,
  cookieName,
  readImage,
  onSubmission,
  onError,
}: RouteOptions): Hono<Environment> {
  const app = new Hono<Environment>()
  // A roster's portraits arrive in one burst.
  const requestLimiter = new RateLimiter(600, 20)
  const postLimiter = new RateLimiter(150, 2)
  const getToken = (context: RequestContext): string | undefined => getCookie(context, cookieName)

  function requireConfirmedDevice(context: RequestContext): Device {
    const device = hub.findDevice(getToken(context)) ?? throwHttpError(401, 'Pick your name first.')
    return device.state === 'confirmed' ? device : throwHttpError(403, 'The master has not confirmed this device.')
  }

  app.onError((error, context) => {
    const respond = (status: ContentfulStatusCode, message: string): Response =>
      context.json({ error: message } satisfies PhoneError, status)
    if (error instanceof HTTPException) return respond(error.status, error.message)
    if (error instanceof ValidationError) return respond(422, error.message)
    onError(error)
    return respond(500, 'The laptop could not save that. Tell the master.')
  })
  app.notFound(() => throwHttpError(404, 'There is no such page.'))

  app.use(async (context, next) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) context.header(name, value)
    const { host = '', origin } = context.env.incoming.headers
    if (!isAllowedHost(host)) throwHttpError(421, 'Use the address that the laptop shows.')
    if (origin !== undefined && origin !== `http://${host}`)
      throwHttpError(403, 'Requests from other sites are refused.')
    // Only a confirmed device has its own bucket, because anybody can get more tokens.
    const device = hub.findDevice(getToken(context))
    const key = device?.state === 'confirmed' ? device.id : (context.env.incoming.socket.remoteAddress ?? '')
    if (!(context.req.method === 'POST' ? postLimiter : requestLimiter).consumeToken(key, performance.now())) {
      context.header('Retry-After', '1')
      throwHttpError(429, 'Too many requests. Wait a moment.')
    }
    await next()
  })

  app.get('/', (context) => {
    context.header('Content-Security-Policy', page.contentSecurityPolicy)
    context.header('Content-Type', 'text/html; charset=utf-8')
    if (!acceptsGzip(context)) return context.body(page.html)
    return context.body(page.gzipped, 200, { 'Content-Encoding': 'gzip' })
  })

  app.get(PHONE_PATHS.events, (context) => streamEvents(context, hub, getToken(context)))

  app.post(
    PHONE_PATHS.join,
    limitBody(MAX_JOIN_BYTES, `A join request can have at most ${MAX_JOIN_BYTES} bytes.`),
    async (context) => {
      const player = ((await readJsonBody(context)) as Partial<JoinRequest> | null)?.player ?? ''
      if (!hub.hasPlayer(player)) throwHttpError(422, 'That player is not in the campaign.')
      const previous = hub.devices.findByToken(getToken(context))
      if (previous?.player === player && previous.state !== 'revoked') return context.json(hub.getSession(previous))
      const userAgent = context.req.header('User-Agent') ?? ''
      const model = DEVICE_MODELS.find((name) => userAgent.includes(name)) ?? 'Device'
      const { device, token } = hub.devices.addDevice(player, model, previous)
      hub.notifyAll()
      if (previous?.state === 'confirmed') await hub.devices.saveFile().catch(onError)
      setCookie(context, cookieName, token, {
        path: '/api',
        httpOnly: true,
        sameSite: 'Strict',
        maxAge: COOKIE_LIFETIME_SECONDS,
      })
      return context.json(hub.getSession(device))
    },
  )

  app.post(
    PHONE_PATHS.submit,
    // Before the body is read, and again after, because the master may revoke the device during an upload.
    (context, next) => requireConfirmedDevice(context) && next(),
    limitBody(MAX_SUBMIT_BYTES, TOO_LARGE_MESSAGE),
    async (context) => {
      const submission = await readSubmission(context)
      const { player } = requireConfirmedDevice(context)
      if (submission.player !== player) throwHttpError(403, 'This device can act only for its own player.')
      const result = await hub.queue.addFromDevice(submission)
      if (result === 'conflict') throwHttpError(409, 'Another submission has that id.')
      if (result === 'full') throwHttpError(429, 'Too many of your submissions are waiting for the master.')
      if (result === 'added') onSubmission(submission)
      const recipients = submission.kind === 'report' ? [player, ...submission.sides.flat()] : [player]
      for (const recipient of new Set(recipients)) hub.notifyPlayer(recipient)
      return context.json(hub.queue.getStatuses(player)[submission.id])
    },
  )

  app.get(`${PHONE_PATHS.images}:hash`, (context) => {
    const { player } = requireConfirmedDevice(context)
    const hash = context.req.param('hash')
    const image = /^[0-9a-f]{64}$/.test(hash) && hub.isImageInView(player, hash) ? readImage(hash) : null
    const type = (image && detectImageType(image)) ?? throwHttpError(404, 'There is no such picture.')
    return new Response(image, {
      headers: { ...SECURITY_HEADERS, 'Content-Type': type, 'Cache-Control': 'private, max-age=31536000, immutable' },
    })
  })

  return app
}
