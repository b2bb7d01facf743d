import type { Scenario } from '../../model/turn'

/** The names and turns are from the rule text. The briefings are original. */
export function createMalacusScenarios(): Scenario[] {
  const defaults = { rewards: '', unlocks: [], grantsArmy: false }
  return [
    {
      ...defaults,
      id: 'schola',
      name: 'Schola Progenium Orhum asks for help',
      afterTurn: 3,
      briefing:
        'Put a ruined fortress in the middle of the table, with one objective inside it. Sides deploy at equal distances. Whoever holds the objective when the game ends wins.',
      rewards: 'The winner takes the Schola, which retrains warlords.',
      unlocks: ['or_c3'],
    },
    {
      id: 'refinery',
      name: 'Assault on Refinery 66',
      afterTurn: 6,
      briefing:
        'Lay out gantries with three control valves as objectives. Storms limit shooting to 24 inches in odd rounds. Score each valve held at the end of every round; the highest total wins.',
      rewards: 'The winner takes Refinery 66. Every player gains an army.',
      unlocks: ['iz_66'],
      grantsArmy: true,
    },
    {
      ...defaults,
      id: 'listening-post',
      name: 'Listening post GZ 89',
      afterTurn: 9,
      briefing:
        'Place four antennas around a central bunker. A unit that spends its turn at an antenna collects one intercept, and loses them all if destroyed. The side carrying most intercepts at the end wins.',
    },
    {
      ...defaults,
      id: 'hulk',
      name: 'Hulk smash!',
      afterTurn: 12,
      briefing:
        'Fight through the corridors of a space hulk, on foot only. From round 3 the outer 6 inches of the table break away each round. The side with most points of units left on the bridge wins.',
    },
  ]
}
