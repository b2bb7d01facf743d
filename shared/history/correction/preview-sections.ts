import { getArmy, getPlayerName } from '../../model/players'
import { getForceRules } from '../../game/presets'
import { getPromptQuestion } from '../../game/ruleset'
import { requireValue } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { formatList, formatCount, formatSignedNumber } from '../../util/text-format'
import { formatLedgerReason } from '../../rules/crusade/ledger'
import type { LedgerEntry } from '../../model/crusade'
import { formatHexLabel } from '../../model/hexes'
import { getBattle, formatBattleTitle } from '../../rules/battles/battles'
import { createBattleBrief } from '../../game/battle-brief'
import { CRITERION_DESCRIPTIONS, type ChallengeCriterion } from '../../rules/battles/challenges'
import { createEffectLine } from '../../rules/battles/effects'
import type { LabelledLine } from '../../engine/force-rules'
import { PHASE_NAMES } from '../../rules/turn/phases'
import type { Battle } from '../../model/turn'
import { getTraitName } from '../../rules/turn/warlord-traits'
import { getHexTypeById } from '../../model/hex-types'
import { formatCountsFor } from '../../rules/battles/extra-games'
import { formatDay } from '../../rules/turn/calendar'
import { findOwner, getOwner } from '../../model/owners'
import { getTracker, type TrackerHolder } from '../../model/trackers'
import { findUnitName } from '../../rules/scoring/tracker-holders'
import { createModifierLine, getBattleModifiers } from '../../rules/rule-data/battle-modifiers'
import { getAccounts } from '../../rules/scoring/trackers'

export type Category =
  | 'Standings'
  | 'Battles'
  | 'Hexes'
  | 'Armies'
  | 'Orders'
  | 'Waiting effects'
  | 'Forces'
  | 'Battle records'
  | 'Players'
  | 'Trackers'
  | 'Turns'
  | 'Waiting rolls and choices'
  | 'Campaign'

/** `facts` format the values at `fields`. A nested field that is not listed is not covered by the group. */
interface FactGroup {
  /** Leaf paths relative to the item, in which `*` is any key. */
  fields: string[][]
  facts: string[]
}

export interface PreviewItem {
  subject: string
  groups: FactGroup[]
  /** Nothing but `groups` may be shown. */
  isSecret?: boolean
}

/** Describes the items whose path in the state matches `pattern`, in which `*` is any key. */
interface PreviewSection {
  category: Category
  pattern: string[]
  createDescriber: (campaign: Campaign) => (path: string[]) => PreviewItem
}

/** Each of `fields` is a path with `/` between its keys. */
function createGroup(fields: string[], ...facts: (string | false | null)[]): FactGroup {
  return { fields: fields.map((field) => field.split('/')), facts: facts.filter((fact) => typeof fact === 'string') }
}

function prefixFields(prefix: string, keys: string[]): string[] {
  return keys.map((key) => `${prefix}/${key}`)
}

const RESULT_FIELDS = [
  'status',
  'victor',
  ...prefixFields('games/*/outcome', ['ending', 'winner', 'retreater', 'scores']),
]
const TERMS_FIELDS = [
  'points',
  ...prefixFields('terms', ['defender', 'choicePercent']),
  ...prefixFields('terms/bonuses/*/*', ['kind', 'from', 'factories', 'against', 'percent']),
]
const EFFECT_FIELDS = prefixFields('effects/*', ['id', 'kind', 'player', 'army', 'against', 'codex'])
const MODIFIER_FIELDS = ['player', 'name', 'text', 'percent']
const LEDGER_FIELDS = prefixFields('ledger/*', ['turn', 'amount', 'reason', 'battle', 'unit/id', 'unit/name'])
const UNIT_LINE_FIELDS = [
  ...['scars', 'legendaryVeterans', 'advances', 'injuries', 'column', 'woundsLost'],
  ...prefixFields('honours/*', ['id', 'kind', 'name', 'text', 'weapon', 'tier', 'crusadePoints', 'keyword']),
  ...prefixFields('enhancement', ['name', 'points']),
  ...prefixFields('backstory', ['name', 'text']),
]

function formatLine({ label, text }: LabelledLine): string {
  return `${label}: ${text}`
}

