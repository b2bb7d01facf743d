import * as z from 'zod/mini'
import type { InboxEntry } from '../formats/submission/review'
import { LIMITS } from '../model/limits'
import type { NativeMenuAction } from './actions'
import { PHONE_CALL_SCHEMAS, type PhoneServerStatus } from './phone-contract'

const emptySchema = z.undefined()
const textSchema = z.string().check(z.maxLength(2000))
/** An opaque handle for a file path. Only the main process handles paths. */
const tokenSchema = z.uuid()
/** JSON text that main stores or forwards without reading. */
const jsonSchema = z.string().check(z.maxLength(LIMITS.fileBytes))
const lineSchema = jsonSchema.check(z.refine((value) => !value.includes('\n')))
/** The unframed lines of a whole file, header first. */
const fileLinesSchema = z.array(lineSchema).check(z.minLength(1))
export const paperSchema = z.enum(['A4', 'Letter'])
const printJobSchema = z.strictObject({ job: jsonSchema, paper: paperSchema })
const exportSourceSchema = z.union([z.instanceof(Uint8Array), jsonSchema, printJobSchema])

export type PrintJob = z.infer<typeof printJobSchema>
export type PaperSize = PrintJob['paper']
export type ExportSource = z.infer<typeof exportSourceSchema>

/** The payload schema of each call from the master's window to the main process. */
export const IPC_CALL_SCHEMAS = {
  start: emptySchema,
  chooseFile: emptySchema,
  readFile: tokenSchema,
  reloadFile: emptySchema,
  /** Opens the last loaded file. `upgradedLines` replace the file, after a permanent backup of the original. */
  adoptFile: z.strictObject({ token: tokenSchema, upgradedLines: z.optional(fileLinesSchema) }),
  createFile: z.strictObject({ name: textSchema, lines: fileLinesSchema, shouldChoosePath: z.boolean() }),
  /** Replaces the open campaign's file, after a permanent backup. The result has a new token. */
  /** The file keeps only the images in `imageHashes`. */
  compactFile: z.strictObject({ lines: fileLinesSchema, imageHashes: z.array(z.string()) }),
  append: z.strictObject({ file: tokenSchema, line: lineSchema, endedTurn: z.nullable(z.int().check(z.minimum(0))) }),
  /** Appends a prepared image to the open campaign's file, unless it has it. The result is its hash. */
  storeImage: z.strictObject({ file: tokenSchema, bytes: z.instanceof(Uint8Array) }),
  retrySave: emptySchema,
  saveElsewhere: emptySchema,
  saveCopy: emptySchema,
  closeFile: emptySchema,
  removeRecentFile: tokenSchema,
  listBackups: z.nullable(tokenSchema),
  reveal: z.enum(['campaign', 'export']),
  saveLog: emptySchema,
  log: z.string().check(z.maxLength(20_000)),

  save: z.strictObject({ name: textSchema, source: exportSourceSchema }),
  createOutputDirectory: textSchema,
  saveInDirectory: z.strictObject({
    directory: tokenSchema,
    subdirectory: z.optional(textSchema),
    name: textSchema,
    source: exportSourceSchema,
  }),
  flushStorage: emptySchema,
  setPreference: z.strictObject({ key: z.string().check(z.regex(/^[a-z]\w{0,39}$/i)), json: textSchema }),

  listCatalogues: emptySchema,
  readCatalogue: z.uuid(),
  saveCatalogue: z.strictObject({ name: textSchema, json: jsonSchema }),
  removeCatalogue: z.uuid(),

  openProjector: emptySchema,
  closeProjector: emptySchema,
  toggleProjectorFullScreen: emptySchema,
  project: jsonSchema,
  setPresenting: z.boolean(),

  ...PHONE_CALL_SCHEMAS,
}

export type IpcCallName = keyof typeof IPC_CALL_SCHEMAS
export type IpcPayload<Name extends IpcCallName> = z.infer<(typeof IPC_CALL_SCHEMAS)[Name]>
export type IpcReply<Value> = { value: Value } | { refusal: string }

