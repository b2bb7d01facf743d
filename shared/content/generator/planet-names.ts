// prettier-ignore
export const PLANET_NAMES = [
  'Ashkarn', 'Belisar', 'Cindrath', 'Dravenmoor', 'Elthuin', 'Ferrovax', 'Galdrith', 'Hesperax',
  'Ixmarr', 'Jorvane', 'Kessarine', 'Lothmire', 'Myrrhane', 'Nethrys', 'Obrecht', 'Pyrrhane',
  'Quillon', 'Ravenholt', 'Sarkhesh', 'Thessary', 'Ulmarch', 'Vesperine', 'Wyrmouth', 'Xanthek',
  'Yarrowen', 'Zerrick', 'Brannoch', 'Caldrun', 'Dolmenar', 'Kharsis', 'Morvath', 'Tyrrowan',
] as const

export const PLANET_COLOURS = {
  Ocean: '#4f8fb3',
  Desert: '#c08552',
  Jungle: '#5fa37a',
  Rust: '#b8605a',
  Twilight: '#7f86d1',
  Sulphur: '#b9a45a',
  Lagoon: '#4fa8a8',
  Orchid: '#b377a6',
  Ice: '#8fa9c4',
  Moss: '#8c9b52',
}
