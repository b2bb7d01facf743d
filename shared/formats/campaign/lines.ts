import { parseImageLine } from './image-record'

/** A CRC-32 of `data` that continues from `previous`, like zlib's. */
export type Checksum = (data: string | Uint8Array, previous: number) => number

/** The checksum state after a line. Checksums are chained, so lines from two copies of a file cannot be mixed. */
export interface ChecksumChain {
  lineCount: number
  sum: number
}

export const EMPTY_CHAIN: ChecksumChain = { lineCount: 0, sum: 0 }

/** The maximum number of bytes that framing adds to a line. */
const FRAME_BYTES = 48

const FRAME_PREFIX_PATTERN = /^\{"n":(\d{1,9}),"sum":"([0-9a-f]{8})","data":/
const decoder = new TextDecoder()
const [TAB, LINE_FEED, RETURN, SPACE, CLOSING_BRACE] = [9, 10, 13, 32, 125]

/** `extraField` is JSON text that follows `data` and is not checksummed. */
export function frameLine(
  chain: ChecksumChain,
  data: string,
  checksum: Checksum,
  extraField = '',
): { text: string; chain: ChecksumChain } {
  const sum = checksum(data, chain.sum)
  const text = `{"n":${chain.lineCount},"sum":"${sum.toString(16).padStart(8, '0')}","data":${data}${extraField}}\n`
  return { text, chain: { lineCount: chain.lineCount + 1, sum } }
}

export interface ScanResult {
  chain: ChecksumChain
  /** The byte offset after the last valid line. */
  end: number
  /** The number of lines after `end`. A single truncated line counts as 0. */
  damagedLineCount: number
  isTruncated: boolean
}

/** Finds the valid prefix of `bytes`, reading at most `maxLineCount` lines. */
export function scanLines(bytes: Uint8Array, checksum: Checksum, maxLineCount = Infinity): ScanResult {
  let chain = EMPTY_CHAIN
  let end = 0
  for (const line of iterateByteLines(bytes)) {
    const sum = chain.lineCount < maxLineCount ? verifyLine(line.bytes, chain, checksum) : null
    if (sum === null) {
      // A crash leaves an unterminated line. A terminated line with a wrong checksum was modified later.
      const isTruncated = bytes[line.end - 1] !== LINE_FEED && chain.lineCount < maxLineCount
      return { chain, end, isTruncated, damagedLineCount: isTruncated ? 0 : countLines(bytes.subarray(end)) }
    }
    chain = { lineCount: chain.lineCount + 1, sum }
    end = line.end
  }
  return { chain, end, damagedLineCount: 0, isTruncated: false }
}

/** Yields the non-empty lines, without line terminators or a byte order mark. */
export function* iterateByteLines(bytes: Uint8Array): Generator<{ bytes: Uint8Array; end: number }> {
  let start = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0
  while (start < bytes.length) {
    if (isBlank(bytes[start])) {
      start++
      continue
    }
    const end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length
    let last = end
    while (isBlank(bytes[last - 1])) last--
    yield { bytes: bytes.subarray(start, last), end }
    start = end
  }
}

/** The lines of the header and the log: all but those of images. */
export function getLogLines(bytes: Uint8Array): { bytes: Uint8Array; end: number }[] {
  return [...iterateByteLines(bytes)].filter((line) => parseImageLine(line.bytes) === null)
}

function isBlank(byte: number | undefined): boolean {
  return byte === LINE_FEED || byte === RETURN || byte === SPACE || byte === TAB
}

function countLines(bytes: Uint8Array): number {
  let count = 0
  for (const lines = iterateByteLines(bytes); !lines.next().done;) count++
  return count
}

function verifyLine(line: Uint8Array, chain: ChecksumChain, checksum: Checksum): number | null {
  const prefixMatch = FRAME_PREFIX_PATTERN.exec(decoder.decode(line.subarray(0, FRAME_BYTES)))
  if (!prefixMatch || Number(prefixMatch[1]) !== chain.lineCount || line.at(-1) !== CLOSING_BRACE) return null
  const sum = checksum(parseImageLine(line)?.data ?? line.subarray(prefixMatch[0].length, -1), chain.sum)
  return sum === parseInt(prefixMatch[2] ?? '', 16) ? sum : null
}

/** An upper bound on the size of `lines` after framing. */
export function getFramedByteCount(lines: readonly string[]): number {
  const encoder = new TextEncoder()
  return lines.reduce((total, line) => total + encoder.encode(line).length + FRAME_BYTES, 0)
}
