import type { CommandContext } from '../../engine/command-context'
import { chosenAgendaSchema, type AgendaDetails, type ChosenAgenda } from '../../model/agendas'
import type { Campaign } from '../../model/campaign'
import type { UnitResult } from '../../model/crusade'
import { getPlayer, getPlayerName } from '../../model/players'
import type { PlayerId } from '../../model/schemas'
import type { Battle } from '../../model/turn'
import { sortByOrder, sum, unique } from '../../util/collections'
import { formatCount, formatList } from '../../util/text-format'
import { getHolderError, matchesCodex } from '../scoring/tracker-holders'
import { changeTracker } from '../scoring/trackers'
import { getOrCreateParticipation, getParticipation } from './games'

export function getChosenAgendas(campaign: Campaign, battle: Battle, player: PlayerId): ChosenAgenda[] {
  return getParticipation(campaign, battle, player).agendas ?? []
}

/** The agendas open to `player`. One that is already chosen keeps its stored copy, even if it has been removed. */
export function getAgendaOptions(campaign: Campaign, battle: Battle, player: PlayerId): ChosenAgenda[] {
  const { agendas } = campaign.ruleData
  const listed = sortByOrder(campaign.settings.agendasPerBattle > 0 ? agendas : {}).filter((agenda) =>
    matchesCodex(campaign, agenda, player),
  )
  const options = [...listed, ...getChosenAgendas(campaign, battle, player)]
  return [...new Map(options.map((agenda) => [agenda.id, agenda])).values()]
}

/** A decree omits the ids that are not options. */
export function setAgendas(context: CommandContext, battle: Battle, player: PlayerId, ids: readonly string[]): void {
  const { campaign } = context
  const name = getPlayerName(campaign, player)
  const chosenIds = getChosenAgendas(campaign, battle, player).map(({ id }) => id)
  const agendas = getAgendaOptions(campaign, battle, player).filter(({ id }) => ids.includes(id))
  const limit = campaign.settings.agendasPerBattle
  const isOverLimit = agendas.length > limit && agendas.some(({ id }) => !chosenIds.includes(id))
  context.assertLegal(agendas.length < unique(ids).length ? `One of those agendas is not open to ${name}.` : null)
  context.assertLegal(isOverLimit ? `${name} can have ${formatCount(limit, 'agenda')}.` : null)
  getOrCreateParticipation(campaign, battle, player).agendas = agendas.map((agenda) =>
    chosenAgendaSchema.strip().parse(agenda),
  )
}

function countRewards(agenda: ChosenAgenda, unitResults: readonly Pick<UnitResult, 'tallies'>[]): number {
  const markCount = sum(unitResults.map(({ tallies }) => tallies?.[agenda.id] ?? 0))
  return Math.min(agenda.maxRewards ?? Infinity, Math.floor(markCount / agenda.marksPerReward))
}

export function getAgendaXp(agenda: ChosenAgenda, unitResult: UnitResult): number {
  return agenda.xp * countRewards(agenda, [unitResult])
}

/** A player's or team's tracker counts the marks of the whole force, and a unit's tracker those of the unit. */
export function payAgendaTrackers(context: CommandContext, battle: Battle, player: PlayerId): void {
  const { campaign } = context
  const { unitResults } = getParticipation(campaign, battle, player)
  for (const agenda of getChosenAgendas(campaign, battle, player)) {
    const tracker = campaign.trackers[agenda.tracker ?? '']
    if (!tracker) continue
    const holderId = tracker.scope === 'team' ? (getPlayer(campaign, player).team ?? '') : player
    const payouts =
      tracker.scope === 'unit'
        ? unitResults.map((unitResult) => ({ id: unitResult.unit, rewardCount: countRewards(agenda, [unitResult]) }))
        : [{ id: holderId, rewardCount: countRewards(agenda, unitResults) }]
    for (const { id, rewardCount } of payouts)
      if (getHolderError(campaign, tracker, { id }) === null)
        changeTracker(context, tracker.id, { id }, agenda.amount * rewardCount, agenda.name)
  }
}

/** Such as "2 XP for each mark, at most 3 times." It omits a tracker that only the master sees. */
export function formatAgendaReward(campaign: Campaign, agenda: AgendaDetails): string {
  const { xp, amount, marksPerReward, maxRewards } = agenda
  const tracker = campaign.trackers[agenda.tracker ?? '']
  const rewards = [
    ...(xp > 0 ? [`${xp} XP`] : []),
    ...(tracker && tracker.visibility !== 'master' && amount > 0 ? [`${amount} ${tracker.name}`] : []),
  ]
  if (rewards.length === 0) return ''
  const rate = marksPerReward === 1 ? 'each mark' : `every ${marksPerReward} marks`
  const limit = maxRewards === null ? '' : `, at most ${maxRewards === 1 ? 'once' : `${maxRewards} times`}`
  return `${formatList(rewards)} for ${rate}${limit}.`
}

export function formatAgendaText(campaign: Campaign, agenda: AgendaDetails): string {
  return `${agenda.text} ${formatAgendaReward(campaign, agenda)}`.trim()
}
