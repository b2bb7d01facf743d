import { defineCommand } from '@shared/engine/command-context'
import { defineEvent } from '@shared/engine/event'
import { defineQueuedTask } from '@shared/engine/prompt'
import { assertInRuleset, composeRuleset } from '@shared/engine/ruleset'
import { RULE_MODULES, RULESET } from '@shared/game/ruleset'
import { globSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { z } from 'zod'

const schema = z.strictObject({})
const createEvent = () => defineEvent('example', 'campaign', schema, () => 'Example.')

test.each([
  ['command type', () => ({ commands: { example: defineCommand({ schema, label: () => '', apply() {} }) } })],
  ['prompt kind', () => ({ prompts: [defineQueuedTask('example', schema, () => {})] })],
  ['event kind', () => ({ events: [createEvent()] })],
])('composeRuleset rejects a duplicate %s', (keyName, createModule) => {
  expect(() => composeRuleset([createModule(), createModule()])).toThrow(`Duplicate ${keyName} "example"`)
})

test('assertInRuleset accepts only the listed definition of a kind', () => {
  const listedEvent = createEvent()
  const { events } = composeRuleset([{ events: [listedEvent] }])
  expect(() => assertInRuleset(events, listedEvent)).not.toThrow()
  expect(() => assertInRuleset(events, createEvent())).toThrow('"example" is not in the ruleset')
})

// The reducer detects an unlisted definition only when it is used, which may be on a path that no test takes.
test('every definition is in its file’s rule module, and every rule module is in the ruleset', async () => {
  const exportedModules = []
  for (const path of globSync('shared/{engine,game,rules}/**/*.ts')) {
    const source = readFileSync(path, 'utf8')
    const [, moduleName, moduleSource = ''] = /export const (\w+Module) = (\{[^}]*\})/.exec(source) ?? []
    for (const [, name] of source.matchAll(/const (\w+)[^=\n]* = define(?:\w*Event|\w+Prompt|QueuedTask)\(/g))
      expect(moduleSource.split(/\W+/), path).toContain(name)
    if (moduleName === undefined) continue
    const module = (await import(resolve(path)))[moduleName]
    expect(RULE_MODULES, path).toContain(module)
    exportedModules.push(module)
  }
  expect(exportedModules).toHaveLength(RULE_MODULES.length)
})

test('every command, prompt and event schema rejects an unknown key', () => {
  for (const [kind, definition] of [...RULESET.commands, ...RULESET.prompts, ...RULESET.events])
    expect(definition.schema.safeParse({ unknownKey: 1 }).error?.issues, kind).toContainEqual(
      expect.objectContaining({ code: 'unrecognized_keys' }),
    )
})
