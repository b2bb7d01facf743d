import type { Campaign } from '@shared/model/campaign'
import { readFileSync } from 'node:fs'
import { readCampaignBytes } from '../support/files/campaign-files'
import { sampleStates } from '../support/files/fixtures'

function summarizeState(campaign: Campaign) {
  const crusadeUnits = Object.values(campaign.crusade.forces)
    .flatMap((force) => Object.values(force.units))
    .map((unit) => [unit.name, unit.points, unit.xp, unit.honours.length, unit.scars.length])
  const classicUnits = Object.values(campaign.classic.forces)
    .flatMap((force) => Object.values(force.units))
    .map((unit) => [unit.name, unit.points, 0, unit.advances.length, unit.injuries.length])
  return {
    turn: campaign.turn,
    phase: campaign.phase,
    promptIds: Object.keys(campaign.prompts),
    hexOwners: campaign.map.hexes.flatMap(({ id, owner }) => (owner === null ? [] : `${id}=${owner}`)),
    armyHexes: Object.values(campaign.armies).map(({ id, hex }) => `${id}=${hex}`),
    battleStatuses: Object.values(campaign.battles).map(({ id, status }) => `${id}=${status}`),
    units: [...crusadeUnits, ...classicUnits].map((fields) => fields.join('|')),
  }
}

export function probeCampaign(path: string) {
  const states = sampleStates(readCampaignBytes(readFileSync(path)).history)
  return {
    entryCount: states.entryCount,
    eventCount: states.eventCount,
    undoCount: states.undoLabels.length,
    redoCount: states.redoLabels.length,
    timeline: states.timeline.map(summarizeState),
    afterRedoAll: summarizeState(states.afterRedoAll),
    afterUndoHalf: summarizeState(states.afterUndoHalf),
  }
}
