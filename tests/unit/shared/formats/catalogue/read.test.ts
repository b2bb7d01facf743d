import * as fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { catalogueSetSchema } from '@shared/formats/catalogue/catalogue'
import { findFactionCatalogue, getStandardSizes } from '@shared/formats/catalogue/lookup'
import { readCatalogueSet } from '@shared/formats/catalogue/read'
import { ValidationError } from '@shared/util/errors'
import {
  createBounds,
  createCatalogueFile,
  createCatalogueFiles,
  createCondition,
  createCosts,
  createEntry,
  createGroup,
  createLink,
  createPointsModifier,
  serializeCatalogues,
  zipCatalogues,
  type CatalogueFiles,
} from '../../../../support/formats/catalogues'
import { createMutatedFileArbitrary } from '../../../../support/formats/corrupt-input'

const FILES = createCatalogueFiles()
const readFiles = (files: CatalogueFiles) => readCatalogueSet(serializeCatalogues(files, 'json'))
const readBytes = (path: string, bytes: Uint8Array) => readCatalogueSet([{ path, bytes }])
const readFaction = (contents: object) =>
  readFiles({ System: FILES.System!, Test: createCatalogueFile('Test', contents) })

test('XML and JSON give the same set from files, a zip and zipped files in a zip', () => {
  const expected = readFiles(FILES)
  const xmlFiles = serializeCatalogues(FILES, 'xml')
  const nestedZip = zipSync(
    Object.fromEntries(xmlFiles.map(({ path, bytes }) => [`${path}z`, zipSync({ [path]: bytes })])),
  )
  expect(readCatalogueSet(xmlFiles)).toEqual(expected)
  for (const zip of [zipCatalogues(FILES, 'xml'), zipCatalogues(FILES, 'json'), nestedZip])
    expect(readBytes('data.zip', zip)).toEqual(expected)
})

test('units have their keywords, Damaged rule and prices, and allies are separate', () => {
  const { ownUnits, allies } = findFactionCatalogue(readFiles(FILES), 'Ember Host', [])!
  expect(ownUnits).toMatchObject([
    { name: 'Ash Marshal', keywords: ['Character', 'Infantry', 'Ember Host'], damaged: false },
    { name: 'The Pyre Queen', tag: 'Legends' },
    { name: 'Cinder Rifles', keywords: ['Ember Host', 'Infantry'] },
    { name: 'Slag Tank', damaged: true, sizes: [{ models: 1, pointsByCopy: [120, 120, 135] }] },
  ])
  expect(ownUnits[2]!.sizes.map(({ pointsByCopy }) => pointsByCopy[0])).toEqual([60, 110, 110, 110, 110, 110])
  expect(getStandardSizes(ownUnits[2]!).map(({ models }) => models)).toEqual([5, 10])
  expect(allies).toMatchObject([{ name: 'Hired Scouts', sizes: [{ pointsByCopy: [50] }, { pointsByCopy: [70] }] }])
  expect(findFactionCatalogue(readFiles(FILES), 'Free Lances', [])!.ownUnits[0]!.sizes[0]!.pointsByCopy).toEqual([40])
})

describe('prices by model count', () => {
  const readPrices = (contents: object) => {
    const { units } = readFaction({
      selectionEntries: [createEntry('Mob', 'unit', { costs: createCosts(50), ...contents })],
    })
    return Object.fromEntries(units[0]!.sizes.map(({ models, pointsByCopy }) => [models, pointsByCopy[0]]))
  }
  const createModels = (name: string, min: number, max: number) =>
    createEntry(name, 'model', { constraints: createBounds(min, max) })

  test('follow a choice of compositions', () => {
    const selectionEntries = [5, 10].map((count) =>
      createEntry(`${count} models`, 'upgrade', { selectionEntries: [createModels(`Grunt ${count}`, count, count)] }),
    )
    expect(
      readPrices({
        selectionEntryGroups: [createGroup('Composition', { constraints: createBounds(1, 1), selectionEntries })],
        modifiers: [
          createPointsModifier('multiply', 2, { conditions: [createCondition('atLeast', 'mob', '10-models')] }),
        ],
      }),
    ).toEqual({ 5: 50, 10: 100 })
  })

  test('follow repeats inside a conditional modifier group', () => {
    const repeats = [{ value: 2, repeats: 1, field: 'selections', scope: 'self', childId: 'grunt' }]
    const modifierGroups = [
      {
        conditions: [createCondition('greaterThan', 'self', 'model', 2)],
        modifiers: [createPointsModifier('increment', 10, { repeats })],
      },
    ]
    expect(readPrices({ selectionEntries: [createModels('Grunt', 2, 4)], modifierGroups })).toEqual({
      2: 50,
      3: 60,
      4: 70,
    })
  })
})

