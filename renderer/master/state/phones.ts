import { create } from 'zustand'
import type { PhoneServerStatus } from '@shared/ipc/phone-contract'

interface PhonesState {
  /** Null while no port is open. */
  server: PhoneServerStatus | null
  /** The master's choice among `server.urls`. */
  selectedUrl: string | null
  isShownOnProjector: boolean
}

export const usePhones = create<PhonesState>(() => ({ server: null, selectedUrl: null, isShownOnProjector: true }))

/** The address for phones, or null if the server is off or the computer is on no network. */
export function getPhoneUrl({ server, selectedUrl }: PhonesState): string | null {
  return server?.urls.find((url) => url === selectedUrl) ?? server?.urls[0] ?? null
}

export function subscribeToPhoneServer(): void {
  window.hexmarshal.on('phoneServer', (server) => usePhones.setState({ server }))
}
