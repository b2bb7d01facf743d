import { z } from 'zod'

/** A predicate on a unit and its force's faction. `keyword` also matches the datasheet's name. */
export type UnitPredicate =
  | boolean
  | { keyword: string }
  | { factionId: string }
  | { not: UnitPredicate }
  | { all: UnitPredicate[] }
  | { any: UnitPredicate[] }

const predicateSchema: z.ZodType<UnitPredicate> = z.lazy(() =>
  z.union([
    z.boolean(),
    z.object({ keyword: z.string() }),
    z.object({ not: predicateSchema }),
    z.object({ any: z.array(predicateSchema) }),
    z.object({ all: z.array(predicateSchema) }),
    z.object({ factionId: z.string() }),
  ]),
)
const indexesSchema = z.array(z.int().min(0))

/** A node of the graph of honours, scars and Enhancements. A group has `children`, and its name gives their kind. */
const optionNodeSchema = z.object({
  name: z.string(),
  hiddenWhen: predicateSchema,
  /** Indexes into `CatalogueSet.options`. */
  children: indexesSchema.optional(),
  text: z.string().optional(),
  points: z.int().optional(),
  /** The detachment that an Enhancement belongs to. */
  detachment: z.string().optional(),
})
export type OptionNode = z.infer<typeof optionNodeSchema>

const unitSizeSchema = z.object({
  models: z.int(),
  /** For the first copy in a force, the second, and so on. The last value applies to all later copies. */
  pointsByCopy: z.array(z.int()).min(1),
})
export type UnitSize = z.infer<typeof unitSizeSchema>

const catalogueUnitSchema = z.object({
  name: z.string(),
  /** A name suffix such as `Legends`, or empty. */
  tag: z.string(),
  keywords: z.array(z.string()),
  factionKeywords: z.array(z.string()),
  damaged: z.boolean(),
  /** In ascending order of `models`. */
  sizes: z.array(unitSizeSchema).min(1),
  /** Indexes into `CatalogueSet.options`. */
  options: indexesSchema,
})
export type CatalogueUnit = z.infer<typeof catalogueUnitSchema>

/** `units` and `allies` are indexes into `CatalogueSet.units`, because many factions share the same units. */
const factionSchema = z.object({ id: z.string(), name: z.string(), units: indexesSchema, allies: indexesSchema })
export type Faction = z.infer<typeof factionSchema>

/** What the app uses of one BSData repository. */
export const catalogueSetSchema = z.object({
  /** The game system's name. */
  name: z.string(),
  /** The names of linked files that were not among those imported. */
  missingFiles: z.array(z.string()),
  factions: z.array(factionSchema),
  units: z.array(catalogueUnitSchema),
  options: z.array(optionNodeSchema),
})
export type CatalogueSet = z.infer<typeof catalogueSetSchema>
