export const LIMITS = {
  hexes: 10_000,
  players: 64,
  teams: 16,
  unitsPerForce: 500,
  name: 200,
  note: 20_000,
  lore: 2_000,
  points: 100_000,
  importBytes: 20 * 1024 * 1024,
  catalogueBytes: 250 * 1024 * 1024,
  /** An image as it is picked, before scaling. */
  sourceImageBytes: 40 * 1024 * 1024,
  sourceImagePixels: 100_000_000,
  /** An image as it is stored. */
  imageBytes: 16 * 1024 * 1024,
  /** All the image records of a campaign file. */
  campaignImageBytes: 300 * 1024 * 1024,
  photosPerBattle: 24,
  connectedPhones: 128,
  nesting: 64,
  fileBytes: 400 * 1024 * 1024,
} as const
