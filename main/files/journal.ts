import { formatImageData, formatImageField, type ImageLine } from '@shared/formats/campaign/image-record'
import { frameLine, EMPTY_CHAIN, scanLines, type ChecksumChain } from '@shared/formats/campaign/lines'
import type { Stats } from 'node:fs'
import { open, type FileHandle } from 'node:fs/promises'
import { crc32 } from 'node:zlib'
import { readFileWithinLimit, writeFileAtomically } from './disk'
import { decodeImage, findImageLines, getImageHash } from './image-lines'

const LINE_FEED = Buffer.from('\n')

/** Another process has changed the file, and the journal has lines that the file lacks. */
export class ConflictError extends Error {
  /** `isShortened` is true if the file's valid lines are a proper prefix of the flushed ones. */
  constructor(readonly isShortened: boolean) {
    super()
  }
}

/** The JSON text of a line's data, or an image line to copy from another file. */
export type UnframedLine = string | ImageLine

export function frameLines(
  lines: readonly UnframedLine[],
  initialChain = EMPTY_CHAIN,
): { bytes: Buffer; chain: ChecksumChain } {
  let chain = initialChain
  const chunks = lines.map((line) => {
    const next = typeof line === 'string' ? frameLine(chain, line, crc32) : frameImageLine(chain, line)
    chain = next.chain
    return Buffer.from(next.text)
  })
  return { bytes: Buffer.concat(chunks), chain }
}

function frameImageLine(chain: ChecksumChain, { data, base64 }: ImageLine): ReturnType<typeof frameLine> {
  const decoder = new TextDecoder()
  return frameLine(chain, decoder.decode(data), crc32, base64 ? formatImageField(decoder.decode(base64)) : '')
}

/** True if the first `prefix.lines` lines of `content` end in the checksum `prefix.sum`. */
export function startsWithChain(content: Uint8Array, prefix: ChecksumChain): boolean {
  const { chain } = scanLines(content, crc32, prefix.lineCount)
  return chain.lineCount === prefix.lineCount && chain.sum === prefix.sum
}

/**
 * An open, append-only campaign file. Every line is also kept in memory, so that the content can be written to another
 * path whatever happens to the file. Asynchronous calls must not overlap.
 */
export class Journal {
  private readonly flushedChunks: Uint8Array[]
  private readonly pendingLines: Uint8Array[] = []
  private latestChain: ChecksumChain
  /** Of the file after the last write. Null makes the next flush verify the content first. */
  private fingerprint: string | null = null
  private endOffset = 0
  byteCount: number
  /** The last line of each hash. They are views of the chunks, and are decoded only on request. */
  readonly imageLines = new Map<string, ImageLine>()
  imageByteCount = 0
  private imageLineCount = 0

  /** The file at `path` holds `content`, which ends in `flushedChain`, and then `tornLine`, which a write discards. */
  constructor(
    public path: string,
    content: Uint8Array,
    public flushedChain: ChecksumChain,
    private tornLine: Uint8Array | null = null,
  ) {
    this.flushedChunks = content.at(-1) === LINE_FEED[0] ? [content] : [content, LINE_FEED]
    this.latestChain = flushedChain
    this.byteCount = content.length
    this.indexImageLines(content)
  }

  get pendingLineCount(): number {
    return this.pendingLines.length
  }

  get lineCount(): number {
    return this.latestChain.lineCount
  }

  /** The numbers of all lines and of the flushed ones, without image lines. */
  getLogLineCounts(): { lineCount: number; flushedLineCount: number } {
    const lineCount = this.lineCount - this.imageLineCount
    const pendingLogLines = this.pendingLines.filter((line) => findImageLines(line).length === 0)
    return { lineCount, flushedLineCount: lineCount - pendingLogLines.length }
  }

  /** The content without copying it. No line spans two chunks. */
  getChunks(): Uint8Array[] {
    return [...this.flushedChunks, ...this.pendingLines]
  }

  getContent(): Buffer {
    return Buffer.concat(this.getChunks())
  }

  /** Null if the file lacks the image, or its bytes are damaged. */
  readImage(hash: string): Buffer<ArrayBuffer> | null {
    const line = this.imageLines.get(hash)
    return line ? decodeImage(line) : null
  }

  appendImage(image: Uint8Array): void {
    const data = formatImageData(getImageHash(image), image.length)
    const { text, chain } = frameLine(
      this.latestChain,
      data,
      crc32,
      formatImageField(Buffer.from(image).toString('base64')),
    )
    const bytes = Buffer.from(text)
    this.appendFramedLine(bytes, chain)
    this.indexImageLines(bytes)
  }

