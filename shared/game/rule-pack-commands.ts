import { z } from 'zod'
import { defineCommand, type CommandContext } from '../engine/command-context'
import { defineEvent } from '../engine/event'
import type { RuleModule } from '../engine/ruleset'
import type { Campaign } from '../model/campaign'
import {
  getPackEntries,
  isPackKindUsed,
  PACK_KIND_TITLES,
  PACK_KINDS,
  rulePackSchema,
  type PackEntry,
  type PackKind,
  type RulePack,
} from '../model/rule-pack'
import { battleListsModule } from '../rules/battles/battle-list-commands'
import { hexTypeModule } from '../rules/editor/hex-type-commands'
import { ruleEntryModule } from '../rules/rule-data/entry-commands'
import { trackerCommandsModule } from '../rules/scoring/tracker-commands'
import { actsModule } from '../rules/turn/act-commands'
import { throwValidationError, ValidationError } from '../util/errors'
import { normalizeName } from '../util/text-format'

const packImportedEvent = defineEvent(
  'rulePackImported',
  'rules',
  z.strictObject({ name: z.string() }),
  ({ name }) => `The rules of “${name}” are added.`,
)

const KIND_BY_REFERENCE_FIELD = new Map<string, PackKind>([
  ['tracker', 'trackers'],
  ['table', 'tables'],
  ['building', 'buildings'],
  ['hexType', 'hexTypes'],
])

/** By pack id, the campaign's entry that is replaced: the one with the same name or else the same id. */
function findReplacedEntries(
  campaign: Campaign,
  kind: PackKind,
  entries: readonly PackEntry[],
): Map<string, PackEntry> {
  const existing = getPackEntries(campaign, kind).map((entry) => ({ entry, key: normalizeName(entry.name) }))
  const replaced = new Map<string, PackEntry>()
  const [packIds, targetIds] = [new Set<string>(), new Set<string>()]
  for (const { id, name } of entries) {
    const nameKey = normalizeName(name)
    const namesakes = existing.filter(({ key }) => key === nameKey)
    const hasId = ({ entry }: { entry: PackEntry }): boolean => entry.id === id
    const match = (namesakes.find(hasId) ?? namesakes[0] ?? existing.find(hasId))?.entry
    if (packIds.has(id) || targetIds.has(match?.id ?? id))
      throwValidationError(`${PACK_KIND_TITLES[kind]}: “${name}” has the same id or name as another entry.`)
    packIds.add(id)
    targetIds.add(match?.id ?? id)
    if (match) replaced.set(id, match)
  }
  return replaced
}

export interface PackChange {
  kind: PackKind
  /** With the campaign's ids, for itself and for what it refers to. */
  entry: PackEntry
  replaced: PackEntry | null
  /** False for a kind that the campaign has no use for. */
  isUsed: boolean
}

/** What importing `pack` does to each of its entries, in the order of application. */
export function planPackImport(campaign: Campaign, pack: RulePack): PackChange[] {
  const replacements = new Map(PACK_KINDS.map((kind) => [kind, findReplacedEntries(campaign, kind, pack[kind])]))
  const mapReference = (field: string, value: unknown): unknown => {
    const kind = KIND_BY_REFERENCE_FIELD.get(field)
    return (kind && typeof value === 'string' && replacements.get(kind)?.get(value)?.id) || value
  }
  return PACK_KINDS.flatMap((kind) =>
    pack[kind].map((source) => {
      const replaced = replacements.get(kind)?.get(source.id) ?? null
      const entry = JSON.parse(JSON.stringify({ ...source, id: replaced?.id ?? source.id }), mapReference) as PackEntry
      return { kind, entry, replaced, isUsed: isPackKindUsed(campaign, kind) }
    }),
  )
}

/** A table may roll on itself, but some row must end the rolling. */
function assertTablesTerminate({ tables }: RulePack): void {
  const endless = new Map(tables.filter(({ rows }) => rows.length > 0).map((table) => [table.id, table]))
  for (let previousSize = Infinity; endless.size < previousSize;) {
    previousSize = endless.size
    for (const { id, rows } of endless.values())
      if (
        rows.some(({ effects }) => !effects.some((effect) => effect.kind === 'rollTable' && endless.has(effect.table)))
      )
        endless.delete(id)
  }
  const [table] = endless.values()
  if (table) throwValidationError(`The table “${table.name}” never ends: every row rolls on a table in a cycle.`)
}

/** Runs the command that Settings uses for this kind of entry, so that the same checks apply. */
function applyPackChange(context: CommandContext, { kind, entry: { id, ...fields }, replaced }: PackChange): void {
  // `rulePackSchema` has parsed the fields with the details schema of `kind`.
  const details = fields as never
  const command = { id, entry: id, tracker: id, hexType: id, act: id, details }
  const { addHexType, editHexType } = hexTypeModule.commands
  const definition = {
    trackers: trackerCommandsModule.commands.setTracker,
    hexTypes: replaced ? editHexType : addHexType,
    tables: ruleEntryModule.commands.setTable,
    requisitions: ruleEntryModule.commands.setRequisition,
    buildings: ruleEntryModule.commands.setBuilding,
    incomes: ruleEntryModule.commands.setIncome,
    missions: battleListsModule.commands.setMission,
    agendas: battleListsModule.commands.setAgenda,
    blessings: battleListsModule.commands.setBlessing,
    acts: actsModule.commands.setAct,
  }[kind]
  try {
    definition.apply(context, command)
  } catch (error) {
    if (error instanceof ValidationError)
      throwValidationError(`${PACK_KIND_TITLES[kind]}, “${fields.name}”: ${error.message}`)
    throw error
  }
}

const rulePackCommands = {
  importRulePack: defineCommand({
    schema: z.strictObject({ pack: rulePackSchema }),
    label: ({ pack }) => `adding “${pack.name}”`,
    apply(context, { pack }) {
      assertTablesTerminate(pack)
      const changes = planPackImport(context.campaign, pack).filter(({ isUsed }) => isUsed)
      // One event stands for the entries' own, which would fill the report.
      const entryContext: CommandContext = {
        ...context,
        emit(definition, data, visibleTo) {
          if (definition.topic !== 'rules') context.emit(definition, data, visibleTo)
        },
      }
      // Tables can refer to each other, so each is first added without its rows.
      for (const change of changes.filter(({ kind }) => kind === 'tables'))
        applyPackChange(entryContext, { ...change, entry: Object.assign({}, change.entry, { rows: [] }) })
      for (const change of changes) applyPackChange(entryContext, change)
      if (context.campaign.phase !== 'setup') context.emit(packImportedEvent, { name: pack.name })
    },
  }),
}

export const rulePackModule = { commands: rulePackCommands, events: [packImportedEvent] } satisfies RuleModule
