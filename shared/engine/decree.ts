import { z } from 'zod'
import { defineEvent } from './event'
import type { RuleModule } from './ruleset'

/** Emitted by the reducer for a decree whose command emitted no public event. `what` is the command's label. */
export const overruledEvent = defineEvent(
  'overruled',
  'decree',
  z.strictObject({ what: z.string() }),
  ({ what }) => `The master allows ${what}.`,
)

export const decreeModule = { events: [overruledEvent] } satisfies RuleModule
