import { hasArmies, hasClassicForces, type CampaignModes } from '../model/capabilities'
import { classicRules } from '../rules/classic/force-rules'
import { crusadeRules } from '../rules/crusade/force-rules'
import { AFTERMATH_TABLES } from '../rules/battles/aftermath-tables'
import type { ForceRules } from '../engine/force-rules'
import type { RuleTable } from '../model/settings/definition'
import type { Preset } from '../model/campaign'
import { isRowEnabled, type RuleSwitchState } from '../model/settings/switches'

interface PresetDefinition {
  name: string
  summary: string
  modes: CampaignModes
}

export const PRESETS: Record<Preset, PresetDefinition> = {
  crusadeMap: {
    name: 'Crusade on the map',
    summary: 'Armies march on a hex map by secret orders, and units gain experience.',
    modes: { mapMode: 'armies', forceSystem: 'crusade' },
  },
  classic: {
    name: 'Classic',
    summary: 'The same map war, with its own rules for veterans, injuries and prisoners.',
    modes: { mapMode: 'armies', forceSystem: 'classic' },
  },
  league: {
    name: 'Crusade league',
    summary: 'No map. You pair the battles, with the Corusil Cascade house rules.',
    modes: { mapMode: 'none', forceSystem: 'crusade' },
  },
}

/** The preset that has the campaign's modes, if any. */
export function findPreset({ mapMode, forceSystem }: CampaignModes): PresetDefinition | undefined {
  return Object.values(PRESETS).find(({ modes }) => modes.mapMode === mapMode && modes.forceSystem === forceSystem)
}

export function getForceRules(campaign: Pick<CampaignModes, 'forceSystem'>): ForceRules {
  return hasClassicForces(campaign) ? classicRules : crusadeRules
}

/** Every table whose rows the master can reword. */
export function getRuleTables(campaign: CampaignModes): RuleTable[] {
  const { effects, tables } = getForceRules(campaign)
  if (!hasArmies(campaign)) return tables
  const effectRows = Object.values(effects).filter(
    (row) => hasClassicForces(campaign) || row !== effects.preferredEnemy,
  )
  return [...AFTERMATH_TABLES, { title: 'Effects on a later battle', rows: effectRows }, ...tables]
}

/** The tables without the rows of optional rules that are off. */
export function getEnabledRuleTables(campaign: CampaignModes & RuleSwitchState): RuleTable[] {
  return getRuleTables(campaign)
    .map(({ title, rows }) => ({ title, rows: rows.filter((row) => isRowEnabled(campaign, row)) }))
    .filter(({ rows }) => rows.length > 0)
}
