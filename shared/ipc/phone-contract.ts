import * as z from 'zod/mini'
import type { DeviceIdentity } from './phone-protocol'

const idListSchema = z.array(z.string())

/** A call is refused unless `campaignId` is the open campaign's, so that a late one cannot reach another campaign. */
function createCallSchema<Shape extends z.core.$ZodShape>(
  shape: Shape,
): z.ZodMiniObject<Shape & { campaignId: z.ZodMiniString }, z.core.$strict> {
  return z.strictObject({ ...shape, campaignId: z.string() })
}

const lobbySchema = z.strictObject({
  campaignName: z.string(),
  players: z.array(z.strictObject({ id: z.string(), name: z.string() })),
})

/** The calls for the submission queue and the phone server. */
export const PHONE_CALL_SCHEMAS = {
  /** The result has the queued submissions in order of arrival, without the returned ones. */
  loadSubmissions: createCallSchema({}),
  queuePastedSubmissions: createCallSchema({ submissions: z.array(z.unknown()) }),
  returnSubmissions: createCallSchema({ ids: idListSchema, note: z.string() }),
  deleteSubmissions: createCallSchema({ ids: idListSchema }),

  /** `acceptedIds` has the ids of the accepted submissions, by player. */
  startPhoneServer: createCallSchema({
    lobby: lobbySchema,
    acceptedIds: z.record(z.string(), idListSchema),
  }),
  stopPhoneServer: createCallSchema({}),
  confirmDevices: createCallSchema({ ids: idListSchema }),
  revokeDevice: createCallSchema({ id: z.string() }),
  /** These two are ignored unless `serverId` is the running server's. */
  publishLobby: z.strictObject({
    serverId: z.string(),
    lobby: lobbySchema,
    acceptedIds: z.record(z.string(), idListSchema),
  }),
  /** `json` is a `ViewUpdate`. */
  publishView: z.strictObject({ serverId: z.string(), player: z.string(), json: z.string() }),
}

export interface DeviceSummary extends DeviceIdentity {
  id: string
  /** Such as "iPhone". */
  model: string
  isConnected: boolean
  /** True for a pending device if another pending or confirmed device has the same player. */
  isContested: boolean
}

export interface PhoneServerStatus {
  /** New each time that the server starts. */
  serverId: string
  /** One for each network interface, the likeliest first. Empty if the computer is on no network. */
  urls: string[]
  port: number
  /** True if the previous port was in use. */
  hasPortChanged: boolean
  /** Without the revoked ones. */
  devices: DeviceSummary[]
}
