import { z } from 'zod'
import { throwValidationError, assertNoError } from '../../util/errors'
import { defineCommand } from '../../engine/command-context'
import {
  colourSchema,
  idSchema,
  createRecordSchema,
  labelSchema,
  nameSchema,
  noteSchema,
  createIntegerSchema,
} from '../../model/schemas'
import { sortByOrder, assignDefined } from '../../util/collections'
import { normalizeName } from '../../util/text-format'
import { addHexes, findHex, getHexes } from '../../model/hexes'
import { getHexIds } from '../map/ownership'
import { mapSchema, worldImageSchema, worldSchema, type WarMap } from '../../model/map'
import { updateHexReferences, replaceAndRelabelHexes, getHexLimitError, getWorld } from './world-hexes'
import { hexesAddedEvent } from './hex-commands'
import { createWorldCode, createStationWorld, getWorldCodeError } from './hex-labels'
import { createMapScenarios } from './scenario-defaults'
import { getMapIntegrityError } from './map-validation'
import { beginMapEdit, getMissingMapError, getReshapeError } from './edit-guards'
import { createHex, createRoundWorldHexes } from '../../model/create-hexes'
import type { RuleModule } from '../../engine/ruleset'
import { getReadonlySnapshot } from '../../util/immer'
import { isBuiltInHexType, type HexType, type HexTypes } from '../../model/hex-types'

/** The largest round world under the limit on hexes. */
export const MAX_PLANET_RINGS = 57

const worldPositionSchema = worldSchema.pick({ x: true, y: true })

/** Typed orders may name a hex by its world, so two cannot share a name. */
export function getWorldNameError({ worlds }: WarMap, name: string, ignoredWorldId?: string): string | null {
  const duplicate = worlds.find(
    (world) => world.id !== ignoredWorldId && normalizeName(world.name) === normalizeName(name),
  )
  return duplicate ? `There is already a world called ${duplicate.name}.` : null
}

/** Adds the custom types of `incoming`, each in place of a custom type of `current` with the same id or name. */
function mergeHexTypes(current: HexTypes, incoming: HexTypes): HexTypes {
  const added = sortByOrder(incoming).filter(({ id }) => !isBuiltInHexType(id))
  const isReplaced = (hexType: HexType): boolean =>
    added.some(({ id, name }) => id === hexType.id || normalizeName(name) === normalizeName(hexType.name))
  const kept = sortByOrder(current).filter((hexType) => isBuiltInHexType(hexType.id) || !isReplaced(hexType))
  return Object.fromEntries([...kept, ...added].map((hexType, order) => [hexType.id, { ...hexType, order }]))
}

