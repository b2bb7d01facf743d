import { useState, type ReactElement } from 'react'
import type { Command } from '@shared/game/commands'
import { getPlayerName, getPlayer } from '@shared/model/players'
import { getCommandError } from '@shared/game/reducer'
import type { HexId, PlayerId } from '@shared/model/schemas'
import { formatCount } from '@shared/util/text-format'
import { getRansomableHexes } from '@shared/rules/classic/prisoners'
import { getPrisoners, type ClassicUnitWithForce } from '@shared/rules/classic/units'
import { formatHexTitle, getHexValue } from '@shared/model/hexes'
import { Button } from '@renderer/ui/Button'
import { Emblem } from '@renderer/ui/Emblem'
import { ListItem } from '@renderer/ui/Item'
import { Grid, Section } from '@renderer/ui/Layout'
import { Menu } from '@renderer/ui/Menu'
import { MutedText } from '@renderer/ui/Text'
import { Checkbox } from '@renderer/ui/Toggles'
import { dispatchCommands, useCampaign } from '../../../state/store'
import { CommandButton, CommandDialog } from '../../../common/commands'

/** The prisoners that `player` holds, and that player's units held by others. */
export function PrisonerList({ player }: { player: PlayerId }): ReactElement | null {
  const campaign = useCampaign()
  const [ransoming, setRansoming] = useState<ClassicUnitWithForce | null>(null)
  const allPrisoners = getPrisoners(campaign)
  const visiblePrisoners = allPrisoners.filter(({ holder, army }) => holder === player || army.player === player)
  if (visiblePrisoners.length === 0) return null
  return (
    <Section title="Prisoners">
      {visiblePrisoners.map((prisoner) => {
        const { unit, army, holder } = prisoner
        const execute: Command = { type: 'executePrisoner', unit: unit.id }
        const swaps = allPrisoners
          .map((other) => ({
            label: `For ${other.unit.name}`,
            command: { type: 'swapPrisoners', one: unit.id, other: other.unit.id } as const,
          }))
          .filter(({ command }) => getCommandError(campaign, command) === null)
        const swapError =
          swaps.length === 0
            ? `${getPlayerName(campaign, army.player)} holds no character of ${getPlayerName(campaign, holder)}.`
            : null
        const swap = (
          <Button size="small" disabledReason={swapError}>
            Swap
          </Button>
        )
        return (
          <ListItem
            key={unit.id}
            icon={<Emblem player={getPlayer(campaign, army.player)} />}
            title={unit.name}
            detail={`Of ${getPlayerName(campaign, army.player)}, held by ${getPlayerName(campaign, holder)}`}
            actions={
              <>
                {swapError ? (
                  swap
                ) : (
                  <Menu
                    label="Swap"
                    trigger={swap}
                    items={swaps.map(({ label, command }) => ({ label, onAction: () => dispatchCommands(command) }))}
                  />
                )}
                <Button size="small" onPress={() => setRansoming(prisoner)}>
                  Ransom
                </Button>
                <CommandButton size="small" variant="danger" command={execute}>
                  Execute
                </CommandButton>
              </>
            }
          />
        )
      })}
      {ransoming && <RansomDialog prisoner={ransoming} onClose={() => setRansoming(null)} />}
    </Section>
  )
}

function RansomDialog({
  prisoner: { unit, army },
  onClose,
}: {
  prisoner: ClassicUnitWithForce
  onClose(): void
}): ReactElement {
  const campaign = useCampaign()
  const [hexes, setHexes] = useState<HexId[]>([])
  const command: Command = { type: 'ransomPrisoner', unit: unit.id, hexes }
  const confirm = hexes.length > 0 ? `Pay ${formatCount(hexes.length, 'hex', 'hexes')}` : 'Release for nothing'
  return (
    <CommandDialog title={`Ransom ${unit.name}`} size="medium" confirm={confirm} command={command} onClose={onClose}>
      <MutedText>
        {getPlayerName(campaign, army.player)} hands over hexes worth at most{' '}
        {formatCount(campaign.settings.ransomLimit, 'victory point')}, never the capital.
      </MutedText>
      <Grid min={170} gap={8}>
        {getRansomableHexes(campaign, army.player).map((hex) => (
          <Checkbox
            key={hex.id}
            label={formatHexTitle(campaign, hex)}
            hint={formatCount(getHexValue(campaign, hex), 'victory point')}
            value={hexes.includes(hex.id)}
            onChange={(paid) => setHexes(paid ? [...hexes, hex.id] : hexes.filter((id) => id !== hex.id))}
          />
        ))}
      </Grid>
    </CommandDialog>
  )
}
