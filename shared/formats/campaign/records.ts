import { z } from 'zod'
import type { LogRecord } from '../../history/history'
import { ValidationError } from '../../util/errors'
import { phaseSchema } from '../../model/campaign'
import { validateNestingDepth } from './validate'

/** Bounds list indices: a patch far beyond a list's end would take minutes to apply. */
const MAX_LIST_LENGTH = 1_000_000

type UnknownFields = Partial<Record<string, unknown>> | null

/** Validates items with `isValid`, because a zod schema per patch is too slow for a long campaign. */
function createListSchema(isValid: (item: UnknownFields) => boolean): z.ZodType {
  return z.custom((list) => Array.isArray(list) && list.every(isValid))
}

function isPatch(patch: UnknownFields): boolean {
  if (!Array.isArray(patch?.path) || !['add', 'remove', 'replace'].includes(patch.op as string)) return false
  const last: unknown = patch.path.at(-1)
  return !(Number(last === 'length' ? patch.value : last) > MAX_LIST_LENGTH)
}

const indexSchema = z.int().min(0)

const entrySchema = z.object({
  label: z.string(),
  at: z.int().min(0).max(8.64e15),
  turn: z.int().min(1),
  phase: phaseSchema,
  commands: createListSchema((command) => typeof command === 'object' && command !== null),
  events: createListSchema((event) => typeof event?.kind === 'string'),
  patches: createListSchema(isPatch),
  inverse: createListSchema(isPatch),
})

const recordSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('entry'), entry: entrySchema }),
  z.object({
    kind: z.literal('correction'),
    label: z.string(),
    from: indexSchema,
    entries: z.array(z.union([z.strictObject({ start: indexSchema, end: indexSchema }), entrySchema])),
  }),
  z.object({ kind: z.literal(['undo', 'redo']) }),
])

const decoder = new TextDecoder()

export function parseLineData(line: Uint8Array | undefined): unknown {
  const { data } = JSON.parse(decoder.decode(line)) as { data: unknown }
  validateNestingDepth(data)
  return data
}

export function parseRecord(line: Uint8Array): LogRecord {
  const data = parseLineData(line)
  recordSchema.parse(data)
  return data as LogRecord
}

/** For invalid content with valid checksums. The file is not corrupted, so it must not be truncated. */
export function createMismatchError(cause: unknown): ValidationError {
  if (cause instanceof ValidationError) return cause
  return new ValidationError(
    'The file is intact, but holds something that this version of Hexmarshal does not understand. Update Hexmarshal, or restore a backup.',
    { cause },
  )
}
