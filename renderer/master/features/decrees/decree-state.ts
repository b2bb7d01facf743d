import { create } from 'zustand'

export type DecreeValues = Record<string, string>

/** The initial values of the decree form. */
export interface DecreeRequest {
  kind?: string
  values?: DecreeValues
}

export const useDecreeRequest = create<{ request: DecreeRequest | null }>(() => ({ request: null }))

export function openDecreeForm(request: DecreeRequest = {}): void {
  useDecreeRequest.setState({ request })
}
