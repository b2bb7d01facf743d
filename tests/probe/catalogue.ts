import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { createFactionCatalogue, getSizePoints } from '@shared/formats/catalogue/lookup'
import { readCatalogueSet } from '@shared/formats/catalogue/read'
import { isCataloguePath } from '@shared/formats/catalogue/source-files'

/** `source` is a zip or a directory. */
export function probeCatalogue(source: string) {
  const paths = statSync(source).isDirectory()
    ? readdirSync(source, { recursive: true, encoding: 'utf8' })
        .filter((path) => isCataloguePath(`/${path}`))
        .map((path) => join(source, path))
    : [source]
  const set = readCatalogueSet(paths.map((path) => ({ path, bytes: readFileSync(path) })))
  const factions = set.factions.map((faction) => {
    const { ownUnits, allies } = createFactionCatalogue(set, faction)
    const units = [...ownUnits, ...allies].map(({ name, keywords, sizes }) => ({
      name,
      keywords,
      pointsByModelCount: Object.fromEntries(sizes.map((size) => [size.models, getSizePoints(size, 0)])),
    }))
    return { name: faction.name, units }
  })
  return { factions, missingFiles: set.missingFiles }
}
