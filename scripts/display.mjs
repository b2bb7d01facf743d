import { spawn } from 'node:child_process'
import { once } from 'node:events'

/** Starts Xvfb if there is no display, and returns a function that stops it. */
export async function ensureDisplay() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return () => {}
  const server = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  })
  const stopServer = () => void server.kill()
  process.once('exit', stopServer)
  const startFailure = once(server, 'exit').then(() => Promise.reject(new Error('Xvfb did not start.')))
  const [displayNumber] = await Promise.race([once(server.stdio[3], 'data'), startFailure])
  process.env.DISPLAY = `:${String(displayNumber).trim()}`
  return stopServer
}
