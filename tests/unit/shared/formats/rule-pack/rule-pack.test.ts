import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { STARTER_PACK } from '@shared/content/starter-pack'
import { parseSharedMap } from '@shared/formats/hexmap/read'
import { serializeSharedMap } from '@shared/formats/hexmap/write'
import { parseRulePack, serializeRulePack } from '@shared/formats/rule-pack/file'
import { parsePastedList } from '@shared/formats/rule-pack/pasted-list'
import { createRulePack, PACK_KINDS } from '@shared/model/rule-pack'
import { ValidationError } from '@shared/util/errors'
import { createBlankCampaign } from '../../../../support/campaign-driver'
import { createMutatedFileArbitrary } from '../../../../support/formats/corrupt-input'

const createTable = (id, target, lastRollingFace = 3) => ({
  id,
  name: id,
  dice: 'D6',
  trigger: 'request',
  rows: [
    { min: 1, max: lastRollingFace, name: 'Again', effects: [{ kind: 'rollTable', table: target }] },
    ...(lastRollingFace < 6
      ? [{ min: 4, max: 6, name: 'Loot', effects: [{ kind: 'tracker', tracker: 'shards', amount: 1 }] }]
      : []),
  ],
})
const cost = { tracker: 'shards', amount: 2 }
const PACK: any = {
  name: 'Hunt',
  trackers: [{ id: 'shards', name: 'Shards', scope: 'player' }],
  hexTypes: [
    {
      id: 'dig',
      name: 'Dig site',
      icon: null,
      value: 1,
      isPort: false,
      isFactory: false,
      isRefinery: false,
      isImpassable: false,
      publicRule: '',
    },
  ],
  tables: [createTable('one', 'two'), createTable('two', 'one')],
  requisitions: [{ id: 'map', name: 'Map', cost }],
  buildings: [{ id: 'mine', name: 'Mine', cost }],
  incomes: [{ id: 'ore', name: 'Ore', building: 'mine', hexType: 'dig', gain: cost }],
  missions: [{ id: 'vault', name: 'Vault', bonus: { xp: 2 } }],
  agendas: [{ id: 'dig', name: 'Dig', tracker: 'shards', amount: 2 }],
  blessings: [{ id: 'luck', name: 'Luck' }],
  acts: [{ id: 'act-1', name: 'Landing', turnCount: 2, battlePoints: null, rule: '', missions: ['Vault'] }],
}
const createCampaign = (options = {}) => createBlankCampaign(2, { preset: 'crusadeMap', ...options })
const importPack = (pack, driver = createCampaign()) => driver.dispatch({ type: 'importRulePack', pack })
const exportPack = (driver) => createRulePack(driver.campaign, 'Hunt', PACK_KINDS)

test('every kind of entry survives a pack file and a shared map', () => {
  const source = importPack(PACK)
  expect(exportPack(source)).toMatchObject({ ...PACK, hexTypes: expect.arrayContaining(PACK.hexTypes) })
  expect(exportPack(importPack(parseRulePack(serializeRulePack(exportPack(source)))))).toEqual(exportPack(source))
  const template = parseSharedMap(Buffer.from(serializeSharedMap(source.campaign, false)))
  expect(exportPack(createCampaign({ template }))).toEqual(exportPack(source))
})

test('an entry replaces its namesake, and references follow it', () => {
  const driver = createCampaign().dispatch({
    type: 'setTracker',
    tracker: 'own',
    details: { name: 'shards', scope: 'player' },
  })
  importPack(PACK, driver)
  expect(Object.keys(driver.campaign.trackers)).toEqual(['own'])
  expect(driver.campaign.ruleData.agendas.dig!.tracker).toBe('own')
})

test('the starter pack adds its entries once', () => {
  const { missions, agendas, blessings } = importPack(STARTER_PACK, importPack(STARTER_PACK)).campaign.ruleData
  expect([missions, agendas, blessings].map((entries) => Object.keys(entries).length)).toEqual([12, 12, 5])
})

test.each([
  ['a list', 'Captain (80 pts)', /not a Hexmarshal rule pack/],
  ['a cut-off pack', serializeRulePack(PACK).slice(0, 300), /cut off or damaged/],
  ['an oversized file', ' '.repeat(3 * 2 ** 20), /at most 2 MB/],
  ['a long list', serializeRulePack({ name: 'x', missions: Array(201).fill(0) }), /Missions: There can be at most 200/],
  ['a bad value', serializeRulePack({ ...PACK, agendas: [{ id: 'a', name: 'A', xp: -1 }] }), /Agendas, entry 1, “xp”/],
  ['a missing tracker', serializeRulePack({ ...PACK, trackers: [] }), /“one”: That tracker is not in/],
  [
    'a cycle',
    serializeRulePack({ ...PACK, tables: [createTable('one', 'two', 6), createTable('two', 'one', 6)] }),
    /never ends/,
  ],
  [
    'a repeated id',
    serializeRulePack({ ...PACK, blessings: [...PACK.blessings, { id: 'luck', name: 'B' }] }),
    /same id/,
  ],
])('%s is refused with its cause', (_, text, message) => {
  expect(() => importPack(parseRulePack(text))).toThrow(message)
})

test.each(['\t', ',', ';'])('a list pasted with the delimiter %j changes only the cells that it fills', (delimiter) => {
  const text = 'Our agendas\n\nName|Rules|XP|Tracker\r\nDig||3|\r\n|||\r\nHold|"Stay, then\nmark"||shards\r\n'
  expect(parsePastedList(importPack(PACK).campaign, 'agendas', text.replaceAll('|', delimiter)).agendas).toMatchObject([
    { id: 'dig', xp: 3, tracker: 'shards', amount: 2 },
    { name: 'Hold', text: 'Stay, then\nmark', xp: 0, tracker: 'shards' },
  ])
})

test('corrupt packs and lists are imported or refused with a ValidationError', async () => {
  const { campaign } = createCampaign()
  const files = [serializeRulePack(PACK), 'Name\tRules\tRP\tMark\nRaid\tBurn it\t1\tyes\n'].map((text) =>
    Buffer.from(text),
  )
  const driver = createCampaign()
  await fc.assert(
    fc.property(createMutatedFileArbitrary(files), (bytes) => {
      for (const readPack of [
        () => parseRulePack(bytes),
        () => parsePastedList(campaign, 'missions', Buffer.from(bytes).toString()),
      ]) {
        try {
          driver.getCommandError({ type: 'importRulePack', pack: readPack() })
        } catch (error) {
          expect(error).toBeInstanceOf(ValidationError)
        }
      }
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('a code fence and a total row are not entries, and a table needs a Name column', () => {
  const parseMissions = (text) => parsePastedList(createCampaign().campaign, 'missions', text).missions
  expect(parseMissions('```csv\nName,RP\nRaid,1\nTotal,1\n```')).toMatchObject([{ name: 'Raid' }])
  expect(() => parseMissions('Rules,RP\nBurn it,1')).toThrow(/row of headings/)
})
