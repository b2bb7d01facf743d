import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Expand, Shrink, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { z } from 'zod'
import type { CommandOf } from '@shared/game/commands'
import { nameSchema } from '@shared/model/schemas'
import { formatCount } from '@shared/util/text-format'
import { getBoundaryHexes, getWorldHexes, getSurroundingCells } from '@shared/rules/editor/world-hexes'
import { getWorldCodeError } from '@shared/rules/editor/hex-labels'
import { getReshapeError } from '@shared/rules/editor/edit-guards'
import { getWorldNameError } from '@shared/rules/editor/world-commands'
import { getHexIds } from '@shared/rules/map/ownership'
import type { World } from '@shared/model/map'
import { Button, IconButton } from '@renderer/ui/Button'
import { Card, Row } from '@renderer/ui/Layout'
import { MutedText } from '@renderer/ui/Text'
import { TextField } from '@renderer/ui/TextField'
import { dispatchCommands, useCampaign } from '../../state/store'
import styles from './editor.module.css'
import type { MapEditDispatcher } from './tools'
import { WorldColourField } from './WorldColour'
import { WorldTerrainFields } from './WorldTerrain'
import { translatePoint } from '@shared/model/geometry'
import { WorldImageField } from './WorldImageField'

const MOVE_DIRECTIONS = [
  { direction: 'left', icon: ArrowLeft, x: -1, y: 0 },
  { direction: 'up', icon: ArrowUp, x: 0, y: -1 },
  { direction: 'down', icon: ArrowDown, x: 0, y: 1 },
  { direction: 'right', icon: ArrowRight, x: 1, y: 0 },
]

/** Adds a rule's error query to `schema`, so that the field shows the error. */
function addSchemaValidation(schema: z.ZodString, getError: (text: string) => string | null): z.ZodType {
  return schema.superRefine((text, context) => {
    const reason = getError(text)
    if (reason) context.addIssue(reason)
  })
}

interface Props {
  world: World
  edit: MapEditDispatcher
  onRecode(code: string): void
}

export function WorldForm({ world, edit, onRecode }: Props): ReactElement {
  const campaign = useCampaign()
  const { map } = campaign
  const { id } = world
  const [worldHexes, edgeHexes] = [getWorldHexes(campaign, id), getBoundaryHexes(campaign, id)]
  const reshapeError = getReshapeError(campaign)
  const isPlanet = world.kind === 'planet'
  const others = map.worlds.filter((other) => other !== world)
  const editWorld = (changes: Partial<CommandOf<'editWorld'>>): boolean =>
    dispatchCommands({ type: 'editWorld', world: id, ...changes })

  function setWorldCode(text: string): void {
    const code = text.trim().toLowerCase()
    if (dispatchCommands({ type: 'setWorldCode', world: id, code })) onRecode(code)
  }

  // Adds the whole ring even if it crowds another world; the map checks report that.
  const addRing = (): boolean =>
    edit({ type: 'addHexes', world: id, cells: getSurroundingCells(campaign, id) }, `growing ${world.name}`)

  return (
    <Card className={styles.world}>
      <TextField
        label="Name of the world"
        schema={addSchemaValidation(nameSchema, (text) => getWorldNameError(map, text, id))}
        value={world.name}
        onCommit={(text) => editWorld({ name: text })}
      />
      {isPlanet && !reshapeError && (
        <TextField
          label="Code in its hexes’ labels"
          schema={addSchemaValidation(z.string().trim().toLowerCase(), (text) => getWorldCodeError(text, others))}
          value={id.toUpperCase()}
          onCommit={setWorldCode}
        />
      )}
      <WorldTerrainFields world={world} />
      {isPlanet && <WorldColourField value={world.colour} onChange={(colour) => editWorld({ colour })} />}
      {isPlanet && (
        <Row spread>
          <MutedText>{formatCount(worldHexes.length, 'hex', 'hexes')}</MutedText>
          <Row gap={6}>
            <Button
              size="small"
              icon={Shrink}
              disabledReason={
                reshapeError ??
                (edgeHexes.length === worldHexes.length ? 'It is all coast. Erase or remove it instead.' : null)
              }
              tip="Erase its outer ring"
              onPress={() => edit({ type: 'eraseHexes', hexes: getHexIds(edgeHexes) }, `shrinking ${world.name}`)}
            >
              Shrink
            </Button>
            <Button size="small" icon={Expand} tip="Add a ring of hexes" onPress={addRing}>
              Grow
            </Button>
          </Row>
        </Row>
      )}
      <Row spread>
        <Row gap={0}>
          {MOVE_DIRECTIONS.map(({ direction, icon, ...offset }) => (
            <IconButton
              key={direction}
              size="small"
              icon={icon}
              label={`Move it ${direction}`}
              onPress={() => editWorld({ at: translatePoint(world, offset) })}
            />
          ))}
        </Row>
        <Button
          size="small"
          variant="danger"
          icon={Trash2}
          disabledReason={reshapeError}
          onPress={() => edit({ type: 'eraseHexes', hexes: getHexIds(worldHexes) }, `removing ${world.name}`)}
        >
          Remove
        </Button>
      </Row>
      {isPlanet && <WorldImageField world={world} />}
    </Card>
  )
}
