import { z } from 'zod'
import { defineCommand } from '../../engine/command-context'
import { defineEvent } from '../../engine/event'
import type { RuleModule } from '../../engine/ruleset'
import type { Campaign } from '../../model/campaign'
import { hasArmies, hasMap } from '../../model/capabilities'
import { formatHexLabel, getHex } from '../../model/hexes'
import { dateSchema, idSchema, labelSchema, pointsSchema, type HexId, type PlayerId } from '../../model/schemas'
import { countsForSchema, type Battle, type CountsFor } from '../../model/turn'
import { assignDefined } from '../../util/collections'
import { assertNoError } from '../../util/errors'
import { formatList } from '../../util/text-format'
import { getTurnInProgressError } from '../turn/phases'
import { declareBattle, formatMatchup, getOpenBattles, getPlayersBySide } from './battles'
import { assertValidBattleSetup, sidesSchema } from './pairings'
import { getSiteError } from './sites'
import { computeBattleTerms } from './terms'

const COUNTS_FOR_NAMES: Record<keyof CountsFor, string> = { forces: 'the forces', score: 'the score', map: 'the map' }

/** The keys of `CountsFor` that have an effect in `campaign`. */
export function getCountsForKeys(campaign: Campaign): (keyof CountsFor)[] {
  return hasMap(campaign) ? ['forces', 'score', 'map'] : ['forces', 'score']
}

/** Such as "The forces only." Null if the battle counts for everything. */
export function formatCountsFor(campaign: Campaign, countsFor: CountsFor): string | null {
  const keys = getCountsForKeys(campaign)
  const names = keys.filter((key) => countsFor[key]).map((key) => COUNTS_FOR_NAMES[key])
  if (names.length === keys.length) return null
  return names.length === 0 ? 'Nothing: it is a friendly game.' : `Only ${formatList(names)}.`
}

/** With armies, hexes normally change hands only through challenges, so an extra game must opt in. */
export function getDefaultCountsFor(campaign: Campaign): CountsFor {
  return { forces: true, score: true, map: !hasArmies(campaign) }
}

/** The unplayed battle between exactly `sides`, in any order. An extra game would duplicate it. */
export function findPlannedBattle(campaign: Campaign, sides: readonly PlayerId[][]): Battle | undefined {
  const createKey = (lineup: readonly PlayerId[][]): string =>
    lineup
      .map((side) => side.toSorted().join())
      .sort()
      .join('/')
  return getOpenBattles(campaign).find(
    (battle) => battle.status === 'planned' && createKey(getPlayersBySide(battle)) === createKey(sides),
  )
}

/** Null if `wager` is neutral or belongs to a side's lead player, and no open battle is fought over it. */
function getWagerError(campaign: Campaign, sides: readonly PlayerId[][], wager: HexId): string | null {
  const { owner } = getHex(campaign, wager)
  if (owner !== null && !sides.some(([lead]) => lead === owner))
    return `${formatHexLabel(wager)} is neither neutral nor held by a side’s leading player.`
  const isWagered = getOpenBattles(campaign).some((battle) => battle.wager === wager)
  return isWagered ? `${formatHexLabel(wager)} is already the wager of another battle.` : null
}

const extraGameAddedEvent = defineEvent(
  'extraGameAdded',
  'battle',
  z.strictObject({ sides: z.array(z.array(idSchema)) }),
  ({ sides }, names) => `A game is added: ${formatMatchup(sides, names)}.`,
)

const extraGameCommands = {
  /** Declares a game that the players arranged. Its result is entered like that of any battle. */
  addExtraGame: defineCommand({
    schema: z.strictObject({
      sides: sidesSchema,
      countsFor: countsForSchema,
      date: dateSchema.nullable().default(null),
      /** Defaults to the size of the current act or, without one, of the campaign. */
      points: pointsSchema.optional(),
      mission: labelSchema.optional(),
      site: idSchema.nullable().default(null),
      wager: idSchema.nullable().default(null),
    }),
    label: () => 'adding an extra game',
    apply(context, { sides, countsFor, date, points, mission, site, wager }) {
      const { campaign } = context
      assertNoError(getTurnInProgressError(campaign) ?? getSiteError(campaign, site))
      const hasAftermath = hasArmies(campaign) && countsFor.map
      assertNoError(hasAftermath && sides.length > 2 ? 'A game that counts for the map has two sides.' : null)
      assertNoError(
        wager !== null && !hasAftermath ? 'Only a game that counts for a map with armies has a wager.' : null,
      )
      assertValidBattleSetup(campaign, sides, wager)
      if (wager !== null) context.assertLegal(getWagerError(campaign, sides, wager))
      const battle = declareBattle(context, sides, { kind: 'extra', wager, site, date, countsFor })
      assignDefined(battle, { points, mission })
      battle.terms = computeBattleTerms(campaign, context.forces, battle)
      context.emit(extraGameAddedEvent, { sides })
    },
  }),
}

export const extraGamesModule = { commands: extraGameCommands, events: [extraGameAddedEvent] } satisfies RuleModule
