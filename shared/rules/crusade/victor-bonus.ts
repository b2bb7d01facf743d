import { z } from 'zod'
import { emitRollEvent } from '../../engine/dice'
import { getPlayerName } from '../../model/players'
import {
  defineDicePrompt,
  defineSingleChoicePrompt,
  defineQueuedTask,
  type PromptDefinition,
} from '../../engine/prompt'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { idSchema, type BattleId, type PlayerId } from '../../model/schemas'
import { formatList } from '../../util/text-format'
import { getBattle } from '../battles/battles'
import type { Battle } from '../../model/turn'
import { disableOptionIf, createUnitOption } from './prompt-options'
import { markForGreatness, getMarkError } from './xp-awards'
import {
  getGame,
  getMusteredUnits,
  getOrCreateGame,
  getOrCreateParticipation,
  getParticipation,
  participationArgsSchema,
  type ParticipationArgs,
} from './games'
import { canGainXp } from './keywords'
import { gainRequisitionPoints, gainXp } from './ledger'
import { emitUnitEvent, emitForceEvent } from './events'
import { honourChoicePrompt } from './promotion'
import { victorBonusSchema, type CrusadeUnit, type VictorBonus } from '../../model/crusade'
import { getForce, getUnit, type UnitWithForce } from './units'
import type { RuleModule } from '../../engine/ruleset'
import { findByName } from '../../model/battle-lists'

const VICTOR_BONUS_REASON = 'Victor bonus'

/** Returns an empty string for a bonus with no reward and no note. */
export function formatVictorBonus({ note, requisitionPoints, xp, everyUnit, mark, honour }: VictorBonus): string {
  const parts = [
    requisitionPoints > 0 && `${requisitionPoints} RP`,
    xp > 0 && `${xp} XP for ${everyUnit ? 'every' : 'one'} unit`,
    mark && 'a further Marked for Greatness',
    honour && 'a Battle Honour',
  ].filter((part) => part !== false)
  const noteText = note.replace(/\.$/, '')
  return noteText && parts.length > 0 ? `${noteText} (${formatList(parts)})` : noteText || formatList(parts)
}

/** For each game of `battle`, the bonus that its mission stores, or an empty one. */
export function getMissionBonuses(campaign: Campaign, battle: Battle): VictorBonus[] {
  return battle.games.map((_, index) => {
    const mission = index === battle.games.length - 1 ? battle.mission : getGame(campaign, battle, index).mission
    return findByName(campaign.ruleData.missions, mission)?.bonus ?? victorBonusSchema.parse({})
  })
}

/** The victor picks one of the units that fought. */
function defineUnitRewardPrompt<Args extends ParticipationArgs>(
  kind: string,
  schema: z.ZodType<Args>,
  describeReward: (args: Args) => string,
  grantReward: (context: CommandContext, unitWithForce: UnitWithForce, args: Args) => void,
  getError: (campaign: Campaign, unit: CrusadeUnit, args: Args) => string | null = () => null,
): PromptDefinition<Args> {
  return defineSingleChoicePrompt({
    kind,
    schema,
    question: (campaign, args) => ({
      title: `Victor bonus: ${getPlayerName(campaign, args.player)} chooses a unit for ${describeReward(args)}`,
      player: args.player,
      options: getMusteredUnits(campaign, getBattle(campaign, args.battle), args.player)
        .filter(canGainXp)
        .map((unit) => disableOptionIf(createUnitOption(campaign, unit), getError(campaign, unit, args))),
    }),
    resolve: (context, args, unit) => grantReward(context, getUnit(context.campaign, unit), args),
  })
}

const bonusXpPrompt = defineUnitRewardPrompt(
  'bonusXp',
  participationArgsSchema.extend({ xp: z.int() }),
  ({ xp }) => `${xp} XP`,
  (context, unitWithForce, { xp }) =>
    emitUnitEvent(
      context,
      'roster',
      unitWithForce,
      `gains ${gainXp(context, unitWithForce.unit, xp, VICTOR_BONUS_REASON)} XP from the victor bonus`,
    ),
)

const bonusMarkPrompt = defineUnitRewardPrompt(
  'bonusMark',
  participationArgsSchema,
  () => 'a further Marked for Greatness',
  (context, unitWithForce, { battle, player }) => {
    getOrCreateParticipation(context.campaign, getBattle(context.campaign, battle), player).marked.push(
      unitWithForce.unit.id,
    )
    markForGreatness(context, unitWithForce)
  },
  (campaign, unit, { battle, player }) =>
    getParticipation(campaign, getBattle(campaign, battle), player).marked.includes(unit.id)
      ? `${unit.name} is already marked.`
      : getMarkError(unit),
)

const bonusHonourPrompt = defineUnitRewardPrompt(
  'bonusHonour',
  participationArgsSchema,
  () => 'a Battle Honour',
  (context, { unit }) => context.enqueuePrompt(honourChoicePrompt, { unit: unit.id, why: VICTOR_BONUS_REASON }),
)

