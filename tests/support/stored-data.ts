import assert from 'node:assert'
import type { HistoryEntry } from '@shared/game/reducer'
import { RULESET } from '@shared/game/ruleset'
import type { Campaign } from '@shared/model/campaign'
import { z } from 'zod'

function parseStoredValue(definitions: ReadonlyMap<string, { schema: z.ZodType }>, kind: string, value: unknown) {
  const definition = definitions.get(kind)
  assert(definition, `"${kind}" is not in the ruleset`)
  const result = definition.schema.safeParse(value)
  if (!result.success) assert.fail(`"${kind}" ${JSON.stringify(value)}: ${z.prettifyError(result.error)}`)
  return result.data
}

/**
 * Asserts that the commands and events of `entry`, and the prompts of the resulting `campaign`, match their schemas.
 * Events and prompts are read without parsing, so they may not depend on a schema default.
 */
export function assertStoredDataMatchesSchemas(entry: Pick<HistoryEntry, 'commands' | 'events'>, campaign: Campaign) {
  for (const command of entry.commands) {
    const { type, ...fields } = command.type === 'decree' ? command.command : command
    parseStoredValue(RULESET.commands, type, fields)
  }
  for (const { kind, data } of entry.events) assert.deepStrictEqual(parseStoredValue(RULESET.events, kind, data), data)
  for (const { kind, args } of Object.values(campaign.prompts))
    assert.deepStrictEqual(parseStoredValue(RULESET.prompts, kind, args), args)
}