function formatLedger(campaign: Campaign, ledger: readonly LedgerEntry[] | undefined, unit: 'XP' | 'RP'): string[] {
  return (ledger ?? []).map(
    (entry) =>
      `${formatSignedNumber(entry.amount)} ${unit} in turn ${entry.turn} (${formatLedgerReason(campaign, entry)})`,
  )
}

function formatBattleSubject(campaign: Campaign, battle: Battle): string {
  return `Turn ${battle.declaredTurn}: ${formatBattleTitle(campaign, battle)}`
}

function formatCriterion({ criterion }: Battle): string {
  return criterion === null
    ? 'Challenge by decree'
    : `Challenge: ${CRITERION_DESCRIPTIONS[criterion as ChallengeCriterion]}`
}

/** Describes one account, or all of a tracker's if the path has no holder key. */
function createAccountDescriber(campaign: Campaign): (path: string[]) => PreviewItem {
  const formatHolder = ({ id, hex }: TrackerHolder): string =>
    (findOwner(campaign, id)?.name ?? findUnitName(campaign, getForceRules(campaign), id) ?? 'A former holder') +
    (hex === undefined ? '' : ` at ${formatHexLabel(hex)}`)
  return ([, trackerId = '', key]) => {
    const tracker = getTracker(campaign, trackerId)
    const account = campaign.trackerAccounts[trackerId]?.[key ?? '']
    if (!account) {
      const facts = getAccounts(campaign, tracker).map(({ holder, value }) => `${formatHolder(holder)}: ${value}`)
      return { subject: tracker.name, groups: [createGroup([], ...facts)] }
    }
    const entries = account.ledger.map(
      ({ amount, turn, reason }) => `${formatSignedNumber(amount)} in turn ${turn}${reason && ` (${reason})`}`,
    )
    return {
      subject: `${tracker.name} of ${formatHolder(account.holder)}`,
      groups: [createGroup(['value'], `Total ${account.value}`), createGroup(LEDGER_FIELDS, ...entries)],
    }
  }
}

function describeBattle(campaign: Campaign, battle: Battle): PreviewItem {
  const { result, sides } = createBattleBrief(campaign, battle)
  const armies = sides.flatMap(({ players }) =>
    players.flatMap(({ army }) => (army ? getArmy(campaign, army).name : [])),
  )
  const terms = sides.flatMap(({ name, role, pointsReason, lines }) => [
    `${name}: ${pointsReason}`,
    role === 'defender' && `${name} defends`,
    // Bonuses in per cent are part of `pointsReason`.
    ...lines.map((line) => !line.label.includes('%') && `${name}: ${formatLine(line)}`),
  ])
  const countsFor = formatCountsFor(campaign, battle.countsFor)
  const effects = battle.effects.map(
    (effect) =>
      `${createEffectLine(campaign, getForceRules(campaign), effect).label} for ${getPlayerName(campaign, effect.player)}`,
  )
  return {
    subject: formatBattleSubject(campaign, battle),
    groups: [
      createGroup(RESULT_FIELDS, result ?? 'To be played'),
      createGroup(['turn'], battle.turn !== battle.declaredTurn && `Carried over to turn ${battle.turn}`),
      createGroup(['criterion'], battle.kind === 'challenge' && formatCriterion(battle)),
      createGroup(['wager'], battle.wager ? `Over ${formatHexLabel(battle.wager)}` : 'No wager'),
      createGroup(
        prefixFields('sides/*', ['players', 'armies/*']),
        formatBattleTitle(campaign, battle),
        armies.length > 0 && `With ${formatList(armies)}`,
      ),
      createGroup(['site'], battle.site !== null && `At ${formatHexLabel(battle.site)}`),
      createGroup(['date'], battle.date !== null && `On ${formatDay(battle.date, 'with year')}`),
      createGroup(
        prefixFields('countsFor', ['forces', 'score', 'map']),
        countsFor !== null && `Counts for: ${countsFor}`,
      ),
      createGroup(
        prefixFields('act', ['name', 'rule']),
        battle.act !== null && `${battle.act.name}. ${battle.act.rule}`,
      ),
      createGroup(TERMS_FIELDS, ...terms),
      createGroup(EFFECT_FIELDS, ...effects),
      createGroup(
        ['modifiers/*', 'terms/modifiers/*'].flatMap((prefix) => prefixFields(prefix, MODIFIER_FIELDS)),
        ...getBattleModifiers(campaign, battle).map(
          (modifier) => `${getPlayerName(campaign, modifier.player)}: ${formatLine(createModifierLine(modifier))}`,
        ),
      ),
    ],
  }
}

