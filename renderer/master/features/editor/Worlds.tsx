import { Orbit, Satellite } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { PlainCommand } from '@shared/game/commands'
import { findFreeWorldPosition } from '@shared/content/generator/planet-placement'
import { Button } from '@renderer/ui/Button'
import { Row, Section } from '@renderer/ui/Layout'
import { Select } from '@renderer/ui/Select'
import { getCurrentHistory, useCampaign } from '../../state/store'
import { AddPlanetDialog } from './AddPlanet'
import type { MapEditDispatcher } from './tools'
import { WorldForm } from './WorldForm'

interface Props {
  selected: string | null
  onSelect(world: string | null): void
  edit: MapEditDispatcher
}

export function WorldsSection({ selected, onSelect, edit }: Props): ReactElement {
  const { map } = useCampaign()
  const [adding, setAdding] = useState(false)
  const world = map.worlds.find(({ id }) => id === selected)

  function addWorld(command: PlainCommand): boolean {
    const added = edit(command)
    if (added) onSelect(getCurrentHistory().campaign.map.worlds.at(-1)?.id ?? null)
    return added
  }

  return (
    <Section title="Worlds">
      <Row>
        <Button size="small" icon={Orbit} onPress={() => setAdding(true)}>
          Add a planet…
        </Button>
        <Button
          size="small"
          icon={Satellite}
          onPress={() => addWorld({ type: 'addStation', at: findFreeWorldPosition(map, 'station') })}
        >
          Add a station
        </Button>
      </Row>
      {map.worlds.length > 0 && (
        <Select
          label="World to edit"
          hideLabel
          placeholder="Choose a world to edit…"
          options={map.worlds.map(({ id, name }) => ({ id, label: name }))}
          value={selected}
          onChange={onSelect}
        />
      )}
      {world && <WorldForm key={world.id} {...{ world, edit }} onRecode={onSelect} />}
      {adding && <AddPlanetDialog onAdd={addWorld} onClose={() => setAdding(false)} />}
    </Section>
  )
}
