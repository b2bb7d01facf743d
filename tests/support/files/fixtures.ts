import { getCampaignAtEntry, applyHistoryChange, type History } from '@shared/history/history'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { createNamedTeam } from '@shared/model/named-teams'

const FIXTURE_DIRECTORY = 'tests/fixtures/campaigns'

/** Fixtures of released format versions must never be regenerated. */
export const RELEASED_VERSIONS = [1]

export function getFixtureDirectory(version: number) {
  return join(FIXTURE_DIRECTORY, `format-${version}`)
}

export function listFixtureNames(version: number) {
  return readdirSync(getFixtureDirectory(version)).flatMap((file) => /^(.*)\.campaign\.gz$/.exec(file)?.[1] ?? [])
}

export function readFixture(version: number, name: string, extension = 'campaign') {
  return gunzipSync(readFileSync(join(getFixtureDirectory(version), `${name}.${extension}.gz`)))
}

/** Five states across the timeline, plus the states after redo and undo. */
export function sampleStates(history: History) {
  const entryCount = history.entries.length
  let [redone, undone] = [history, history]
  while (redone.redoSteps.length > 0) redone = applyHistoryChange(redone, { kind: 'redo' })
  while (undone.undoSteps.length > Math.floor(history.undoSteps.length / 2))
    undone = applyHistoryChange(undone, { kind: 'undo' })
  return {
    entryCount,
    eventCount: history.entries.flatMap((entry) => entry.events).length,
    undoLabels: history.undoSteps.map((step) => step.label),
    redoLabels: history.redoSteps.map((step) => step.label),
    timeline: [0, 1, 2, 3, 4].map((quarter) => getCampaignAtEntry(history, Math.floor((entryCount * quarter) / 4))),
    afterRedoAll: redone.campaign,
    afterUndoHalf: undone.campaign,
  }
}

/** Independent of the migrations' own table, so that it verifies them. */
const RENAMED_KEYS: Record<string, string> = {
  wording: 'textOverrides',
  disbanded: 'disbandedArmyNames',
  left: 'hasLeft',
  declared: 'declaredTurn',
  parts: 'participations',
  fates: 'unitResults',
  mostScars: 'maxScars',
  mostBlessings: 'maxBlessings',
  renownedMost: 'maxRenownedCost',
  repairMost: 'maxRepairCost',
  recruitsMost: 'maxRecruitsCost',
  devastatedWorks: 'devastatedHexesOperate',
  devastatedScore: 'devastatedHexesScore',
  tiesGoToHexes: 'breakTiesByHexCount',
  concedingSpares: 'concedingSkipsTests',
}

/** Moves settings such as `valueCity` of a state or a shared map to `map.hexTypes`. */
function moveHexValues(stored: Record<string, any>) {
  for (const key of Object.keys(stored.settings).filter((key) => key.startsWith('value'))) {
    const hexTypes = {
      ...stored.map?.hexTypes,
      [key.slice('value'.length).toLowerCase()]: { value: stored.settings[key] },
    }
    stored.map = { ...stored.map, hexTypes }
    Reflect.deleteProperty(stored.settings, key)
  }
}

/** Moves the team name of each Crusade force of a state to its player and to `teams`. */
function moveStandingTeams(stored: Record<string, any>) {
  for (const [player, force] of Object.entries<any>(stored.crusade?.forces ?? {})) {
    const id = force.team ? createNamedTeam(force.team).id : null
    stored.players[player].team = id
    if (id) stored.teams = { ...stored.teams, [id]: { name: force.team } }
    delete force.team
  }
}

/** Parses JSON of format 1, with each key under its current name and `preset` replaced by the two modes. */
export function parseWithCurrentKeys(json: Buffer) {
  return JSON.parse(json.toString(), (_, value) => {
    if (value?.constructor !== Object) return value
    if ('settings' in value) moveHexValues(value)
    if ('seed' in value) moveStandingTeams(value)
    const newKeys: Record<string, string> = {
      ...RENAMED_KEYS,
      ...('seed' in value && { attempts: 'promptAttemptCounts' }),
    }
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, field]) =>
        key === 'preset'
          ? [
              ['mapMode', field === 'league' ? 'none' : 'armies'],
              ['forceSystem', field === 'classic' ? 'classic' : 'crusade'],
            ]
          : [[newKeys[key] ?? key, field]],
      ),
    )
  })
}
