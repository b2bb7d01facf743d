import { getScheduledActs } from '../../model/acts'
import type { Campaign } from '../../model/campaign'
import type { CrusadeForce } from '../../model/crusade'
import { getOwnerId } from '../../model/owners'
import { createEmptyPictures } from '../../model/pictures'
import type { PlayerId } from '../../model/schemas'
import { getTracker, type TrackerHolder } from '../../model/trackers'
import type { Battle } from '../../model/turn'
import { isBattleOpen } from '../../rules/battles/battles'
import { findClassicUnit } from '../../rules/classic/units'
import { findUnit } from '../../rules/crusade/units'
import { memoizeByIdentity } from '../../util/memoize'
import {
  copyObjective,
  copyPublicAlliances,
  copyPublicArmies,
  copyPublicMap,
  copyPublicPlayers,
  copyPublicSettings,
  copyPublicTeams,
} from '../public/public-fields'
import { copyScalars, copyValues, filterValues } from './field-rules'
import {
  copyAct,
  copyBattle,
  copyBattleRecord,
  copyClassicForce,
  copyCrusade,
  copyEffect,
  copyOrder,
  copyPendingModifier,
  copyPrompt,
  copyPurchase,
  copyRuleData,
  copyScenario,
  copyScoring,
  copyTracker,
  copyTrackerAccount,
  copyTurnRecord,
} from './rules-fields'

/** The rules read only the sides and outcome of a battle that closed in an earlier turn. */
const summarizeBattle = memoizeByIdentity((battle: Battle): Battle => ({
  ...copyBattle(battle),
  act: null,
  terms: null,
  effects: [],
}))

const omitLedgers = memoizeByIdentity((force: CrusadeForce): CrusadeForce => ({
  ...force,
  ledger: [],
  units: copyValues<CrusadeForce['units'][string]>((unit) => ({ ...unit, ledger: [] }))(force.units),
}))

/** Replaces each change to a tracker that only the master sees. It stays in its list, because prompts use the index. */
function maskSecretAmounts<Value>({ trackers }: Campaign, value: Value): Value {
  if (Object.values(trackers).every(({ visibility }) => visibility !== 'master')) return value
  const json = JSON.stringify(value, (_, item: { tracker?: string } | null) =>
    trackers[item?.tracker ?? '']?.visibility === 'master' ? { ...item, tracker: 'hidden', amount: 1 } : item,
  )
  return JSON.parse(json) as Value
}

