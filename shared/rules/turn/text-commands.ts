import { z } from 'zod'
import { updateHexes, formatHexLabel } from '../../model/hexes'
import { gazetteEditsSchema } from '../../model/gazette'
import { getBattle } from '../battles/battles'
import { getArmy } from '../../model/players'
import { requireValue } from '../../util/errors'
import { defineCommand } from '../../engine/command-context'
import { countSchema, idSchema, labelSchema, nameSchema, noteSchema } from '../../model/schemas'
import type { RuleModule } from '../../engine/ruleset'

/** Commands for names, stories and notes. They affect no rule, so they emit no event. */
const textCommands = {
  renameCampaign: defineCommand({
    schema: z.strictObject({ name: nameSchema }),
    label: () => 'renaming the campaign',
    apply({ campaign }, command) {
      campaign.name = command.name
    },
  }),

  renameArmy: defineCommand({
    schema: z.strictObject({ army: idSchema, name: nameSchema }),
    label: ({ army }, campaign) => `renaming ${getArmy(campaign, army).name}`,
    apply({ campaign }, command) {
      getArmy(campaign, command.army).name = command.name
    },
  }),

  nameHex: defineCommand({
    schema: z.strictObject({ hex: idSchema, name: labelSchema }),
    label: ({ hex }) => `naming ${formatHexLabel(hex)}`,
    apply: ({ campaign }, command) => updateHexes(campaign, [command.hex], { name: command.name }),
  }),

  setNote: defineCommand({
    schema: z.strictObject({ about: idSchema, text: noteSchema }),
    label: () => 'a private note',
    apply({ campaign }, { about, text }) {
      if (text === '') delete campaign.notes[about]
      else campaign.notes[about] = text
    },
  }),

  setTurnStory: defineCommand({
    schema: z.strictObject({ turn: countSchema, story: noteSchema }),
    label: ({ turn }) => `the story of turn ${turn}`,
    apply({ campaign }, { turn, story }) {
      requireValue(campaign.turnRecords[turn - 1], 'turn').story = story
    },
  }),

  editGazette: defineCommand({
    schema: z.strictObject({ turn: countSchema, edits: gazetteEditsSchema }),
    label: ({ turn }) => `the headline and awards of turn ${turn}`,
    apply({ campaign }, { turn, edits }) {
      for (const { player } of edits.mentions ?? []) requireValue(campaign.players[player], 'player')
      requireValue(campaign.turnRecords[turn - 1], 'turn').gazette = edits
    },
  }),

  setBattleStory: defineCommand({
    schema: z.strictObject({ battle: idSchema, story: noteSchema }),
    label: () => 'the story of a battle',
    apply({ campaign }, { battle, story }) {
      getBattle(campaign, battle).story = story
    },
  }),
}

export const textModule = { commands: textCommands } satisfies RuleModule
