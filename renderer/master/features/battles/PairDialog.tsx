import { useMemo, useState, type ReactElement } from 'react'
import { hasArmies } from '@shared/model/capabilities'
import { createDecree, type PlainCommand } from '@shared/game/commands'
import { noteSchema } from '@shared/model/schemas'
import { ComboBox } from '@renderer/ui/ComboBox'
import { MutedText } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { useCampaign } from '../../state/store'
import { getHexChoices, NONE_ID, parseOptionalId } from '../../common/choices'
import { SidesDialog } from './SidesDialog'

/** Creates a battle between chosen players. With a map this overrides the challenges, so it is a decree. */
export function PairDialog({ onClose }: { onClose(): void }): ReactElement {
  const campaign = useCampaign()
  const [wager, setWager] = useState(NONE_ID)
  const [reason, setReason] = useState('')
  const wagers = useMemo(
    () => [
      { id: NONE_ID, label: 'No wager' },
      ...getHexChoices(
        campaign,
        campaign.map.hexes.filter(({ locked }) => !locked),
      ),
    ],
    [campaign],
  )
  const createPairCommand = (sides: string[][]): PlainCommand => ({
    type: 'pairBattle',
    sides,
    wager: parseOptionalId(wager),
  })
  return (
    <SidesDialog
      title={hasArmies(campaign) ? 'Pair players by decree' : 'Arrange a battle'}
      action="Arrange battle"
      sides={hasArmies(campaign) ? 2 : 3}
      command={(sides) =>
        hasArmies(campaign) ? createDecree(reason, createPairCommand(sides)) : createPairCommand(sides)
      }
      onClose={onClose}
    >
      <MutedText>A side has one to three players, who split its points. The first you place leads it.</MutedText>
      {hasArmies(campaign) && (
        <TextField
          label="Reason"
          placeholder="Optional"
          autoFocus
          schema={noteSchema}
          value={reason}
          onChange={setReason}
        />
      )}
      {hasArmies(campaign) && <ComboBox label="Wager" options={wagers} value={wager} onChange={setWager} />}
    </SidesDialog>
  )
}
