import type { History } from '@shared/history/history'
import type { PlayerId } from '@shared/model/schemas'
import { createJsonDiffer } from '@shared/util/json-patch'
import { createPlayerView, type PlayerView } from '@shared/views/player/player-view'
import { callMain, logError } from '../../state/bridge'
import { usePhones } from '../../state/phones'
import { useSession } from '../../state/store'
import { createLobbyPayload } from './lobby'

/** The master's own screen renders first, and a run of quick changes is published once. */
const PUBLISH_DELAY_MS = 120
const IDLE_TIMEOUT_MS = 100
/** A press or a drag defers publishing until this long after its last pointer event. */
const POINTER_QUIET_MS = 400

const diffViews = createJsonDiffer()
/** What the server with `serverId` holds. */
let published = { serverId: '', lobbyJson: '', views: new Map<PlayerId, { history: History; view: PlayerView }>() }
let isPublishing = false
let isDirty = false
let lastPressedAt = -Infinity

function waitForTimeout(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds))
}

async function waitUntilIdle(): Promise<void> {
  do await new Promise((resolve) => requestIdleCallback(resolve, { timeout: IDLE_TIMEOUT_MS }))
  while (performance.now() - lastPressedAt < POINTER_QUIET_MS)
}

async function publishView(serverId: string, history: History, player: PlayerId): Promise<void> {
  const view = createPlayerView(history, player)
  const update = diffViews(published.views.get(player)?.view, view)
  if (update.length > 0) await callMain('publishView', { serverId, player, json: JSON.stringify(update) })
  published.views.set(player, { history, view })
}

/** One player for each idle period. All get the same `history`, so that the part they share is computed once. */
async function publishHistory(): Promise<void> {
  const [{ server }, { history }] = [usePhones.getState(), useSession.getState()]
  if (!server || !history) return
  const { serverId } = server
  if (published.serverId !== serverId) published = { serverId, lobbyJson: '', views: new Map() }
  const players = new Set(server.devices.flatMap(({ state, player }) => (state === 'confirmed' ? player : [])))
  for (const player of players) {
    if (!history.campaign.players[player] || published.views.get(player)?.history === history) continue
    await waitUntilIdle()
    await publishView(serverId, history, player)
  }
  // After the views, so that a submission shown as accepted is already in the phone's view.
  const payload = createLobbyPayload(history.campaign)
  const lobbyJson = JSON.stringify(payload)
  if (lobbyJson !== published.lobbyJson) await callMain('publishLobby', { serverId, ...payload })
  published.lobbyJson = lobbyJson
}

async function schedulePublishing(): Promise<void> {
  if (!usePhones.getState().server) return published.views.clear()
  isDirty = true
  if (isPublishing) return
  isPublishing = true
  while (isDirty) {
    await waitForTimeout(PUBLISH_DELAY_MS)
    isDirty = false
    await publishHistory().catch(logError)
  }
  isPublishing = false
}

/** Keeps main's copy of each confirmed player's view up to date. Call it once. */
export function startPublisher(): void {
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'wheel'] as const)
    window.addEventListener(
      type,
      ({ buttons }) => (lastPressedAt = buttons > 0 || type === 'wheel' ? performance.now() : -Infinity),
      { capture: true, passive: true },
    )
  useSession.subscribe((now, before) => now.history !== before.history && void schedulePublishing())
  usePhones.subscribe((now, before) => now.server !== before.server && void schedulePublishing())
  void schedulePublishing()
}
