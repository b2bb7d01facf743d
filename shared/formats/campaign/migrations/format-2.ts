import type { Migration } from './migration'
import { composeTransforms, renameFields, transformFields, transformItems, type Fields } from './transform'
import { HEX_TYPE_BY_VALUE_SETTING, moveSharedMapHexValues, moveStateHexValues } from './hex-values'
import { upgradeStandingTeams } from './standing-teams'

const SETTING_KEYS: Record<string, string> = {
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

const MODES_BY_PRESET: Record<string, Fields> = {
  crusadeMap: { mapMode: 'armies', forceSystem: 'crusade' },
  classic: { mapMode: 'armies', forceSystem: 'classic' },
  league: { mapMode: 'none', forceSystem: 'crusade' },
}

function replacePresetWithModes(stored: unknown): unknown {
  const { name, preset, ...fields } = stored as Fields
  return { name, ...MODES_BY_PRESET[preset as string], ...fields }
}

const upgradeSettings = renameFields(SETTING_KEYS)

const upgradeGame = composeTransforms(
  renameFields({ parts: 'participations' }),
  transformFields({ participations: transformItems(renameFields({ fates: 'unitResults' })) }),
)

function upgradeCommand(stored: unknown): unknown {
  const command = stored as Fields
  if (command.type === 'decree') return { ...command, command: upgradeCommand(command.command) }
  const hexType = command.type === 'setSetting' && HEX_TYPE_BY_VALUE_SETTING[command.key as string]
  if (hexType) return { type: 'editHexType', hexType, details: { value: command.value } }
  if (command.type === 'setSetting') return { ...command, key: SETTING_KEYS[command.key as string] ?? command.key }
  return command
}

export const FORMAT_2: Migration = {
  version: 2,
  upgradeState: composeTransforms(
    replacePresetWithModes,
    moveStateHexValues,
    upgradeStandingTeams,
    renameFields({ wording: 'textOverrides', attempts: 'promptAttemptCounts', disbanded: 'disbandedArmyNames' }),
    transformFields({
      settings: upgradeSettings,
      players: transformItems(renameFields({ left: 'hasLeft' })),
      battles: transformItems(renameFields({ declared: 'declaredTurn' })),
      crusade: transformFields({ games: transformItems(transformItems(upgradeGame)) }),
    }),
  ),
  upgradeCommand,
  upgradeSharedMap: composeTransforms(
    moveSharedMapHexValues,
    renameFields({ wording: 'textOverrides' }),
    transformFields({ settings: upgradeSettings }),
  ),
}