  appendLine(line: string): void {
    const { bytes, chain } = frameLines([line], this.latestChain)
    this.appendFramedLine(bytes, chain)
  }

  /** Writes the pending lines. With none, it only checks the file, and gives 'extended' if that has further lines. */
  async flushLines(): Promise<'current' | 'extended'> {
    const [lines, chain] = [[...this.pendingLines], this.latestChain]
    // Opened each time, because a sync client replaces the file and a retained handle would write to the old inode.
    const handle = await open(this.path, lines.length > 0 ? 'r+' : 'r')
    try {
      const stats = await handle.stat()
      if (getFingerprint(stats) !== this.fingerprint) {
        const content = await readFileWithinLimit(this.path)
        if (!this.acceptContent(content)) {
          if (lines.length > 0 || !startsWithChain(content, this.flushedChain)) throw this.createConflictError(content)
          // An incomplete further line may be a download in progress.
          return scanLines(content, crc32).chain.lineCount > this.flushedChain.lineCount ? 'extended' : 'current'
        }
        this.fingerprint = getFingerprint(stats)
      }
      if (lines.length > 0) {
        await this.writeAtEnd(handle, stats.size, Buffer.concat(lines))
        this.markFlushed(lines.length, chain)
      }
      return 'current'
    } finally {
      await handle.close()
    }
  }

  /** Writes the whole content to `path`, which becomes the journal's file. */
  async rewriteAt(path: string): Promise<void> {
    const [lineCount, chain] = [this.pendingLines.length, this.latestChain]
    await writeFileAtomically(path, this.getContent())
    this.path = path
    this.fingerprint = null
    this.markFlushed(lineCount, chain)
  }

  private appendFramedLine(bytes: Uint8Array, chain: ChecksumChain): void {
    this.pendingLines.push(bytes)
    this.latestChain = chain
    this.byteCount += bytes.length
  }

  private indexImageLines(content: Uint8Array): void {
    for (const line of findImageLines(content)) {
      this.imageLines.set(line.hash, line)
      this.imageByteCount += line.base64?.length ?? 0
      this.imageLineCount++
    }
  }

  private createConflictError(content: Uint8Array): ConflictError {
    const { chain } = scanLines(content, crc32)
    return new ConflictError(chain.lineCount < this.flushedChain.lineCount && startsWithChain(this.getContent(), chain))
  }

  private markFlushed(lineCount: number, chain: ChecksumChain): void {
    for (const line of this.pendingLines.splice(0, lineCount)) this.flushedChunks.push(line)
    this.flushedChain = chain
    this.tornLine = null
  }

  private async writeAtEnd(handle: FileHandle, fileSize: number, lines: Buffer): Promise<void> {
    this.fingerprint = null
    if (fileSize > this.endOffset) await handle.truncate(this.endOffset)
    const { buffer: lastByte } = await handle.read(Buffer.alloc(1), 0, 1, this.endOffset - 1)
    const bytes = lastByte.equals(LINE_FEED) ? lines : Buffer.concat([LINE_FEED, lines])
    for (let offset = 0; offset < bytes.length;) {
      offset += (await handle.write(bytes, offset, bytes.length - offset, this.endOffset + offset)).bytesWritten
    }
    await handle.datasync()
    this.endOffset += bytes.length
    const stats = await handle.stat()
    if (stats.size === this.endOffset) this.fingerprint = getFingerprint(stats)
  }

  /**
   * True, with `endOffset` updated, if `content` is the flushed lines, with any line ends, followed by nothing but
   * whitespace, part of a failed write or the torn line that the file was opened with.
   */
  private acceptContent(content: Buffer): boolean {
    const { chain, end } = scanLines(content, crc32, this.flushedChain.lineCount)
    if (chain.lineCount !== this.flushedChain.lineCount || chain.sum !== this.flushedChain.sum) return false
    const tail = content.subarray(end)
    const isFailedWrite = Buffer.concat(this.pendingLines).subarray(0, tail.length).equals(tail)
    const isTornLine = this.tornLine !== null && tail.equals(this.tornLine)
    if (!isFailedWrite && !isTornLine && tail.toString().trim() !== '') return false
    this.endOffset = end
    return true
  }
}

function getFingerprint({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return [ino, size, mtimeMs, ctimeMs].join()
}
