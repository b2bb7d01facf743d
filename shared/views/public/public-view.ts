import { getInitialRuleEvents } from '../reports/initial-rules'
import { getTurnBattles } from '../../rules/battles/battles'
import { createBattleBrief } from '../../game/battle-brief'
import { getTurnDates } from '../../rules/turn/calendar'
import { getPresentByes } from '../../rules/battles/challenges'
import { createEffectLine } from '../../rules/battles/effects'
import { campaignEndedEvent, turnBeganEvent } from '../../rules/turn/phase-commands'
import type { LabelledLine } from '../../engine/force-rules'
import { armyMovedEvent } from '../../rules/turn/orders'
import { byeGivenEvent, byeWithdrawnEvent } from '../../rules/battles/pairings'
import {
  getScores,
  getStandings,
  getTeamStandings,
  getWinners,
  hasPlayerScores,
  isLastTurn,
} from '../../rules/turn/standings'
import { hexChangedEvent, type HexTransfer } from '../../rules/map/territory-transfer'
import { getEventData, filterEventData, type CampaignEvent } from '../../engine/event'
import { getCampaignAtEntry, getTurnEndIndex, createHistoryCursor, type History } from '../../history/history'
import { getCurrentTurnRecord } from '../../model/players'
import { getForceRules } from '../../game/presets'
import type { Campaign } from '../../model/campaign'
import { createEventFormatter, createUnitNameResolver } from '../../game/event-format'
import type { HexId, PlayerId } from '../../model/schemas'
import { sortByOrder } from '../../util/collections'
import {
  copyGazetteEdits,
  copyObjective,
  copyPublicAlliances,
  copyPublicArmies,
  copyPublicMap,
  copyPublicMove,
  copyPublicPlayers,
  copyPublicSettings,
  copyPublicTeams,
} from './public-fields'
import { findDraftPick } from './draft-pick'
import { getUnitNews } from './unit-news'
import type { PublicView } from './types'
import type { HistoryEntry } from '../../game/reducer'
import { RULESET } from '../../game/ruleset'
import { findAct } from '../../model/acts'
import { formatTarget, getScoreUnit } from '../../rules/scoring/score'
import { createTrackerLines, getHexPresences } from '../../rules/scoring/tracker-lines'
import { addForceTrackers, applyCurrentVisibility, filterScoringEvents } from './trackers'
import { omitWorldImage } from '../../model/map'
import { createDecreeLines } from './decree-lines'
import { getFirstTurn, getTurnRange } from '../../model/first-turn'

/**
 * The state visible to everyone, or to `viewer` if given. Fields are copied by name, so a new state field is secret
 * until it is added here. `entries` is the timeline that produced the campaign.
 */
export function createPublicView(
  campaign: Campaign,
  entries: readonly HistoryEntry[],
  viewer: PlayerId | null = null,
): PublicView {
  return buildView(campaign, entries, viewer, campaign)
}

/** The view after the given number of entries, with the current names and stories. */
export function createViewAtEntry(
  history: History,
  entryCount: number,
  viewer: PlayerId | null = null,
  previous: Campaign = getCampaignAtEntry(history, entryCount),
): PublicView {
  const pastCampaign = applyCurrentNames(removeSupersededEnding(previous, history.campaign), history.campaign)
  return buildView(pastCampaign, history.entries.slice(0, entryCount), viewer, history.campaign)
}

/** The view at the end of `turn`, or the current view if `turn` is in progress. */
export function createTurnView(history: History, turn: number, viewer: PlayerId | null = null): PublicView {
  return createViewAtEntry(history, getTurnEndIndex(history, turn), viewer)
}

/** The final view of each turn before `turn`, computed in one pass over `history`. */
export function createPreviousTurnViews(history: History, turn: number): PublicView[] {
  const getCampaignAfter = createHistoryCursor(history)
  return getTurnRange(history.campaign, turn - 1).map((previousTurn) => {
    const entryCount = getTurnEndIndex(history, previousTurn)
    return createViewAtEntry(history, entryCount, null, getCampaignAfter(entryCount))
  })
}

