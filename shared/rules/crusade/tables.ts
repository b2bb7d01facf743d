import type { RuleTable, TableRow } from '../../model/settings/definition'
import { normalizeName } from '../../util/text-format'
import type { EffectKind } from '../../model/turn'
import { hasKeyword, type HasKeywords } from './keywords'
import { SCARS, type CoreScar } from '../../model/crusade'
import { assignEvenRanges, type ResultRange, type TableDice } from '../../model/table-dice'

type RowText = [name: string, text: string]

function createNumberedRows(key: string, rows: RowText[]): TableRow[] {
  return rows.map(([name, text], index) => ({ key: `${key}.${index + 1}`, name, text }))
}

function createKeyedRows<Key extends string>(prefix: string, rows: Record<Key, RowText>): Record<Key, TableRow> {
  const entries = Object.entries<RowText>(rows).map(([key, [name, text]]) => [
    key,
    { key: `${prefix}.${key}`, name, text },
  ])
  return Object.fromEntries(entries) as Record<Key, TableRow>
}

export interface BattleTraitTable extends RuleTable {
  id: string
  /** Describes the eligible units, such as "a Mounted unit". */
  name: string
  dice: TableDice
  rows: (TableRow & ResultRange)[]
  isEligible(unit: HasKeywords): boolean
}

function createTraitTable(
  id: string,
  name: string,
  isEligible: BattleTraitTable['isEligible'],
  rows: RowText[],
): BattleTraitTable {
  return {
    id,
    name,
    title: `Battle Traits: ${name}`,
    isEligible,
    dice: 'D6',
    rows: assignEvenRanges('D6', createNumberedRows(`battleTrait.${id}`, rows)),
  }
}

export const FAILSAFE_TRAIT_NAME = 'Failsafe Infrastructure'

export const BATTLE_TRAIT_TABLES: BattleTraitTable[] = [
  createTraitTable(
    'character',
    'Character',
    (unit) => hasKeyword(unit, 'Character') && !hasKeyword(unit, 'Monster', 'Vehicle'),
    [
      ['Warrior of Conquest', '+3 Objective Control for one Character model.'],
      ['Mission of Destiny', 'Leadership better by 1 for one Character model.'],
      ['Peerless Pathfinder', 'Infiltrators, for attached units too.'],
      ['Prophetic Duellist', 'Its Character models may re-roll melee Hit rolls against Character units.'],
      ['Enduring Veteran', '+1 Wound for one Character model.'],
      ['First in Last out', 'Scouts 9″.'],
    ],
  ),
  createTraitTable('monster', 'Monster and Vehicle', (unit) => hasKeyword(unit, 'Monster', 'Vehicle'), [
    ['Striding Fortress', 'Aura: friendly Infantry within 3″ have the Benefit of Cover.'],
    ['Reserve Power Cells', 'May re-roll its Advance.'],
    [FAILSAFE_TRAIT_NAME, 'Its Damaged rule starts one wound later.'],
    ['Bulldozing Strike', 'After a Charge move, D3 mortal wounds to one engaged unit.'],
    ['Vengeful Demise', 'Deadly Demise D6, which its owner may have go off on a 4+.'],
    ['Unstoppable Drive', 'May ignore any modifiers to its Move, Advance and Charge.'],
  ]),
  createTraitTable('infantry', 'Infantry', (unit) => hasKeyword(unit, 'Infantry'), [
    ['One with the Land', 'Stealth when within 3″ of terrain.'],
    ['Eagle Eyed', 'Its ranged weapons have Ignores Cover.'],
    ['Swift-Footed', '+1″ Move, and +1 to Advance and Charge rolls.'],
    ['Ground Takers', '+1 Toughness and Objective Control while all its models are 1″ or more from terrain.'],
    ['Battle-Scarred Resistance', 'Feel No Pain 6+.'],
    [
      'Flag Bearers',
      'An objective it holds in your Command phase stays yours until the enemy holds it in a later one.',
    ],
  ]),
  createTraitTable('mounted', 'Mounted', (unit) => hasKeyword(unit, 'Mounted'), [
    ['First to the Fight', 'Scouts 7″.'],
    ['Vaulting Steed', 'Normal and Advance moves ignore terrain up to 4″ high.'],
    ['Left in the Dust', 'Gains Smoke; if it had that already, one free Smokescreen a battle.'],
  ]),
]

const TRAITS_BY_NAME = new Map(
  BATTLE_TRAIT_TABLES.flatMap((table) => table.rows.map((row) => [normalizeName(row.name), { table, row }] as const)),
)

/** Keyed by name, so that a typed or imported trait matches its table row. */
export function findTraitByName(name: string): { table: BattleTraitTable; row: TableRow } | undefined {
  return TRAITS_BY_NAME.get(normalizeName(name).replace(/ \(aura\)$/, ''))
}

