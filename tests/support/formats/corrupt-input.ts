import * as fc from 'fast-check'

// prettier-ignore
const FUZZ_TOKENS = [
  '"', "'", ',', ';', '\t', '\n', '<', '>', '{', '[', '(', '-', '0', '99999999999999999999', '1e999', 'null', '__proto__',
  'constructor', '&#0;', ' to ', ' and ', ' holds', 'army 2', '• ', '10x ', ' (5 pts)', 'é', '🔥',
]

const spliceArbitrary = fc.record({
  offset: fc.nat(100_000),
  deleteCount: fc.oneof(fc.nat(3), fc.nat(80), fc.constantFrom(0, 0, 0, 100_000)),
  insertedBytes: fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom('', ...FUZZ_TOKENS).map((token) => Buffer.from(token)) },
    { weight: 1, arbitrary: fc.uint8Array({ maxLength: 4 }) },
  ),
})

/** Generates one of `files` with a few byte ranges deleted or inserted. */
export function createMutatedFileArbitrary(files: Uint8Array[]): fc.Arbitrary<Uint8Array> {
  return fc
    .tuple(fc.constantFrom(...files), fc.array(spliceArbitrary, { minLength: 1, maxLength: 4 }))
    .map(([file, edits]) =>
      edits.reduce<Uint8Array>((bytes, { offset, deleteCount, insertedBytes }) => {
        const start = offset % (bytes.length + 1)
        return Buffer.concat([bytes.subarray(0, start), insertedBytes, bytes.subarray(start + deleteCount)])
      }, file),
    )
}
