/** Bright on the dark map, and the first six stay apart under the common kinds of colour blindness. */
// prettier-ignore
export const PLAYER_COLOURS = [
  '#e8743b', '#56b4e9', '#2fbf8f', '#ecd94a', '#d983b8', '#8f8bff', '#e5484d', '#a3d155',
  '#d8d2c2', '#3fd6d6', '#c08552', '#4f7dff', '#ff9fa3', '#b45ce8', '#8fa3b8',
] as const
