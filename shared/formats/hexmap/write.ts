import { LIMITS } from '../../model/limits'
import { throwValidationError } from '../../util/errors'
import type { Campaign } from '../../model/campaign'
import { CAMPAIGN_FORMAT as CAMPAIGN_FORMAT } from '../campaign/header'
import { isSettingKey } from '../../game/house-rule-commands'
import { isSettingChanged } from '../../rules/editor/setting-groups'
import { isScenarioFinished } from '../../rules/editor/scenario-commands'
import { createHouseListCommands } from '../../game/custom-list-commands'
import { sharedHexTypeSchema, getHexTypes } from '../../model/hex-types'
import { sortByOrder } from '../../util/collections'
import { getActDetails } from '../../model/acts'
import { omitWorldImage } from '../../model/map'
import { createSharedScoring, sharedTrackerSchema } from './scoring'
import { createSharedRuleEntries } from './rule-entries'
import { createRulePack } from '../../model/rule-pack'

export const SHARE_EXTENSION = '.hexmap'
export const SHARED_MAP_FORMAT = 'hexmarshal-map'

/** Serializes the map in its starting state, with house rules. Omits players and campaign progress. */
export function serializeSharedMap(campaign: Campaign, includeNotes: boolean): string {
  const { map, settings, scenarios } = campaign
  const unlockedHexIds = new Set(
    scenarios.filter(({ id }) => isScenarioFinished(campaign, id)).flatMap(({ unlocks }) => unlocks),
  )
  const hexesWithNotes = includeNotes ? map.hexes.filter(({ id }) => Object.hasOwn(campaign.notes, id)) : []
  const lists = createHouseListCommands(campaign)
  const rulePack = createRulePack(campaign, 'Missions, agendas and Blessings', ['missions', 'agendas', 'blessings'])
  const text = JSON.stringify({
    format: SHARED_MAP_FORMAT,
    version: CAMPAIGN_FORMAT.version,
    name: map.name,
    settings: Object.fromEntries(
      Object.entries(settings).filter(([key]) => isSettingKey(key) && isSettingChanged(campaign, key)),
    ),
    textOverrides: campaign.textOverrides,
    scenarios,
    acts: sortByOrder(campaign.acts).map(getActDetails),
    scoring: createSharedScoring(campaign),
    trackers: sortByOrder(campaign.trackers).map((tracker) => sharedTrackerSchema.strip().parse(tracker)),
    rulePack: rulePack.missions || rulePack.agendas || rulePack.blessings ? rulePack : undefined,
    ruleEntries: createSharedRuleEntries(campaign),
    notes: Object.fromEntries(hexesWithNotes.map(({ id }) => [id, campaign.notes[id]])),
    storiedPast: lists.flatMap((entry) => (entry.type === 'setBackstory' ? entry.details : [])),
    honours: lists.flatMap((entry) => (entry.type === 'setOwnHonour' ? entry.details : [])),
    hexTypes: getHexTypes(campaign).map((hexType) => sharedHexTypeSchema.strip().parse(hexType)),
    // The bytes of a picture are only in the campaign file.
    worlds: map.worlds.map(omitWorldImage),
    hexes: map.hexes.map(({ id, world, q, r, type, name, locked, terrain }) => {
      return { id, world, q, r, type, name, locked: locked || unlockedHexIds.has(id), terrain: terrain ?? undefined }
    }),
  })
  if (new TextEncoder().encode(text).length > LIMITS.importBytes) {
    throwValidationError(
      `The file would be over ${LIMITS.importBytes / 2 ** 20} MB, too large to open again. Leave out the notes.`,
    )
  }
  return `${text}\n`
}
