// The HTTP protocol between a phone and the laptop. For the player app:
// 1. Open an `EventSource` on `PHONE_PATHS.events`. Each event is named by a key of `PhoneEvents` and has JSON data.
//    The server sends the whole current state on every connection, and then only changes.
// 2. While `session.device` is null or revoked, offer `session.players` and POST a `JoinRequest`. The response sets an
//    HttpOnly cookie with the device's token, which no script handles. Then close and reopen the `EventSource`.
// 3. Once the master confirms the device, the same stream delivers `view`, `statuses` and `results`.
// 4. POST a `Submission` to `PHONE_PATHS.submit`. Status 200, with a `SubmissionStatus`, means that it is on the
//    laptop's disk. Sending an id again changes nothing. Keep and resend it unless `isPermanentFailure`.
// A POST needs `Content-Type: application/json`. Every failure has a `PhoneError` as its body.
// The page's policy allows its inline <script> elements, inline styles, data: and blob: images, data: fonts, blob:
// workers and requests to its own origin. It does not allow `eval`.
import type { ReportedResult } from '../formats/submission/battle-report'
import type { PlayerId } from '../model/schemas'
import { applyJsonPatches, type JsonPatch } from '../util/json-patch'
import type { PlayerView } from '../views/player/player-view'

export const PHONE_PATHS = {
  events: '/api/events',
  join: '/api/join',
  submit: '/api/submit',
  /** Followed by the hash of an image that the device's view refers to. */
  images: '/api/images/',
} as const

/** A stream with no event for twice this time is dead. Reopen it, and also one whose `readyState` is `CLOSED`. */
export const PING_INTERVAL_MS = 15_000

/** All that an unconfirmed device may know. */
export interface Lobby {
  campaignName: string
  players: { id: PlayerId; name: string }[]
}

export interface DeviceIdentity {
  player: PlayerId
  state: 'pending' | 'confirmed' | 'revoked'
  /** Four digits, shown on the phone and to the master, to tell apart two devices that claim one name. Not a secret. */
  code: string
}

export interface PhoneSession extends Lobby {
  /** Null until the device has joined. Discard the view when its state is not `confirmed`. */
  device: DeviceIdentity | null
}

export interface JoinRequest {
  player: PlayerId
}

/** An accepted submission is waiting again after the master's undo. */
export type SubmissionStatus = { state: 'waiting' | 'accepted' } | { state: 'returned'; note: string }

/** Pass it to `applyViewUpdate`. */
export type ViewUpdate = JsonPatch[]

export interface PhoneEvents {
  session: PhoneSession
  view: ViewUpdate
  /** All of the player's submissions, by id. */
  statuses: Record<string, SubmissionStatus>
  /** The waiting results that the other players of the player's battles have sent from devices. */
  results: ReportedResult[]
  ping: null
}

export interface PhoneError {
  /** A sentence for the player. */
  error: string
}

/** True if the same request can never succeed. After 401 or 403, it can once the device is confirmed. */
export function isPermanentFailure(httpStatus: number): boolean {
  return [400, 409, 413, 422].includes(httpStatus)
}

/** Unchanged subtrees keep their identity. The first update of each connection replaces the whole view. */
export function applyViewUpdate(previous: PlayerView | null, update: ViewUpdate): PlayerView {
  return applyJsonPatches(previous, update) as PlayerView
}