const worldCommands = {
  addPlanet: defineCommand({
    schema: z.strictObject({
      name: nameSchema,
      colour: colourSchema,
      rings: createIntegerSchema(0, MAX_PLANET_RINGS, 'The number of rings'),
      at: worldPositionSchema,
    }),
    label: ({ name }) => `adding ${name}`,
    apply(context, { name, colour, rings, at }) {
      const { campaign } = context
      const shouldReport = beginMapEdit(context)
      const code = createWorldCode(name, campaign.map.worlds)
      const hexes = createRoundWorldHexes(code, rings)
      assertNoError(getWorldNameError(campaign.map, name) ?? getHexLimitError(campaign, hexes.length))
      campaign.map.worlds.push({ id: code, name, kind: 'planet', colour, ...at })
      addHexes(campaign, hexes)
      if (shouldReport) context.emit(hexesAddedEvent, { hexes: getHexIds(hexes) })
    },
  }),

  addStation: defineCommand({
    schema: z.strictObject({ at: worldPositionSchema }),
    label: () => 'adding a station',
    apply(context, { at }) {
      const { campaign } = context
      const shouldReport = beginMapEdit(context)
      assertNoError(getHexLimitError(campaign, 1))
      let number = 1
      while (
        findHex(campaign, createStationWorld(number).id) ||
        getWorldNameError(campaign.map, createStationWorld(number).name)
      )
        number++
      const world = { ...createStationWorld(number), ...at }
      campaign.map.worlds.push(world)
      addHexes(campaign, [createHex(world.id, world.id, { q: 0, r: 0 }, 'station')])
      if (shouldReport) context.emit(hexesAddedEvent, { hexes: [world.id] })
    },
  }),

  /** A world's name, colour and position affect no rule or label, so they require no decree. */
  editWorld: defineCommand({
    schema: z.strictObject({
      world: idSchema,
      name: nameSchema.optional(),
      colour: colourSchema.optional(),
      at: worldPositionSchema.optional(),
    }),
    label: ({ world, name, at }, campaign) =>
      `${at ? 'moving' : name ? 'renaming' : 'colouring'} ${getWorld(campaign, world).name}`,
    apply({ campaign }, { world, name, colour, at }) {
      if (name !== undefined) assertNoError(getWorldNameError(campaign.map, name, world))
      assignDefined(getWorld(campaign, world), { name, colour, ...at })
    },
  }),

  setWorldImage: defineCommand({
    schema: z.strictObject({ world: idSchema, image: worldImageSchema.nullable() }),
    label: ({ world, image }, campaign) =>
      `${image ? '' : 'removing '}the picture of ${getWorld(campaign, world).name}`,
    apply({ campaign }, { world, image }) {
      if (image) getWorld(campaign, world).image = image
      else delete getWorld(campaign, world).image
    },
  }),

  setWorldCode: defineCommand({
    schema: z.strictObject({ world: idSchema, code: z.string().trim().toLowerCase() }),
    label: ({ world }, campaign) => `the code of ${getWorld(campaign, world).name}`,
    apply({ campaign }, { world, code }) {
      assertNoError(getReshapeError(campaign))
      if (getWorld(campaign, world).kind === 'station') throwValidationError('A station keeps its number.')
      if (code === world) return
      assertNoError(getWorldCodeError(code, campaign.map.worlds))
      replaceAndRelabelHexes(campaign, getHexes(campaign), new Map([[world, code]]))
    },
  }),

  renameMap: defineCommand({
    schema: z.strictObject({ name: labelSchema }),
    label: () => 'renaming the map',
    apply({ campaign }, command) {
      assertNoError(getMissingMapError(campaign))
      campaign.map.name = command.name
    },
  }),

  /** The house rules stay. Special scenarios are tied to the new map's Schola and Refinery 66. */
  replaceMap: defineCommand({
    schema: z.strictObject({
      map: mapSchema.extend({ hexTypes: mapSchema.shape.hexTypes.unwrap().optional() }),
      notes: createRecordSchema(noteSchema),
    }),
    label: () => 'replacing the map',
    apply({ campaign }, { map: newMap, notes }) {
      const map = {
        ...newMap,
        hexTypes: mergeHexTypes(getReadonlySnapshot(campaign.map.hexTypes), newMap.hexTypes ?? {}),
      }
      assertNoError(getReshapeError(campaign) ?? getMapIntegrityError(map))
      const before = createMapScenarios({ ...campaign.map, hexes: [...getHexes(campaign)] })
      updateHexReferences(campaign, getHexes(campaign), () => undefined)
      campaign.map = {
        ...map,
        hexes: map.hexes.map((hex) => ({ ...hex, owner: null, ...(hex.isHome && { isHome: false }) })),
      }
      for (const [hex, text] of Object.entries(notes)) if (findHex(campaign, hex)) campaign.notes[hex] = text
      createMapScenarios(map).forEach(({ id, name, unlocks }, index) => {
        const scenario = campaign.scenarios.find((candidate) => candidate.id === id)
        if (scenario)
          assignDefined(scenario, { unlocks, name: scenario.name === before[index]?.name ? name : undefined })
      })
    },
  }),
}

export const worldEditorModule = { commands: worldCommands } satisfies RuleModule
