import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { filterDraftItems } from '../../util/immer'
import { getPlayerName, getPlayer } from '../../model/players'
import { getRowText } from '../../model/settings/definition'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { idSchema, type PlayerId } from '../../model/schemas'
import { compareByOrder, getUniqueName, getNextOrder } from '../../util/collections'
import { normalizeName } from '../../util/text-format'
import { getBattleArmyId, getOpponents, getBattlePlayers } from './battles'
import type { ForceRules, LabelledLine } from '../../engine/force-rules'
import type { Battle, Effect, EffectKind } from '../../model/turn'
import type { RuleModule } from '../../engine/ruleset'

const BENEFICIAL_EFFECTS: readonly EffectKind[] = ['extraElite', 'bastion', 'hatred', 'preferredEnemy']

const effectGainedEvent = defineEvent(
  'effectGained',
  'roster',
  z.strictObject({ name: z.string(), player: idSchema, army: idSchema.nullable() }),
  ({ name, player, army }, names) =>
    `${names.player(player)} gains "${name}", to apply in a later battle${army === null ? '' : ` fought by ${names.army(army)}`}.`,
)

export function addEffect(context: CommandContext, effect: Pick<Effect, 'kind' | 'player' | 'army' | 'against'>): void {
  const { campaign, forces } = context
  const order = getNextOrder(campaign.effects)
  const baseId = `${effect.army ?? effect.player}-${effect.kind}`
  const id = getUniqueName(baseId, '-', (candidate) => candidate in campaign.effects)
  const codex = effect.against === null ? '' : getPlayer(campaign, effect.against).codex
  campaign.effects[id] = { id, order, codex, ...effect }
  context.emit(effectGainedEvent, { name: forces.effects[effect.kind].name, player: effect.player, army: effect.army })
}

function isEffectApplicable(campaign: Campaign, effect: Effect, battle: Battle): boolean {
  const isParticipant =
    effect.army === null
      ? getBattlePlayers(battle).includes(effect.player)
      : getBattleArmyId(battle, effect.player) === effect.army
  // An extra game outside the map is not the "next battle" that an effect waits for.
  if (!isParticipant || !battle.countsFor.map) return false
  if (effect.kind === 'bastion') return battle.fortifications
  if (effect.kind !== 'hatred') return true
  const hasSameCodex = (player: PlayerId): boolean =>
    effect.codex !== '' && normalizeName(getPlayer(campaign, player).codex) === normalizeName(effect.codex)
  return getOpponents(battle, effect.player).some((player) => player === effect.against || hasSameCodex(player))
}

/** The effects that `battle` will consume, or has consumed. */
export function getBattleEffects(campaign: Campaign, battle: Battle): Effect[] {
  if (battle.status !== 'planned' || battle.games.length > 1) return battle.effects
  return (
    battle.terms?.effects ??
    filterDraftItems(campaign.effects, (effect) => isEffectApplicable(campaign, effect, battle)).sort(compareByOrder)
  )
}

/** Equal for two effects that do the same thing, whatever their `id` and `order`. */
export function getEffectKey({ kind, player, army, against }: Effect): string {
  return [kind, player, army, against].join('/')
}

export function consumeEffects(campaign: Campaign, battle: Battle): void {
  battle.effects = getBattleEffects(campaign, battle).map((effect) => ({ ...effect }))
  for (const effect of battle.effects) {
    // An effect from `terms.effects` may be waiting under another id, or not at all.
    const matches = filterDraftItems(
      campaign.effects,
      (pendingEffect) => getEffectKey(pendingEffect) === getEffectKey(effect),
    )
    const spent = matches.find(({ id }) => id === effect.id) ?? matches.sort(compareByOrder)[0]
    if (spent) delete campaign.effects[spent.id]
  }
  delete battle.terms?.effects
}

export function createEffectLine(campaign: Campaign, forces: ForceRules, effect: Effect): LabelledLine {
  const row = forces.effects[effect.kind]
  const targetNames =
    effect.against === null ? [] : [getPlayerName(campaign, effect.against), effect.codex].filter(Boolean)
  const against = effect.kind === 'hatred' ? targetNames.join(' or any army of ') : targetNames.at(-1)
  return {
    label: row.name,
    text: getRowText(campaign, row) + (against ? ` Against ${against}.` : ''),
    tone: BENEFICIAL_EFFECTS.includes(effect.kind) ? 'good' : 'bad',
  }
}

export const effectsModule = { events: [effectGainedEvent] } satisfies RuleModule
