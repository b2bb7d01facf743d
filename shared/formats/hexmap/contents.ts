import type { Command } from '../../game/commands'
import type { CampaignTemplate } from '../../game/create-campaign'
import { formatCount, formatList } from '../../util/text-format'

/** Lists what a shared file holds besides its map. */
export function formatTemplateContents(template: CampaignTemplate): string {
  const { settings, textOverrides, scenarios, notes, commands } = template
  const countCommands = (...types: Command['type'][]): number =>
    commands.filter(({ type }) => types.includes(type)).length
  const hasRuleData = countCommands('setTable', 'setRequisition', 'setBuilding', 'setIncome', 'importRulePack') > 0
  const items = [
    formatCount(Object.keys(settings).length, 'changed house rule'),
    formatCount(Object.keys(textOverrides).length, 'reworded row'),
    formatCount(scenarios.length, 'special scenario'),
    formatCount(countCommands('setBackstory', 'setOwnHonour'), 'trait or honour', 'traits or honours'),
    formatCount(countCommands('setAct'), 'act'),
    formatCount(countCommands('setTracker'), 'tracker'),
    ...(countCommands('setScoring') > 0 ? ['its scoring'] : []),
    ...(hasRuleData ? ['its own tables and lists'] : []),
    formatCount(Object.keys(notes).length, 'private note'),
  ]
  return formatList(items.filter((item) => !item.startsWith('0'))) || 'no house rules'
}
