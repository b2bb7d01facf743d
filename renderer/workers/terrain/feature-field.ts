import type { TerrainFeature, TerrainSpec } from '@shared/views/map-scene/terrain-spec'

/** For each feature: 1 at the centre of a hex that has it, 0.5 at that hex's edge, and 0 at the next centre. */
export type FeatureWeights = Record<TerrainFeature, number>

export interface FeatureField {
  /** The weights at the last point given to `moveTo`. */
  weights: FeatureWeights
  moveTo(x: number, y: number): void
}

const ROW_HEIGHT = Math.sqrt(3)

function getCellKey(q: number, r: number): number {
  return q * 4096 + r
}

function createWeights(features: readonly TerrainFeature[]): FeatureWeights {
  const weights = { land: 0, sea: 0, mountains: 0, forest: 0, wastes: 0, city: 0, fire: 0 }
  for (const feature of features) weights[feature] = 1
  return weights
}

/** Interpolates the features of the three nearest hexes by barycentric coordinates. */
export function createFeatureField({ cells, origin }: TerrainSpec): FeatureField {
  const weightsByCell = new Map(cells.map(({ q, r, features }) => [getCellKey(q, r), createWeights(features)]))
  const [weights, none] = [createWeights([]), createWeights([])]
  let [a, b, c] = [none, none, none]
  let triangleKey = NaN
  function moveTo(x: number, y: number): void {
    const exactQ = (x - origin.x) / 1.5
    const exactR = (y - origin.y) / ROW_HEIGHT - exactQ / 2
    const q = Math.floor(exactQ)
    const r = Math.floor(exactR)
    const side = exactQ - q + exactR - r > 1 ? 1 : 0
    if (triangleKey !== getCellKey(q, r) * 2 + side) {
      triangleKey = getCellKey(q, r) * 2 + side
      a = weightsByCell.get(getCellKey(q + 1, r)) ?? none
      b = weightsByCell.get(getCellKey(q, r + 1)) ?? none
      c = weightsByCell.get(getCellKey(q + side, r + side)) ?? none
    }
    const shareA = side ? 1 - (exactR - r) : exactQ - q
    const shareB = side ? 1 - (exactQ - q) : exactR - r
    const shareC = 1 - shareA - shareB
    // Unrolled, because a loop over the keys is several times slower and this runs for each pixel.
    weights.land = a.land * shareA + b.land * shareB + c.land * shareC
    weights.sea = a.sea * shareA + b.sea * shareB + c.sea * shareC
    weights.mountains = a.mountains * shareA + b.mountains * shareB + c.mountains * shareC
    weights.forest = a.forest * shareA + b.forest * shareB + c.forest * shareC
    weights.wastes = a.wastes * shareA + b.wastes * shareB + c.wastes * shareC
    weights.city = a.city * shareA + b.city * shareB + c.city * shareC
    weights.fire = a.fire * shareA + b.fire * shareB + c.fire * shareC
  }
  return { weights, moveTo }
}
