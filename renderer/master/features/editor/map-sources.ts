import { createMalacusTemplate, type CampaignTemplate } from '@shared/game/create-campaign'
import { LIMITS } from '@shared/model/limits'
import {
  getMinHexCount,
  generateCampaignTemplate,
  getTotalHexCount,
  type MapGeneratorOptions,
} from '@shared/game/generate-template'
import { createBuiltInHexTypes } from '@shared/model/hex-types'

export type TemplateSource =
  | { kind: 'malacus' | 'empty' }
  | { kind: 'generated'; generatorOptions: MapGeneratorOptions }
  | { kind: 'file'; name?: string; error?: string }

/** Keyed by template, so that the chooser restores its state when it is mounted again. */
const sources = new WeakMap<CampaignTemplate, TemplateSource>()

export function getTemplateSource(template: CampaignTemplate): TemplateSource | undefined {
  return sources.get(template)
}

export function setTemplateSource(template: CampaignTemplate, source: TemplateSource): CampaignTemplate {
  sources.set(template, source)
  return template
}

export function createEmptyTemplate(source: TemplateSource): CampaignTemplate {
  const map = { name: '', hexTypes: createBuiltInHexTypes(), worlds: [], hexes: [] }
  return setTemplateSource({ ...createMalacusTemplate(), map, scenarios: [] }, source)
}

/** Non-null if the source file of `template` was rejected or, with `needsMap`, has not been chosen. */
export function getSourceError(template: CampaignTemplate, needsMap: boolean): string | null {
  const source = getTemplateSource(template)
  if (source?.kind !== 'file' || source.name !== undefined) return null
  if (source.error !== undefined) return 'The shared file was not read. Choose another, or go on without it.'
  return needsMap ? 'Choose the shared file, or another kind of map.' : null
}

/** The smallest size matches the density of Malacus. */
export const HEXES_PER_PLAYER_BY_SIZE = { Small: 14, Medium: 27, Large: 46, Vast: 100 }

export function createMapSeed(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000))
}

export function createGeneratedTemplate(generatorOptions: MapGeneratorOptions): CampaignTemplate {
  return setTemplateSource(generateCampaignTemplate(generatorOptions), { kind: 'generated', generatorOptions })
}

export function clampPlayerCount(players: number): number {
  return Math.max(2, Math.min(LIMITS.players, players))
}

/** Generates a map for a player count, reusing an earlier template's seed and hexes per player. */
export function generateTemplateForPlayers(
  count: number,
  previousOptions: MapGeneratorOptions | null,
): CampaignTemplate {
  const players = clampPlayerCount(count)
  const hexesPerPlayer = previousOptions
    ? Math.floor((previousOptions.hexes - getTotalHexCount(0, 0)) / previousOptions.players)
    : HEXES_PER_PLAYER_BY_SIZE.Small
  const hexes = Math.max(getMinHexCount(players), getTotalHexCount(players, hexesPerPlayer))
  return createGeneratedTemplate({ players, hexes, seed: previousOptions?.seed ?? createMapSeed() })
}
