import { getImageUrl, IMAGE_URL_PREFIX } from '@shared/util/image-url'
import type { ImageHash } from '@shared/model/pictures'

// React escapes quotes and angle brackets, so users' text cannot match these.
const SVG_IMAGE_PATTERN = new RegExp(`<image ([^>]*?)href="${IMAGE_URL_PREFIX}([0-9a-f]{64})"([^>]*)></image>`, 'g')
const SOURCE_PATTERN = new RegExp(` src="${IMAGE_URL_PREFIX}([0-9a-f]{64})"`, 'g')

/** Empty if the campaign lacks the image. */
async function readDataUrl(hash: ImageHash): Promise<string> {
  const response = await fetch(getImageUrl(hash))
  if (!response.ok) return ''
  const reader = new FileReader()
  reader.readAsDataURL(await response.blob())
  await new Promise((resolve) => (reader.onloadend = resolve))
  return reader.result as string
}

/** Embeds the stored images that the fragment `html` refers to. An SVG image is embedded once, since an emblem occurs many times. */
export async function inlineImages(html: string): Promise<string> {
  const svgHashes = new Set(Array.from(html.matchAll(SVG_IMAGE_PATTERN), ([, , hash = '']) => hash))
  const hashes = new Set([...svgHashes, ...Array.from(html.matchAll(SOURCE_PATTERN), ([, hash = '']) => hash)])
  const dataUrls = new Map<string, string>()
  for (const hash of hashes) dataUrls.set(hash, await readDataUrl(hash))
  const symbols = [...svgHashes].map(
    (hash) =>
      `<symbol id="image-${hash}" viewBox="0 0 1 1" preserveAspectRatio="none">` +
      `<image data-image="${hash}" width="1" height="1" preserveAspectRatio="none" href="${dataUrls.get(hash)}"/></symbol>`,
  )
  const definitions = symbols.length > 0 ? `<svg style="display:none">${symbols.join('')}</svg>` : ''
  return (
    definitions +
    html
      .replace(SVG_IMAGE_PATTERN, '<use $1href="#image-$2"$3></use>')
      .replace(SOURCE_PATTERN, (_, hash: string) => ` data-image="${hash}" src="${dataUrls.get(hash)}"`)
  )
}
