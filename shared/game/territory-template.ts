import { generateContinentCells } from '../content/generator/continents'
import { selectHomeHexes } from '../content/generator/home-hexes'
import { PLANET_COLOURS, PLANET_NAMES } from '../content/generator/planet-names'
import { createRandomGenerator, type RandomGenerator } from '../engine/dice'
import type { Axial } from '../model/hex-grid'
import { createBuiltInHexType, createBuiltInHexTypes } from '../model/hex-types'
import { LIMITS } from '../model/limits'
import type { World } from '../model/map'
import { createIntegerSchema, labelSchema, type OwnerId } from '../model/schemas'
import type { Settings } from '../model/settings'
import { CLAIM_TARGETS } from '../model/settings/territory'
import { trackerDetailsSchema } from '../model/trackers'
import { createLabelledHexes, createWorldCode } from '../rules/editor/hex-labels'
import { assertNoError, requireValue, throwValidationError } from '../util/errors'
import { normalizeName } from '../util/text-format'
import type { CampaignTemplate } from './create-campaign'

/** A home hex and its neighbours. */
export const MIN_HEXES_PER_SIDE = 7
const MAX_SITES = 60
/** Large enough for `MAX_SITES`. */
const SITE_GRID_RADIUS = 5

const INFLUENCE_DETAILS = trackerDetailsSchema.parse({
  name: 'Influence',
  scope: 'hex',
  decidesOwner: true,
  gains: { win: 3, draw: 2, loss: 1 },
})

export function getDefaultTerritorySize(playerCount: number): number {
  return playerCount * (MIN_HEXES_PER_SIDE + 1)
}

/** A map without worlds. Open ground is worth 1, so that every claim scores. */
export function createEmptyTerritoryTemplate(): CampaignTemplate {
  const hexTypes = { ...createBuiltInHexTypes(), empty: { ...createBuiltInHexType('empty'), value: 1 } }
  const map = { name: '', hexTypes, worlds: [], hexes: [] }
  return { map, settings: {}, textOverrides: {}, scenarios: [], notes: {}, commands: [] }
}

/** The `count` cells nearest to the midpoint of a hex's edge, so that four form a diamond. */
function createCompactCells(count: number): Axial[] {
  const offsets = Array.from({ length: 2 * SITE_GRID_RADIUS + 1 }, (_, index) => index - SITE_GRID_RADIUS)
  const getSquaredDistance = ({ q, r }: Axial): number => q ** 2 + q * (r - 0.5) + (r - 0.5) ** 2
  return offsets
    .flatMap((q) => offsets.map((r) => ({ q, r })))
    .sort((a, b) => getSquaredDistance(a) - getSquaredDistance(b))
    .slice(0, count)
}

function generatePlanetTemplate(createCells: () => Axial[], random: RandomGenerator): CampaignTemplate {
  const name = requireValue(random.shuffle(PLANET_NAMES)[0], 'name')
  const colour = requireValue(random.shuffle(Object.values(PLANET_COLOURS))[0], 'colour')
  const world: World = { id: createWorldCode(name, []), name, kind: 'planet', colour, x: 0, y: 0 }
  const hexes = createLabelledHexes(world.id, createCells())
  const template = createEmptyTerritoryTemplate()
  return { ...template, map: { ...template.map, name, worlds: [world], hexes } }
}

/** One planet of `hexCount` hexes of open ground, with a home hex for each of `ownerIds`. */
export function generateTerritoryTemplate(
  ownerIds: readonly OwnerId[],
  hexCount: number,
  seed: string,
): CampaignTemplate {
  const hexCountSchema = createIntegerSchema(ownerIds.length * MIN_HEXES_PER_SIDE, LIMITS.hexes, 'The number of hexes')
  assertNoError(hexCountSchema.safeParse(hexCount).error?.issues[0]?.message ?? null)
  const random = createRandomGenerator(seed, 'territory map')
  const template = generatePlanetTemplate(() => generateContinentCells(hexCount, random), random)
  const homes = selectHomeHexes(template.map.hexes, ownerIds.length, random)
  return {
    ...template,
    commands: ownerIds.map((owner, index) => ({
      type: 'paintHome',
      hexes: [requireValue(homes[index], 'hex').id],
      owner,
    })),
  }
}

/** One name on each line or, if `text` is a single line, between its commas, semicolons or tabs. */
export function parseSiteNames(text: string): string[] {
  const names = text.split(/[\r\n]/.test(text.trim()) ? /[\r\n]/ : /[,;\t]/).flatMap((name) => name.trim() || [])
  if (names.length === 0) throwValidationError('Name at least one site.')
  if (names.length > MAX_SITES) throwValidationError(`There can be at most ${MAX_SITES} sites.`)
  for (const [index, name] of names.entries()) {
    const issue = labelSchema.safeParse(name).error?.issues[0]
    if (issue) throwValidationError(`Site ${index + 1}: ${issue.message}`)
    if (names.slice(0, index).some((other) => normalizeName(other) === normalizeName(name)))
      throwValidationError(`Two sites are called ${name}.`)
  }
  return names
}

/**
 * One planet with a neutral hex for each of `siteNames`. A site goes to the side with the most influence there or,
 * without `usesInfluence`, to the last winner there.
 */
export function generateSitesTemplate(
  siteNames: readonly string[],
  usesInfluence: boolean,
  seed: string,
): CampaignTemplate {
  const template = generatePlanetTemplate(
    () => createCompactCells(siteNames.length),
    createRandomGenerator(seed, 'territory map'),
  )
  const hexes = template.map.hexes.map((hex, index) => ({ ...hex, name: requireValue(siteNames[index], 'name') }))
  const claimSettings: Partial<Settings> = usesInfluence
    ? { claimsEnabled: false }
    : { winnerClaimsSite: true, claimsMustTouch: false, winClaimTarget: CLAIM_TARGETS.indexOf('any') }
  return {
    ...template,
    map: { ...template.map, hexes },
    settings: { battlesHaveSites: true, ...claimSettings },
    commands: usesInfluence ? [{ type: 'setTracker', tracker: 'influence', details: INFLUENCE_DETAILS }] : [],
  }
}
