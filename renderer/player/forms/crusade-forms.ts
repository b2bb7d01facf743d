import type { FormField, FormValues } from '@shared/engine/prompt'
import type { PlayerAction } from '@shared/formats/submission/actions'
import { getCommandError } from '@shared/game/reducer'
import type { Campaign } from '@shared/model/campaign'
import type { CrusadeUnit, Scar, UnitDetails } from '@shared/model/crusade'
import type { ForceId, UnitId } from '@shared/model/schemas'
import { getRowText } from '@shared/model/settings/definition'
import { isRowEnabled } from '@shared/model/settings/switches'
import { formatHonourTitle } from '@shared/rules/crusade/honours'
import { splitKeywords } from '@shared/rules/crusade/keywords'
import { createBackstoryOptions, createScarOption } from '@shared/rules/crusade/prompt-options'
import {
  getPaymentError,
  getRequisitionPrice,
  getUnitRequisitionError,
  UNIT_REQUISITIONS,
  type UnitRequisition,
} from '@shared/rules/crusade/requisition-costs'
import { isWeaponHonour } from '@shared/rules/crusade/requisitions'
import { REQUISITIONS } from '@shared/rules/crusade/tables'
import { createUnitDetails, getForce, getUnit } from '@shared/rules/crusade/units'
import {
  createLoreForm,
  createNumberField,
  createPurchaseForm,
  createRosterForm,
  createSelectField,
  createSwitchField,
  createTextField,
  pickChangedFields,
  type ActionForm,
} from './action-form'

function createUnitFields({ name, datasheet, points, models, keywords, damaged }: UnitDetails): FormField[] {
  return [
    createTextField('name', 'Name', name),
    createTextField('datasheet', 'Datasheet, if not its name', datasheet, true),
    createNumberField('points', 'Points', points),
    createNumberField('models', 'Models', models, 1, 1000),
    createTextField('keywords', 'Keywords, such as Infantry, Character', keywords.join(', '), true),
    createSwitchField('damaged', 'Its datasheet has a Damaged rule', damaged),
  ]
}

function readUnitDetails({ name, datasheet, points, models, keywords, damaged }: FormValues): UnitDetails {
  return {
    name: String(name),
    datasheet: String(datasheet),
    points: Number(points),
    models: Number(models),
    keywords: splitKeywords(String(keywords)),
    damaged: damaged === true,
    notes: '',
  }
}

interface RequisitionInputs {
  fields: FormField[]
  build(values: FormValues, newId: string): PlayerAction<'purchase'>
}

function getRequisitionInputs(campaign: Campaign, details: CrusadeUnit): Record<UnitRequisition, RequisitionInputs> {
  const { id: unit, scars, models, points } = details
  const weaponHonours = details.honours.filter(isWeaponHonour)
  return {
    repair: {
      fields: [
        createSelectField(
          'scar',
          'Scar to remove',
          scars.map((id) => ({ ...createScarOption(campaign, id), id })),
        ),
      ],
      build: ({ scar }) => ({ type: 'repair', unit, scar: scar as Scar }),
    },
    recruits: {
      fields: [
        createNumberField('models', `Models in all (now ${models})`, models + 1, 1, 1000),
        createNumberField('points', `Points in all (now ${points})`, Math.round((points * (models + 1)) / models)),
      ],
      build: (values) => ({
        type: 'freshRecruits',
        unit,
        models: Number(values.models),
        points: Number(values.points),
      }),
    },
    rearm: {
      fields: [
        createTextField('wargear', 'What changes', '', true),
        createNumberField('points', 'Points afterwards', points),
        ...weaponHonours.map((honour) =>
          createSwitchField(
            `lost/${honour.id}`,
            `Replaces the weapon with ${formatHonourTitle(honour)}, which is lost`,
          ),
        ),
      ],
      build: (values) => ({
        type: 'rearm',
        unit,
        wargear: String(values.wargear),
        points: Number(values.points),
        lost: weaponHonours.flatMap(({ id }) => (values[`lost/${id}`] ? id : [])),
      }),
    },
    renowned: {
      fields: [createTextField('name', 'Enhancement'), createNumberField('points', 'Its points', 15)],
      build: (values) => ({ type: 'renownedHeroes', unit, name: String(values.name), points: Number(values.points) }),
    },
    veterans: { fields: [], build: () => ({ type: 'legendaryVeterans', unit }) },
    emerging: {
      fields: [
        ...createUnitFields({ ...createUnitDetails(''), points: 80, keywords: ['Character', ...details.keywords] }),
        createSwitchField('archetype', 'Its weapons, armour and keywords are like the unit’s'),
      ],
      build: (values, hero) => ({
        type: 'emergingHero',
        unit,
        hero,
        details: readUnitDetails(values),
        archetype: values.archetype === true,
      }),
    },
    backstory: {
      fields: [createSelectField('entry', 'Trait', createBackstoryOptions(campaign), '')],
      build: ({ entry }) => ({ type: 'backstoryTrait', unit, entry: String(entry) }),
    },
  }
}

