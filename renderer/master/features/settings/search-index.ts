import { getEnabledRuleTables } from '@shared/game/presets'
import type { Campaign } from '@shared/model/campaign'
import { hasArmies, hasCrusadeForces, hasMap } from '@shared/model/capabilities'
import { getHexTypes } from '@shared/model/hex-types'
import { SETTINGS } from '@shared/model/settings'
import { RULE_SWITCHES } from '@shared/model/settings/switches'
import { getApplicableSwitches } from '@shared/rules/editor/setting-groups'
import { getScoring } from '@shared/rules/scoring/score'
import { normalizeName } from '@shared/util/text-format'
import type { RulesPageId, Selection, SettingsTab } from '../../state/navigation'
import { getSettingsPages } from './pages'
import { getRulesPages } from './rules/rules-pages'

interface SearchTarget {
  title: string
  keywords?: string
  /** Texts on the page, in document order. The last is the element to reveal; none means the page itself. */
  textPath: string[]
  selection?: Selection
}

export interface SearchEntry extends SearchTarget {
  /** The titles of the page and section that contain it. */
  location: string
  tab: SettingsTab
  rulesPage?: RulesPageId
}

type TargetsByPage<Id extends string> = Partial<Record<Id, SearchTarget[]>>

function createTarget(title: string, keywords = '', section?: string): SearchTarget {
  return { title, keywords, textPath: section ? [section, title] : [title] }
}

/** A section and the master's own entries in it. */
function createListTargets(title: string, keywords: string, entries: Record<string, { name: string }>): SearchTarget[] {
  return [createTarget(title, keywords), ...Object.values(entries).map(({ name }) => createTarget(name, '', title))]
}

function getTabTargets(campaign: Campaign): TargetsByPage<SettingsTab> {
  const { ruleData, settings } = campaign
  const isMapCampaign = hasMap(campaign)
  return {
    campaign: [
      createTarget('Campaign name', 'rename title'),
      createTarget(`Turn ${campaign.turn} starts in the week of`, 'move the start date postpone holiday'),
      createTarget('Logo', 'picture image'),
      createTarget('Private notes'),
      createTarget('Calendar', 'dates schedule deadlines'),
    ],
    players: [
      createTarget('Add a player', 'join late new'),
      createTarget('Attendance', 'absent away hand over leave remove a player'),
      ...(hasArmies(campaign) && settings.usesAlliances ? [createTarget('Alliance', 'ally allies')] : []),
      ...(settings.usesObjectives ? [createTarget('Special objective', 'secret goal')] : []),
      ...Object.values(campaign.players).map(({ id, name, person }) => ({
        ...createTarget(name, person),
        selection: { kind: 'player', id } as const,
      })),
    ],
    teams: Object.values(campaign.teams).map(({ name }) => ({ title: name, textPath: [] })),
    scoring: [
      ...(isMapCampaign ? [createTarget('Hexes', 'a hex scores victory points value territory')] : []),
      createTarget('Results', 'points for a win draw loss victory battle size games that score each turn'),
      createTarget(
        'Awards',
        `bonus points painting ${Object.values(getScoring(campaign).awards)
          .map(({ name }) => name)
          .join(' ')}`,
      ),
      createTarget('Target', 'end the campaign early score to reach victory condition'),
      ...createListTargets('Trackers', 'currency resource influence counter', campaign.trackers),
    ],
    rulePacks: [
      createTarget('Import a pack…', 'rule pack'),
      createTarget('Export a pack…', 'rule pack share'),
      ...createListTargets('Missions', 'add paste victor bonus', ruleData.missions),
      ...(hasCrusadeForces(campaign) ? createListTargets('Agendas', 'add paste', ruleData.agendas) : []),
      ...(hasCrusadeForces(campaign) ? createListTargets('Blessings', 'add paste underdog', ruleData.blessings) : []),
    ],
    ruleData: [
      ...createListTargets('Tables', 'add random events dice roll', ruleData.tables),
      ...createListTargets('Requisitions and upgrades', 'add buy shop', ruleData.requisitions),
      ...(isMapCampaign ? createListTargets('Buildings', 'add construct fort', ruleData.buildings) : []),
      ...(isMapCampaign ? createListTargets('Income from hexes', 'add resources', ruleData.incomes) : []),
    ],
    files: [createTarget('Backups', 'restore recover'), createTarget('Log', 'bug report error')],
  }
}