test('a missing linked file is named, and the rest is read', () => {
  const set = readFiles({ System: FILES.System!, 'Ember Host': FILES['Ember Host']! })
  expect([set.missingFiles, set.units.length]).toEqual([['Free Lances'], 4])
  expect(readFiles({ 'Free Lances': FILES['Free Lances']! }).missingFiles).toEqual(['the game system file'])
})

test('catalogues may import each other', () => {
  const files = createCatalogueFiles()
  files['Free Lances']!.catalogue.catalogueLinks = [createLink('Forge - Ember Host', { importRootEntries: true })]
  expect(readFiles(files).factions.map(({ units, allies }) => units.length + allies.length)).toEqual([5, 5])
})

describe('is refused with its cause:', () => {
  const [, xmlFile] = serializeCatalogues(FILES, 'xml')
  const [, jsonFile] = serializeCatalogues(FILES, 'json')
  const createDeepEntry = (depth: number): object =>
    createEntry(`Level ${depth}`, 'unit', { selectionEntries: depth > 0 ? [createDeepEntry(depth - 1)] : [] })
  function createOversizedZip() {
    const zip = Buffer.from(zipSync({ 'a.cat': xmlFile!.bytes }, { level: 0 }))
    zip.writeUInt32LE(251 * 1024 * 1024, zip.lastIndexOf('PK\x01\x02') + 24)
    return zip
  }
  const doublingGroups = Array.from({ length: 40 }, (_, level) =>
    createGroup(`Level ${level}`, {
      selectionEntries: [createEntry(`Grunt ${level}`, 'model')],
      entryLinks: [createLink(`Level ${level + 1}`), createLink(`Level ${level + 1}`)],
    }),
  )

  test.each<[string, () => unknown, RegExp]>([
    ['cut-off XML', () => readBytes('a.cat', xmlFile!.bytes.slice(0, -40)), /a\.cat is cut off/],
    ['cut-off JSON', () => readBytes('a.json', jsonFile!.bytes.slice(0, -40)), /a\.json is cut off/],
    ['a cut-off zip', () => readBytes('a.zip', zipCatalogues(FILES).slice(0, -40)), /a\.zip is cut off/],
    ['an empty file', () => readBytes('a.json', new Uint8Array()), /a\.json is cut off/],
    ['a web page', () => readBytes('a.cat', strToU8('<!DOCTYPE html><html>')), /a\.cat is a web page/],
    ['an army list', () => readBytes('a.json', strToU8('{"roster": {}}')), /No catalogue was found/],
    ['an oversized zip', () => readBytes('a.zip', createOversizedZip()), /larger than 250 MB/],
    ['an oversized file', () => readBytes('a.cat', new Uint8Array(21 * 1024 * 1024)), /a\.cat is larger than 20 MB/],
    ['a game system alone', () => readFiles({ System: FILES.System! }), /no faction with units/],
    ['another game', () => readFiles({ System: { gameSystem: { id: 'a', name: 'Skirmish' } } }), /for Skirmish, not/],
    ['two editions', () => readFaction({ gameSystemId: 'other' }), /different games or editions/],
    ['deep nesting', () => readFaction({ selectionEntries: [createDeepEntry(70)] }), /nested more than 64/],
    [
      'a model that contains itself',
      () => readFaction({ selectionEntries: [createEntry('Loop', 'model', { entryLinks: [createLink('Loop')] })] }),
      /"Loop" links to itself/,
    ],
    [
      'a link to itself',
      () => readFaction({ entryLinks: [createLink('Loop', { id: 'loop' })] }),
      /"Loop" links to itself/,
    ],
    [
      'links that double at each level',
      () =>
        readFaction({
          selectionEntries: [createEntry('Mob', 'unit', { entryLinks: [createLink('Level 0')] })],
          sharedSelectionEntryGroups: doublingGroups,
        }),
      /"Mob" has too many combinations/,
    ],
  ])('%s', (_, read, expectedMessage) => expect(read).toThrow(expectedMessage))
})

test('any damage gives a validation error or a valid set', async () => {
  const [system, ...sources] = [...serializeCatalogues(FILES, 'json'), ...serializeCatalogues(FILES, 'xml')]
  const arbitrary = createMutatedFileArbitrary([...sources.map(({ bytes }) => bytes), zipCatalogues(FILES)])
  await fc.assert(
    fc.property(arbitrary, (bytes) => {
      let set
      try {
        set = readCatalogueSet([system!, { path: 'damaged.cat', bytes }])
      } catch (error) {
        if (error instanceof ValidationError) return
        throw error
      }
      expect(catalogueSetSchema.parse(JSON.parse(JSON.stringify(set)))).toEqual(set)
    }),
    { numRuns: 500, seed: 17 },
  )
})
