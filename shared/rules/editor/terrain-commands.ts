import { z } from 'zod'
import { defineCommand } from '../../engine/command-context'
import type { RuleModule } from '../../engine/ruleset'
import { updateHexes } from '../../model/hexes'
import { idSchema } from '../../model/schemas'
import { assignDefined, unique } from '../../util/collections'
import { hexTerrainSchema, terrainKindSchema, terrainSeedSchema } from '../../model/terrain'
import { formatHexCount, strokeSchema } from './hex-commands'
import { getWorld } from './world-hexes'

/** Terrain affects no rule, so these require no decree. */
const terrainCommands = {
  setWorldTerrain: defineCommand({
    schema: z.strictObject({ world: idSchema, kind: terrainKindSchema.optional(), seed: terrainSeedSchema.optional() }),
    label: ({ world }, campaign) => `the terrain of ${getWorld(campaign, world).name}`,
    apply({ campaign }, { world, kind, seed }) {
      assignDefined(getWorld(campaign, world), { terrainKind: kind, terrainSeed: seed })
    },
  }),

  /** A null `terrain` restores what the world's seed generates. */
  paintTerrain: defineCommand({
    schema: z.strictObject({ hexes: strokeSchema, terrain: hexTerrainSchema.nullable() }),
    label: ({ hexes }) => `painting the terrain of ${formatHexCount(hexes)}`,
    apply({ campaign }, { hexes, terrain }) {
      updateHexes(campaign, unique(hexes), { terrain })
    },
  }),
}

export const terrainEditorModule = { commands: terrainCommands } satisfies RuleModule
