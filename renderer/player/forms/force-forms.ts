import { getForceRules } from '@shared/game/presets'
import { getCommandError } from '@shared/game/reducer'
import type { Campaign } from '@shared/model/campaign'
import { hasCrusadeForces } from '@shared/model/capabilities'
import { getAllArmies } from '@shared/model/players'
import type { ForceId, UnitId } from '@shared/model/schemas'
import type { Army } from '@shared/model/turn'
import { ownsSchola } from '@shared/rules/turn/armies'
import {
  createNamedOptions,
  createPurchaseForm,
  createRosterForm,
  createSelectField,
  createTextField,
  type ActionForm,
} from './action-form'
import { getClassicForceForms, getClassicUnitForms } from './classic-forms'
import { getCrusadeForceForms, getCrusadeUnitForms } from './crusade-forms'

function getArmyForms(campaign: Campaign, { id: army, name, force, warlord, player }: Army): ActionForm[] {
  const characters = createNamedOptions(getForceRules(campaign).getCharacters(campaign, force))
  const [traitRoll, retraining] = [{ type: 'rollTrait', army } as const, { type: 'retrain', army } as const]
  const forms = [
    createRosterForm({
      id: `rename/${army}`,
      title: `Rename ${name}`,
      fields: [createTextField('name', 'Name', name)],
      build: (values) => ({ type: 'renameArmy', army, name: String(values.name) }),
    }),
    characters.some(({ id }) => id !== warlord) &&
      createRosterForm({
        id: `warlord/${army}`,
        title: `Name the warlord of ${name}`,
        fields: [createSelectField('unit', 'Warlord', characters, warlord ?? '')],
        build: ({ unit }) => ({ type: 'setWarlord', army, unit: String(unit), resetsTrait: true }),
      }),
    getCommandError(campaign, traitRoll) === null &&
      createRosterForm({
        id: `trait/${army}`,
        title: `Roll a warlord trait for ${name}`,
        fields: [],
        build: () => traitRoll,
      }),
    ownsSchola(campaign, player) &&
      createPurchaseForm({
        id: `retrain/${army}`,
        title: `Retrain the warlord of ${name}`,
        disabledReason: getCommandError(campaign, retraining),
        fields: [],
        build: () => retraining,
      }),
  ]
  return forms.filter((form) => form !== false)
}

export function getForceForms(campaign: Campaign, force: ForceId): ActionForm[] {
  return [
    ...(hasCrusadeForces(campaign) ? getCrusadeForceForms : getClassicForceForms)(campaign, force),
    ...getAllArmies(campaign).flatMap((army) => (army.force === force ? getArmyForms(campaign, army) : [])),
  ]
}

export function getUnitForms(campaign: Campaign, unit: UnitId): ActionForm[] {
  return (hasCrusadeForces(campaign) ? getCrusadeUnitForms : getClassicUnitForms)(campaign, unit)
}
