import { getDefaultAppearance } from '../game/create-campaign'
import type { PlayerDetails } from '../model/campaign'

const SIDES: [name: string, person: string, codex: string, armies: string[]][] = [
  ['Ashen Host', 'Mira', 'Chaos Space Marines', ['Cinder Guard', 'The Pyre', 'Ember Choir']],
  ['Void Wardens', 'Tomas', 'Space Marines', ['First Watch', 'Second Watch', 'Third Watch']],
  ['Rust Choir', 'Ines', 'Necrons', ['Canticle I', 'Canticle II', 'Canticle III']],
  ['9th Lancers', 'Dev', 'Astra Militarum', ['Vanguard', 'Iron Column', 'The Reserve']],
  ['Pale Brood', 'Aino', 'Tyranids', ['First Tendril', 'Second Tendril', 'The Hunger']],
  ['Star Reavers', 'Kofi', 'Aeldari', ['Night Sail', 'Red Horizon', 'Far Wake']],
]

export const SAMPLE_PLAYERS: PlayerDetails[] = SIDES.map(([name, person, codex], index) => ({
  name,
  person,
  codex,
  ...getDefaultAppearance(index),
}))

export function getSampleArmyName(player: string, number: number): string | undefined {
  return SIDES.find(([name]) => name === player)?.[3][number - 1]
}

export const TURN_STORIES = [
  'Six fleets reached Malacus within a week of one another, and none came to share it. The first shots were fired before the landing fields had cooled.',
  'The Wardens and the Lancers signed the Malacus Accord and opened their fuel depots to each other. Everyone else took it personally.',
  'A distress call came from the Schola on Orhum. Every commander in the system answered it, each meaning to be the only one who stayed.',
  'With the Schola settled, the war returned to the factory belts. Smoke now hides the equator from orbit, and the storms over Izmak have begun to thin.',
]

export const BATTLE_STORIES = [
  'Decided on the last roll of the last round, with two models left on the objective.',
  'A dawn attack through the ash dunes. The line bent for three rounds and then broke all at once.',
  'Both commanders met in the middle of the table, and neither would give a step.',
]
