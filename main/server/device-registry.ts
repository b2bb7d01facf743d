import { LIMITS } from '@shared/model/limits'
import type { PlayerId } from '@shared/model/schemas'
import { hash, randomBytes, randomInt, randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import pLimit from 'p-limit'
import { z } from 'zod'
import { writeFileAtomically } from '../files/disk'

const deviceSchema = z.object({
  id: z.string(),
  /** The token itself is stored only on the device. */
  tokenHash: z.string(),
  player: z.string(),
  state: z.enum(['pending', 'confirmed', 'revoked']),
  code: z.string(),
  model: z.string(),
})
export type Device = z.infer<typeof deviceSchema>

const fileSchema = z.object({ port: z.int().min(1).max(65_535).nullable(), devices: z.array(deviceSchema) })

/** One campaign's devices, and the port that they know. Pending devices are not stored. */
export class DeviceRegistry {
  port: number | null = null
  private devices: Device[] = []
  private readonly enqueueWrite = pLimit(1)

  private constructor(private readonly path: string) {}

  /** A damaged file is reported to `onError`, and every device must then be confirmed again. */
  static async load(path: string, onError: (error: unknown) => void): Promise<DeviceRegistry> {
    const registry = new DeviceRegistry(path)
    if (!existsSync(path)) return registry
    const json = await readFile(path, 'utf8')
    try {
      return Object.assign(registry, fileSchema.parse(JSON.parse(json)))
    } catch {
      onError(new Error('The devices file is not valid, so no device is confirmed.'))
      return registry
    }
  }

  getDevices(): readonly Device[] {
    return this.devices
  }

  findByToken(token: string | undefined): Device | undefined {
    if (token === undefined) return undefined
    const tokenHash = hash('sha256', token)
    return this.devices.find((device) => device.tokenHash === tokenHash)
  }

  /**
   * Adds a pending device in place of `previous`. It has a new id, so a confirmation that the master gave for one
   * player never applies to another. At the limit, the oldest unconfirmed device is dropped.
   */
  addDevice(player: PlayerId, model: string, previous: Device | undefined): { device: Device; token: string } {
    const unconfirmed = this.devices.filter(({ state }) => state !== 'confirmed')
    const dropped = previous ?? (unconfirmed.length >= LIMITS.connectedPhones ? unconfirmed[0] : undefined)
    const token = randomBytes(32).toString('base64url')
    let code: string
    do code = String(randomInt(1000, 10_000))
    while (this.devices.some((other) => other.player === player && other.code === code))
    const device: Device = { id: randomUUID(), tokenHash: hash('sha256', token), player, state: 'pending', code, model }
    this.devices = [...this.devices.filter((other) => other !== dropped), device]
    return { device, token }
  }

  confirmDevices(ids: readonly string[]): Promise<void> {
    for (const device of this.devices)
      if (device.state === 'pending' && ids.includes(device.id)) device.state = 'confirmed'
    return this.saveFile()
  }

  /** Takes effect at once, even if the write fails. */
  revokeDevice(id: string): Promise<void> {
    for (const device of this.devices) if (device.id === id) device.state = 'revoked'
    return this.saveFile()
  }

  saveFile(): Promise<void> {
    return this.enqueueWrite(() => {
      const devices = this.devices.filter(({ state }) => state !== 'pending')
      return writeFileAtomically(this.path, JSON.stringify({ port: this.port, devices }))
    })
  }

  waitUntilIdle(): Promise<void> {
    return this.enqueueWrite(() => undefined)
  }
}
