/** The red, green and blue of a `#rrggbb` colour, each from 0 to 255. */
export function parseColourChannels(colour: string): [red: number, green: number, blue: number] {
  const parseByte = (index: number): number => parseInt(colour.slice(index, index + 2), 16)
  return [parseByte(1), parseByte(3), parseByte(5)]
}
