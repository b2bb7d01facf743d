// An invented set of catalogues in BSData's structure.
import { strToU8, zipSync } from 'fflate'

type Element = Record<string, any>
export type CatalogueFiles = Record<string, Element>
type Format = 'json' | 'xml'

const POINTS_TYPE_ID = 'cost-points'
const toId = (name: string) => name.toLowerCase().replace(/\W+/g, '-')

export const createCosts = (value: number) => [{ name: 'pts', typeId: POINTS_TYPE_ID, value }]

export const createBounds = (min: number, max: number) => [
  { id: 'min', type: 'min', value: min, field: 'selections', scope: 'parent' },
  { id: 'max', type: 'max', value: max, field: 'selections', scope: 'parent' },
]

export const createCondition = (type: string, scope: string, childId: string, value = 1) => ({
  type,
  scope,
  childId,
  value,
  field: 'selections',
})

export const createPointsModifier = (type: string, value: number, rest: Element = {}) => ({
  type,
  value,
  field: POINTS_TYPE_ID,
  ...rest,
})

export const createEntry = (name: string, type: string, rest: Element = {}): Element => ({
  id: toId(name),
  name,
  type,
  ...rest,
})

export const createGroup = (name: string, rest: Element): Element => ({ id: toId(name), name, ...rest })

export const createLink = (name: string, rest: Element = {}) => ({
  id: `link-${toId(name)}`,
  name,
  targetId: toId(name),
  ...rest,
})

const createCategoryLinks = (...names: string[]) => names.map((name) => createLink(name))

const createHiddenModifiers = (...conditions: Element[]) => [
  { type: 'set', field: 'hidden', value: true, conditionGroups: [{ type: 'or', conditions }] },
]

const requireKeyword = (keyword: string) => ({
  modifiers: createHiddenModifiers(createCondition('notInstanceOf', 'ancestor', toId(keyword))),
})

const createOption = (name: string, text: string, rest: Element = {}) =>
  createEntry(name, 'upgrade', {
    profiles: [{ name, characteristics: [{ name: 'Description', $text: text }] }],
    ...rest,
  })

export const LONG_EFFECT =
  `Add 1 to hit rolls & wound rolls. ${'The bearer may re-roll one die in each phase. '.repeat(6)}`.trim()

const CATEGORIES = ['Character', 'Epic Hero', 'Infantry', 'Vehicle', 'Faction: Ember Host', 'Faction: Free Lances']

export function createCatalogueFile(name: string, rest: Element): Element {
  return { catalogue: { id: toId(name), name, revision: 1, library: false, gameSystemId: 'system', ...rest } }
}

