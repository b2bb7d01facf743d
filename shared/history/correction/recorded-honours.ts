import type { Command } from '../../game/commands'
import { createHistoryCursor, type History } from '../history'
import type { OpenPrompt } from '../../engine/prompt-queues'
import type { Campaign, Prompt } from '../../model/campaign'
import type { HonourDetails } from '../../model/crusade'
import { getAnsweredPrompts, getPromptId, parsePromptId } from './recorded-prompts'
import type { HistoryEntry } from '../../game/reducer'

const FIRST_PROMPT = 'honourChoice'
/** The kinds of prompt that determine one Battle Honour. */
export const HONOUR_PROMPTS = [
  FIRST_PROMPT,
  'unitTypeChoice',
  'battleTraitRoll',
  'battleTraitPick',
  'codexTraitForm',
  'relicForm',
  'enhancementForm',
  'weaponForm',
  'modificationRoll',
]

/**
 * Distinguishes prompts whose ids differ only in the attempt number. One unit can gain honours in one battle from a
 * rank, from Spoils of war and from a victor bonus, and each has its own choice and dice.
 */
export function getPromptPurpose({ kind, args }: Prompt): unknown {
  if (HONOUR_PROMPTS.includes(kind)) return args.why
  if (kind === 'honourSwap') return (args.honour as HonourDetails).name
  return kind === 'honourLoss' ? args.how : null
}

interface HonourAnswer {
  command: Command
  source: HistoryEntry
  entryIndex: number
  commandIndex: number
}

/** The recorded answers that determined one Battle Honour. */
export interface RecordedHonour {
  answers: HonourAnswer[]
  /** `pending` until the replay reaches it, `unused` if its prompt did not open, `moved` once used in another battle. */
  status: 'pending' | 'reached' | 'unused' | 'moved'
}

/** A change in XP moves a rank-up to another battle. The honour that was chosen and rolled for that rank moves too. */
export class RecordedHonours {
  private readonly byUnit = new Map<string, RecordedHonour[]>()
  private readonly byCommand = new Map<Command, RecordedHonour>()
  private readonly getRecordedState: (entryCount: number) => Campaign

  /** The answers of the entry at `editedIndex` never move. */
  constructor(history: History, editedIndex: number) {
    this.getRecordedState = createHistoryCursor(history)
    for (const [entryIndex, source] of history.entries.entries()) {
      if (entryIndex < editedIndex) continue
      for (const [commandIndex, command] of source.commands.entries()) {
        const { kind, subject } = parsePromptId(getPromptId(command) ?? '')
        if (!HONOUR_PROMPTS.includes(kind)) continue
        const honours = this.byUnit.get(subject) ?? []
        this.byUnit.set(subject, honours)
        if (kind === FIRST_PROMPT && entryIndex > editedIndex) honours.push({ answers: [], status: 'pending' })
        const honour = honours.at(-1)
        honour?.answers.push({ command, source, entryIndex, commandIndex })
        if (honour) this.byCommand.set(command, honour)
      }
    }
  }

  findByCommand(command: Command): RecordedHonour | undefined {
    return this.byCommand.get(command)
  }

  markReached(command: Command): void {
    const honour = this.byCommand.get(command)
    if (honour?.status === 'pending') honour.status = 'reached'
  }

  getRecordedPrompt({ source, entryIndex, commandIndex }: HonourAnswer): OpenPrompt | undefined {
    return getAnsweredPrompts(this.getRecordedState(entryIndex), source.commands).get(commandIndex)
  }

  /** If `prompt` is a rank-up, returns the honour recorded for the same unit and rank, and marks it as moved. */
  claimForRank(prompt: Prompt): RecordedHonour | undefined {
    if (prompt.kind !== FIRST_PROMPT || !prompt.args.forRank) return undefined
    const honour = this.byUnit.get(parsePromptId(prompt.id).subject)?.find(({ status, answers: [first] }) => {
      const recorded = first && (status === 'unused' || status === 'pending') && this.getRecordedPrompt(first)
      return recorded && getPromptPurpose(recorded.prompt) === getPromptPurpose(prompt)
    })
    if (honour) honour.status = 'moved'
    return honour
  }
}