/** The calls that return a value. Null means that the user cancelled a dialog. */
interface ReturnValues {
  start: {
    loadedFile: LoadedFile | null
    recent: RecentFile[]
    preferences: Record<string, string>
    projector: ProjectorStatus
  }
  chooseFile: LoadedFile | null
  readFile: LoadedFile | null
  reloadFile: LoadedFile | null
  /** `isCopy` is true if the campaign continues at another path than the one that was read. */
  adoptFile: (FileStatus & { isCopy: boolean }) | null
  createFile: FileStatus | null
  compactFile: FileStatus
  storeImage: string
  saveCopy: string | null
  closeFile: boolean
  listBackups: Backup[]
  saveLog: string | null
  save: string | null
  createOutputDirectory: OutputDirectory | null
  saveInDirectory: string
  listCatalogues: StoredCatalogue[]
  readCatalogue: string
  saveCatalogue: string
  loadSubmissions: InboxEntry[]
}
export type IpcResults = { [Name in IpcCallName]: Name extends keyof ReturnValues ? ReturnValues[Name] : unknown }

/** The events that the main process sends to the master's window. */
export interface MainWindowEvents {
  action: NativeMenuAction
  /** The token of a file to open. The window reads it once any earlier file has finished opening. */
  fileRequested: string
  /** Another process has appended to the open file. */
  fileExtended: null
  fileStatus: FileStatus
  recent: RecentFile[]
  projector: ProjectorStatus
  projectorReady: null
  /** Null when the server stops. */
  phoneServer: PhoneServerStatus | null
  /** A device's submission is on disk. */
  submissionQueued: { campaignId: string; entry: InboxEntry }
}

/** A file that the main process has read. The renderer validates it before any write. */
export type LoadedFile = { token: string; name: string } & (
  | { refusal: string }
  | {
      /** The lines with valid checksums, as UTF-8, without the bytes of images. */
      verifiedContent: Uint8Array
      /** The header's `id`, or one derived for a format 1 file, which an upgrade must write into the new header. */
      campaignId: string
      newerBackup: NewerBackup | null
      /** Whether this is the open campaign's file, which another computer has appended to. */
      isReload: boolean
      /** The line count from the first damaged line, inclusive, to the end of the file. */
      damagedLineCount: number
      /** Whether a truncated last line was omitted. */
      hasTornLine: boolean
    }
)

export interface FileStatus {
  token: string
  campaignId: string
  name: string
  directory: string
  /** Neither line count includes image lines. */
  lineCount: number
  /** How many lines are flushed to disk. */
  flushedLineCount: number
  byteCount: number
  /** The part of `byteCount` that images take. */
  imageByteCount: number
  /** Why the other lines are not flushed. */
  errorMessage: string | null
  /** The externally modified file that this one was forked from. */
  forkedFrom: ForkSource | null
  /** How often the file was missing from its path and was written again. */
  recreationCount: number
}

export interface ForkSource {
  token: string
  name: string
  /** True if it lost lines and gained none, so that it is not a second version. */
  isShortened: boolean
}

export interface RecentFile {
  token: string
  name: string
  directory: string
  openedAt: number
}

export const BACKUP_REASONS = [
  'opened',
  'closed',
  'periodic',
  'turn',
  'unsaved',
  'replaced',
  'upgraded',
  'compacted',
] as const

export interface Backup {
  token: string
  /** The name of the source file. */
  name: string
  takenAt: number
  reason: (typeof BACKUP_REASONS)[number]
  /** The turn that had just ended. */
  turn: number | null
}

/** A backup with changes that the file being opened lacks. */
export interface NewerBackup extends Backup {
  missingChangeCount: number
}

/** A set of catalogues that was imported on this computer. */
export interface StoredCatalogue {
  id: string
  name: string
  importedAt: number
}

export interface OutputDirectory {
  token: string
  name: string
}

export interface ProjectorStatus {
  open: boolean
  fullScreen: boolean
  /** Whether a display other than that of the master's window is connected. */
  hasSecondDisplay: boolean
}
