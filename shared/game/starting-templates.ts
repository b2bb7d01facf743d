import { CLUB_TEMPLATES, type StartingTemplate } from '../content/club-templates'
import type { Preset } from '../model/campaign'
import type { Command } from './commands'
import type { CampaignTemplate } from './create-campaign'
import { PRESETS } from './presets'

export type StartingTemplateId = Preset | keyof typeof CLUB_TEMPLATES

export const STARTING_TEMPLATES: Record<StartingTemplateId, StartingTemplate> = { ...PRESETS, ...CLUB_TEMPLATES }
export const STARTING_TEMPLATE_IDS = Object.keys(STARTING_TEMPLATES) as StartingTemplateId[]

/** `template` with the settings and scoring of a starting template. */
export function applyStartingRules(
  template: CampaignTemplate,
  { settings, resultPoints }: StartingTemplate,
): CampaignTemplate {
  const scoringCommands: Command[] = resultPoints
    ? [
        { type: 'setResultBand', band: 'any-size', details: { minPoints: 0, ...resultPoints } },
        { type: 'setScoring', options: { results: 'points' } },
      ]
    : []
  return {
    ...template,
    settings: { ...template.settings, ...settings },
    commands: [...template.commands, ...scoringCommands],
  }
}
