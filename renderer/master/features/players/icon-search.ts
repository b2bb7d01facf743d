import { icons } from 'lucide'
import type { Emblem } from '@shared/model/campaign'
import { convertIconToPath } from '@shared/views/map-scene/icons'

export interface IconMatch {
  name: string
  emblem: Emblem
}

/** Lucide's icons with a word that starts with each word of `query`, the shortest names first. Import this lazily. */
export function searchIcons(query: string, maxCount: number): IconMatch[] {
  const words = query.toLowerCase().match(/[\p{L}\d]+/gu) ?? []
  const matches = Object.entries(icons)
    .map(([key, node]) => ({ name: key.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase(), node }))
    .filter(({ name }) => words.every((word) => ` ${name}`.includes(` ${word}`)))
    .sort((first, second) => first.name.length - second.name.length)
  return (
    matches
      // An icon is listed under each of its aliases.
      .filter(({ node }, index) => matches.findIndex((match) => match.node === node) === index)
      .slice(0, maxCount)
      .map(({ name, node }) => ({ name, emblem: `icon:${convertIconToPath(node)}` }))
  )
}
