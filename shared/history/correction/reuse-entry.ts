import type { Patch } from 'immer'
import { applyPatches } from '../../util/configured-immer'
import type { Command } from '../../game/commands'
import { isDeepEqual } from '../../game/diff'
import { applyCommands, type HistoryEntry } from '../../game/reducer'
import { ValidationError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { catchRefusal, unwrapDecree } from './edits'
import { createKeepTermsCommand } from './preserve-terms'
import { getPromptId, parsePromptId } from './recorded-prompts'
import type { ReplayContext } from './replay-context'
import { getAtPath, isContainer } from './state-diff'

/** An entry with the states on either side of it. */
interface Transition {
  before: Campaign
  after: Campaign
  entry: HistoryEntry
}

function runCommands(
  before: Campaign,
  commands: readonly Command[],
  { at }: HistoryEntry,
): Transition | ValidationError {
  const result = catchRefusal(() => applyCommands(before, commands, at))
  return result instanceof ValidationError ? result : { before, after: result.campaign, entry: result.entry }
}

/** True if `patch` overwrites the same value in `a` and `b`, so that it and its inverse are valid for both. */
function hasSameTarget({ op, path }: Patch, a: Campaign, b: Campaign): boolean {
  const [parentA, parentB] = [getAtPath(a, path.slice(0, -1)), getAtPath(b, path.slice(0, -1))]
  if (isContainer(parentA) !== isContainer(parentB)) return false
  if (op !== 'replace' && Array.isArray(parentA) && Array.isArray(parentB) && parentA.length !== parentB.length)
    return false
  return isDeepEqual(getAtPath(a, path), getAtPath(b, path))
}

/** Compares values and not patches, because the order of patches depends on the order of keys. */
function hasSameOutcome(a: Transition | ValidationError, b: Transition | ValidationError): boolean {
  if (a instanceof ValidationError || b instanceof ValidationError)
    return a instanceof ValidationError && b instanceof ValidationError && a.message === b.message
  const isSameChange = (patch: Patch): boolean =>
    hasSameTarget(patch, a.before, b.before) &&
    isDeepEqual(getAtPath(a.after, patch.path), getAtPath(b.after, patch.path))
  return (
    isDeepEqual(a.entry.events, b.entry.events) &&
    a.entry.patches.every(isSameChange) &&
    b.entry.patches.every(isSameChange)
  )
}

/** True if `command` may need a decree, another target or another prompt, which comparing outcomes cannot detect. */
function requiresReplay(context: ReplayContext, command: Command): boolean {
  const { builder, answers, honours, battles, recordedState } = context
  if (command.type === 'decree' && command.correction) return true
  const promptId = getPromptId(command)
  if (promptId !== null) {
    const { queue } = parsePromptId(promptId)
    return (
      battles.isMapped(queue) ||
      answers.getPendingQueues().includes(queue) ||
      honours.findByCommand(command)?.status === 'moved' ||
      !isDeepEqual(recordedState.prompts[promptId]?.args, builder.campaign.prompts[promptId]?.args)
    )
  }
  const plain = unwrapDecree(command)
  if (plain.type === 'processOrders') return Object.keys(context.originalOrders).length > 0
  if (!('battle' in plain)) return false
  return (
    battles.isMapped(plain.battle) ||
    !isDeepEqual(recordedState.battles[plain.battle]?.sides, builder.campaign.battles[plain.battle]?.sides) ||
    createKeepTermsCommand(context, plain) !== null
  )
}

/** The state after `recorded.entry`, if the correction does not affect that entry. Otherwise null. */
function getUnaffectedState(context: ReplayContext, recorded: Transition): Campaign | null {
  const { campaign } = context.builder
  const { entry } = recorded
  if (campaign === recorded.before) return recorded.after
  if (entry.commands.some((command) => requiresReplay(context, command))) return null
  const replayed = runCommands(campaign, entry.commands, entry)
  if (!(replayed instanceof ValidationError) && hasSameOutcome(replayed, recorded)) return replayed.after
  // If the uncorrected state gives the same outcome, a rule has changed since, and the recorded outcome stands.
  const isUnaffected =
    entry.patches.every((patch) => hasSameTarget(patch, campaign, recorded.before)) &&
    hasSameOutcome(replayed, runCommands(recorded.before, entry.commands, entry))
  return isUnaffected ? applyPatches(campaign, entry.patches) : null
}

/** Appends the recorded `entry` itself if the correction does not affect it. Returns false if it must be replayed. */
export function reuseEntry(context: ReplayContext, entry: HistoryEntry, recordedAfter: Campaign): boolean {
  const campaign = getUnaffectedState(context, { before: context.recordedState, after: recordedAfter, entry })
  if (!campaign) return false
  for (const command of entry.commands) context.honours.markReached(command)
  context.builder.appendRecordedEntry(entry, campaign)
  return true
}

/** True if `commands` do the same to `before` as those of `entry`. A form may restate a command with its defaults. */
export function isEquivalentEdit(before: Campaign, entry: HistoryEntry, commands: readonly Command[]): boolean {
  if (isDeepEqual(commands, entry.commands)) return true
  const edited = runCommands(before, commands, entry)
  return !(edited instanceof ValidationError) && hasSameOutcome(edited, runCommands(before, entry.commands, entry))
}
