import type { FormField, FormValues } from '@shared/engine/prompt'
import { getCommandError } from '@shared/game/reducer'
import type { Campaign } from '@shared/model/campaign'
import type { ClassicDetails } from '@shared/model/classic'
import type { ForceId, UnitId } from '@shared/model/schemas'
import { createClassicDetails, getClassicForce, getClassicUnit, getPrisoners } from '@shared/rules/classic/units'
import {
  createLoreForm,
  createNumberField,
  createRosterForm,
  createSwitchField,
  createTextField,
  pickChangedFields,
  type ActionForm,
} from './action-form'

type EditableDetails = Pick<ClassicDetails, 'name' | 'datasheet' | 'points' | 'models' | 'character' | 'psyker'>

function createUnitFields({ name, datasheet, points, models, character, psyker }: EditableDetails): FormField[] {
  return [
    createTextField('name', 'Name', name),
    createTextField('datasheet', 'Codex entry, if not its name', datasheet, true),
    createNumberField('points', 'Points', points),
    createNumberField('models', 'Models', models, 1, 1000),
    createSwitchField('character', 'Independent character', character),
    createSwitchField('psyker', 'Psyker', psyker),
  ]
}

function readUnitDetails({ name, datasheet, points, models, character, psyker }: FormValues): EditableDetails {
  return {
    name: String(name),
    datasheet: String(datasheet),
    points: Number(points),
    models: Number(models),
    character: character === true,
    psyker: psyker === true,
  }
}

export function getClassicUnitForms(campaign: Campaign, unitId: UnitId): ActionForm[] {
  const { unit, force } = getClassicUnit(campaign, unitId)
  const removal = { type: 'removeClassicUnit', unit: unitId } as const
  return [
    createRosterForm({
      id: 'edit',
      title: 'Rename or correct',
      fields: createUnitFields(unit),
      build: (values) => ({
        type: 'editClassicUnit',
        unit: unitId,
        details: pickChangedFields(unit, readUnitDetails(values)),
      }),
    }),
    createLoreForm(force.id, unitId, unit.lore),
    createRosterForm({
      id: 'remove',
      title: 'Remove from the army',
      detail: 'Its advances are lost.',
      disabledReason: getCommandError(campaign, removal),
      fields: [],
      build: () => removal,
    }),
  ]
}

export function getClassicForceForms(campaign: Campaign, forceId: ForceId): ActionForm[] {
  const force = getClassicForce(campaign, forceId)
  const defaults = createClassicDetails('')
  const prisoners = getPrisoners(campaign).filter(({ holder }) => holder === campaign.armies[force.army]?.player)
  return [
    createRosterForm({
      id: 'add',
      title: 'Add a unit',
      fields: createUnitFields(defaults),
      build: (values, unit) => ({
        type: 'addClassicUnit',
        force: forceId,
        unit,
        details: { ...defaults, ...readUnitDetails(values) },
      }),
    }),
    createLoreForm(forceId, null, force.lore),
    ...prisoners.map(({ unit }) => {
      const action = { type: 'executePrisoner', unit: unit.id } as const
      const title = `Execute your prisoner ${unit.name}`
      return createRosterForm({
        id: `execute/${unit.id}`,
        title,
        disabledReason: getCommandError(campaign, action),
        fields: [],
        build: () => action,
      })
    }),
  ]
}
