import { z } from 'zod'
import { defineCommand } from '../../engine/command-context'
import { LIMITS } from '../../model/limits'
import { captionSchema, imageHashSchema } from '../../model/pictures'
import { idSchema } from '../../model/schemas'
import { getNextOrder } from '../../util/collections'
import { requireValue, throwValidationError } from '../../util/errors'
import { getBattle } from '../battles/battles'
import type { RuleModule } from '../../engine/ruleset'

const photoKeySchema = z.strictObject({ battle: idSchema, image: imageHashSchema })

/** Each takes the hash of an image that is already stored. Pictures affect no rule, so these emit no event. */
const pictureCommands = {
  setLogo: defineCommand({
    schema: z.strictObject({ image: imageHashSchema.nullable() }),
    label: ({ image }) => (image === null ? 'removing the logo' : 'the campaign’s logo'),
    apply({ campaign }, { image }) {
      campaign.pictures.logo = image
    },
  }),

  setPortrait: defineCommand({
    schema: z.strictObject({ unit: idSchema, image: imageHashSchema.nullable() }),
    label: ({ image }) => (image === null ? 'removing a unit’s portrait' : 'a unit’s portrait'),
    apply({ campaign, forces }, { unit, image }) {
      if (image === null) return void delete campaign.pictures.portraits[unit]
      requireValue(
        forces.getUnitRefs(campaign).find(({ id }) => id === unit),
        'unit',
      )
      campaign.pictures.portraits[unit] = image
    },
  }),

  /** Does nothing if the battle already has `image`. */
  addBattlePhoto: defineCommand({
    schema: photoKeySchema.extend({ caption: captionSchema.default('') }),
    label: () => 'a photo of a battle',
    apply({ campaign }, { battle, image, caption }) {
      const photos = campaign.pictures.photos[getBattle(campaign, battle).id] ?? {}
      if (photos[image]) return
      if (Object.keys(photos).length >= LIMITS.photosPerBattle)
        throwValidationError(`A battle can have at most ${LIMITS.photosPerBattle} photos.`)
      photos[image] = { image, order: getNextOrder(photos), caption }
      campaign.pictures.photos[battle] = photos
    },
  }),

  setPhotoCaption: defineCommand({
    schema: photoKeySchema.extend({ caption: captionSchema }),
    label: () => 'the caption of a photo',
    apply({ campaign }, { battle, image, caption }) {
      requireValue(campaign.pictures.photos[battle]?.[image], 'photo').caption = caption
    },
  }),

  removeBattlePhoto: defineCommand({
    schema: photoKeySchema,
    label: () => 'removing a photo',
    apply({ campaign }, { battle, image }) {
      const photos = campaign.pictures.photos[battle] ?? {}
      requireValue(photos[image], 'photo')
      delete photos[image]
      if (Object.keys(photos).length === 0) delete campaign.pictures.photos[battle]
    },
  }),
}

export const pictureModule = { commands: pictureCommands } satisfies RuleModule
