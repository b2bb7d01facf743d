export interface Biome {
  /** From the shore to the deepest point. */
  seaColours: string[]
  /** From the shore to the highest peak. */
  landColours: string[]
  forestColour: string
  wastesColour: string
  /** Added to the elevation, which is about -1 to 1 with the shore at 0. */
  landBias: number
  /** Added to the moisture, which is about -1 for wastes to 1 for forest. */
  moistureBias: number
  hasIceCaps?: boolean
  hasLavaSea?: boolean
  isUrban?: boolean
}

/** Low in saturation, so that the owners' tints dominate. */
export const BIOMES = {
  temperate: {
    seaColours: ['#41798a', '#25516c', '#1b3c59', '#16304c', '#132942'],
    landColours: ['#8b8c6c', '#5d7a52', '#63784f', '#77785a', '#7a705f', '#8a857f', '#e4e8ec'],
    forestColour: '#33523a',
    wastesColour: '#a08f6b',
    landBias: 0.1,
    moistureBias: 0.05,
    hasIceCaps: true,
  },
  desert: {
    seaColours: ['#5b8580', '#35606a', '#274a58', '#203c4b'],
    landColours: ['#b3a07f', '#8f6f4f', '#a17b53', '#96694a', '#7f5841', '#93725a', '#cdb79a'],
    forestColour: '#4f5c3a',
    wastesColour: '#bb9a69',
    landBias: 0.62,
    moistureBias: -0.42,
  },
  ice: {
    seaColours: ['#7fa6b8', '#386480', '#234662', '#1a354f'],
    landColours: ['#b4c6d1', '#9db2c2', '#aebfcb', '#8f9fae', '#727f8f', '#b8c4d0', '#f2f6fa'],
    forestColour: '#3f5a5a',
    wastesColour: '#85858a',
    landBias: 0.24,
    moistureBias: -0.1,
    hasIceCaps: true,
  },
  volcanic: {
    seaColours: ['#f0a040', '#c4501c', '#8a2a14', '#571c14'],
    landColours: ['#4a2820', '#393133', '#463d3d', '#524846', '#5e524d', '#6d605a', '#93867f'],
    forestColour: '#343c2c',
    wastesColour: '#776c60',
    landBias: 0.36,
    moistureBias: -0.2,
    hasLavaSea: true,
  },
  hive: {
    seaColours: ['#586a58', '#34483f', '#253632', '#1c2a29'],
    landColours: ['#67675f', '#5c5f66', '#64656c', '#6b6a6d', '#6d6865', '#7c7875', '#aaa7a3'],
    forestColour: '#3c4e3c',
    wastesColour: '#857a64',
    landBias: 0.32,
    moistureBias: -0.18,
    isUrban: true,
  },
  jungle: {
    seaColours: ['#4a8a80', '#27605f', '#1b474f', '#163842'],
    landColours: ['#84906a', '#507a48', '#4c7443', '#587549', '#5f6f4c', '#74786a', '#b9c0b4'],
    forestColour: '#2b5535',
    wastesColour: '#8c8058',
    landBias: 0.24,
    moistureBias: 0.45,
  },
} satisfies Record<string, Biome>
