import { create } from 'zustand'
import type { DrawPrimitive, ImageSource } from '@shared/views/map-scene/primitives'

const imagesByUrl = new Map<string, HTMLImageElement>()

/** Increases whenever an image finishes loading, so that canvases repaint. */
export const useLoadedImageCount = create<number>(() => 0)

function getImageElement(url: string): HTMLImageElement {
  let image = imagesByUrl.get(url)
  if (!image) {
    image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: url })
    image.addEventListener('load', () => useLoadedImageCount.setState((count) => count + 1))
    imagesByUrl.set(url, image)
  }
  return image
}

/** Returns undefined while a URL is loading, or if it cannot be decoded. The first call starts the load. */
export function getDrawableImage(source: ImageSource): CanvasImageSource | undefined {
  if (typeof source !== 'string') return source as ImageBitmap
  const image = getImageElement(source)
  return image.complete && image.naturalWidth > 0 ? image : undefined
}

/** Resolves once every image in `primitives` has loaded or failed. */
export async function loadImages(primitives: readonly DrawPrimitive[]): Promise<void> {
  for (const primitive of primitives)
    if (primitive.kind === 'image' && typeof primitive.source === 'string')
      await getImageElement(primitive.source)
        .decode()
        .catch(() => undefined)
}