function createForceDescriber(campaign: Campaign): (path: string[]) => PreviewItem {
  const cards = getForceRules(campaign).createCards(campaign)
  return ([, , forceId = '', , unitId]) => {
    const force = cards.find(({ id }) => id === forceId)
    const unit = force?.units.find(({ id }) => id === unitId)
    const crusadeForce = campaign.crusade.forces[forceId]
    if (unitId === undefined) {
      const groups = [
        createGroup(
          ['extraSupply', 'requisitionPoints', 'battles', 'victories'],
          ...(force?.figures ?? []).map(formatLine),
        ),
        createGroup(LEDGER_FIELDS, ...formatLedger(campaign, crusadeForce?.ledger, 'RP')),
      ]
      return { subject: force?.name ?? 'A former force', groups }
    }
    const record = crusadeForce?.units[unitId] ?? campaign.classic.forces[forceId]?.units[unitId]
    return {
      subject: `${record?.name} (${force?.name ?? 'a former force'})`,
      groups: [
        createGroup(['points'], formatCount(record?.points ?? 0, 'point')),
        createGroup(['xp', 'rank', 'kills', 'characteristics/*'], ...(unit?.figures ?? []).map(formatLine)),
        createGroup(UNIT_LINE_FIELDS, ...(unit?.lines ?? []).map(formatLine)),
        createGroup(['benched', 'dead', 'missesNextBattle', 'prisoner/holder'], unit?.unavailable ?? null),
        createGroup(LEDGER_FIELDS, ...formatLedger(campaign, crusadeForce?.units[unitId]?.ledger, 'XP')),
      ],
    }
  }
}

