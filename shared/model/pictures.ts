import { z } from 'zod'
import { sortByOrder } from '../util/collections'
import { LIMITS } from './limits'
import { countSchema, createRecordSchema, idSchema, type BattleId } from './schemas'

/** The SHA-256 of an image's bytes, in hexadecimal. The bytes are a record of the campaign file. */
export const imageHashSchema = z.string().regex(/^[0-9a-f]{64}$/, 'That is not the hash of a stored picture.')
export type ImageHash = string

export const captionSchema = z.string().trim().max(LIMITS.name, `A caption can have at most ${LIMITS.name} characters.`)

const photoSchema = z.strictObject({ image: imageHashSchema, order: countSchema, caption: captionSchema })

/** Kept apart from what they depict, so that a view of an earlier turn can take all of them from the current state. */
export const picturesSchema = z.strictObject({
  logo: imageHashSchema.nullable(),
  /** By unit id. */
  portraits: createRecordSchema(imageHashSchema),
  /** By battle id, then by hash. */
  photos: z.record(idSchema, createRecordSchema(photoSchema)),
})
type Pictures = z.infer<typeof picturesSchema>

export function createEmptyPictures(): Pictures {
  return { logo: null, portraits: {}, photos: {} }
}

export interface BattlePhoto {
  image: ImageHash
  caption: string
}

export function getBattlePhotos({ pictures }: { pictures: Pictures }, battleId: BattleId): BattlePhoto[] {
  return sortByOrder(pictures.photos[battleId] ?? {}).map(({ image, caption }) => ({ image, caption }))
}
