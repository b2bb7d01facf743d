import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { requireValue, throwValidationError } from '../../util/errors'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { idSchema } from '../../model/schemas'
import { getNextOrder } from '../../util/collections'
import { normalizeName } from '../../util/text-format'
import { formatCrusadePoints } from './honours'
import { backstoryDetailsSchema, customHonourDetailsSchema } from '../../model/crusade'
import type { RuleModule } from '../../engine/ruleset'

const MAX_LIST_ENTRIES = 200

const listKeySchema = z.enum(['storiedPast', 'ownHonours'])
type HouseListKey = z.infer<typeof listKeySchema>
type HouseListEntry = z.infer<typeof backstoryDetailsSchema>

const LIST_NAMES: Record<HouseListKey, string> = {
  storiedPast: 'Storied Past list',
  ownHonours: 'campaign’s own honours',
}

export const listChangedEvent = defineEvent(
  'crusadeListChanged',
  'rules',
  z.strictObject({
    list: listKeySchema,
    name: z.string(),
    now: z.union([backstoryDetailsSchema, customHonourDetailsSchema]).nullable(),
  }),
  ({ list: listKey, name, now }) =>
    now
      ? `On the ${LIST_NAMES[listKey]}: ${name}, at ${formatCrusadePoints(now.crusadePoints)}. ${now.text}`.trim()
      : `${name} is taken off the ${LIST_NAMES[listKey]}.`,
)

function upsertListEntry(context: CommandContext, listKey: HouseListKey, entry: string, details: HouseListEntry): void {
  const entries: Record<string, HouseListEntry & { id: string; order: number }> = context.campaign.crusade[listKey]
  const others = Object.values(entries).filter((other) => other.id !== entry)
  if (others.length >= MAX_LIST_ENTRIES) throwValidationError(`That list can have at most ${MAX_LIST_ENTRIES} entries.`)
  if (others.some(({ name }) => normalizeName(name) === normalizeName(details.name)))
    throwValidationError(`${details.name} is already on that list.`)
  entries[entry] = { ...details, id: entry, order: entries[entry]?.order ?? getNextOrder(entries) }
  context.emit(listChangedEvent, { list: listKey, name: details.name, now: details })
}

/** Commands for the custom lists. A unit stores a copy of its entry, so later edits do not affect it. */
const houseListCommands = {
  setBackstory: defineCommand({
    schema: z.strictObject({ entry: idSchema, details: backstoryDetailsSchema }),
    label: ({ details }) => `the Backstory Trait ${details.name}`,
    apply: (context, { entry, details }) => upsertListEntry(context, 'storiedPast', entry, details),
  }),

  setOwnHonour: defineCommand({
    schema: z.strictObject({ entry: idSchema, details: customHonourDetailsSchema }),
    label: ({ details }) => `the honour ${details.name}`,
    apply: (context, { entry, details }) => upsertListEntry(context, 'ownHonours', entry, details),
  }),

  removeListEntry: defineCommand({
    schema: z.strictObject({ list: listKeySchema, entry: idSchema }),
    label: ({ list: listKey, entry }, campaign) =>
      `removing ${requireValue(campaign.crusade[listKey][entry], 'entry').name}`,
    apply(context, { list: listKey, entry }) {
      const entries = context.campaign.crusade[listKey]
      context.emit(listChangedEvent, { list: listKey, name: requireValue(entries[entry], 'entry').name, now: null })
      delete entries[entry]
    },
  }),
}

export const customListsModule = { commands: houseListCommands, events: [listChangedEvent] } satisfies RuleModule
