import { getImageUrl } from '../../util/image-url'
import type { Emblem } from '../../model/campaign'
import { createBoxAround } from '../../model/geometry'
import type { Point } from '../../model/hex-grid'
import type { IconName } from './icons'
import type { IconPrimitive, ImagePrimitive } from './primitives'

/** An icon's path has a margin inside its square, and an uploaded emblem has none. */
const IMAGE_SIZE_FACTOR = 1.25

export function isImageEmblem(emblem: Emblem | IconName): emblem is `image:${string}` {
  return emblem.startsWith('image:')
}

export function getEmblemUrl(emblem: `image:${string}`): string {
  return getImageUrl(emblem.slice('image:'.length))
}

/** `colour` applies only to an icon. */
export function createEmblemPrimitive(
  emblem: Emblem | IconName,
  position: Point,
  size: number,
  colour: string,
): IconPrimitive | ImagePrimitive {
  return isImageEmblem(emblem)
    ? { kind: 'image', source: getEmblemUrl(emblem), box: createBoxAround(position, (size * IMAGE_SIZE_FACTOR) / 2) }
    : { kind: 'icon', icon: emblem, position, size, colour }
}
