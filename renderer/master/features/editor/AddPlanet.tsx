import { useState, type ReactElement } from 'react'
import { getCommandError } from '@shared/game/reducer'
import { createDecree, type PlainCommand } from '@shared/game/commands'
import { nameSchema as nameSchema } from '@shared/model/schemas'
import { formatCount } from '@shared/util/text-format'
import { findFreeWorldPosition, suggestPlanetDetails } from '@shared/content/generator/planet-placement'
import { MAX_PLANET_RINGS } from '@shared/rules/editor/world-commands'
import { Button } from '@renderer/ui/Button'
import { Dialog } from '@renderer/ui/Dialog'
import { Callout } from '@renderer/ui/Text'
import { NumberField, TextField } from '@renderer/ui/TextField'
import { useCampaign } from '../../state/store'
import { WorldColourField } from './WorldColour'

export function AddPlanetDialog({
  onAdd,
  onClose,
}: {
  onAdd(command: PlainCommand): boolean
  onClose(): void
}): ReactElement {
  const campaign = useCampaign()
  const [planet, setPlanet] = useState(() => ({ ...suggestPlanetDetails(campaign.map), rings: 2 }))
  const [errorMessage, setErrorMessage] = useState<string | null>(null)
  const { name, colour, rings } = planet
  const isRingCountValid = Number.isInteger(rings) && rings >= 0 && rings <= MAX_PLANET_RINGS

  function addPlanet(): void {
    const command = {
      type: 'addPlanet',
      ...planet,
      at: findFreeWorldPosition(campaign.map, isRingCountValid ? rings : 0),
    } as const
    const reason = getCommandError(campaign, createDecree('A trial', command))
    setErrorMessage(reason)
    if (reason === null && onAdd(command)) onClose()
  }

  return (
    <Dialog
      title="Add a planet"
      onClose={onClose}
      onSubmit={addPlanet}
      footer={
        <>
          <Button onPress={onClose}>Cancel</Button>
          <Button variant="primary" type="submit">
            Add planet
          </Button>
        </>
      }
    >
      <TextField
        label="Name"
        autoFocus
        schema={nameSchema}
        value={name}
        onChange={(value) => setPlanet({ ...planet, name: value })}
      />
      <NumberField
        label="Rings round the centre"
        hint={
          isRingCountValid &&
          `${formatCount(1 + 3 * rings * (rings + 1), 'hex', 'hexes')}. Reshape it afterwards with the brushes.`
        }
        max={MAX_PLANET_RINGS}
        value={rings}
        onChange={(value) => setPlanet({ ...planet, rings: value })}
      />
      <WorldColourField value={colour} onChange={(value) => setPlanet({ ...planet, colour: value })} />
      {errorMessage && <Callout tone="bad">{errorMessage}</Callout>}
    </Dialog>
  )
}