function getRulesTargets(campaign: Campaign): TargetsByPage<RulesPageId> {
  const { storiedPast, ownHonours } = campaign.crusade
  return {
    dates: [createTarget('Share…', 'export the map and house rules hexmap')],
    acts: Object.values(campaign.acts).map(({ name }) => ({ title: name, textPath: [] })),
    switches: getApplicableSwitches(campaign).map((key) => {
      const { label, detail, group } = RULE_SWITCHES[key]
      return createTarget(label, detail, group)
    }),
    hexTypes: getHexTypes(campaign).map(({ name }) => createTarget(name, 'value victory points')),
    scenarios: campaign.scenarios.map(({ name, afterTurn }) => ({ title: name, textPath: [`Turn ${afterTurn}`] })),
    wording: getEnabledRuleTables(campaign).flatMap(({ title, rows }) => [
      createTarget(title),
      ...rows.map(({ name }) => createTarget(name, '', title)),
    ]),
    honours: hasCrusadeForces(campaign)
      ? Object.values({ ...(campaign.settings.usesBackstory && storiedPast), ...ownHonours }).map(({ name }) =>
          createTarget(name),
        )
      : [],
  }
}

/** Every page, setting, switch, table and list entry that `campaign` shows in Settings. Pages come first. */
export function createSearchIndex(campaign: Campaign): SearchEntry[] {
  const [tabTargets, rulesTargets] = [getTabTargets(campaign), getRulesTargets(campaign)]
  const pages: { entry: SearchEntry; targets: SearchTarget[] }[] = [
    ...getSettingsPages(campaign).map(({ id, title, keywords }) => ({
      entry: { title, keywords, textPath: [], location: '', tab: id },
      targets: tabTargets[id] ?? [],
    })),
    ...getRulesPages(campaign).map(({ id, title, detail, settingKeys = [] }) => ({
      entry: { title, keywords: detail, textPath: [], location: 'House rules', tab: 'rules' as const, rulesPage: id },
      targets: [
        ...settingKeys.map((key) => createTarget(SETTINGS[key].label, '', SETTINGS[key].group)),
        ...(rulesTargets[id] ?? []),
      ],
    })),
  ]
  return [
    ...pages.map(({ entry }) => entry),
    ...pages.flatMap(({ entry, targets }) =>
      targets.map((target) => ({
        ...entry,
        keywords: '',
        ...target,
        location: [entry.title, ...target.textPath.slice(0, -1)].join(' › '),
      })),
    ),
  ]
}

function splitWords(text: string): string[] {
  return normalizeName(text).match(/[\p{L}\p{N}]+/gu) ?? []
}

/** The entries in which every word of `query` starts a word. Matches in the title rank first, then shorter titles. */
export function searchEntries(index: readonly SearchEntry[], query: string): SearchEntry[] {
  const queryWords = splitWords(query)
  if (queryWords.length === 0) return index.filter(({ textPath }) => textPath.length === 0)
  // Without its plural ending, "hexes" also matches "hex".
  const prefixes = queryWords.map((word) => word.replace(/(?<=...)(ies|es|s)$/, ''))
  function countMatches(text: string): number {
    const words = splitWords(text)
    return prefixes.filter((prefix) => words.some((word) => word.startsWith(prefix))).length
  }
  const getScore = ({ title }: SearchEntry): number =>
    countMatches(title) + Number(splitWords(title).join() === queryWords.join())
  return index
    .filter(
      ({ title, location, keywords = '' }) => countMatches(`${title} ${location} ${keywords}`) === prefixes.length,
    )
    .sort((a, b) => getScore(b) - getScore(a) || a.title.length - b.title.length)
}
