import { LIMITS } from '@shared/model/limits'
import { throwValidationError } from '@shared/util/errors'

/** The longer side, in pixels, of each kind of stored image. */
const MAX_SIDES = { emblem: 256, logo: 800, portrait: 800, photo: 1600, map: 4096 }
export type ImagePurpose = keyof typeof MAX_SIDES

const ENCODING_QUALITY = 0.84
/** The side of a transparent emblem as a fraction of its canvas, so that its corners stay near the disc. */
const EMBLEM_INSET_FRACTION = 0.9

export interface PreparedImage {
  bytes: Uint8Array<ArrayBuffer>
  width: number
  height: number
}

/**
 * Decodes `file`, applies its orientation, scales it down and encodes only its pixels, which drops all metadata.
 * Throws a `ValidationError` that says what to do. Needs only a browser, and no secure context.
 */
export async function prepareImage(file: Blob, purpose: ImagePurpose): Promise<PreparedImage> {
  const subject = file instanceof File ? `“${file.name}”` : 'That file'
  if (file.size > LIMITS.sourceImageBytes)
    throwValidationError(
      `${subject} is over ${LIMITS.sourceImageBytes / 2 ** 20} MB, the limit for a picture. Save a smaller copy.`,
    )
  const refuseFormat = (): never =>
    throwValidationError(
      `${subject} cannot be read as a picture. Save it as a JPEG or PNG, or paste a screenshot of it.` +
        (/hei[cf]/i.test(subject + file.type)
          ? ' An iPhone saves JPEGs with Settings, Camera, Formats, Most Compatible.'
          : ''),
    )

  const element = await loadImageElement(file).catch(refuseFormat)
  // Loading has read only the header, so this check precedes any large allocation.
  if (element.width * element.height > LIMITS.sourceImagePixels)
    throwValidationError(
      `${subject} is over ${LIMITS.sourceImagePixels / 1e6} megapixels, the limit for a picture. Save a smaller copy.`,
    )
  const source = file.type === 'image/svg+xml' ? element : await createImageBitmap(file).catch(refuseFormat)
  const scaled = drawScaled(source, MAX_SIDES[purpose])
  if (source instanceof ImageBitmap) source.close()

  const canvas = purpose === 'emblem' ? drawEmblem(scaled) : scaled
  // A PDF embeds a JPEG as it is, and any other format at several times the size.
  const type = isOpaque(canvas) ? 'image/jpeg' : 'image/webp'
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, ENCODING_QUALITY))
  const bytes = new Uint8Array(await (blob ?? refuseFormat()).arrayBuffer())
  return { bytes, width: canvas.width, height: canvas.height }
}

function loadImageElement(file: Blob): Promise<HTMLImageElement> {
  const url = URL.createObjectURL(file)
  return new Promise<HTMLImageElement>((resolve, reject) => {
    const image = new Image()
    image.onload = () => resolve(image)
    image.onerror = reject
    image.src = url
  }).finally(() => URL.revokeObjectURL(url))
}

function createContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas')
  canvas.width = Math.max(1, Math.round(width))
  canvas.height = Math.max(1, Math.round(height))
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
  context.imageSmoothingQuality = 'high'
  return context
}

/** Only a vector image, which is passed as its element, is enlarged. */
function drawScaled(source: ImageBitmap | HTMLImageElement, maxSide: number): HTMLCanvasElement {
  const { width, height } = source
  const scale = Math.min(maxSide / Math.max(width, height), source instanceof ImageBitmap ? 1 : Infinity)
  const context = createContext(width * scale, height * scale)
  context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height)
  return context.canvas
}

/** A square, so that every renderer draws it without clipping. An opaque `source` is cropped to a disc. */
function drawEmblem(source: HTMLCanvasElement): HTMLCanvasElement {
  const side = MAX_SIDES.emblem
  const context = createContext(side, side)
  let scale = (side * EMBLEM_INSET_FRACTION) / Math.max(source.width, source.height)
  if (isOpaque(source)) {
    scale = side / Math.min(source.width, source.height)
    context.arc(side / 2, side / 2, side / 2, 0, 2 * Math.PI)
    context.clip()
  }
  const [width, height] = [source.width * scale, source.height * scale]
  context.drawImage(source, (side - width) / 2, (side - height) / 2, width, height)
  return context.canvas
}

function isOpaque(canvas: HTMLCanvasElement): boolean {
  const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, canvas.width, canvas.height)
  for (let index = 3; index < data.length; index += 4) if (data[index] !== 255) return false
  return true
}
