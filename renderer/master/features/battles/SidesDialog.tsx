import { useState, type ReactElement, type ReactNode } from 'react'
import type { Command } from '@shared/game/commands'
import { getActivePlayers, isAbsent } from '@shared/model/players'
import type { PlayerId } from '@shared/model/schemas'
import { getOpenBattles } from '@shared/rules/battles/battles'
import { PlayerBadge } from '@renderer/ui/Emblem'
import { Row, Stack } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { Tag } from '@renderer/ui/Text'
import { SegmentedControl } from '@renderer/ui/Toggles'
import { getCurrentHistory, useCampaign } from '../../state/store'
import { CommandDialog } from '../../common/commands'
import { setSelection } from '../../state/navigation'
import styles from './battles.module.css'

interface Props {
  title: string
  action: string
  /** The maximum number of sides. */
  sides: number
  /** Whether everyone present starts on a side of their own. */
  freeForAll?: boolean
  command(sides: PlayerId[][]): Command
  onClose(): void
  children?: ReactNode
}

const NOT_PLAYING_ID = 'out'

/** Assigns players to sides and creates the battle. */
export function SidesDialog({ title, action, sides, freeForAll, command, onClose, children }: Props): ReactElement {
  const campaign = useCampaign()
  const players = getActivePlayers(campaign)
  const [assignments, setAssignments] = useState<[PlayerId, string][]>(() =>
    freeForAll
      ? players.filter(({ id }) => !isAbsent(campaign, id)).map(({ id }, index) => [id, String(index + 1)])
      : [],
  )
  const sideIds = Array.from({ length: sides }, (_, index) => String(index + 1))
  const options = [{ id: NOT_PLAYING_ID, label: 'Not playing' }, ...sideIds.map((id) => ({ id, label: `Side ${id}` }))]
  // In assignment order, because a side's first player is its lead.
  const playersBySide = sideIds.map((side) =>
    assignments.filter(([, assignedSide]) => assignedSide === side).map(([player]) => player),
  )
  const battleCommand = command(playersBySide.filter((side) => side.length > 0))
  const Picker = sides > 3 ? Select : SegmentedControl

  function showBattle(): void {
    const battle = getOpenBattles(getCurrentHistory().campaign).at(-1)
    if (battle) setSelection({ kind: 'battle', id: battle.id })
  }

  return (
    <CommandDialog
      title={title}
      size="medium"
      confirm={action}
      command={battleCommand}
      onDone={showBattle}
      onClose={onClose}
    >
      {children}
      <Stack gap={6}>
        {players.map((player) => (
          <Row key={player.id} spread>
            <Row>
              <PlayerBadge player={player} />
              {isAbsent(campaign, player.id) && <Tag>Absent</Tag>}
            </Row>
            <Picker
              hideLabel
              label={`Side of ${player.name}`}
              className={sides > 3 ? styles.army : undefined}
              options={options}
              value={assignments.find(([id]) => id === player.id)?.[1] ?? NOT_PLAYING_ID}
              onChange={(side) =>
                setAssignments([...assignments.filter(([id]) => id !== player.id), [player.id, side]])
              }
            />
          </Row>
        ))}
      </Stack>
    </CommandDialog>
  )
}
