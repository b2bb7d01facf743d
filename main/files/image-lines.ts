import { formatImageField, parseImageLine, type ImageLine } from '@shared/formats/campaign/image-record'
import { iterateByteLines } from '@shared/formats/campaign/lines'
import { createHash } from 'node:crypto'

export function getImageHash(image: Uint8Array): string {
  return createHash('sha256').update(image).digest('hex')
}

/** The image lines of `content`, each with the offsets in `content` of its `base64` field, which may be empty. */
export function findImageLines(content: Uint8Array): (ImageLine & { fieldStart: number; fieldEnd: number })[] {
  return [...iterateByteLines(content)].flatMap(({ bytes }) => {
    const line = parseImageLine(bytes)
    const start = bytes.byteOffset - content.byteOffset
    return line ? { ...line, fieldStart: start + line.dataEnd, fieldEnd: start + bytes.length - 1 } : []
  })
}

/** Null if the line has no bytes, or they do not match its hash. */
export function decodeImage({ hash, base64 }: ImageLine): Buffer<ArrayBuffer> | null {
  const image = base64 && Buffer.from(new TextDecoder().decode(base64), 'base64')
  return image && getImageHash(image) === hash ? image : null
}

/** `content` without its `base64` fields. Every checksum still holds. */
export function omitImageFields(content: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = []
  let offset = 0
  for (const { fieldStart, fieldEnd } of findImageLines(content)) {
    chunks.push(content.subarray(offset, fieldStart))
    offset = fieldEnd
  }
  return offset === 0 ? content : Buffer.concat([...chunks, content.subarray(offset)])
}

/** The inverse of `omitImageFields`. The field stays omitted where `readImage` gives null. */
export async function insertImageFields(
  content: Buffer,
  readImage: (hash: string) => Promise<Buffer | null>,
): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let offset = 0
  for (const { hash, fieldStart, fieldEnd } of findImageLines(content)) {
    const image = await readImage(hash)
    if (!image) continue
    chunks.push(content.subarray(offset, fieldStart), Buffer.from(formatImageField(image.toString('base64'))))
    offset = fieldEnd
  }
  return Buffer.concat([...chunks, content.subarray(offset)])
}