/** A game system, the faction Ember Host, and the Free Lances, whom it imports as allies. */
export function createCatalogueFiles({ riflePoints = 60 } = {}): CatalogueFiles {
  const crusadeLinks = [createLink('Crusade')]
  const emberUnits = [
    createEntry('Ash Marshal', 'model', {
      costs: createCosts(70),
      categoryLinks: createCategoryLinks('Character', 'Infantry', 'Faction: Ember Host'),
      entryLinks: [createLink('Enhancements'), ...crusadeLinks],
    }),
    createEntry('The Pyre Queen [Legends]', 'model', {
      costs: createCosts(150),
      categoryLinks: createCategoryLinks('Character', 'Epic Hero', 'Infantry', 'Faction: Ember Host'),
    }),
    createEntry('Cinder Rifles', 'unit', {
      costs: createCosts(riflePoints),
      categoryLinks: createCategoryLinks('Faction: Ember Host'),
      modifiers: [
        createPointsModifier('set', 2 * riflePoints - 10, {
          conditions: [createCondition('atLeast', 'self', 'model', 6)],
        }),
      ],
      selectionEntries: [createEntry('Rifle Sergeant', 'model', { constraints: createBounds(1, 1) })],
      selectionEntryGroups: [
        createGroup('Riflemen', {
          constraints: createBounds(4, 9),
          selectionEntries: [
            createEntry('Rifleman', 'model', { categoryLinks: createCategoryLinks('Infantry') }),
            createEntry('Gunner', 'model', { constraints: createBounds(0, 2) }),
          ],
        }),
      ],
      entryLinks: crusadeLinks,
    }),
    createEntry('Slag Tank', 'model', {
      costs: createCosts(120),
      categoryLinks: createCategoryLinks('Vehicle', 'Faction: Ember Host'),
      profiles: [{ name: 'Damaged: 1-4 wounds remaining' }],
      modifiers: [
        createPointsModifier('increment', 15, {
          conditionGroups: [
            {
              type: 'and',
              localConditionGroups: [
                { type: 'atLeast', value: 2, conditions: [createCondition('before', 'self', 'any')] },
              ],
            },
          ],
        }),
      ],
      entryLinks: crusadeLinks,
    }),
  ]
  const emberGroups = [
    createGroup('Enhancements', {
      selectionEntries: [
        createOption('Ember Crown', 'The bearer is harder to wound.', {
          costs: createCosts(15),
          modifiers: createHiddenModifiers(createCondition('lessThan', 'force', 'furnace-guard')),
        }),
      ],
    }),
    createGroup('Crusade', {
      entryLinks: [createLink('Battle Traits')],
      selectionEntryGroups: [
        createGroup('Codex Battle Traits', {
          selectionEntries: [
            createOption('Stoked Fury', LONG_EFFECT, requireKeyword('Infantry')),
            createOption('Molten Tracks', 'Add 2" to its Move.', requireKeyword('Vehicle')),
          ],
        }),
        createGroup('Codex Crusade Relics', {
          ...requireKeyword('Character'),
          selectionEntryGroups: [
            createGroup('Artificer Relics', {
              selectionEntries: [createOption('Bellows Blade', 'A keen ^^**blade**^^.')],
            }),
            createGroup('Legendary Relics', { selectionEntries: [createOption('First Coal', 'It never cools.')] }),
          ],
        }),
        createGroup('Battle Scars', {
          selectionEntries: [createOption('Fatigued', 'A core scar.'), createOption('Quenched', 'It cannot Advance.')],
        }),
      ],
    }),
  ]
  const scouts = createEntry('Hired Scouts', 'unit', {
    categoryLinks: createCategoryLinks('Infantry', 'Faction: Free Lances'),
    modifiers: [
      createPointsModifier('increment', 10, {
        conditions: [createCondition('notInstanceOf', 'primary-catalogue', 'free-lances')],
      }),
    ],
    selectionEntries: [createEntry('Scout', 'model', { costs: createCosts(20), constraints: createBounds(2, 3) })],
  })
  return {
    System: {
      gameSystem: {
        id: 'system',
        name: 'Invented 40,000 data',
        costTypes: [{ id: POINTS_TYPE_ID, name: 'pts' }],
        categoryEntries: CATEGORIES.map((name) => ({ id: toId(name), name })),
        sharedSelectionEntryGroups: [
          createGroup('Battle Traits', {
            selectionEntryGroups: [
              createGroup('Ash Wastes Battle Traits', {
                selectionEntries: [createOption('Dust Walkers', 'It ignores dunes.')],
              }),
            ],
          }),
        ],
      },
    },
    'Ember Host': createCatalogueFile('Forge - Ember Host', {
      catalogueLinks: [createLink('Free Lances', { importRootEntries: true })],
      entryLinks: emberUnits.map(({ name }) => createLink(name)),
      selectionEntries: [createEntry('Furnace Guard', 'upgrade')],
      sharedSelectionEntries: emberUnits,
      sharedSelectionEntryGroups: emberGroups,
    }),
    'Free Lances': createCatalogueFile('Free Lances', { selectionEntries: [scouts] }),
  }
}

function escapeXml(value: unknown) {
  return String(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;')
}

function formatXml(tag: string, { $text = '', ...element }: Element): string {
  const properties = Object.entries(element)
  const attributes = properties.flatMap(([key, value]) => (Array.isArray(value) ? [] : ` ${key}="${escapeXml(value)}"`))
  const containers = properties.flatMap(([key, value]) => {
    const childTag = key
      .replace(/^sharedS/, 's')
      .replace(/ies$/, 'y')
      .replace(/s$/, '')
    return Array.isArray(value) ? `<${key}>${value.map((child) => formatXml(childTag, child)).join('\n')}</${key}>` : []
  })
  return `<${tag}${attributes.join('')}>${escapeXml($text)}${containers.join('\n')}</${tag}>`
}

export function serializeCatalogues(files: CatalogueFiles, format: Format) {
  return Object.entries(files).map(([name, file]) => {
    const [tag, root] = Object.entries(file)[0]!
    const extension = format === 'json' ? 'json' : tag === 'gameSystem' ? 'gst' : 'cat'
    const text = format === 'json' ? JSON.stringify(file, null, 2) : `<?xml version="1.0"?>\n${formatXml(tag, root)}`
    return { path: `${name}.${extension}`, bytes: strToU8(text) }
  })
}

/** Laid out like a repository's download, with files that are not catalogues. */
export function zipCatalogues(files: CatalogueFiles, format: Format = 'json') {
  return zipSync({
    'data-main/README.md': strToU8('# Data'),
    'data-main/package.json': strToU8('{"name": "data"}'),
    'data-main/.github/broken.json': strToU8('{"catalogue": '),
    ...Object.fromEntries(serializeCatalogues(files, format).map(({ path, bytes }) => [`data-main/${path}`, bytes])),
  })
}
