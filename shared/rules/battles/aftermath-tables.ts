import type { RuleModule } from '../../engine/ruleset'
import type { Campaign } from '../../model/campaign'
import { getPlayerName } from '../../model/players'
import type { PlayerId } from '../../model/schemas'
import type { RuleTable } from '../../model/settings/definition'
import { applyRuleEffects } from '../rule-data/apply-effects'
import { aftermathArgsSchema, type AftermathArgs, type AftermathEffect } from './aftermath-effects'
import { defineTableRollPrompt, type RollTable, type RollTableRow } from './table-roll'

function createAftermathTable(
  title: string,
  key: string,
  tone: 'good' | 'bad',
  rows: [string, string, AftermathEffect['action'], RollTableRow<AftermathArgs>['findAlternativeText']?][],
): RollTable<AftermathArgs> {
  return {
    title,
    rows: rows.map(([name, text, action, findAlternativeText], index) => ({
      key: `${key}.${index + 1}`,
      name,
      text,
      tone,
      apply: (context, { player, army, opponent }) =>
        applyRuleEffects(context, [{ kind: 'aftermath', action }], {
          player,
          army: army ?? undefined,
          opponent,
          reason: name,
        }),
      findAlternativeText,
    })),
  }
}

const SPOILS = createAftermathTable('Spoils of war', 'spoils', 'good', [
  [
    'Salvage',
    'Build a factory or refinery on an empty friendly hex, or repair a devastated one.',
    'salvage',
    ({ settings }) => (settings.usesDestruction ? undefined : 'Build a factory or refinery on an empty friendly hex.'),
  ],
  ['Their finest hour', 'The army is stronger in its next battle.', 'extraElite'],
  ['Swift invasion', 'Take one more hex, neutral or the loser’s.', 'takeHex'],
  ['An old fort', 'A free bastion when fortifications are next allowed.', 'bastion'],
  ['Veterans', 'One unit improves.', 'improveUnit'],
  ['Heroes of legend', 'One character improves.', 'improveCharacter'],
])

const DEFEATS = createAftermathTable('Inglorious defeats', 'defeats', 'bad', [
  ['Vengeance', 'One unit hates this enemy when they next meet.', 'hatred'],
  ['Inexperienced commanders', 'One unit suffers stupidity in the next battle.', 'stupidity'],
  ['Rebellion', 'A hex of the winner’s choice turns neutral.', 'rebellion'],
  ['Wounded', 'One unit takes hits before the next battle.', 'wounded'],
  ['Terror', 'The army fears one enemy unit in its next battle.', 'fear'],
  ['Lessons forgotten', 'The winner strips a unit of one improvement.', 'removeImprovement'],
])

export const AFTERMATH_TABLES: RuleTable[] = [SPOILS, DEFEATS]

const getAftermathRoller = (campaign: Campaign, { player }: AftermathArgs): { player: PlayerId; name: string } => ({
  player,
  name: getPlayerName(campaign, player),
})

export const spoilsRollPrompt = defineTableRollPrompt('spoilsRoll', aftermathArgsSchema, SPOILS, (campaign, args) =>
  campaign.settings.usesSpoils ? getAftermathRoller(campaign, args) : null,
)
export const defeatRollPrompt = defineTableRollPrompt('defeatRoll', aftermathArgsSchema, DEFEATS, (campaign, args) =>
  campaign.settings.usesDefeats ? getAftermathRoller(campaign, args) : null,
)

export const aftermathTablesModule = { prompts: [spoilsRollPrompt, defeatRollPrompt] } satisfies RuleModule