function buildView(
  campaign: Campaign,
  entries: readonly HistoryEntry[],
  viewer: PlayerId | null,
  currentCampaign: Campaign,
): PublicView {
  const { turn, phase } = campaign
  const record = getCurrentTurnRecord(campaign)
  // An objective that is hidden again must also be hidden in the views of earlier turns.
  const isObjectiveHidden = (player: PlayerId): boolean => currentCampaign.objectives[player]?.revealed === false
  const objectives = campaign.settings.usesObjectives ? campaign.objectives : {}
  const recorded = getTurnEvents(campaign, entries).filter((event) => event.only === undefined || event.only === viewer)
  const firstTurn = getFirstTurn(campaign)
  const initialRules = turn === firstTurn ? getInitialRuleEvents(campaign, recorded) : []
  const events = [...initialRules, ...removeSupersededEvents(campaign, filterScoringEvents(campaign, recorded))]
  const formatEvent = createEventFormatter(currentCampaign)
  const getUnitName = createUnitNameResolver(currentCampaign)
  return {
    name: campaign.name,
    logo: campaign.pictures.logo,
    mapMode: campaign.mapMode,
    forceSystem: campaign.forceSystem,
    settings: copyPublicSettings(campaign.settings),
    map: copyPublicMap(campaign.map),
    players: copyPublicPlayers(campaign.players),
    alliances: copyPublicAlliances(campaign.alliances),
    armies: copyPublicArmies(campaign.armies),
    teams: copyPublicTeams(campaign.teams),
    teamsCompete: campaign.teamsCompete,
    firstTurn,
    turn,
    phase,
    draftPick: findDraftPick(campaign),
    dates: getTurnDates(campaign, turn),
    act: findAct(campaign, turn),
    nextAct: phase === 'report' && !isLastTurn(campaign) ? findAct(campaign, turn + 1) : null,
    nextDates: isLastTurn(campaign) ? null : getTurnDates(campaign, turn + 1),
    story: record.story,
    gazette: copyGazetteEdits(currentCampaign.turnRecords[turn - 1]?.gazette, getUnitName),
    absent: record.absent,
    byes: getPresentByes(record),
    standings: getStandings(campaign),
    teamStandings: getTeamStandings(campaign),
    scoreUnit: getScoreUnit(campaign),
    hasPlayerScores: hasPlayerScores(campaign),
    target: formatTarget(campaign),
    trackerLines: Object.fromEntries(
      Object.keys({ ...campaign.players, ...campaign.teams }).map((id) => [
        id,
        createTrackerLines(campaign, id, viewer),
      ]),
    ),
    hexPresences: getHexPresences(campaign, viewer),
    scoresByTurn: [
      ...campaign.turnRecords.slice(firstTurn - 1, turn - 1).map(({ scores }) => scores),
      getScores(campaign),
    ],
    winners: phase === 'ended' ? getWinners(campaign) : [],
    objectives: Object.fromEntries(
      Object.entries(objectives)
        .filter(([player, { revealed }]) => revealed && !isObjectiveHidden(player))
        .map(([player, objective]) => [player, copyObjective(objective)]),
    ),
    effects: getPendingEffectLines(campaign),
    forces: getForceRules(campaign)
      .createCards(campaign)
      .map((card) => addForceTrackers(campaign, card, viewer)),
    battles: getTurnBattles(campaign).map((battle) => createBattleBrief(campaign, battle)),
    moves: filterEventData(events, armyMovedEvent).map(copyPublicMove),
    handovers: getNetHexTransfers(events),
    events: events.map(formatEvent),
    decreeLines: createDecreeLines(currentCampaign, entries, events, formatEvent),
    unitNews: getUnitNews(campaign, events, getUnitName),
    own: createPrivateView(campaign, viewer),
  }
}

export function createPrivateView(campaign: Campaign, viewer: PlayerId | null): PublicView['own'] {
  if (viewer === null) return null
  const objective = campaign.settings.usesObjectives ? campaign.objectives[viewer] : undefined
  return { player: viewer, objective: objective ? copyObjective(objective) : null }
}

/** After "Play on", the former last turn no longer ends the campaign. */
function removeSupersededEnding(pastCampaign: Campaign, currentCampaign: Campaign): Campaign {
  if (pastCampaign.phase !== 'ended' || pastCampaign.turn === currentCampaign.turn) return pastCampaign
  return {
    ...pastCampaign,
    phase: 'report',
    settings: { ...pastCampaign.settings, turns: currentCampaign.settings.turns },
    scoring: pastCampaign.scoring && { ...pastCampaign.scoring, target: currentCampaign.scoring?.target ?? null },
  }
}

/** Drops the announcements of byes and of winners that no longer hold in `campaign`. */
function removeSupersededEvents(campaign: Campaign, events: readonly CampaignEvent[]): CampaignEvent[] {
  const byes = getPresentByes(getCurrentTurnRecord(campaign))
  const currentByeEvents = byes.map((player) =>
    events.findLast((event) => getEventData(event, byeGivenEvent)?.player === player),
  )
  return events.filter((event) => {
    // A decree is always reported.
    if (event.decree !== undefined) return true
    if (event.kind === byeGivenEvent.kind) return currentByeEvents.includes(event)
    return event.kind === campaignEndedEvent.kind ? campaign.phase === 'ended' : event.kind !== byeWithdrawnEvent.kind
  })
}

