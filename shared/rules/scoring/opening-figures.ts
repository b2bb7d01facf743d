import { z } from 'zod'
import { defineCommand, type CommandContext } from '../../engine/command-context'
import type { RuleModule } from '../../engine/ruleset'
import { getPlayer } from '../../model/players'
import { idSchema } from '../../model/schemas'
import { battleRecordSchema } from '../../model/scoring'
import {
  CAMPAIGN_POINTS,
  createAmountSchema,
  getTracker,
  trackerHolderSchema,
  type Tracker,
  type TrackerHolder,
} from '../../model/trackers'
import { assertNoError } from '../../util/errors'
import { getBoundsError } from './tracker-commands'
import { getHolderError } from './tracker-holders'
import { ensureAccount, updateHexOwners } from './trackers'

function setOpeningValue({ campaign }: CommandContext, tracker: Tracker, holder: TrackerHolder, value: number): void {
  assertNoError(getHolderError(campaign, tracker, holder) ?? getBoundsError(tracker, value))
  const account = ensureAccount(campaign, tracker, holder)
  account.value += value - account.initial
  account.initial = value
  assertNoError(getBoundsError(tracker, account.value))
}

const openingFigureCommands = {
  /** Replaces the given opening figures and keeps everything gained since. It emits no event. */
  setOpeningFigures: defineCommand({
    schema: z.strictObject({
      /** Campaign points, by player or team id. */
      scores: z.record(idSchema, createAmountSchema('A score')).default({}),
      /** By player id. */
      records: z.record(idSchema, battleRecordSchema).default({}),
      trackers: z
        .array(z.strictObject({ tracker: idSchema, holder: trackerHolderSchema, value: createAmountSchema('A value') }))
        .default([]),
    }),
    label: () => 'setting opening figures',
    apply(context, { scores, records, trackers }) {
      const { campaign } = context
      for (const [id, score] of Object.entries(scores)) setOpeningValue(context, CAMPAIGN_POINTS, { id }, score)
      for (const [id, record] of Object.entries(records)) campaign.openingRecords[getPlayer(campaign, id).id] = record
      for (const { tracker, holder, value } of trackers)
        setOpeningValue(context, getTracker(campaign, tracker), holder, value)
      for (const { tracker, holder } of trackers)
        if (holder.hex) updateHexOwners({ ...context, emit() {} }, getTracker(campaign, tracker), [holder.hex])
    },
  }),
}

export const openingFiguresModule = { commands: openingFigureCommands } satisfies RuleModule
