import { applyViewUpdate, PHONE_PATHS, type PhoneEvents, type PhoneSession } from '@shared/ipc/phone-protocol'
import type { PlayerView } from '@shared/views/player/player-view'
import { EventEmitter, once } from 'node:events'
import { request, type IncomingMessage } from 'node:http'
import { createInterface } from 'node:readline'
import { buffer } from 'node:stream/consumers'

interface RequestOptions {
  body?: unknown
  headers?: Record<string, string>
}

/** A phone as a plain HTTP client. It connects to 127.0.0.1 only. */
export class PhoneClient {
  cookie = ''
  session: PhoneSession | null = null
  view: PlayerView | null = null
  statuses: PhoneEvents['statuses'] | null = null
  results: PhoneEvents['results'] | null = null
  isConnected = false
  /** Every header and body that the server has sent. */
  receivedText = ''
  private stream: IncomingMessage | undefined
  private readonly changes = new EventEmitter()

  constructor(public port: number) {}

  /** A POST if there is a `body`. */
  async sendRequest(path: string, options: RequestOptions = {}) {
    const response = await this.openResponse(path, options)
    const bytes = await buffer(response)
    this.receivedText += bytes.toString()
    const json = response.headers['content-type']?.startsWith('application/json') ? JSON.parse(bytes.toString()) : null
    return { status: response.statusCode, headers: response.headers, bytes, json }
  }

  async joinAs(player: string, headers?: Record<string, string>) {
    const response = await this.sendRequest(PHONE_PATHS.join, { body: { player }, headers })
    await this.openStream()
    return response
  }

  sendSubmission(submission: unknown) {
    return this.sendRequest(PHONE_PATHS.submit, { body: submission })
  }

  /** Resolves with the HTTP status, after the first event if that is 200. */
  async openStream() {
    this.closeStream()
    const stream = (this.stream = await this.openResponse(PHONE_PATHS.events, {}))
    if (stream.statusCode !== 200) return stream.resume().statusCode
    Object.assign(this, { session: null, view: null, statuses: null, results: null, isConnected: true })
    let eventName = ''
    const lines = createInterface({ input: stream }).on('error', () => undefined)
    lines.on('line', (line) => {
      this.receivedText += `${line}\n`
      if (line.startsWith('event: ')) eventName = line.slice('event: '.length)
      if (!line.startsWith('data: ') || this.stream !== stream) return
      const data = JSON.parse(line.slice('data: '.length))
      if (eventName === 'view') this.view = applyViewUpdate(this.view, data)
      else if (eventName === 'session' || eventName === 'statuses' || eventName === 'results') this[eventName] = data
      this.changes.emit('change')
    })
    stream.on('close', () => {
      if (this.stream === stream) this.isConnected = false
      this.changes.emit('change')
    })
    await this.waitUntil(() => this.session)
    return stream.statusCode
  }

  closeStream() {
    this.stream?.destroy()
  }

  async waitUntil(predicate: () => unknown) {
    while (!predicate()) await once(this.changes, 'change')
  }

  private async openResponse(path: string, { body, headers }: RequestOptions) {
    const outgoing = request({
      host: '127.0.0.1',
      port: this.port,
      path,
      agent: false,
      method: body === undefined ? 'GET' : 'POST',
      headers: { 'Content-Type': 'application/json', Connection: 'keep-alive', Cookie: this.cookie, ...headers },
    })
    const responsePromise = once(outgoing, 'response')
    outgoing.on('error', () => undefined).end(typeof body === 'string' ? body : JSON.stringify(body))
    const [response] = (await responsePromise) as [IncomingMessage]
    this.cookie = response.headers['set-cookie']?.[0]?.split(';')[0] ?? this.cookie
    this.receivedText += response.rawHeaders.join('\n')
    return response
  }
}
