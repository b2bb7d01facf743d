/** The first row leads the first army. The last row is added during the campaign. */
type SampleUnitRow = [name: string, datasheet: string, points: number, models: number, keywords: string]

interface Roster {
  faction: string
  /** For Weapon Modifications, Relics and Enhancements. */
  weapons: string[]
  relics: string[]
  units: SampleUnitRow[]
}

const CHARACTER_KEYWORDS = 'Character, Infantry'
const EPIC_HERO_KEYWORDS = 'Character, Epic Hero, Infantry'

/** In the order of the players. */
export const SAMPLE_ROSTERS: Roster[] = [
  {
    faction: 'Chaos',
    weapons: ['Chainsword', 'Plasma pistol', 'Accursed blade'],
    relics: ['The Last Ember', 'Crown of Soot', 'The Smouldering Oath'],
    units: [
      ['Vorlag the Unquenched', 'Chaos Lord', 90, 1, CHARACTER_KEYWORDS],
      ['Sethra Cinderveil', 'Sorcerer', 60, 1, `${CHARACTER_KEYWORDS}, Psyker`],
      ['The Kindled', 'Legionaries', 170, 10, 'Infantry, Battleline'],
      ['Sons of the Kiln', 'Chosen', 125, 5, 'Infantry'],
      ['Slagborn', 'Chaos Terminator Squad', 180, 5, 'Infantry'],
      ['The Tinder', 'Cultist Mob', 50, 10, 'Infantry, Battleline'],
      ['Old Bellows', 'Helbrute', 130, 1, 'Vehicle, Walker'],
      ['Wildfire', 'Chaos Bikers', 70, 3, 'Mounted'],
      ['Maw of the Furnace', 'Forgefiend', 180, 1, 'Vehicle, Walker'],
      ['Sparks on the Wind', 'Raptors', 90, 5, 'Infantry, Fly'],
    ],
  },
  {
    faction: 'Imperium',
    weapons: ['Bolt rifle', 'Power fist', 'Plasma pistol'],
    relics: ['The Vigil Lantern', 'Key of the Ninth Gate', 'The Unsleeping Eye'],
    units: [
      ['Captain Oren Halvard', 'Captain', 80, 1, CHARACTER_KEYWORDS],
      ['Castellan Ysolt Marr', '', 115, 1, EPIC_HERO_KEYWORDS],
      ['Squad Aldous', 'Intercessor Squad', 160, 10, 'Infantry, Battleline'],
      ['Squad Brannoch', 'Hellblaster Squad', 115, 5, 'Infantry'],
      ['The Doorkeepers', 'Bladeguard Veteran Squad', 80, 3, 'Infantry'],
      ['The Long Watch', 'Terminator Squad', 170, 5, 'Infantry'],
      ['Brother Tiberan', 'Redemptor Dreadnought', 210, 1, 'Vehicle, Walker'],
      ['Dawn Patrol', 'Outrider Squad', 80, 3, 'Mounted'],
      ['Squad Corvin', 'Scout Squad', 70, 5, 'Infantry'],
      ['Final Warning', 'Gladiator Lancer', 160, 1, 'Vehicle'],
    ],
  },
  {
    faction: 'Necrons',
    weapons: ['Gauss array', 'Tesla carbine', 'Warscythe'],
    relics: ['The Tuning Fork', 'Metronome of Ages', 'The Held Note'],
    units: [
      ['Anhotep the Precentor', 'Overlord', 85, 1, CHARACTER_KEYWORDS],
      ['Izrekh, Keeper of the Score', 'Technomancer', 80, 1, CHARACTER_KEYWORDS],
      ['First Verse', 'Necron Warriors', 200, 20, 'Infantry, Battleline'],
      ['The Descant', 'Immortals', 150, 10, 'Infantry, Battleline'],
      ['The Silent Bar', 'Lychguard', 85, 5, 'Infantry'],
      ['Discord', 'Skorpekh Destroyers', 90, 3, 'Infantry'],
      ['The Murmur', 'Canoptek Scarab Swarms', 40, 3, 'Swarm'],
      ['Grace Notes', 'Tomb Blades', 75, 3, 'Mounted, Fly'],
      ['Basso Profundo', 'Doomsday Ark', 200, 1, 'Vehicle, Fly'],
      ['The Coda', 'Canoptek Doomstalker', 145, 1, 'Vehicle, Walker'],
    ],
  },
  {
    faction: 'Imperium',
    weapons: ['Long-pattern lasgun', 'Plasma gun', 'Sergeant’s sabre'],
    relics: ['The Colonel’s Spurs', 'Guidon of the Ninth', 'The Dented Flask'],
    units: [
      ['Colonel Adaeze Okonkwo', 'Cadian Castellan', 55, 1, CHARACTER_KEYWORDS],
      ['Commissar Pell', 'Commissar', 30, 1, CHARACTER_KEYWORDS],
      ['A Troop, “The Mudlarks”', 'Cadian Shock Troops', 120, 20, 'Infantry, Battleline'],
      ['B Troop, “Second Helpings”', 'Cadian Shock Troops', 65, 10, 'Infantry, Battleline'],
      ['The Quiet Section', 'Kasrkin', 110, 10, 'Infantry'],
      ['The Colonel’s Own', 'Attilan Rough Riders', 120, 10, 'Mounted'],
      ['Stubborn Margaret', 'Leman Russ Battle Tank', 175, 1, 'Vehicle'],
      ['Polite Reminder', 'Basilisk', 140, 1, 'Vehicle'],
      ['Duchess of Malacus', 'Rogal Dorn Battle Tank', 240, 1, 'Vehicle'],
      ['The Herons', 'Scout Sentinels', 110, 2, 'Vehicle, Walker'],
    ],
  },
  {
    faction: 'Tyranids',
    weapons: ['Scything talons', 'Fleshborer', 'Rending claws'],
    relics: ['Bleached Carapace', 'The Second Heart', 'Marrow Spines'],
    units: [
      ['The White Matron', 'Hive Tyrant', 225, 1, 'Character, Monster, Psyker'],
      ['The Thing in the Vents', 'Broodlord', 80, 1, CHARACTER_KEYWORDS],
      ['The Pallid Tide', 'Termagants', 120, 20, 'Infantry, Battleline'],
      ['Skitterlings', 'Hormagaunts', 65, 10, 'Infantry, Battleline'],
      ['The Lodgers', 'Genestealers', 150, 10, 'Infantry'],
      ['Milk-Eyes', 'Zoanthropes', 100, 3, 'Infantry, Psyker'],
      ['Old Knuckles', 'Carnifex', 115, 1, 'Monster'],
      ['The Carpet', 'Ripper Swarms', 40, 2, 'Swarm'],
      ['Bonespitter', 'Exocrine', 140, 1, 'Monster'],
      ['Moths', 'Gargoyles', 85, 10, 'Infantry, Fly'],
    ],
  },
  {
    faction: 'Aeldari',
    weapons: ['Shuriken catapult', 'Power sword', 'Fusion pistol'],
    relics: ['Compass of Lost Suns', 'The Tide Glass', 'Cloak of the Far Shore'],
    units: [
      ['Prince Ilthaeren', 'Autarch', 85, 1, CHARACTER_KEYWORDS],
      ['Maelys of the Last Tide', '', 120, 1, `${EPIC_HERO_KEYWORDS}, Psyker`],
      ['The Night Watch', 'Corsair Voidreavers', 120, 10, 'Infantry, Battleline'],
      ['Salt and Starlight', 'Corsair Voidscarred', 160, 10, 'Infantry'],
      ['The Keening', 'Howling Banshees', 95, 5, 'Infantry'],
      ['Spindrift', 'Windriders', 160, 6, 'Mounted, Fly'],
      ['The Lookouts', 'Rangers', 55, 5, 'Infantry'],
      ['Drowned Admiral', 'Wraithlord', 140, 1, 'Monster, Walker'],
      ['Fair Weather', 'Falcon', 130, 1, 'Vehicle, Fly'],
      ['Lantern Fish', 'Fire Dragons', 110, 5, 'Infantry'],
    ],
  },
]

export const MISSIONS = ['Supply Drop', 'Hold the Causeway', 'Ash Storm', 'Cut the Pipeline', 'The Sunken Vault']

export const GLORY_REASONS = [
  'For charging the tank with the last model standing, because it made the better story',
  'For letting the wrecked walker stay on the table as cover',
  'For answering a challenge instead of taking the objective',
  'For agreeing that the fuel tanks really would explode',
]

export const BACKSTORIES = [
  { name: 'Veterans of the Landing', text: 'May re-roll one Battle-shock test a battle.', crusadePoints: 1 },
  { name: 'Pressed into Service', text: 'Leadership worse by 1.', crusadePoints: -1 },
]
