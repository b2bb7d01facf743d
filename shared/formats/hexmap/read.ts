import { z } from 'zod'
import type { Command } from '../../game/commands'
import { createInitialCampaign, getDefaultAppearance, type CampaignTemplate } from '../../game/create-campaign'
import { LIMITS } from '../../model/limits'
import { getRuleTables, PRESETS } from '../../game/presets'
import { buildCommandBatch, getCommandError } from '../../game/reducer'
import { ValidationError, throwValidationError, assertNoError } from '../../util/errors'
import { createInitialSettings, SETTINGS, type Settings } from '../../model/settings'
import { labelSchema, noteSchema } from '../../model/schemas'
import { unique } from '../../util/collections'
import { formatNumber } from '../../util/text-format'
import { backstoryDetailsSchema, customHonourDetailsSchema } from '../../model/crusade'
import { CAMPAIGN_FORMAT as CAMPAIGN_FORMAT } from '../campaign/header'
import { createUpgrader } from '../campaign/migrations'
import { validateImportSize } from '../input/file'
import { checkJsonDepth } from '../army-list/roster-document'
import { formatExcerpt } from '../input/text'
import { formatHexLabel } from '../../model/hexes'
import { hexSchema, worldSchema, type WarMap } from '../../model/map'
import { scenarioSchema, type Scenario } from '../../model/turn'
import { isSettingKey, rowTextSchema, getSettingError } from '../../game/house-rule-commands'
import { MAX_SCENARIOS } from '../../rules/editor/scenario-commands'
import { SHARED_MAP_FORMAT, SHARE_EXTENSION } from './write'
import { getMapIntegrityError } from '../../rules/editor/map-validation'
import { createBuiltInHexTypes, sharedHexTypeSchema, MAX_HEX_TYPES, type HexTypes } from '../../model/hex-types'
import { actDetailsSchema, MAX_ACTS } from '../../model/acts'
import { MAX_TRACKERS } from '../../model/trackers'
import { createScoringCommands, sharedScoringSchema, sharedTrackerSchema } from './scoring'
import type { Campaign } from '../../model/campaign'
import { createRuleEntryCommands, sharedRuleEntriesSchema } from './rule-entries'
import { validateRulePack } from '../rule-pack/file'

/** Items are validated individually later, so that parsing stops at the first error and reports its item. */
const arraySchema = z.custom<unknown[]>(Array.isArray)

function createBoundedArraySchema(maxLength: number, description: string): z.ZodType<unknown[], unknown[]> {
  return arraySchema.refine(
    (items) => items.length <= maxLength,
    `A map can have at most ${formatNumber(maxLength)} ${description}.`,
  )
}

const objectSchema = z.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
)
const headerSchema = z.object({ format: z.literal(SHARED_MAP_FORMAT), version: z.unknown() })
const fileSchema = z.strictObject({
  ...headerSchema.shape,
  name: labelSchema,
  settings: objectSchema,
  textOverrides: objectSchema,
  scenarios: createBoundedArraySchema(MAX_SCENARIOS, 'special scenarios'),
  acts: createBoundedArraySchema(MAX_ACTS, 'acts').default([]),
  notes: objectSchema,
  storiedPast: arraySchema,
  honours: arraySchema,
  scoring: objectSchema.optional(),
  rulePack: objectSchema.optional(),
  ruleEntries: objectSchema.default({}),
  trackers: createBoundedArraySchema(MAX_TRACKERS, 'trackers').default([]),
  hexTypes: createBoundedArraySchema(MAX_HEX_TYPES, 'hex types'),
  hexes: createBoundedArraySchema(LIMITS.hexes, 'hexes'),
  worlds: createBoundedArraySchema(LIMITS.hexes, 'worlds'),
})
type SharedFile = z.infer<typeof fileSchema>

const sharedHexSchema = hexSchema.omit({ owner: true, devastated: true, isHome: true, building: true })
const sharedScenarioSchema = scenarioSchema.extend({
  unlocks: createBoundedArraySchema(LIMITS.hexes, 'hexes').pipe(scenarioSchema.shape.unlocks),
})

