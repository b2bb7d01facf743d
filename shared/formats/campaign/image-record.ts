/**
 * An image line has an ordinary frame, and after its `data` a `base64` field. The line's checksum covers only `data`,
 * and the hash in `data` covers the image. So a backup can omit the field, and a damaged image costs no later change.
 */
export interface ImageLine {
  hash: string
  /** The JSON text of the `data` field. */
  data: Uint8Array
  /** The offset just past `data`. */
  dataEnd: number
  /** Null if the field is omitted. */
  base64: Uint8Array | null
}

const PREFIX_PATTERN =
  /^(\{"n":\d{1,9},"sum":"[0-9a-f]{8}","data":)\{"kind":"image","hash":"([0-9a-f]{64})","byteCount":(\d{1,9})\}/
const MAX_PREFIX_BYTES = 160
const FIELD_START = ',"base64":"'
const [OPENING_BRACE, CLOSING_BRACE, LETTER_I] = [123, 125, 105]
const decoder = new TextDecoder()

export function formatImageData(hash: string, byteCount: number): string {
  return JSON.stringify({ kind: 'image', hash, byteCount })
}

export function formatImageField(base64: string): string {
  return `${FIELD_START}${base64}"`
}

/** Null unless `line`, without its line end, is a complete image line. Reads only its first and last bytes. */
export function parseImageLine(line: Uint8Array): ImageLine | null {
  // Rejects the other kinds of line without decoding them.
  if (line[line.indexOf(OPENING_BRACE, 1) + '{"kind":"'.length] !== LETTER_I) return null
  const match = PREFIX_PATTERN.exec(decoder.decode(line.subarray(0, MAX_PREFIX_BYTES)))
  if (!match || line.at(-1) !== CLOSING_BRACE) return null
  const [{ length: dataEnd }, framePrefix = '', hash = '', byteCount] = match
  const record = { hash, data: line.subarray(framePrefix.length, dataEnd), dataEnd }
  if (line.length === dataEnd + 1) return { ...record, base64: null }
  const base64 = line.subarray(dataEnd + FIELD_START.length, -'"}'.length)
  return base64.length === 4 * Math.ceil(Number(byteCount) / 3) ? { ...record, base64 } : null
}
