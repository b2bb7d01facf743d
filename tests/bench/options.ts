import { parseArgs } from 'node:util'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: { type: 'boolean' }, quick: { type: 'boolean' }, baseline: { type: 'string' } },
})

export const OPTIONS = { ...values, partNames: positionals }

/** `--quick` only checks that each part runs, so it needs few samples. */
export const getSampleCount = (fullCount: number) => (OPTIONS.quick ? Math.ceil(fullCount / 10) : fullCount)