function parseWithSchema<Value>(schema: z.ZodType<Value>, value: unknown, description: string): Value {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const [issue] = result.error.issues
  if (issue?.code === 'unrecognized_keys')
    throwValidationError(`${description} has an unknown field, “${formatExcerpt(issue.keys[0] ?? '')}”.`)
  const field = issue?.path.length ? `${description}, “${String(issue.path[0])}”` : description
  if (issue?.code === 'invalid_format' && issue.path[0] !== 'colour') {
    throwValidationError(`${field} may hold only small letters from a to z, digits and underscores.`)
  }
  // Custom messages end with a full stop and are shown to the user. zod's default messages are not.
  return throwValidationError(
    issue?.message.endsWith('.') ? `${field}: ${issue.message}` : `${field} is missing or not valid.`,
  )
}

function parseJsonBytes(bytes: Uint8Array): unknown {
  validateImportSize(bytes.length)
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    checkJsonDepth(text)
    return JSON.parse(text)
  } catch (error) {
    if (error instanceof ValidationError) throw error
    const cause = error instanceof SyntaxError ? `cut off or damaged (${error.message})` : 'not UTF-8 text'
    return throwValidationError(
      `It is not a whole ${SHARE_EXTENSION} file: it is ${cause}. Ask for the map to be shared again.`,
    )
  }
}

/** A built-in type that `items` omits keeps its defaults. */
function readHexTypes(items: readonly unknown[]): HexTypes {
  const hexTypes = createBuiltInHexTypes()
  const ids = new Set<string>()
  items.forEach((item, index) => {
    const hexType = parseWithSchema(sharedHexTypeSchema, item, `Hex type ${index + 1}`)
    if (ids.has(hexType.id)) throwValidationError(`The hex type “${hexType.name}” has the same id as another.`)
    ids.add(hexType.id)
    hexTypes[hexType.id] = { ...hexType, order: hexTypes[hexType.id]?.order ?? Object.keys(hexTypes).length }
  })
  return hexTypes
}

function readMap({ name, hexTypes, worlds, hexes }: SharedFile): WarMap {
  const map = {
    name,
    hexTypes: readHexTypes(hexTypes),
    worlds: worlds.map((world, index) => parseWithSchema(worldSchema, world, `World ${formatNumber(index + 1)}`)),
    hexes: hexes.map((hex, index) => {
      return {
        ...parseWithSchema(sharedHexSchema, hex, `Hex ${formatNumber(index + 1)}`),
        owner: null,
        devastated: false,
      }
    }),
  }
  assertNoError(getMapIntegrityError(map))
  return map
}

function readScenarios(file: SharedFile, hexes: ReadonlySet<string>): Scenario[] {
  const ids = new Set<string>()
  return file.scenarios.map((each, index) => {
    const scenario = parseWithSchema(sharedScenarioSchema, each, `Special scenario ${index + 1}`)
    if (ids.has(scenario.id))
      throwValidationError(`The special scenario “${scenario.name}” has the same id as another.`)
    ids.add(scenario.id)
    const unknownHexId = scenario.unlocks.find((hex) => !hexes.has(hex))
    if (unknownHexId !== undefined)
      throwValidationError(`“${scenario.name}” unlocks ${formatHexLabel(unknownHexId)}, which the map does not have.`)
    return { ...scenario, unlocks: unique(scenario.unlocks) }
  })
}

function readFields<Value>(
  record: Record<string, unknown>,
  description: string,
  getSchema: (key: string) => z.ZodType<Value> | false,
): Record<string, Value> {
  const read: Record<string, Value> = {}
  for (const key in record) {
    const fieldDescription = `${description} “${formatExcerpt(key)}”`
    read[key] = parseWithSchema(
      getSchema(key) || throwValidationError(`${fieldDescription} matches nothing in the map or the rules.`),
      record[key],
      fieldDescription,
    )
  }
  return read
}

