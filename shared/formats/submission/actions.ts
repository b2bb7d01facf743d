import { z } from 'zod'
import type { CommandOf, PlainCommand } from '../../game/commands'
import type { Campaign } from '../../model/campaign'
import { LIMITS } from '../../model/limits'
import type { ForceId, PlayerId } from '../../model/schemas'
import { findClassicUnit } from '../../rules/classic/units'
import { findUnit } from '../../rules/crusade/units'

export type ActionGroup = 'battle' | 'purchase' | 'roster'

type Fields = Record<string, unknown>
type OwnerQuery = (campaign: Campaign, fields: Fields) => readonly unknown[]

export function findForceOwner(campaign: Campaign, force: ForceId): PlayerId | undefined {
  return campaign.crusade.forces[force]?.id ?? campaign.armies[campaign.classic.forces[force]?.army ?? '']?.player
}

export function findUnitOwner(campaign: Campaign, unit: string): PlayerId | undefined {
  return findUnit(campaign, unit)?.force.id ?? findClassicUnit(campaign, unit)?.army.player
}

/** For each kind of target, the players who may act on it. */
const OWNER_QUERIES = {
  player: (_, { player }) => [player],
  force: (campaign, { force }) => [findForceOwner(campaign, String(force))],
  unit: (campaign, { unit }) => [findUnitOwner(campaign, String(unit))],
  army: (campaign, { army }) => [campaign.armies[String(army)]?.player],
  side: (campaign, { battle, side }) => campaign.battles[String(battle)]?.sides[Number(side)]?.players ?? [],
  prisoner: (campaign, { unit }) => [findClassicUnit(campaign, String(unit))?.unit.prisoner?.holder],
} satisfies Record<string, OwnerQuery>

/** The allow-list of commands that a player may submit, with the target that must be theirs. */
const PLAYER_ACTIONS = {
  battle: {
    chooseArmy: 'army',
    callKhan: 'player',
    payEscalationFee: 'player',
    cancelPurchase: 'player',
    chooseAgendas: 'player',
    chooseBlessings: 'side',
    fatedDuel: 'player',
    nameDuellists: 'player',
    momentOfGlory: 'player',
  },
  purchase: {
    increaseSupply: 'force',
    backstoryTrait: 'unit',
    renownedHeroes: 'unit',
    legendaryVeterans: 'unit',
    rearm: 'unit',
    repair: 'unit',
    freshRecruits: 'unit',
    emergingHero: 'unit',
    retrain: 'army',
    purchaseRequisition: 'player',
    constructBuilding: 'player',
  },
  roster: {
    addCrusadeUnit: 'force',
    editCrusadeUnit: 'unit',
    removeCrusadeUnit: 'unit',
    setSupplyLimit: 'force',
    addClassicUnit: 'force',
    editClassicUnit: 'unit',
    removeClassicUnit: 'unit',
    executePrisoner: 'prisoner',
    setWarlord: 'army',
    rollTrait: 'army',
    rollOnTable: 'player',
    renameArmy: 'army',
  },
} as const satisfies Record<ActionGroup, Partial<Record<PlainCommand['type'], keyof typeof OWNER_QUERIES>>>

/** The actions that change which units can be mustered. */
export const MUSTER_PREREQUISITES: readonly PlainCommand['type'][] = [
  'chooseArmy',
  'callKhan',
  'payEscalationFee',
  'cancelPurchase',
]

export type PlayerAction<Group extends ActionGroup = ActionGroup> = Group extends unknown
  ? CommandOf<keyof (typeof PLAYER_ACTIONS)[Group] & PlainCommand['type']>
  : never

export function isPlayerAction<Group extends ActionGroup>(group: Group, value: unknown): value is PlayerAction<Group> {
  const type = (value as Fields | null)?.type
  return typeof type === 'string' && Object.hasOwn(PLAYER_ACTIONS[group], type)
}

/** Checks `type` only. The reducer checks the other fields with the command's own schema. */
export function createActionsSchema<Group extends ActionGroup>(
  group: Group,
): z.ZodDefault<z.ZodArray<z.ZodCustom<PlayerAction<Group>, PlayerAction<Group>>>> {
  const actionSchema = z.custom<PlayerAction<Group>>(
    (value) => isPlayerAction(group, value),
    'Only the campaign master can do that.',
  )
  return z
    .array(actionSchema)
    .max(3 * LIMITS.unitsPerForce)
    .default([])
}

export function isActionOwner(campaign: Campaign, player: PlayerId, action: PlayerAction): boolean {
  const targets = { ...PLAYER_ACTIONS.battle, ...PLAYER_ACTIONS.purchase, ...PLAYER_ACTIONS.roster }
  const getOwners: OwnerQuery = OWNER_QUERIES[targets[action.type]]
  return getOwners(campaign, action).includes(player)
}

/** A player cannot overwrite the master's notes on a unit, nor pass a warlord's trait to a successor. */
export function restrictAction(action: PlayerAction): PlayerAction {
  if (action.type === 'setWarlord') return { ...action, resetsTrait: true }
  if (action.type !== 'editCrusadeUnit' && action.type !== 'editClassicUnit') return action
  const details = Object.fromEntries(Object.entries({ ...action.details }).filter(([key]) => key !== 'notes'))
  return { ...action, details }
}