export const WEAPON_MODIFICATIONS = createNumberedRows('modification', [
  ['Finely Balanced', 'Skill better by 1.'],
  ['Brutal', '+1 Strength.'],
  ['Armour Piercing', 'AP better by 1.'],
  ['Master-worked', '+1 Damage.'],
  ['Heirloom', '+1 Attack.'],
  ['Precise', 'Critical wounds gain Precision.'],
])

export const SCAR_ROWS = createKeyedRows<CoreScar>('scar', {
  crippling: ['Crippling Damage', 'No Advance, and −1″ Move.'],
  weary: ['Battle-weary', '−1 to Battle-shock, Leadership, Desperate Escape and Out of Action tests.'],
  fatigued: ['Fatigued', '−1 Objective Control, and no charge bonus.'],
  disgraced: ['Disgraced', 'No Stratagems, Marked for Greatness or Renowned Heroes.'],
  shame: ['Mark of Shame', 'No attaching, friendly auras, Marked for Greatness or Renowned Heroes.'],
  deep: ['Deep Scars', 'Critical hits wound it automatically.'],
})

export function findScarByName(name: string): CoreScar | undefined {
  const toLetterKey = (text: string): string => normalizeName(text).replace(/[^a-z]/g, '')
  return SCARS.find((scar) => toLetterKey(SCAR_ROWS[scar].name) === toLetterKey(name))
}

export const REQUISITIONS = createKeyedRows('requisition', {
  supply: ['Increase Supply Limit', 'Raises the Supply Limit.'],
  renowned: ['Renowned Heroes', 'An Enhancement for the first Character, or in place of a Character’s rank honour.'],
  veterans: ['Legendary Veterans', 'A unit at its XP cap loses that cap, and may hold more honours.'],
  rearm: ['Rearm and Resupply', 'Changes wargear. A replaced weapon loses its modifications or relic.'],
  repair: ['Repair and Recuperate', 'Removes one scar.'],
  recruits: ['Fresh Recruits', 'Adds models to a unit.'],
  backstory: ['Backstory Trait', 'A trait from the Storied Past list, for a unit as it joins.'],
  emerging: ['Emerging Hero', 'A Character of the same archetype rises from a unit, with a share of its past.'],
  khan: [
    'Call Upon the Khan',
    'Jaghatai Khan joins for this battle. His Warhawk ability uses this army’s faction keyword, not Adeptus Astartes.',
  ],
  duel: [
    'Fated Duel',
    'Both units, picked after deployment, have Feel No Pain 3+. When one attacks the other, Strength equals the target’s Toughness, and the target has no Feel No Pain or invulnerable save.',
  ],
})
export type Requisition = keyof typeof REQUISITIONS

export const TABLE_RULES = createKeyedRows('tableRule', {
  teams: [
    'Teams',
    'A team shares command points, deployment zone and score. Teammates alternate units in each phase, rolling off if they cannot agree who starts, and treat each other’s models as hostile.',
  ],
  glory: [
    'Moments of Glory',
    'Once a battle, each player may give an opponent a command point, outside the usual limit, or a requisition point: for a good story, or for letting a rule bend.',
  ],
  retreat: [
    'Orders to Retreat',
    'As their turn starts, a player may name a table edge. In their next Command phase the battle ends: reserves get away, as do units within 6″ of that edge, or 12″ if it is their own.',
  ],
})

export const CRUSADE_EFFECT_ROWS = createKeyedRows<EffectKind>('effect', {
  extraElite: ['Their finest hour', 'Extra points, in place of an Elite choice.'],
  bastion: ['An old fort', 'One free Fortification from outside the roster.'],
  hatred: ['Hatred', 'One unit of the owner’s choice re-rolls melee Hit rolls.'],
  stupidity: [
    'Stupidity',
    'One unit of the opponent’s choice takes a Battle-shock test in each of its Command phases.',
  ],
  wounded: [
    'Wounded',
    'One unit of the opponent’s choice takes 2D6 hits at Strength 4, AP 0, Damage 1 before deployment.',
  ],
  fear: [
    'Fear',
    'Units engaged with an enemy unit of the opponent’s choice take a Battle-shock test as the Fight phase starts.',
  ],
  preferredEnemy: ['Preferred Enemy', 'One unit re-rolls Hit and Wound rolls of 1.'],
})

export const CRUSADE_TABLES: RuleTable[] = [
  ...BATTLE_TRAIT_TABLES.map(({ title, rows }) => ({ title, rows })),
  { title: 'Weapon Modifications', rows: WEAPON_MODIFICATIONS },
  { title: 'Battle Scars', rows: Object.values(SCAR_ROWS) },
  { title: 'Requisitions', rows: Object.values(REQUISITIONS) },
  { title: 'Rules at the table', rows: Object.values(TABLE_RULES) },
]
