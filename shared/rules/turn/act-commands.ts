import { z } from 'zod'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { defineEvent } from '../../engine/event'
import type { RuleModule } from '../../engine/ruleset'
import { actDetailsSchema, getScheduledActs, MAX_ACTS, type Act } from '../../model/acts'
import type { Campaign } from '../../model/campaign'
import { idSchema } from '../../model/schemas'
import { getNextOrder, sortByOrder, unique } from '../../util/collections'
import { requireValue, throwValidationError } from '../../util/errors'

const actChangedEvent = defineEvent(
  'actChanged',
  'rules',
  z.strictObject({ name: z.string(), change: z.enum(['added', 'changed', 'moved', 'removed']) }),
  ({ name, change }) => `The act “${name}” is ${change}.`,
)

function getAct(campaign: Campaign, id: string): Act {
  return requireValue(campaign.acts[id], 'act')
}

/** Edits during set-up are not reported. The name of an act that has not begun is secret. */
function emitActChange(context: CommandContext, id: string, change: 'added' | 'changed' | 'moved' | 'removed'): void {
  const { campaign } = context
  const { name, firstTurn } = requireValue(
    getScheduledActs(campaign).find((act) => act.id === id),
    'act',
  )
  if (campaign.phase !== 'setup')
    context.emit(actChangedEvent, { name, change }, firstTurn > campaign.turn ? 'master' : undefined)
}

const actCommands = {
  /** Replaces the details of `act`, or appends it if the id is new. */
  setAct: defineCommand({
    schema: z.strictObject({ act: idSchema, details: actDetailsSchema }),
    label: ({ details }) => `the act “${details.name}”`,
    apply(context, { act: id, details }) {
      const { acts } = context.campaign
      const existing = acts[id]
      if (!existing && Object.keys(acts).length >= MAX_ACTS)
        throwValidationError(`A campaign can have at most ${MAX_ACTS} acts.`)
      acts[id] = { ...details, missions: unique(details.missions), id, order: existing?.order ?? getNextOrder(acts) }
      emitActChange(context, id, existing ? 'changed' : 'added')
    },
  }),

  /** Swaps `act` with the act before it. */
  moveActEarlier: defineCommand({
    schema: z.strictObject({ act: idSchema }),
    label: ({ act }, campaign) => `moving the act “${getAct(campaign, act).name}”`,
    apply(context, command) {
      const act = getAct(context.campaign, command.act)
      const previous =
        sortByOrder(context.campaign.acts).findLast(({ order }) => order < act.order) ??
        throwValidationError(`“${act.name}” is already the first act.`)
      ;[previous.order, act.order] = [act.order, previous.order]
      emitActChange(context, act.id, 'moved')
    },
  }),

  removeAct: defineCommand({
    schema: z.strictObject({ act: idSchema }),
    label: ({ act }, campaign) => `removing the act “${getAct(campaign, act).name}”`,
    apply(context, { act }) {
      emitActChange(context, act, 'removed')
      delete context.campaign.acts[act]
    },
  }),
}

export const actsModule = { commands: actCommands, events: [actChangedEvent] } satisfies RuleModule
