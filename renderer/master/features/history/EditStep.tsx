import { useMemo, useState, type ReactElement } from 'react'
import { getCampaignAtEntry, type History } from '@shared/history/history'
import { getArmy, getPlayerName } from '@shared/model/players'
import type { Question } from '@shared/engine/prompt'
import { requireValue } from '@shared/util/errors'
import type { Campaign } from '@shared/model/campaign'
import { getStateInBatch, replaceCommand, type Edit } from '@shared/history/correction/edits'
import { formatAnswer, getAnsweredPrompts } from '@shared/history/correction/recorded-prompts'
import { formatHexLabel } from '@shared/model/hexes'
import { formatBattleTitle, formatSideName } from '@shared/rules/battles/battles'
import { describeOutcome } from '@shared/rules/battles/results'
import { ComboBox } from '@renderer/ui/ComboBox'
import { Callout, FactList } from '@renderer/ui/Text'
import { getEditableCommand, type EditableCommand } from '@shared/history/correction/editable'
import { CommandEditor } from './editors'
import { formatList } from '@shared/util/text-format'

/** `campaign` is the state after the entry, which has every name that its commands use. */
function formatRecordedCommand(campaign: Campaign, command: EditableCommand, question: Question | undefined): string {
  if (command.type === 'answer') return `${question?.title ?? 'A roll or choice'}: ${formatAnswer(command, question)}`
  if (command.type === 'order')
    return `${getArmy(campaign, command.army).name}: ${command.sealed ? 'a sealed order' : `to ${formatHexLabel(command.to)}`}`
  if (command.type === 'challenge') {
    const wager = command.wager === null ? '' : ` over ${formatHexLabel(command.wager)}`
    return `${getPlayerName(campaign, command.challenger)} challenges ${getPlayerName(campaign, command.target)}${wager}`
  }
  if (command.type === 'addExtraGame') {
    const names = command.sides.map((side) => formatList(side.map((player) => getPlayerName(campaign, player))))
    return `An extra game: ${names.join(' v ')}`
  }
  const battle = requireValue(campaign.battles[command.battle], 'battle')
  const sides = battle.sides.map((side) => formatSideName(campaign, side))
  const outcome = 'outcome' in command ? describeOutcome(command.outcome, sides) : `forfeited by ${sides[command.side]}`
  return `${formatBattleTitle(campaign, battle)}: ${outcome}`
}

interface Props {
  history: History
  entry: number
  onEdit(edit: Edit): void
}

/** Shows the recorded commands of `entry` and edits their replacements. */
export function EntryEditor({ history, entry, onEdit }: Props): ReactElement {
  const {
    before,
    commands,
    parts: editableCommands,
  } = useMemo(() => {
    const { commands } = requireValue(history.entries[entry], 'entry')
    const before = getCampaignAtEntry(history, entry)
    const after = getCampaignAtEntry(history, entry + 1, { entryCount: entry, campaign: before })
    const prompts = getAnsweredPrompts(before, commands)
    const editableCommands = commands.flatMap((recorded, index) => {
      const command = getEditableCommand(recorded)
      if (!command) return []
      return [
        {
          id: String(index),
          index,
          recorded,
          command,
          label: formatRecordedCommand(after, command, prompts.get(index)?.question),
        },
      ]
    })
    return { before, commands, parts: editableCommands }
  }, [history, entry])
  const [id, setId] = useState<string | null>(null)
  const selectedCommand = requireValue(
    editableCommands.find((candidate) => candidate.id === id) ?? editableCommands[0],
    'entry',
  )
  const campaign = useMemo(
    () => getStateInBatch(before, commands, selectedCommand.index),
    [before, commands, selectedCommand],
  )
  return (
    <>
      {editableCommands.length > 1 ? (
        <ComboBox label="The part to correct" options={editableCommands} value={selectedCommand.id} onChange={setId} />
      ) : (
        <FactList lines={[{ label: 'Recorded', text: selectedCommand.label }]} />
      )}
      {campaign === null ? (
        <Callout tone="bad">This was played under rules that have since changed, so it can only be struck out.</Callout>
      ) : (
        <CommandEditor
          key={selectedCommand.id}
          campaign={campaign}
          command={selectedCommand.command}
          decreed={selectedCommand.recorded.type === 'decree'}
          onSubmit={(to) =>
            onEdit({
              entry,
              change: { command: selectedCommand.index, to: replaceCommand(selectedCommand.recorded, to) },
            })
          }
        />
      )}
    </>
  )
}
