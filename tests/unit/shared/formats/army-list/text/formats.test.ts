import { describe, expect, test } from 'vitest'
import { readArmyList } from '@shared/formats/army-list/read'
import { MARSHAL, RIFLES, createRosterJson, createRosterXml } from '../../../../../support/formats/rosters'

/** The official app's layout. `words` are its translated labels, separated by bars. */
function createAppText(labels: string): string {
  const [points, detachment, size, attached, role, leader, bodyguard, warlord, enhancement, other] = labels.split('|')
  return `Smoke (1.265 ${points})

Ash Legion
Pyre Host (3 ${detachment})
${size} (2.000 ${points})

${attached} 1

Ash Marshal (85 ${points})
• ${role}: ${leader}
  • ${warlord}
  • 1x Sabre
  • ${enhancement}: Ember Crown

Cinder Rifles (105 ${points})
• ${role}: ${bodyguard}
  • 1x Rifle Sergeant
    • 1x Sabre
      1x Pistol
  • 9x Rifleman
    • 9x Long gun

${other}

Furnace Titan (1.075 ${points})
  • 2x Slag cannon`
}

const ENGLISH_TEXT = createAppText(
  'points|Detachment Points|Strike Force|Attached Unit|Attached as|Leader (Character)|Bodyguard|Warlord|Enhancements|OTHER DATASHEETS',
)
const TITAN = { name: 'Furnace Titan', type: 'model', pts: 1075, profile: 'Unit', categories: ['Vehicle'] }
const FORMATS = {
  'the app in English': ENGLISH_TEXT,
  'the app in French': createAppText(
    'Points|Points de Détachement|Force de Frappe|Unité Attachée|Attachée en tant que |Meneur (Personnage)|Gardes du Corps|Seigneur de Guerre|Optimisation |AUTRES FICHES',
  ),
  'the app in German': createAppText(
    'Punkte|Kontingentspunkte|Einsatzverband|Angeschlossene Einheit|Angeschlossen als|Anführer|Leibwache|Kriegsherr|Verbesserungen|WEITERE DATENBLÄTTER',
  ),
  'the app in Spanish': createAppText(
    'puntos|puntos de destacamento|Fuerza de Choque|Unidad adjunta|Adjunta como|Líder (Personaje)|Escolta|Señor de la guerra|Mejoras|OTRAS HOJAS',
  ),
  ListForge: `Smoke - Ash Legion - Pyre Host (1265 Points)
Attached Units:
Ash Marshal + Cinder Rifles (190 pts)
Ash Marshal (85 pts)
  • Warlord
  • E: Ember Crown
Cinder Rifles (105 pts)
  • Rifle Sergeant
    • Sabre
  • 9x Rifleman
    • 9x Long gun
Vehicle:
Furnace Titan (1075 pts)
  • 2x Slag cannon`,
  WarOrgan: `Smoke [1265 points]
Battle Size: Strike Force (2000 point limit)
Ash Marshal [85 points]
\t• Warlord
\t• Sabre and Ember Crown [+15 points]
Cinder Rifles [105 points]
\t• 1 Rifle Sergeant with Sabre
\t• 9 Riflemen with Long gun
Furnace Titan [1075 points]
\t• 2 Slag cannons`,
  IronBuilt: `── ATTACHED UNITS ──
----Attached Unit A [190 pts]
Ash Marshal [WARLORD] [85 pts]
  Enhancement: Ember Crown [+15 pts]
Cinder Rifles [105 pts]
  1x Rifle Sergeant
  9x Rifleman
  Weapons: 9x Long gun
── VEHICLES ──
Furnace Titan [1075 pts]`,
  Warmind: `CHARACTER
Ash Marshal (85 pts) · Warlord
   · Enhancement: Ember Crown
   └ Leads: Cinder Rifles ×10 (105 pts)
      · 9× Long Gun
VEHICLE
Furnace Titan (1075 pts)`,
  'French tournament text': `|\tPersonnages 1 : [Meneur] Ash Marshal [85pts] [Seigneur de guerre] Sabre
--- Optimisations : Ember Crown
Ligne 1 : 10 Cinder Rifles [105pts] 9 Long gun
Véhicules 1 : Furnace Titan [1075pts] 2 Slag cannon`,
  'a table':
    'Unit,Models,Points,Enhancement,Warlord\nAsh Marshal,1,85,Ember Crown (15),x\nCinder Rifles,10,105\nFurnace Titan,1,1075',
  XML: createRosterXml([MARSHAL, RIFLES, TITAN]),
  JSON: createRosterJson([MARSHAL, RIFLES, TITAN]),
}

