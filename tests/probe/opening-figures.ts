import { readFileSync } from 'node:fs'
import { readOpeningTables } from '@shared/formats/opening-figures/read'

export async function probeOpeningFigures(file: string) {
  const { players, units } = await readOpeningTables(readFileSync(file))
  return {
    players: players.map((figures) => ({ ...figures, lineNumber: undefined })),
    units: units.map(({ player, unit }) => ({ player, name: unit.datasheet, points: unit.points, ...unit.progress })),
  }
}
