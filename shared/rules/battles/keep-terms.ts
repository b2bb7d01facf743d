import { z } from 'zod'
import { defineEvent } from '../../engine/event'
import { assertNoError } from '../../util/errors'
import { pointsSchema, idSchema } from '../../model/schemas'
import { getBattle, formatBattleTitle, getPlayersBySide, formatMatchup, getBattleEditError } from './battles'
import { defineDecreeCommand } from '../turn/decrees'
import { termsSchema } from '../../model/turn'
import type { RuleModule } from '../../engine/ruleset'

const termsKeptEvent = defineEvent(
  'termsKept',
  'decree',
  z.strictObject({ sides: z.array(z.array(idSchema)) }),
  ({ sides }, names) => `${formatMatchup(sides, names)} keeps the terms that it was played at.`,
)

const keepTermsCommands = {
  /** Issued only by a correction, for a played game whose `points` or `terms` would otherwise be recomputed. */
  keepTerms: defineDecreeCommand({
    schema: z.strictObject({ battle: idSchema, points: pointsSchema, terms: termsSchema }),
    label: ({ battle }, campaign) => `the terms of ${formatBattleTitle(campaign, getBattle(campaign, battle))}`,
    apply(context, command) {
      const battle = getBattle(context.campaign, command.battle)
      assertNoError(getBattleEditError(battle))
      context.queue = battle.id
      battle.points = command.points
      battle.terms = command.terms
      context.emit(termsKeptEvent, { sides: getPlayersBySide(battle) })
    },
  }),
}

export const keepTermsModule = { commands: keepTermsCommands, events: [termsKeptEvent] } satisfies RuleModule