describe('one army gives the same units, points and Enhancement', () => {
  test.each(Object.entries(FORMATS))('%s', (_, text) => {
    const { units, unparsedLines, otherGame } = readArmyList(text)
    expect(
      units.map((unit) => [unit.datasheet, unit.points, unit.models, unit.warlord, unit.enhancement?.name]),
    ).toEqual([
      ['Ash Marshal', 85, 1, true, 'Ember Crown'],
      ['Cinder Rifles', 105, 10, false, undefined],
      ['Furnace Titan', 1075, 1, false, undefined],
    ])
    expect([unparsedLines, otherGame]).toEqual([[], null])
  })
})

test('the app in a language with no known word is read by its layout', () => {
  const list = readArmyList(
    createAppText(
      'punktów|punkty kontyngentu|Siła Uderzeniowa|Dołączona jednostka|Dołączony jako|Dowódca|Ochrona|Wódz|Ulepszenia|INNE',
    ),
  )
  expect(list.statedPoints).toBe(1265)
  expect(list.units.map((unit) => unit.enhancementCandidates)).toEqual([['Ember Crown'], [], []])
  expect(list.units.map(({ points, models, character }) => [points, models, character === true])).toEqual([
    [85, 1, true],
    [105, 10, false],
    [1075, 1, false],
  ])
})

test('a unit that is not a Character can have an Upgrade', () => {
  const text = `${ENGLISH_TEXT}\n  • Enhancements: Slag Plating (Upgrade)`
  const tree = createRosterJson([
    { ...TITAN, inside: [{ name: 'Slag Plating (Upgrade)', pts: 20, group: 'Enhancements' }] },
  ])
  for (const source of [text, tree])
    expect(readArmyList(source).units.at(-1)).toMatchObject({
      character: false,
      enhancement: { name: 'Slag Plating' },
      enhancementIsUpgrade: true,
    })
})

test('a Damaged rule is read from a file', () => {
  const damagedTitan = { ...TITAN, inside: [{ name: 'Damaged: 1-8 wounds remaining', profile: 'Abilities' }] }
  expect(readArmyList(createRosterXml([damagedTitan, TITAN])).units.map(({ damaged }) => damaged)).toEqual([
    true,
    false,
  ])
})

test.each([
  'Ember Riders 90 pts each',
  '2x Ember Riders (3) - 180 pts',
  'Ember Riders x3 90',
  'Ember Riders 90p',
  'Ash Priest (60 pts) + Ember Crown (15 pts)',
  'maybe 90 pts of riders?',
])('the priced line %j is reported', (line) => {
  const list = readArmyList(`Ash Marshal - 85 pts\nCinder Rifles - 105 pts\n${line}`)
  expect(list.units).toHaveLength(2)
  expect(list.unparsedLines).toMatchObject([{ lineNumber: 3, text: line }])
})

test('a priced heading with no unit under it is reported', () => {
  const list = readArmyList('Ash Marshal - 85 pts\n=== Cinder Rifles (105 pts) ===')
  expect(list.unparsedLines).toMatchObject([{ lineNumber: 2, points: 105 }])
})

test('bulleted units under a Markdown heading keep their records', () => {
  const { units } = readArmyList(
    '## Roster\n- **Ash Marshal** - 85 pts - 7 XP - Scars: Shaken\n- Cinder Rifles - 105 pts',
  )
  expect(units).toMatchObject([{ points: 85, progress: { xp: 7, scars: ['Shaken'] } }, { points: 105 }])
})

test('a list for another game is flagged or refused by name', () => {
  const xml = createRosterXml([RIFLES]).replace('Warhammer 40,000 10th Edition', 'Warhammer 40,000: Kill Team (2021)')
  expect(readArmyList(xml).otherGame).toBe('Warhammer 40,000: Kill Team (2021)')
  expect(() => readArmyList("Drops: 2\nGeneral's Regiment\nStorm Lord (120)")).toThrow('for Age of Sigmar')
})
