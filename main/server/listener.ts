import { getRequestListener } from '@hono/node-server'
import { LIMITS } from '@shared/model/limits'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getErrorCode } from '../files/disk-errors'
import { createRoutes, type RouteOptions } from './routes'

/** A browser opens up to six sockets to one host. */
const MAX_SOCKET_COUNT = LIMITS.connectedPhones * 6
/** Phones behind one router share an address. */
const MAX_SOCKETS_PER_ADDRESS = LIMITS.connectedPhones * 2

interface ListenerOptions extends RouteOptions {
  host: string
  preferredPort: number
  isAllowedPeer(address: string): boolean
}

export interface Listener {
  port: number
  /** Closes the port and every connection. */
  close(): void
}

/** Listens on `preferredPort` or, if that is in use or reserved, on any free port. */
export async function startListener(options: ListenerOptions): Promise<Listener> {
  const { host, preferredPort } = options
  const server = createServer(
    { headersTimeout: 10_000, requestTimeout: 120_000, connectionsCheckingInterval: 5000 },
    // Electron's `protocol.handle` needs the native `Response`.
    getRequestListener(createRoutes(options).fetch, { overrideGlobalObjects: false }),
  )
  server.maxConnections = MAX_SOCKET_COUNT
  const socketCounts = new Map<string, number>()
  server.on('connection', (socket) => {
    const address = socket.remoteAddress ?? ''
    const socketCount = socketCounts.get(address) ?? 0
    if (socketCount >= MAX_SOCKETS_PER_ADDRESS || !options.isAllowedPeer(address)) return void socket.destroy()
    socketCounts.set(address, socketCount + 1)
    socket.once('close', () => socketCounts.set(address, (socketCounts.get(address) ?? 1) - 1))
  })
  try {
    await once(server.listen(preferredPort, host), 'listening')
  } catch (error) {
    if (!['EADDRINUSE', 'EACCES'].includes(getErrorCode(error))) throw error
    await once(server.listen(0, host), 'listening')
  }
  server.on('error', options.onError)
  return { port: (server.address() as AddressInfo).port, close: () => server.close().closeAllConnections() }
}