/** The state without any secret. Later acts and unopened scenarios are secret too. */
const createSharedState = memoizeByIdentity((campaign: Campaign): Campaign => {
  const { turn, settings } = campaign
  const isCurrent = (battle: Battle | undefined): boolean => !!battle && (isBattleOpen(battle) || battle.turn >= turn)
  const openedScenarioIds = new Set(Object.values(campaign.battles).map(({ scenario }) => scenario))
  const begunActIds = new Set(getScheduledActs(campaign).flatMap(({ id, firstTurn }) => (firstTurn <= turn ? id : [])))
  const games = filterValues(campaign.crusade.games, (_, battle) => isCurrent(campaign.battles[battle]))
  return {
    name: campaign.name,
    mapMode: campaign.mapMode,
    forceSystem: campaign.forceSystem,
    seed: 'hidden',
    settings: copyPublicSettings(settings),
    textOverrides: copyScalars(campaign.textOverrides),
    scenarios: campaign.scenarios.filter(({ id }) => openedScenarioIds.has(id)).map(copyScenario),
    acts: copyValues(copyAct)(filterValues(campaign.acts, ({ id }) => begunActIds.has(id))),
    ...(campaign.firstTurn !== undefined && { firstTurn: campaign.firstTurn }),
    turn,
    phase: campaign.phase,
    turnRecords: campaign.turnRecords.map(copyTurnRecord),
    map: copyPublicMap(campaign.map),
    players: copyPublicPlayers(campaign.players),
    teams: copyPublicTeams(campaign.teams),
    teamsCompete: campaign.teamsCompete,
    alliances: copyPublicAlliances(campaign.alliances),
    armies: copyPublicArmies(campaign.armies),
    disbandedArmyNames: copyScalars(campaign.disbandedArmyNames),
    effects: copyValues(copyEffect)(campaign.effects),
    challengeOrder: campaign.challengeOrder,
    battles: copyValues<Battle>((battle) => (isCurrent(battle) ? copyBattle : summarizeBattle)(battle))(
      campaign.battles,
    ),
    orders: {},
    objectives: {},
    notes: {},
    prompts: maskSecretAmounts(campaign, copyValues(copyPrompt)(campaign.prompts)),
    promptAttemptCounts: copyValues(copyScalars<number>)(campaign.promptAttemptCounts),
    submissions: { accepted: {}, heldAnswers: {} },
    trackers: copyValues(copyTracker)(filterValues(campaign.trackers, ({ visibility }) => visibility !== 'master')),
    trackerAccounts: {},
    scoring: campaign.scoring && copyScoring(campaign.scoring),
    openingRecords: copyValues(copyBattleRecord)(campaign.openingRecords),
    ruleData: maskSecretAmounts(campaign, copyRuleData(campaign.ruleData)),
    purchases: copyValues(copyPurchase)(campaign.purchases),
    battleModifiers: copyValues(copyPendingModifier)(campaign.battleModifiers),
    pictures: createEmptyPictures(),
    classic: { forces: copyValues(copyClassicForce)(campaign.classic.forces) },
    crusade: copyCrusade({ ...campaign.crusade, games: maskSecretAmounts(campaign, games) }),
  }
})

function isOwnHolder(campaign: Campaign, player: PlayerId, { id }: TrackerHolder): boolean {
  if ([player, campaign.players[player]?.team, getOwnerId(campaign, player)].includes(id)) return true
  return (findUnit(campaign, id)?.force.id ?? findClassicUnit(campaign, id)?.army.player) === player
}

function getVisibleAccounts(campaign: Campaign, player: PlayerId | null): Campaign['trackerAccounts'] {
  const entries = Object.entries(campaign.trackerAccounts).flatMap(([trackerId, accounts]) => {
    const { visibility } = getTracker(campaign, trackerId)
    if (visibility === 'master') return []
    const visible = filterValues(
      accounts,
      ({ holder }) => visibility === 'public' || (player !== null && isOwnHolder(campaign, player, holder)),
    )
    return [[trackerId, copyValues(copyTrackerAccount)(visible)] as const]
  })
  return Object.fromEntries(entries)
}

/**
 * A valid campaign with the secrets of `player` only, or none if `player` is null. Ledgers are public, but a player's
 * device gets only their own. `submissions.accepted` has the recent ids, so that a device can clear its outbox.
 */
export function createRulesState(campaign: Campaign, player: PlayerId | null): Campaign {
  const shared = createSharedState(campaign)
  const isIncluded = (owner: PlayerId): boolean => player === null || owner === player
  const objectives = campaign.settings.usesObjectives ? campaign.objectives : {}
  const recent = filterValues(
    campaign.submissions.accepted,
    (record) => isIncluded(record.player) && record.turn >= campaign.turn - 1,
  )
  const accepted = copyValues<(typeof recent)[string]>((record) => ({
    player: record.player,
    turn: record.turn,
    subject: '',
    createdAt: 0,
  }))(recent)
  const forces = copyValues<CrusadeForce>((force) => (isIncluded(force.id) ? force : omitLedgers(force)))(
    shared.crusade.forces,
  )
  return {
    ...shared,
    orders: copyValues(copyOrder)(filterValues(campaign.orders, (_, army) => campaign.armies[army]?.player === player)),
    objectives: copyValues(copyObjective)(filterValues(objectives, ({ revealed }, id) => revealed || id === player)),
    submissions: { accepted, heldAnswers: {} },
    trackerAccounts: getVisibleAccounts(campaign, player),
    crusade: { ...shared.crusade, forces },
  }
}
