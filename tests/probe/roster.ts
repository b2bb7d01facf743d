import { readFileSync } from 'node:fs'
import { readArmyListFile } from '@shared/formats/army-list/read'

export async function probeRoster(file: string) {
  const units = (await readArmyListFile(readFileSync(file))).units.map((unit) => ({
    name: unit.datasheet,
    points: unit.points,
    models: unit.models,
    character: unit.character ?? false,
    epicHero: unit.epicHero ?? false,
    xp: unit.progress?.xp ?? 0,
    honours: unit.progress?.honours.length ?? 0,
    scars: unit.progress?.scars.length ?? 0,
  }))
  return { units }
}
