import { Dices, Undo2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { getProcessOrdersCommands } from '@shared/game/pairing-proposals'
import { Button } from '@renderer/ui/Button'
import { REPEATABLE_PROPS } from '@renderer/ui/gestures'
import { MutedText } from '@renderer/ui/Text'
import { getCurrentHistory, dispatchCommands, undoChange, useHistory } from '../../state/store'
import { useCommandError } from '../../common/commands'
import { updateProjectorControls } from './useProjectorControls'

interface Props {
  /** The undo step count when the presentation began. Earlier steps cannot be undone here. */
  stepsBefore: number
  rolling: boolean
  onRolling(rolling: boolean): void
}

function ProcessOrdersButton(): ReactElement {
  // The error message can contain private information.
  if (useCommandError({ type: 'processOrders' }))
    return <MutedText>Stop presenting to see what the orders are waiting for.</MutedText>
  return (
    <Button
      variant="primary"
      onPress={() =>
        dispatchCommands(getProcessOrdersCommands(getCurrentHistory().campaign)) &&
        updateProjectorControls({ scene: { kind: 'map' } })
      }
    >
      Process orders
    </Button>
  )
}

/** The campaign actions available in presentation mode. */
export function TurnControls({ stepsBefore, rolling, onRolling }: Props): ReactElement {
  const { campaign, undoSteps } = useHistory()
  return (
    <>
      {undoSteps.length > stepsBefore && (
        <Button {...REPEATABLE_PROPS} icon={Undo2} onPress={undoChange}>
          Undo
        </Button>
      )}
      {campaign.phase === 'orders' && <ProcessOrdersButton />}
      {campaign.phase === 'battles' && (
        <Button icon={Dices} pressed={rolling} onPress={() => onRolling(!rolling)}>
          Dice and choices
        </Button>
      )}
    </>
  )
}
