import { z } from 'zod'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import { defineEvent } from '../../engine/event'
import type { RuleModule } from '../../engine/ruleset'
import { agendaDetailsSchema } from '../../model/agendas'
import {
  BATTLE_LIST_NOUNS,
  battleListsSchema,
  blessingDetailsSchema,
  findByName,
  MAX_BATTLE_LIST_ENTRIES,
  missionDetailsSchema,
  type BattleListKey,
} from '../../model/battle-lists'
import type { Campaign } from '../../model/campaign'
import { idSchema } from '../../model/schemas'
import { getNextOrder, unique } from '../../util/collections'
import { requireValue, throwValidationError } from '../../util/errors'
import { normalizeName } from '../../util/text-format'
import { getOpenBattles } from './battles'

const listKeySchema = battleListsSchema.keyof()

const listChangedEvent = defineEvent(
  'battleListChanged',
  'rules',
  z.strictObject({ list: listKeySchema, name: z.string(), change: z.enum(['added', 'changed', 'removed']) }),
  ({ list, name, change }) => `The ${BATTLE_LIST_NOUNS[list]} “${name}” is ${change}.`,
)

/** Edits during set-up are not reported. */
function emitListChange(
  context: CommandContext,
  list: BattleListKey,
  name: string,
  change: 'added' | 'changed' | 'removed',
): void {
  if (context.campaign.phase !== 'setup') context.emit(listChangedEvent, { list, name, change })
}

/** Replaces the entry `id`, or appends it. Returns its previous name, if it had one. */
function setEntry(
  context: CommandContext,
  list: BattleListKey,
  id: string,
  details: { name: string },
): string | undefined {
  const entries: Record<string, { id: string; order: number; name: string }> = context.campaign.ruleData[list]
  const previous = entries[id]
  const noun = BATTLE_LIST_NOUNS[list]
  if (!previous && Object.keys(entries).length >= MAX_BATTLE_LIST_ENTRIES)
    throwValidationError(`A campaign can have at most ${MAX_BATTLE_LIST_ENTRIES} ${noun}s.`)
  if ((findByName(entries, details.name)?.id ?? id) !== id)
    throwValidationError(`Another ${noun} is already called “${details.name}”.`)
  entries[id] = { ...details, id, order: previous?.order ?? getNextOrder(entries) }
  emitListChange(context, list, details.name, previous ? 'changed' : 'added')
  return previous?.name
}

function createRenamer(from: string, to: string): (name: string) => string {
  return (name) => (normalizeName(name) === normalizeName(from) ? to : name)
}

function getPlannedBattles(campaign: Campaign): Campaign['battles'][string][] {
  return getOpenBattles(campaign).filter(({ status }) => status === 'planned')
}

const battleListCommands = {
  /** A new name also applies to the acts' lists and to unplayed games. */
  setMission: defineCommand({
    schema: z.strictObject({ entry: idSchema, details: missionDetailsSchema }),
    label: ({ details }) => `the mission “${details.name}”`,
    apply(context, { entry, details }) {
      const previousName = setEntry(context, 'missions', entry, details)
      if (previousName === undefined || previousName === details.name) return
      const replaceName = createRenamer(previousName, details.name)
      for (const act of Object.values(context.campaign.acts)) act.missions = unique(act.missions.map(replaceName))
      for (const battle of getPlannedBattles(context.campaign)) battle.mission = replaceName(battle.mission)
    },
  }),

  setAgenda: defineCommand({
    schema: z.strictObject({ entry: idSchema, details: agendaDetailsSchema }),
    label: ({ details }) => `the agenda “${details.name}”`,
    apply(context, { entry, details }) {
      if (details.tracker !== null && !context.campaign.trackers[details.tracker])
        throwValidationError(`“${details.name}” pays into the tracker “${details.tracker}”, which does not exist.`)
      setEntry(context, 'agendas', entry, details)
    },
  }),

  setBlessing: defineCommand({
    schema: z.strictObject({ entry: idSchema, details: blessingDetailsSchema }),
    label: ({ details }) => `the Blessing “${details.name}”`,
    apply(context, { entry, details }) {
      const { campaign } = context
      const previousName = setEntry(context, 'blessings', entry, details)
      if (previousName === undefined || previousName === details.name) return
      for (const { id, games } of getPlannedBattles(campaign))
        for (const participation of Object.values(campaign.crusade.games[id]?.[games.length - 1]?.participations ?? {}))
          participation.blessings = participation.blessings.map(createRenamer(previousName, details.name))
    },
  }),

  removeBattleListEntry: defineCommand({
    schema: z.strictObject({ list: listKeySchema, entry: idSchema }),
    label: ({ list, entry }, { ruleData }) =>
      `removing “${requireValue(ruleData[list][entry], BATTLE_LIST_NOUNS[list]).name}”`,
    apply(context, { list, entry }) {
      const entries = context.campaign.ruleData[list]
      emitListChange(context, list, requireValue(entries[entry], BATTLE_LIST_NOUNS[list]).name, 'removed')
      delete entries[entry]
    },
  }),
}

export const battleListsModule = { commands: battleListCommands, events: [listChangedEvent] } satisfies RuleModule