function getTurnEvents({ turn, phase }: Campaign, entries: readonly HistoryEntry[]): CampaignEvent[] {
  const previousIndex = entries.findLastIndex((entry) => entry.turn < turn)
  const events = entries.slice(previousIndex + 1).flatMap((entry) => {
    if (entry.phase === 'setup' && phase !== 'setup') {
      const turnStartEvents = getTurnStartEvents(entry)
      return entry.events.filter((event) => isVisibleAfterSetup(event) || turnStartEvents.includes(event))
    }
    return phase === 'orders' && hasOrderDecree(entry) ? [] : entry.events
  })
  return [...getTurnStartEvents(entries[previousIndex]), ...events]
}

/** The entry that begins a turn belongs to the previous one, but its later events, such as income, are the new turn's. */
function getTurnStartEvents(entry: HistoryEntry | undefined): CampaignEvent[] {
  const events = entry?.events ?? []
  const index = events.findLastIndex(({ kind }) => kind === turnBeganEvent.kind)
  return index < 0 ? [] : events.slice(index + 1)
}

/** Draft events are shown only during set-up. House rules and decrees remain visible. */
function isVisibleAfterSetup({ kind, decree }: CampaignEvent): boolean {
  return decree !== undefined || RULESET.events.get(kind)?.topic === 'rules'
}

/** The decree's reason may reveal the destination, so it is hidden until the orders are processed. */
function hasOrderDecree({ commands }: HistoryEntry): boolean {
  return commands.some((command) => command.type === 'decree' && command.command.type === 'order')
}

/** One transfer per hex. A hex that returned to its original owner is omitted. */
function getNetHexTransfers(events: readonly CampaignEvent[]): HexTransfer[] {
  const net = new Map<HexId, HexTransfer>()
  for (const { hex, from, to } of filterEventData(events, hexChangedEvent))
    net.set(hex, { ...(net.get(hex) ?? { hex, from }), to })
  return [...net.values()].filter(({ from, to }) => from !== to)
}

function getPendingEffectLines(campaign: Campaign): Record<string, LabelledLine[]> {
  const lines: Record<string, LabelledLine[]> = {}
  for (const effect of sortByOrder(campaign.effects)) {
    ;(lines[effect.army ?? effect.player] ??= []).push(createEffectLine(campaign, getForceRules(campaign), effect))
  }
  return lines
}

function applyCurrentNames(pastCampaign: Campaign, currentCampaign: Campaign): Campaign {
  const copyCurrentFields = <Item extends object, Key extends keyof Item>(
    previous: Record<string, Item>,
    current: Record<string, Item>,
    keys: Key[],
  ): Record<string, Item> =>
    Object.fromEntries(
      Object.entries(previous).map(([id, item]) => [
        id,
        { ...item, ...Object.fromEntries(keys.map((key) => [key, (current[id] ?? item)[key]])) },
      ]),
    )
  const hexes = pastCampaign.map.hexes.map((hex, index) => {
    const current = currentCampaign.map.hexes[index]
    return current?.id === hex.id && current.name !== hex.name ? { ...hex, name: current.name } : hex
  })
  const worlds = pastCampaign.map.worlds.map((world) => {
    const current = currentCampaign.map.worlds.find(({ id }) => id === world.id)
    return { ...omitWorldImage(world), name: (current ?? world).name, ...(current?.image && { image: current.image }) }
  })
  return {
    ...pastCampaign,
    name: currentCampaign.name,
    // A removed picture must not appear in the export of an earlier turn.
    pictures: currentCampaign.pictures,
    map: { ...pastCampaign.map, worlds, hexes },
    players: copyCurrentFields(pastCampaign.players, currentCampaign.players, ['name', 'colour', 'emblem']),
    teams: copyCurrentFields(pastCampaign.teams, currentCampaign.teams, ['name', 'colour', 'emblem']),
    trackers: applyCurrentVisibility(pastCampaign, currentCampaign),
    alliances: copyCurrentFields(pastCampaign.alliances, currentCampaign.alliances, ['name']),
    armies: copyCurrentFields(pastCampaign.armies, currentCampaign.armies, ['name']),
    battles: copyCurrentFields(pastCampaign.battles, currentCampaign.battles, ['story']),
    turnRecords: pastCampaign.turnRecords.map((record, index) => ({
      ...record,
      story: (currentCampaign.turnRecords[index] ?? record).story,
    })),
  }
}