export function getCrusadeUnitForms(campaign: Campaign, unitId: UnitId): ActionForm[] {
  const unitWithForce = getUnit(campaign, unitId)
  const { unit, force } = unitWithForce
  const inputs = getRequisitionInputs(campaign, unit)
  const hasBackstories = createBackstoryOptions(campaign).length > 0
  const requisitionIds = UNIT_REQUISITIONS.filter(
    (id) => isRowEnabled(campaign, REQUISITIONS[id]) && (id !== 'backstory' || hasBackstories),
  )
  const removal = { type: 'removeCrusadeUnit', unit: unitId } as const
  return [
    ...requisitionIds.map((id) =>
      createPurchaseForm({
        id,
        title: REQUISITIONS[id].name,
        detail: getRowText(campaign, REQUISITIONS[id]),
        price: getRequisitionPrice(campaign, id, force, unit),
        disabledReason: getUnitRequisitionError(campaign, id, unitWithForce),
        ...inputs[id],
      }),
    ),
    createRosterForm({
      id: 'edit',
      title: 'Rename or correct',
      detail: 'For a new name, a typing error or a points update.',
      fields: createUnitFields(unit),
      build: (values) => ({
        type: 'editCrusadeUnit',
        unit: unitId,
        details: pickChangedFields(unit, readUnitDetails(values)),
      }),
    }),
    createLoreForm(force.id, unitId, unit.lore),
    createRosterForm({
      id: 'remove',
      title: 'Remove from the force',
      detail: 'Its XP, honours and scars are lost.',
      disabledReason: getCommandError(campaign, removal),
      fields: [],
      build: () => removal,
    }),
  ]
}

export function getCrusadeForceForms(campaign: Campaign, forceId: ForceId): ActionForm[] {
  const force = getForce(campaign, forceId)
  const backstories = createBackstoryOptions(campaign)
  const offersBackstory = backstories.length > 0 && isRowEnabled(campaign, REQUISITIONS.backstory)
  const backstoryLabel = `Backstory Trait (${campaign.settings.backstoryCost} RP)`
  const supplyForm = createPurchaseForm({
    id: 'supply',
    title: REQUISITIONS.supply.name,
    detail: getRowText(campaign, REQUISITIONS.supply),
    price: getRequisitionPrice(campaign, 'supply', force),
    disabledReason: getPaymentError(campaign, 'supply', force),
    fields: [],
    build: () => ({ type: 'increaseSupply', force: forceId }),
  })
  return [
    ...(isRowEnabled(campaign, REQUISITIONS.supply) ? [supplyForm] : []),
    createRosterForm({
      id: 'add',
      title: 'Add a unit',
      fields: [
        ...createUnitFields({ ...createUnitDetails(''), keywords: ['Infantry'] }),
        ...(offersBackstory
          ? [createSelectField('backstory', backstoryLabel, [{ id: '', label: 'None' }, ...backstories])]
          : []),
      ],
      build: (values, unit) => ({
        type: 'addCrusadeUnit',
        force: forceId,
        unit,
        details: readUnitDetails(values),
        ...(values.backstory ? { backstory: String(values.backstory) } : {}),
      }),
    }),
    createLoreForm(forceId, null, force.lore),
  ]
}
