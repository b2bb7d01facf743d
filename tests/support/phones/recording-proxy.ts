import { once } from 'node:events'
import { createServer, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import { constants, gunzipSync } from 'node:zlib'

interface RecordedResponse {
  path: string
  headerText: string
  isGzipped: boolean
  chunks: Buffer[]
}

/** Forwards one device's requests to the phone server on 127.0.0.1, and records every response. */
export class RecordingProxy {
  readonly responses: RecordedResponse[] = []

  private readonly server = createServer((incoming, outgoing) => {
    const { method, url: path = '', headers } = incoming
    const options = { host: '127.0.0.1', port: this.serverPort, method, path, headers, agent: false }
    const forwarded = request(options, (response) => {
      const chunks: Buffer[] = []
      const isGzipped = response.headers['content-encoding'] === 'gzip'
      this.responses.push({ path, headerText: response.rawHeaders.join('\n'), isGzipped, chunks })
      response.on('data', (chunk) => chunks.push(chunk)).on('error', () => outgoing.destroy())
      response.pipe(outgoing.writeHead(response.statusCode!, response.headers))
    })
    outgoing.on('close', () => forwarded.destroy())
    incoming.pipe(forwarded).on('error', () => outgoing.destroy())
  })

  constructor(private readonly serverPort: number) {}

  /** Returns the proxy's own port. */
  async startListening() {
    await once(this.server.listen(0, '127.0.0.1').unref(), 'listening')
    return (this.server.address() as AddressInfo).port
  }

  /** All headers and decompressed bodies so far, including those of streams that are still open. */
  getReceivedText() {
    return this.responses
      .map(({ headerText, isGzipped, chunks }) => {
        const bytes = Buffer.concat(chunks)
        return `${headerText}\n${isGzipped ? gunzipSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH }) : bytes}`
      })
      .join('\n')
  }
}
