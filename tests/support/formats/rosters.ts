/** Builds small rosters of invented units in the formats that list builders export. */
export interface RosterSelection {
  name: string
  type?: string
  number?: number
  pts?: number
  categories?: string[]
  profile?: string
  group?: string
  customName?: string
  inside?: RosterSelection[]
}

export const RULES_TEXT = 'Invented rules text that must never be kept'

const escapeXml = (text: string) => text.replace(/[&<"']/g, (character) => `&#${character.charCodeAt(0)};`)
const wrapInTag = (tag: string, items: string[] = []) => (items.length ? `<${tag}>${items.join('\n')}</${tag}>` : '')

function formatSelectionXml(selection: RosterSelection): string {
  const extra = (['group', 'customName'] as const).map((key) =>
    selection[key] ? ` ${key}="${escapeXml(selection[key])}"` : '',
  )
  return `<selection id="a1" name="${escapeXml(selection.name)}" type="${selection.type ?? 'upgrade'}" number="${selection.number ?? 1}"${extra.join('')}>
    <rules><rule name="Stubborn"><description>${RULES_TEXT}</description></rule></rules>
    ${wrapInTag('profiles', selection.profile ? [`<profile name="${escapeXml(selection.name)}" typeName="${selection.profile}"/>`] : [])}
    ${wrapInTag('selections', selection.inside?.map(formatSelectionXml))}
    <costs><cost name=" PL" value="7.0"/><cost name="pts" value="${(selection.pts ?? 0).toFixed(1)}"/></costs>
    ${wrapInTag(
      'categories',
      selection.categories?.map((name) => `<category name="${escapeXml(name)}"/>`),
    )}
  </selection>`
}

export function createRosterXml(
  selections: RosterSelection[],
  { edition = '10th', total = 0, nested = [] as RosterSelection[] } = {},
): string {
  const inner = nested.length
    ? `<forces><force name="Allies">${wrapInTag('selections', nested.map(formatSelectionXml))}</force></forces>`
    : ''
  return `<?xml version="1.0" encoding="UTF-8"?>
<roster name="Test" gameSystemName="Warhammer 40,000 ${edition} Edition" xmlns="http://www.battlescribe.net/schema/rosterSchema">
  ${total ? `<costs><cost name="CP" value="3.0"/><cost name="pts" value="${total}.0"/></costs>` : ''}
  <forces><force name="Army Roster">${wrapInTag('selections', selections.map(formatSelectionXml))}
  <categories><category name="Character"/></categories>${inner}</force></forces>
</roster>`
}

function createSelectionJson({ pts, categories, profile, inside, ...rest }: RosterSelection): object {
  return {
    number: 1,
    type: 'upgrade',
    ...rest,
    rules: [{ name: 'Stubborn', description: RULES_TEXT }],
    costs: pts ? [{ name: 'pts', value: pts }] : undefined,
    categories: categories?.map((name) => ({ name })),
    profiles: profile ? [{ typeName: profile }] : undefined,
    selections: inside?.map(createSelectionJson),
  }
}

export function createRosterJson(selections: RosterSelection[], force = 'Army Roster'): string {
  const forces = [{ name: force, selections: selections.map(createSelectionJson) }]
  return JSON.stringify({ roster: { name: 'Test', generatedBy: 'https://newrecruit.eu', forces } })
}

export const MARSHAL: RosterSelection = {
  name: 'Ash Marshal',
  customName: 'Old Soot & Sons',
  type: 'model',
  pts: 70,
  profile: 'Unit',
  categories: ['Character', 'Infantry', 'Faction: Imperium'],
  inside: [{ name: 'Warlord' }, { name: 'Ember Crown', pts: 15, group: 'Enhancements::Pyre Host' }],
}

export const RIFLES: RosterSelection = {
  name: 'Cinder Rifles',
  type: 'unit',
  categories: ['Troops', 'Infantry'],
  inside: [
    { name: 'Rifle Sergeant', type: 'model', pts: 12, inside: [{ name: 'Sabre', pts: 3, customName: 'Biter' }] },
    { name: 'Rifleman', number: 9, pts: 90, profile: 'Unit' },
  ],
}

export const APP_TEXT = `Smoke on the Ridge (1,265 Points)

Ash Legion
Pyre Host
Strike Force (2,000 Points)

CHARACTERS

Ash Marshal (85 Points)
  • Warlord
  • 1x Marshal’s sabre
  • Enhancements: Ember Crown

BATTLELINE

Cinder Rifles (105 Points)
  • 1x Signal hound
  • 1x Rifle Sergeant
     ◦ 1x Sabre
  • 9x Cinder Rifle
     ◦ 9x Long gun

OTHER DATASHEETS

Furnace Titan (1,075 Points)
  • 2x Slag cannon
    1x Iron feet

Exported with App Version: v1.0.0 (1), Data Version: v1`
