import { createDecree, type Command, type Decree } from '../../game/commands'
import { getQueueHeads } from '../../engine/prompt-queues'
import { getPendingPromptError } from '../../game/ruleset'
import { applyCommands, getCommandError, type HistoryEntry } from '../../game/reducer'
import { assertNoError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import type { BattleId } from '../../model/schemas'
import { formatList } from '../../util/text-format'
import { formatBattleTitle, getBattlePlayers } from '../../rules/battles/battles'
import { getStateInBatch, unwrapDecree, type Edit } from './edits'
import { getMissingUnits, omitForces, omitUnits } from './omit-units'
import { preserveArmies, preserveMoves, voidNextUnplayed } from './preserve-outcomes'
import { preserveTerms } from './preserve-terms'
import type { ReplayTask } from './recorded-answers'
import { getAnsweredPrompts, getPromptId } from './recorded-prompts'
import type { ReplayContext } from './replay-context'
import { formatEntryHeading } from '../timeline'

/** Replays the commands of `entry` one at a time, with `change` substituted if it is given. */
export function* replayEntry(context: ReplayContext, entry: HistoryEntry, change: Edit['change']): ReplayTask {
  const prompts = getAnsweredPrompts(context.recordedState, entry.commands)
  for (const [index, command] of entry.commands.entries()) {
    if (index === change?.command) applyChange(context, entry, index, change.to)
    else if (getPromptId(command) !== null) yield* context.answers.addAnswer(command, prompts.get(index), entry)
    else if (command.type === 'decree' && command.correction === 'added') skipAddedDecree(context, entry, command)
    else yield* replayCommand(context, entry, index, command)
  }
}

/** A `wrapped` decree is lifted if `replacement` is legal without it. An edited `added` decree becomes the master's. */
function applyChange(context: ReplayContext, entry: HistoryEntry, index: number, replacement: Command): void {
  const { builder, battles, recordedState } = context
  const issued = replacement.type === 'decree' ? replacement : null
  if (issued?.correction === 'wrapped' && builder.applyCommand(issued.command, entry) === null) {
    builder.addNote('lifted', formatCommandHeading(recordedState, entry, index), '')
  } else {
    const command = issued?.correction === 'added' ? createDecree(issued.reason, issued.command) : replacement
    assertNoError(builder.applyCommand(command, entry))
  }
  battles.trackDeclaration(entry, index, replacement, builder.campaign)
}

/** A decree that an earlier correction added is not replayed. The `preserve` functions reissue it if it is needed. */
function skipAddedDecree(context: ReplayContext, entry: HistoryEntry, added: Decree): void {
  const { builder, battles, recordedState, originalOrders } = context
  const { command } = added
  builder.suspendDecree({ ...added, command: unwrapDecree(battles.mapCommand(command)) }, formatEntryHeading(entry))
  const order = command.type === 'order' && recordedState.orders[command.army]
  if (order) originalOrders[command.army] = order
  // Reissued at once, because the recorded answers to its prompts precede `closeBattles`.
  if (command.type === 'voidBattle' || command.type === 'skipScenario') voidNextUnplayed(builder)
}

function* replayCommand(context: ReplayContext, entry: HistoryEntry, index: number, recorded: Command): ReplayTask {
  const { builder, answers, battles, recordedState } = context
  const plain = unwrapDecree(recorded)
  const getHeading = (): string => formatCommandHeading(recordedState, entry, index)
  const drainAllQueues = (): ReplayTask =>
    answers.drainQueues(getQueueHeads(builder.campaign).map(({ queue }) => queue))

  const mappingError = battles.getMappingError(plain)
  if (mappingError !== null) return builder.addNote('dropped', getHeading(), mappingError, recorded)
  const mapped = battles.mapCommand(recorded)
  const wrapped = mapped.type === 'decree' && mapped.correction === 'wrapped' ? mapped : null
  const unwrapped = wrapped?.command ?? mapped
  const command = 'battle' in plain ? adaptToBattle(context, unwrapped, plain.battle, getHeading) : unwrapped
  if (!command) return
  preserveTerms(context, plain)
  if (wrapped) builder.suspendDecree(wrapped, getHeading())
  if (plain.type === 'processOrders') {
    const orders = { ...recordedState.orders, ...context.originalOrders }
    preserveMoves(builder, { armies: recordedState.armies, orders }, entry)
    context.originalOrders = {}
  }
  if (plain.type === 'closeBattles' || plain.type === 'nextTurn') {
    do yield* drainAllQueues()
    while (voidNextUnplayed(builder))
  }

  const error = builder.applyCommand(command, entry)
  if (error !== null) {
    // The command may only be blocked by prompts that were answered by this point of the recorded history.
    yield* error === getPendingPromptError(builder.campaign)
      ? drainAllQueues()
      : answers.drainQueues(answers.getPendingQueues())
    const status = retryCommand(context, entry, command, getHeading())
    if (wrapped && status !== 'applied') builder.discardSuspendedDecree(wrapped)
    if (status === 'dropped') return
  }
  battles.trackDeclaration(entry, index, command, builder.campaign)
}

const PLAYER_REPLACED = 'Their player is no longer in that battle.'

/** Restores the recorded armies, and omits from `command` what belongs to replaced players. Null if nothing remains. */
function adaptToBattle(
  { builder, battles, recordedState, editedCommands }: ReplayContext,
  command: Command,
  recordedId: BattleId,
  getHeading: () => string,
): Command | null {
  const recorded = recordedState.battles[recordedId]
  const current = builder.campaign.battles[battles.getCurrentId(recordedId)]
  const plain = unwrapDecree(command)
  if (!recorded || !current) return command
  if (plain.type !== 'chooseArmy') {
    const editedChoice = editedCommands.find((edited) => edited.type === 'chooseArmy')
    const editedArmy = editedChoice?.battle === recordedId ? recordedState.armies[editedChoice.army] : undefined
    preserveArmies(builder, recorded, current, editedArmy?.player)
  }
  const replacedPlayers = getBattlePlayers(recorded).filter((player) => !getBattlePlayers(current).includes(player))
  if (replacedPlayers.length === 0 || ('player' in plain && replacedPlayers.some((id) => id === plain.player)))
    return command
  if (
    plain.type === 'chooseBlessings' &&
    !getBattlePlayers(recorded).includes(current.sides[plain.side]?.players[0] ?? '')
  ) {
    builder.addNote('dropped', getHeading(), PLAYER_REPLACED, command)
    return null
  }
  const [filtered, names] = omitForces(command, recordedState, replacedPlayers)
  if ('outcome' in plain || plain.type === 'forfeit')
    builder.addNote('carried', getHeading(), `It now stands for ${formatBattleTitle(builder.campaign, current)}.`)
  if (names.length > 0) builder.addNote('dropped', `${getHeading()}: ${formatList(names)}`, PLAYER_REPLACED, command)
  return filtered
}

/** Retries a refused `command` without the units that no longer exist, and then as a decree. */
function retryCommand(
  { builder, recordedState }: ReplayContext,
  entry: HistoryEntry,
  command: Command,
  subject: string,
): 'applied' | 'decreed' | 'dropped' {
  const plain = unwrapDecree(command)
  const redactError = (error: string): string =>
    plain.type === 'order' && plain.sealed ? 'It is no longer legal.' : error
  const [filtered, missingNames] =
    'battle' in plain ? omitUnits(command, getMissingUnits(recordedState, builder.campaign)) : [command, []]
  let error = builder.applyCommand(filtered, entry)
  const status = error === null ? 'applied' : 'decreed'
  if (error !== null && filtered.type !== 'decree')
    error = builder.applyCorrectionDecree(filtered, { subject, reason: redactError(error) }, entry)
  if (error !== null) builder.addNote('dropped', subject, redactError(error), command)
  else if (missingNames.length > 0)
    builder.addNote('dropped', `${subject}: ${formatList(missingNames)}`, 'The force now has no such unit.', command)
  return error === null ? status : 'dropped'
}

/** A batch has one label, so the label of `entry.commands[index]` comes from applying the batch up to `index`. */
function formatCommandHeading(recordedState: Campaign, entry: HistoryEntry, index: number): string {
  if (entry.commands.length === 1) return formatEntryHeading(entry)
  const before = getStateInBatch(recordedState, entry.commands, index)
  const commands = entry.commands.slice(index, index + 1)
  return before && getCommandError(before, commands) === null
    ? formatEntryHeading(applyCommands(before, commands, 0).entry)
    : `Part of ${entry.label}`
}
