import { Dices } from 'lucide-react'
import type { ReactElement } from 'react'
import type { World } from '@shared/model/map'
import { TERRAIN_KIND_NAMES, TERRAIN_KINDS } from '@shared/model/terrain'
import { getTerrainKind } from '@shared/rules/map/world-terrain'
import { Button } from '@renderer/ui/Button'
import { Select } from '@renderer/ui/Select'
import { dispatchCommands } from '../../state/store'
import styles from './editor.module.css'
import { createMapSeed } from './map-sources'

const KIND_CHOICES = TERRAIN_KINDS.map((id) => ({ id, label: TERRAIN_KIND_NAMES[id] }))

export function WorldTerrainFields({ world }: { world: World }): ReactElement {
  return (
    <div className={styles.terrainFields}>
      <Select
        label="Kind of world"
        options={KIND_CHOICES}
        value={getTerrainKind(world)}
        onChange={(kind) => dispatchCommands({ type: 'setWorldTerrain', world: world.id, kind })}
      />
      <Button
        icon={Dices}
        tip="Draw other terrain of the same kind. Painted hexes stay as they are."
        onPress={() => dispatchCommands({ type: 'setWorldTerrain', world: world.id, seed: Number(createMapSeed()) })}
      >
        Reroll
      </Button>
    </div>
  )
}