function readSettings(file: SharedFile): Partial<Settings> {
  const overrides = readFields<unknown>(
    file.settings,
    'The house rule',
    (key) => isSettingKey(key) && SETTINGS[key].schema,
  )
  const settings = { ...createInitialSettings(), ...overrides }
  // Some ranges depend on other settings.
  for (const key of Object.keys(overrides).filter(isSettingKey)) {
    assertNoError(getSettingError({ settings, turn: 1, phase: 'setup' }, key, settings[key]))
  }
  return overrides
}

function readActs({ acts }: SharedFile): Command[] {
  return acts.map((act, index) => ({
    type: 'setAct',
    act: `act-${index + 1}`,
    details: parseWithSchema(actDetailsSchema, act, `Act ${index + 1}`),
  }))
}

function createTrialLeague(): Campaign {
  const players = ['One', 'Two'].map((name, index) => ({ name, person: '', codex: '', ...getDefaultAppearance(index) }))
  return createInitialCampaign({ name: 'Trial', preset: 'league', seed: 'trial', start: '2027-01-04', players })
}

/** Includes the rule entries, which refer to trackers. */
function readScoring({ scoring, trackers, ruleEntries, rulePack }: SharedFile): Command[] {
  const ids = new Set<string>()
  const commands = [
    ...(scoring ? createScoringCommands(parseWithSchema(sharedScoringSchema, scoring, 'The scoring')) : []),
    ...trackers.map((item, index): Command => {
      const { id, ...details } = parseWithSchema(sharedTrackerSchema, item, `Tracker ${index + 1}`)
      if (ids.has(id)) throwValidationError(`The tracker “${details.name}” has the same id as another.`)
      ids.add(id)
      return { type: 'setTracker', tracker: id, details }
    }),
    ...createRuleEntryCommands(parseWithSchema(sharedRuleEntriesSchema, ruleEntries, 'The rule data')),
    ...(rulePack ? [{ type: 'importRulePack', pack: validateRulePack(rulePack) } as const] : []),
  ]
  assertNoError(getCommandError(createTrialLeague(), commands))
  return commands
}

/** Applies the lists to an empty league, so that they are validated like manually entered ones. */
function readLists({ storiedPast, honours }: SharedFile): Command[] {
  let [past, own] = [0, 0]
  return buildCommandBatch(createTrialLeague(), () => {
    if (past < storiedPast.length) {
      const details = parseWithSchema(backstoryDetailsSchema, storiedPast[past++], `Storied Past entry ${past}`)
      return { type: 'setBackstory', entry: `past-${past}`, details }
    }
    if (own === honours.length) return null
    const details = parseWithSchema(customHonourDetailsSchema, honours[own++], `Honour ${own}`)
    return { type: 'setOwnHonour', entry: `honour-${own}`, details }
  })
}

/** Throws a `ValidationError` that describes the first invalid part of `bytes`. */
export function parseSharedMap(bytes: Uint8Array): CampaignTemplate {
  const json = parseJsonBytes(bytes)
  const header = headerSchema.safeParse(json).data ?? throwValidationError('It is not a map shared from Hexmarshal.')
  const version = parseWithSchema(z.int().min(1), header.version, 'The number of its format')
  if (version > CAMPAIGN_FORMAT.version) {
    throwValidationError(
      `That map is in format ${version}, from a newer Hexmarshal. This one reads format ${CAMPAIGN_FORMAT.version}: update it.`,
    )
  }
  const file = parseWithSchema(fileSchema, createUpgrader(version).upgradeSharedMap(json), 'The file')
  const map = readMap(file)
  const hexes = new Set(map.hexes.map(({ id }) => id))
  const tables = Object.values(PRESETS).flatMap(({ modes }) => getRuleTables(modes))
  const rows = new Set(tables.flatMap((table) => table.rows.map(({ key }) => key)))
  return {
    map,
    settings: readSettings(file),
    textOverrides: readFields(file.textOverrides, 'The wording of', (key) => rows.has(key) && rowTextSchema),
    scenarios: readScenarios(file, hexes),
    notes: readFields(file.notes, 'The note on', (key) => hexes.has(key) && noteSchema),
    commands: [...readLists(file), ...readActs(file), ...readScoring(file)],
  }
}
