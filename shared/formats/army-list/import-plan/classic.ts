import type { Campaign } from '../../../model/campaign'
import type { ForceId } from '../../../model/schemas'
import { formatCount } from '../../../util/text-format'
import type { ClassicDetails, ClassicUnit } from '../../../model/classic'
import { createClassicDetails, getClassicForce, getLivingUnits, getClassicUnit } from '../../../rules/classic/units'
import { containsKeyword } from '../keywords'
import { diffUnitDetails, type ForceImportAdapter, type ResolvedUnit } from './unit-importer'

function toClassicDetails(unit: ResolvedUnit): Omit<ClassicDetails, 'characteristics' | 'specialRules' | 'notes'> {
  const { name, datasheet, points, models, character, keywords } = unit
  return { name, datasheet, points, models, character, psyker: containsKeyword(keywords, 'Psyker') }
}

function formatUnitRecord({ advances, injuries, prisoner, woundsLost, missesNextBattle }: ClassicUnit): string {
  return [
    advances.length > 0 && formatCount(advances.length, 'advance'),
    injuries.length > 0 && formatCount(injuries.length, 'injury', 'injuries'),
    (woundsLost > 0 || missesNextBattle) && 'an injury to sit out',
    prisoner && 'a captor',
  ]
    .filter(Boolean)
    .join(', ')
}

export function createClassicImportAdapter(campaign: Campaign, forceId: ForceId): ForceImportAdapter {
  const force = getClassicForce(campaign, forceId)
  const warlord = campaign.armies[force.army]?.warlord
  return {
    known: getLivingUnits(force).map((unit) => ({
      ...unit,
      epicHero: false,
      damaged: false,
      enhancementName: null,
      keywords: unit.psyker ? ['Psyker'] : [],
      record: formatUnitRecord(unit),
      placeholder: unit.id === warlord && unit.datasheet === '' && /^(new )?warlord\b/i.test(unit.name),
    })),
    usesField: (field) => field === 'models' || field === 'character',
    isEpicHero: () => false,
    planAddition: (_, id, unit) => ({
      commands: [
        {
          type: 'addClassicUnit',
          force: forceId,
          unit: id,
          details: { ...createClassicDetails(''), ...toClassicDetails(unit) },
        },
      ],
      changes: [],
      remarks: [],
    }),
    planUpdate(currentCampaign, id, unit) {
      const existingUnit = getClassicUnit(currentCampaign, id).unit
      const { changed, changes } = diffUnitDetails(
        { ...existingUnit, datasheet: existingUnit.datasheet || existingUnit.name },
        toClassicDetails(unit),
      )
      // A unit typed in under its datasheet's name must keep that when it gets a name of its own.
      const details = { ...changed, datasheet: unit.datasheet }
      return {
        commands: changes.length > 0 ? [{ type: 'editClassicUnit', unit: id, details }] : [],
        changes,
        remarks: [],
      }
    },
    createRemoveCommand: (unit) => ({ type: 'removeClassicUnit', unit }),
  }
}
