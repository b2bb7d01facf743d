import type { RandomGenerator } from '@shared/engine/dice'
import { getCampaignAtEntry, type History } from '@shared/history/history'
import type { Preset } from '@shared/model/campaign'
import { getStrikeError } from '@shared/history/correction/editable'
import type { Edit } from '@shared/history/correction/edits'
import { getAnsweredPrompts } from '@shared/history/correction/recorded-prompts'
import { getDestinations } from '@shared/rules/map/movement'
import { pickRandom, createRandomAnswer } from '../random/random-values'
import { simulateCampaign } from '../random/random-player'

export const ROUNDS = Number(process.env.CORRECTION_ROUNDS ?? 2)
export const PRESETS: Preset[] = ['classic', 'crusadeMap', 'league']

export function createCampaign(preset: Preset, round: number) {
  return simulateCampaign({
    seed: `mend ${round}`,
    preset,
    players: 4 + (round % 4),
    shouldStop: ({ turn }) => turn > 4,
  })
}

/** Changes a winner, die, choice or order, or strikes out an entry. */
export function createRandomEdit(
  history: History,
  random: RandomGenerator,
  editKind: 'outcome' | 'answer' | 'to' | 'strike',
): Edit | null {
  const positions = history.entries.flatMap(({ commands }, entry) =>
    commands.flatMap((command, index) =>
      editKind === 'strike' || (editKind === 'to' ? command.type === 'order' : editKind in command)
        ? [{ entry, index }]
        : [],
    ),
  )
  if (positions.length === 0) return null
  const { entry, index } = pickRandom(random, positions)
  const recorded = history.entries[entry]!
  if (editKind === 'strike') return getStrikeError(recorded) === null ? { entry } : null
  const before = getCampaignAtEntry(history, entry)
  const command: any = recorded.commands[index]
  const changes = {
    outcome: () => ({ ending: 'played', winner: command.outcome.winner === 0 ? 1 : 0, retreater: null, scores: [] }),
    answer: () => createRandomAnswer(getAnsweredPrompts(before, recorded.commands).get(index)!.question, random),
    to: () => pickRandom(random, getDestinations(before, before.armies[command.army]!)),
  }
  return { entry, change: { command: index, to: { ...command, [editKind]: changes[editKind]() } } }
}
