import { z } from 'zod'
import { createUnitRef } from '../../engine/event'
import { getArmy } from '../../model/players'
import { defineSingleChoicePrompt } from '../../engine/prompt'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { idSchema, type ArmyId, type UnitId } from '../../model/schemas'
import { warlordNamedEvent } from '../turn/armies'
import { traitRollPrompt } from '../turn/warlord-traits'
import { emitClassicUnitEvent } from './advances'
import type { ClassicUnit } from '../../model/classic'
import {
  createClassicDetails,
  addUnitToForce,
  findClassicUnit,
  getClassicForce,
  getClassicUnit,
  getArmyUnits,
  getUnavailabilityReason,
  type ClassicUnitWithForce,
} from './units'
import type { RuleModule } from '../../engine/ruleset'

export function killUnit(context: CommandContext, unitWithForce: ClassicUnitWithForce): void {
  const { unit, army } = unitWithForce
  Object.assign(unit, { dead: true, prisoner: null, missesNextBattle: false, woundsLost: 0 })
  emitClassicUnitEvent(context, unitWithForce, 'is dead')
  if (army.warlord !== unit.id) return
  army.warlord = null
  army.trait = null
  context.enqueuePrompt(successionPrompt, { army: army.id })
  context.enqueuePrompt(traitRollPrompt, { army: army.id })
}

const PLACEHOLDER_NAMES = { first: 'Warlord', successor: 'New warlord' }

/** The unit id derives from the army id, so that a replay produces the same id. */
export function createPlaceholderWarlord(context: CommandContext, id: ArmyId): ClassicUnit {
  const army = getArmy(context.campaign, id)
  const force = getClassicForce(context.campaign, army.force)
  let number = 1
  while (force.units[`${id}-w${number}`]) number++
  const name = number === 1 ? PLACEHOLDER_NAMES.first : PLACEHOLDER_NAMES.successor
  const unit = addUnitToForce(force, `${id}-w${number}`, { ...createClassicDetails(name), character: true })
  army.warlord = unit.id
  return unit
}

/** True while `id` is a generated warlord with its initial name and no record. */
export function isPlaceholderWarlord(campaign: Campaign, id: UnitId): boolean {
  const unit = findClassicUnit(campaign, id)?.unit
  if (!unit || !Object.values(PLACEHOLDER_NAMES).includes(unit.name) || unit.datasheet !== '') return false
  return (
    getUnavailabilityReason(campaign, unit) === null &&
    unit.advances.length + unit.injuries.length + unit.woundsLost === 0
  )
}

const NEW_CHARACTER_OPTION_ID = 'newcomer'

const successionPrompt = defineSingleChoicePrompt({
  kind: 'succession',
  schema: z.strictObject({ army: idSchema }),
  subject: ({ army }) => army,
  question(campaign, args) {
    const army = campaign.armies[args.army]
    if (!army || army.warlord !== null) return null
    const candidates = getArmyUnits(campaign, army.id).filter((unit) => unit.character && !unit.prisoner)
    if (candidates.length === 0) return null
    const options = [
      ...candidates.map(({ id, name }) => ({ id, label: name })),
      { id: NEW_CHARACTER_OPTION_ID, label: 'A new character' },
    ]
    return { title: `Choose the new warlord of ${army.name}`, player: army.player, options }
  },
  resolve: (context, { army }, successorId) => appointWarlord(context, army, successorId),
  otherwise(context, { army }) {
    if (context.campaign.armies[army]?.warlord === null) appointWarlord(context, army, NEW_CHARACTER_OPTION_ID)
  },
})

function appointWarlord(context: CommandContext, army: ArmyId, successorId: string): void {
  const unit =
    successorId === NEW_CHARACTER_OPTION_ID
      ? createPlaceholderWarlord(context, army)
      : getClassicUnit(context.campaign, successorId).unit
  getArmy(context.campaign, army).warlord = unit.id
  context.emit(warlordNamedEvent, { army, unit: createUnitRef(unit) })
}

export const deathModule = { prompts: [successionPrompt] } satisfies RuleModule
