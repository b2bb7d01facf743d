import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { getPlayerName } from '../../model/players'
import { defineSingleChoicePrompt } from '../../engine/prompt'
import { requireValue } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import type { CommandContext } from '../../engine/command-context'
import { idSchema, type HexId, type PlayerId } from '../../model/schemas'
import { getHex, formatHexTitle } from '../../model/hexes'
import { isCapital } from '../map/ownership'
import { defeatRollPrompt, spoilsRollPrompt } from './aftermath-tables'
import { getBattleArmyId, getBattle, getSideLead, getSidePrincipal, getSide } from './battles'
import { getDestructionModifiers, destructionRollPrompt, getMinDevastatingFace } from './destruction'
import type { Battle, Outcome } from '../../model/turn'
import { transferHexes } from '../map/territory-transfer'
import type { RuleModule } from '../../engine/ruleset'

/** The wager, the destruction roll, Spoils of war and Inglorious defeats, in that order. */
export function enqueueAftermath(
  context: CommandContext,
  battle: Battle,
  { ending, winner, retreater }: Outcome,
): void {
  const { defender } = requireValue(battle.terms, 'battle')
  const remainingSide = retreater === null ? null : 1 - retreater
  battle.victor = ending === 'noVictors' ? null : (winner ?? remainingSide ?? defender)
  const { victor, wager } = battle

  if (wager !== null && victor !== null && victor !== defender)
    context.enqueuePrompt(conquerOrSabotagePrompt, { battle: battle.id, wager })
  else if (wager !== null) {
    // A defender who wins by default, after a draw, does not take a neutral wager.
    if (winner !== null || remainingSide !== null) conquerWager(context, battle)
    context.enqueuePrompt(destructionRollPrompt, { hex: wager, points: battle.points, sabotage: false })
  }

  // Rows of both tables change the forces.
  if (!battle.countsFor.forces) return
  if (victor === null || (ending === 'retreat' && winner === null)) return
  const [winnerId, loserId] = [getSideLead(getSide(battle, victor)), getSideLead(getSide(battle, 1 - victor))]
  context.enqueuePrompt(spoilsRollPrompt, {
    player: winnerId,
    army: getBattleArmyId(battle, winnerId),
    opponent: loserId,
  })
  context.enqueuePrompt(defeatRollPrompt, {
    player: loserId,
    army: getBattleArmyId(battle, loserId),
    opponent: winnerId,
  })
}

function getVictorId(battle: Battle): PlayerId {
  return getSidePrincipal(getSide(battle, battle.victor ?? 0))
}

/** Excludes a capital, and a hex that a third player has since acquired. */
function canConquerWager(campaign: Campaign, battle: Battle, wager: HexId): boolean {
  const hex = getHex(campaign, wager)
  const loser = getSidePrincipal(getSide(battle, 1 - (battle.victor ?? 0)))
  return !hex.locked && !isCapital(campaign, hex) && (hex.owner === null || hex.owner === loser)
}

export function conquerWager(context: CommandContext, battle: Battle): void {
  if (battle.wager !== null && canConquerWager(context.campaign, battle, battle.wager))
    transferHexes(context, [battle.wager], getVictorId(battle), 'conquest')
}

const sabotagedEvent = defineEvent(
  'sabotaged',
  'territory',
  z.strictObject({ player: idSchema, hex: idSchema }),
  ({ player, hex }, names) => `${names.player(player)} sabotages ${names.hex(hex)}.`,
)

function resolveWagerAttack(context: CommandContext, battle: Battle, wager: HexId, sabotage: boolean): void {
  if (sabotage) context.emit(sabotagedEvent, { player: getVictorId(battle), hex: wager })
  else conquerWager(context, battle)
  context.enqueuePrompt(destructionRollPrompt, { hex: wager, points: battle.points, sabotage })
}

/**
 * Asked only if both are possible. A capital can only be sabotaged; a hex with nothing to destroy can only be
 * conquered.
 */
const conquerOrSabotagePrompt = defineSingleChoicePrompt({
  kind: 'conquerOrSabotage',
  schema: z.strictObject({ battle: idSchema, wager: idSchema }),
  question(campaign, args) {
    const battle = getBattle(campaign, args.battle)
    const hex = getHex(campaign, args.wager)
    const player = getVictorId(battle)
    const getMinFace = (sabotage: boolean): number | null =>
      getMinDevastatingFace(campaign, getDestructionModifiers(campaign, hex, battle.points, sabotage))
    if (isCapital(campaign, hex) || hex.owner === player || getMinFace(true) === null) return null
    const riskText =
      getMinFace(false) === null ? 'It cannot be devastated.' : `It is devastated on a ${getMinFace(false)} or more.`
    const conquerOption = canConquerWager(campaign, battle, hex.id)
      ? { id: 'conquer', label: 'Conquer', detail: `Take the hex. ${riskText}` }
      : { id: 'conquer', label: 'Leave it', detail: 'It has passed to a third player, so it cannot be conquered.' }
    return {
      title: `${getPlayerName(campaign, player)}: conquer or sabotage ${formatHexTitle(campaign, hex)}`,
      player,
      options: [
        conquerOption,
        {
          id: 'sabotage',
          label: 'Sabotage',
          detail: `Leave it to its owner, devastated on a ${getMinFace(true)} or more.`,
        },
      ],
    }
  },
  resolve: (context, { battle, wager }, choice) =>
    resolveWagerAttack(context, getBattle(context.campaign, battle), wager, choice === 'sabotage'),
  otherwise(context, args) {
    const battle = getBattle(context.campaign, args.battle)
    const hex = getHex(context.campaign, args.wager)
    const isEnemyCapital = isCapital(context.campaign, hex) && hex.owner !== getVictorId(battle)
    resolveWagerAttack(context, battle, hex.id, isEnemyCapital && context.campaign.settings.usesDestruction)
  },
})

export const aftermathModule = { prompts: [conquerOrSabotagePrompt], events: [sabotagedEvent] } satisfies RuleModule
