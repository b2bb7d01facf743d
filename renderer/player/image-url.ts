// Replaces shared/util/image-url.ts in the player app's bundle, because a phone has no `app:` protocol.
import { PHONE_PATHS } from '@shared/ipc/phone-protocol'

let embeddedUrls: Map<string | undefined, string | null> | null = null

/** Reads the images of an exported page from its static markup, so that each is in the file only once. */
export function readEmbeddedImages(): void {
  const elements = document.querySelectorAll<HTMLElement>('[data-image]')
  embeddedUrls = new Map(
    Array.from(elements, (image) => [image.dataset.image, image.getAttribute('src') ?? image.getAttribute('href')]),
  )
}

export function getImageUrl(hash: string): string {
  return embeddedUrls ? (embeddedUrls.get(hash) ?? 'data:,') : PHONE_PATHS.images + hash
}
