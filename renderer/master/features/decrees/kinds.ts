import { hasArmies, hasMap } from '@shared/model/capabilities'
import type { PlainCommand } from '@shared/game/commands'
import type { Campaign } from '@shared/model/campaign'
import { effectKindSchema, traitTableSchema } from '@shared/model/turn'
import { parseOptionalId } from '../../common/choices'
import type { DecreeParameter } from './field-options'

export interface DecreeKind {
  id: string
  label: string
  /** The kind of selection whose inspector offers this decree. */
  subjectKind?: 'hex' | 'army'
  /** Also offered in a league. */
  isAvailableWithoutMap?: true
  /** Also offered in territory mode. */
  isAvailableWithoutArmies?: true
  /** Each parameter with its label. */
  parameters: [DecreeParameter, string][]
  createCommand(getValue: (parameter: DecreeParameter) => string): PlainCommand
}

// prettier-ignore
const DECREE_KINDS: DecreeKind[] = [
  {
    id: 'setOwner', label: 'Set the owner of a hex', isAvailableWithoutArmies: true,
    subjectKind: 'hex', parameters: [['hex', 'Hex'], ['owner', 'New owner']],
    createCommand: (getValue) => ({ type: 'setOwner', hexes: [getValue('hex')], owner: parseOptionalId(getValue('owner')) }),
  },
  {
    id: 'setDevastated', label: 'Devastate or repair a hex', isAvailableWithoutArmies: true, subjectKind: 'hex',
    parameters: [['hex', 'Hex'], ['devastated', 'It becomes']],
    createCommand: (getValue) => ({ type: 'setDevastated', hex: getValue('hex'), devastated: getValue('devastated') === 'yes' }),
  },
  {
    id: 'setLocked', label: 'Lock or unlock a hex', isAvailableWithoutArmies: true,
    subjectKind: 'hex', parameters: [['hex', 'Hex'], ['locked', 'It becomes']],
    createCommand: (getValue) => ({ type: 'setLocked', hex: getValue('hex'), locked: getValue('locked') === 'yes' }),
  },
  {
    id: 'setCapital', label: 'Move a capital', subjectKind: 'hex', parameters: [['player', 'Player'], ['hex', 'New capital']],
    createCommand: (getValue) => ({ type: 'setCapital', player: getValue('player'), hex: getValue('hex') }),
  },
  {
    id: 'moveArmy', label: 'Move an army now', subjectKind: 'army', parameters: [['army', 'Army'], ['hex', 'To']],
    createCommand: (getValue) => ({ type: 'moveArmy', army: getValue('army'), to: getValue('hex') }),
  },
  {
    id: 'order', label: 'Allow an order beyond its reach', subjectKind: 'army', parameters: [['army', 'Army'], ['hex', 'To']],
    createCommand: (getValue) => ({ type: 'order', army: getValue('army'), to: getValue('hex') }),
  },
  {
    id: 'grantArmy', label: 'Grant an army', parameters: [['player', 'Player']],
    createCommand: (getValue) => ({ type: 'grantArmy', player: getValue('player') }),
  },
  {
    id: 'disbandArmy', label: 'Disband an army', subjectKind: 'army', parameters: [['army', 'Army']],
    createCommand: (getValue) => ({ type: 'disbandArmy', army: getValue('army') }),
  },
  {
    id: 'setTrait', label: 'Set a warlord trait', subjectKind: 'army', parameters: [['army', 'Army'], ['trait', 'Trait']],
    createCommand(getValue) {
      const [table, face] = getValue('trait').split('/')
      return { type: 'setTrait', army: getValue('army'), trait: { table: traitTableSchema.parse(table), face: Number(face) } }
    },
  },
  {
    id: 'retrain', label: 'Retrain a warlord', subjectKind: 'army', parameters: [['army', 'Army']],
    createCommand: (getValue) => ({ type: 'retrain', army: getValue('army') }),
  },
  {
    id: 'addEffect', label: 'Add a waiting effect', subjectKind: 'army',
    parameters: [['army', 'Army'], ['effectKind', 'Effect'], ['against', 'Against, for Hatred or Preferred Enemy']],
    createCommand: (getValue) => ({
      type: 'addEffect',
      army: getValue('army'),
      kind: effectKindSchema.parse(getValue('effectKind')),
      against: parseOptionalId(getValue('against')),
    }),
  },
  {
    id: 'removeEffect', label: 'Remove a waiting effect', parameters: [['effect', 'Effect']],
    createCommand: (getValue) => ({ type: 'removeEffect', effect: getValue('effect') }),
  },
  {
    id: 'pairBattle', label: 'Pair two players',
    parameters: [['player', 'Challenger'], ['opponent', 'Opponent'], ['wager', 'Wager']],
    createCommand: (getValue) => ({
      type: 'pairBattle', sides: [[getValue('player')], [getValue('opponent')]], wager: parseOptionalId(getValue('wager')),
    }),
  },
  {
    id: 'giveBye', label: 'Give a bye', parameters: [['player', 'Player']],
    createCommand: (getValue) => ({ type: 'giveBye', player: getValue('player') }),
  },
  {
    id: 'standIn', label: 'Name a stand-in', isAvailableWithoutMap: true,
    parameters: [['battle', 'Battle'], ['player', 'Stands in for the second side']],
    createCommand: (getValue) => ({ type: 'standIn', battle: getValue('battle'), player: getValue('player') }),
  },
  {
    id: 'joinSide', label: 'Add a player to a side', isAvailableWithoutMap: true, parameters: [['side', 'Side'], ['player', 'Player']],
    createCommand(getValue) {
      const [battle = '', side] = getValue('side').split('/')
      return { type: 'joinSide', battle, side: Number(side), player: getValue('player') }
    },
  },
  {
    id: 'chooseArmy', label: 'Send an army to a battle', subjectKind: 'army', parameters: [['battle', 'Battle'], ['army', 'Army']],
    createCommand: (getValue) => ({ type: 'chooseArmy', battle: getValue('battle'), army: getValue('army') }),
  },
  {
    id: 'voidBattle', label: 'Void a battle', isAvailableWithoutMap: true, parameters: [['battle', 'Battle']],
    createCommand: (getValue) => ({ type: 'voidBattle', battle: getValue('battle') }),
  },
  {
    id: 'closeChallenges', label: 'Close the challenges early', parameters: [],
    createCommand: () => ({ type: 'closeChallenges' }),
  },
  {
    id: 'waivePrompt', label: 'Waive a roll or choice', isAvailableWithoutMap: true, parameters: [['prompt', 'Roll or choice']],
    createCommand: (getValue) => ({ type: 'waivePrompt', prompt: getValue('prompt') }),
  },
]

export function getDecreeKinds(campaign: Campaign): DecreeKind[] {
  return DECREE_KINDS.filter(({ id }) => id !== 'setDevastated' || campaign.settings.usesDestruction).filter(
    (kind) => hasArmies(campaign) || kind.isAvailableWithoutMap || (hasMap(campaign) && kind.isAvailableWithoutArmies),
  )
}