function awardVictorBonus(context: CommandContext, id: BattleId, player: PlayerId): void {
  const { campaign } = context
  const battle = getBattle(campaign, id)
  const game = getOrCreateGame(campaign, battle)
  game.bonusTo = player
  if (game.bonuses.length === 0) emitForceEvent(context, player, 'takes the victor bonus')
  for (const bonus of game.bonuses) {
    emitForceEvent(context, player, `takes the victor bonus: ${formatVictorBonus(bonus)}`)
    gainRequisitionPoints(context, getForce(campaign, player), bonus.requisitionPoints, VICTOR_BONUS_REASON)
    if (bonus.everyUnit)
      for (const unit of getMusteredUnits(campaign, battle, player))
        gainXp(context, unit, bonus.xp, VICTOR_BONUS_REASON)
    else if (bonus.xp > 0) context.enqueuePrompt(bonusXpPrompt, { battle: id, player, xp: bonus.xp })
    if (bonus.mark) context.enqueuePrompt(bonusMarkPrompt, { battle: id, player })
  }
}

const teamArgsSchema = z.strictObject({ battle: idSchema, team: z.array(idSchema) })

const bonusRecipientPrompt = defineSingleChoicePrompt({
  kind: 'bonusRecipient',
  schema: teamArgsSchema.extend({ decider: idSchema, why: z.string() }),
  question: (campaign, { team, decider, why }) => ({
    title: `${getPlayerName(campaign, decider)} says who gets the victor bonus`,
    detail: why,
    player: decider,
    options: team.map((id) => ({ id, label: getPlayerName(campaign, id) })),
  }),
  resolve: (context, { battle }, player) => awardVictorBonus(context, battle, player),
})

const bonusRollOffPrompt = defineDicePrompt({
  kind: 'bonusRollOff',
  schema: teamArgsSchema.extend({ rivals: z.array(idSchema) }),
  question: (campaign, { rivals }) => ({
    title: 'Roll off for the victor bonus',
    detail: `One die each for ${formatList(rivals.map((id) => getPlayerName(campaign, id)))}, in that order. The highest decides.`,
    player: null,
    count: rivals.length,
  }),
  resolve(context, args, roll) {
    const rivals = args.rivals.filter((_, index) => roll.faces[index] === Math.max(...roll.faces))
    const decider = rivals.length === 1 ? rivals[0] : undefined
    const result = decider === undefined ? 'A tie, rolled again' : `${getPlayerName(context.campaign, decider)} decides`
    emitRollEvent(context, roll, { title: 'Roll-off for the victor bonus', player: null, result })
    if (decider === undefined) context.enqueuePrompt(bonusRollOffPrompt, { ...args, rivals })
    else
      context.enqueuePrompt(bonusRecipientPrompt, {
        battle: args.battle,
        team: args.team,
        decider,
        why: 'They won the roll-off.',
      })
  },
})

/** A team has one bonus between its players. */
export const victorBonusTask = defineQueuedTask('victorBonus', teamArgsSchema, (context, args) => {
  const battle = getBattle(context.campaign, args.battle)
  const [lead, partner] = args.team
  if (lead !== undefined && partner === undefined) {
    if (getGame(context.campaign, battle).bonuses.length > 0) awardVictorBonus(context, battle.id, lead)
    return
  }
  if (lead !== undefined && !context.campaign.settings.usesTeamBattleRules) {
    if (getGame(context.campaign, battle).bonuses.length > 0)
      context.enqueuePrompt(bonusRecipientPrompt, {
        ...args,
        decider: lead,
        why: 'The side has one bonus between its players.',
      })
    return
  }
  const survivors = args.team.filter((player) => !getParticipation(context.campaign, battle, player).warlordDestroyed)
  const [decider, other] = survivors
  if (decider !== undefined && other === undefined)
    context.enqueuePrompt(bonusRecipientPrompt, {
      ...args,
      decider,
      why: 'Theirs is the only warlord of the team to survive.',
    })
  else context.enqueuePrompt(bonusRollOffPrompt, { ...args, rivals: survivors.length > 0 ? survivors : args.team })
})

/** Honours come after the tests, a victor's too. */
export function enqueueBonusHonours(context: CommandContext, battle: Battle): void {
  const { bonuses, bonusTo } = getGame(context.campaign, battle)
  if (bonusTo === null) return
  for (const { honour } of bonuses)
    if (honour) context.enqueuePrompt(bonusHonourPrompt, { battle: battle.id, player: bonusTo })
}

export const victorBonusModule = {
  prompts: [
    bonusXpPrompt,
    bonusMarkPrompt,
    bonusHonourPrompt,
    bonusRecipientPrompt,
    bonusRollOffPrompt,
    victorBonusTask,
  ],
} satisfies RuleModule