/** A path belongs to the first section that matches it. The last matches every path. */
export const PREVIEW_SECTIONS: PreviewSection[] = [
  {
    category: 'Battles',
    pattern: ['battles', '*'],
    createDescriber:
      (campaign) =>
      ([, id = '']) =>
        describeBattle(campaign, getBattle(campaign, id)),
  },
  {
    category: 'Hexes',
    pattern: ['map', 'hexes', '*'],
    createDescriber:
      (campaign) =>
      ([, , index]) => {
        const { id, owner, type, devastated, locked, building } = requireValue(campaign.map.hexes[Number(index)], 'hex')
        const groups = [
          createGroup(['owner'], owner === null ? 'Neutral' : getOwner(campaign, owner).name),
          createGroup(['locked'], locked ? 'Locked' : 'Unlocked'),
          createGroup(['type'], getHexTypeById(campaign, type).name),
          createGroup(['devastated'], devastated ? 'Devastated' : 'Intact'),
          createGroup(prefixFields('building', ['id', 'name', 'icon']), building?.name ?? 'No building'),
        ]
        return { subject: formatHexLabel(id), groups }
      },
  },
  {
    category: 'Armies',
    pattern: ['armies', '*'],
    createDescriber:
      (campaign) =>
      ([, id = '']) => {
        const { name, player, hex, trait } = getArmy(campaign, id)
        const groups = [
          createGroup(['hex'], `At ${formatHexLabel(hex)}`),
          createGroup(['trait/table', 'trait/face'], trait ? getTraitName(trait) : 'No warlord trait'),
        ]
        return { subject: `${name} of ${getPlayerName(campaign, player)}`, groups }
      },
  },
  {
    category: 'Orders',
    pattern: ['orders', '*'],
    createDescriber:
      (campaign) =>
      ([, army = '']) => {
        const { to, sealed, decreed } = requireValue(campaign.orders[army], 'order')
        const groups = [
          createGroup(['to', 'sealed'], sealed ? 'A sealed order' : `To ${formatHexLabel(to)}`),
          createGroup(['decreed'], decreed ? 'By decree' : 'Without a decree'),
        ]
        return { subject: getArmy(campaign, army).name, groups, isSecret: sealed }
      },
  },
  {
    category: 'Waiting effects',
    pattern: ['effects', '*'],
    createDescriber:
      (campaign) =>
      ([, id = '']) => {
        const effect = requireValue(campaign.effects[id], 'effect')
        const { label } = createEffectLine(campaign, getForceRules(campaign), effect)
        const subject = campaign.armies[effect.army ?? '']?.name ?? getPlayerName(campaign, effect.player)
        return { subject, groups: [createGroup(['kind'], label)] }
      },
  },
  {
    category: 'Waiting effects',
    pattern: ['battleModifiers', '*'],
    createDescriber:
      (campaign) =>
      ([, id = '']) => {
        const modifier = requireValue(campaign.battleModifiers[id], 'modifier')
        return {
          subject: `Next battle of ${getPlayerName(campaign, modifier.player)}`,
          groups: [createGroup(MODIFIER_FIELDS, formatLine(createModifierLine(modifier)))],
        }
      },
  },
  {
    category: 'Forces',
    pattern: ['purchases', '*'],
    createDescriber:
      (campaign) =>
      ([, id = '']) => {
        const { player, name, unit } = requireValue(campaign.purchases[id], 'purchase')
        const unitName = unit === null ? undefined : findUnitName(campaign, getForceRules(campaign), unit)
        return {
          subject: `Purchase of ${getPlayerName(campaign, player)}`,
          groups: [createGroup(['requisition', 'name', 'unit'], unitName ? `${name} for ${unitName}` : name)],
        }
      },
  },
  { category: 'Forces', pattern: ['*', 'forces', '*', 'units', '*'], createDescriber: createForceDescriber },
  { category: 'Forces', pattern: ['*', 'forces', '*'], createDescriber: createForceDescriber },
  {
    category: 'Battle records',
    pattern: ['crusade', 'games', '*', '*'],
    createDescriber:
      (campaign) =>
      ([, , id = '', game]) => {
        const suffix = game === '0' ? '' : `, game ${Number(game) + 1}`
        return { subject: formatBattleSubject(campaign, getBattle(campaign, id)) + suffix, groups: [] }
      },
  },
  {
    category: 'Battle records',
    pattern: ['crusade', 'games', '*'],
    createDescriber:
      (campaign) =>
      ([, , id = '']) => ({
        subject: formatBattleSubject(campaign, getBattle(campaign, id)),
        groups: [createGroup([], 'Musters and unit results')],
      }),
  },
  {
    category: 'Players',
    pattern: ['players', '*'],
    createDescriber:
      (campaign) =>
      ([, id = '']) => ({ subject: getPlayerName(campaign, id), groups: [] }),
  },
  {
    category: 'Players',
    pattern: ['objectives', '*'],
    createDescriber:
      (campaign) =>
      ([, id = '']) => ({ subject: `Objective of ${getPlayerName(campaign, id)}`, groups: [] }),
  },
  { category: 'Trackers', pattern: ['trackerAccounts', '*', '*'], createDescriber: createAccountDescriber },
  { category: 'Trackers', pattern: ['trackerAccounts', '*'], createDescriber: createAccountDescriber },
  {
    category: 'Turns',
    pattern: ['turnRecords', '*'],
    createDescriber:
      (campaign) =>
      ([, index]) => {
        const { scores } = requireValue(campaign.turnRecords[Number(index)], 'turn')
        const facts = Object.entries(scores).map(
          ([player, score]) => `${findOwner(campaign, player)?.name ?? 'A former team'} ends on ${score}`,
        )
        return { subject: `Turn ${Number(index) + 1}`, groups: [createGroup(['scores/*'], ...facts)] }
      },
  },
  {
    category: 'Waiting rolls and choices',
    pattern: ['prompts', '*'],
    createDescriber:
      (campaign) =>
      ([, id = '']) => {
        const subject =
          getPromptQuestion(campaign, requireValue(campaign.prompts[id], 'prompt'))?.title ?? 'An automatic step'
        return { subject, groups: [createGroup([], 'Waiting')] }
      },
  },
  {
    category: 'Campaign',
    pattern: [],
    createDescriber: (campaign) => () => ({
      subject: campaign.name,
      groups: [createGroup(['turn'], `Turn ${campaign.turn}`), createGroup(['phase'], PHASE_NAMES[campaign.phase])],
    }),
  },
]
