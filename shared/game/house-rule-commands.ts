import { z } from 'zod'
import { defineEvent } from '../engine/event'
import { getCurrentTurnRecord } from '../model/players'
import { getRuleTables } from './presets'
import { requireValue, assertNoError } from '../util/errors'
import { getRowText, type NumberSetting, type Setting, type TableRow } from '../model/settings/definition'
import { SETTINGS, type SettingKey } from '../model/settings'
import type { Campaign } from '../model/campaign'
import { defineCommand } from '../engine/command-context'
import { noteSchema, createIntegerSchema } from '../model/schemas'
import { formatNumber } from '../util/text-format'
import type { RuleModule } from '../engine/ruleset'
import { isRuleSwitchKey } from '../model/settings/switches'
import { applyRuleSwitchEffects } from './rule-switch-effects'
import { getWeekStart } from '../rules/turn/calendar'

type SettingValue = number | boolean

export function formatSetting(setting: Setting, value: SettingValue): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off'
  return (isNumberSetting(setting) && setting.names?.[value]) || formatNumber(value).replace('-', '−')
}

export const settingChangedEvent = defineEvent(
  'settingChanged',
  'rules',
  z.strictObject({ label: z.string(), from: z.string(), to: z.string() }),
  ({ label, from, to }) => `House rule, “${label}”: now ${to}, was ${from}.`,
)
export const rowRewordedEvent = defineEvent(
  'rowReworded',
  'rules',
  z.strictObject({ table: z.string(), row: z.string(), text: z.string() }),
  ({ table, row, text }) => `${table}, “${row}”, now reads: ${text}`,
)

export function isSettingKey(key: unknown): key is SettingKey {
  return typeof key === 'string' && Object.hasOwn(SETTINGS, key)
}

export function isNumberSetting(setting: Setting): setting is NumberSetting {
  return typeof setting.initial === 'number'
}

/** These settings must be strictly increasing. */
const RANK_XP_KEYS: SettingKey[] = ['bloodedXp', 'hardenedXp', 'heroicXp', 'legendaryXp']

type SettingsContext = Pick<Campaign, 'settings' | 'turn' | 'phase'>

/** The setting's current valid range. The number of turns cannot be below the current turn. */
export function getSettingRange(
  { settings, turn }: SettingsContext,
  key: SettingKey,
  { min, max }: NumberSetting,
): [number, number] {
  if (key === 'turns') return [turn, max]
  // Legendary Veterans must not lower a unit's limit.
  if (key === 'unitHonours') return [min, settings.characterHonours]
  if (key === 'characterHonours') return [settings.unitHonours, max]
  if (key === 'firstRetreatRound') return [min, settings.lastRetreatRound]
  if (key === 'lastRetreatRound') return [settings.firstRetreatRound, max]
  const rank = RANK_XP_KEYS.indexOf(key)
  const [below, above] = rank < 0 ? [] : [RANK_XP_KEYS[rank - 1], RANK_XP_KEYS[rank + 1]]
  return [below ? Number(settings[below]) + 1 : min, above ? Number(settings[above]) - 1 : max]
}

export function getSettingLockedError(campaign: SettingsContext, key: SettingKey): string | null {
  const calendar = key === 'turns' || key === 'weeksPerTurn'
  return calendar && campaign.phase === 'ended' ? 'The campaign has ended. Choose “Play on” to continue it.' : null
}

export function getSettingError(campaign: SettingsContext, key: SettingKey, value: SettingValue): string | null {
  const setting: Setting = SETTINGS[key]
  const schema = isNumberSetting(setting)
    ? createIntegerSchema(...getSettingRange(campaign, key, setting), setting.label)
    : z.boolean(`“${setting.label}” is either on or off.`)
  return getSettingLockedError(campaign, key) ?? schema.safeParse(value).error?.issues[0]?.message ?? null
}

export const rowTextSchema = noteSchema.trim().min(1, 'A row needs some wording. Reset it to restore the original.')

function findRow(campaign: Campaign, key: string): { table: string; row: TableRow } {
  const rows = getRuleTables(campaign).flatMap(({ title, rows }) => rows.map((row) => ({ table: title, row })))
  return requireValue(
    rows.find(({ row }) => row.key === key),
    'table row',
  )
}

const houseRuleCommands = {
  setSetting: defineCommand({
    schema: z.strictObject({
      key: z.custom<SettingKey>(isSettingKey, 'There is no such house rule.'),
      value: z.union([z.number(), z.boolean()], 'A house rule is a number or a switch.'),
    }),
    label: ({ key }) => `the house rule “${SETTINGS[key].label}”`,
    apply(context, { key, value }) {
      const { campaign } = context
      assertNoError(getSettingError(campaign, key, value))
      const from = campaign.settings[key]
      if (from === value) return
      // Adding zero turns a negative zero, which JSON cannot hold, into zero.
      Object.assign(campaign.settings, { [key]: typeof value === 'number' ? value + 0 : value })
      if (key === 'weeksPerTurn') getCurrentTurnRecord(campaign).weeks = campaign.settings.weeksPerTurn
      if (key === 'turnStartDay') {
        const record = getCurrentTurnRecord(campaign)
        record.start = getWeekStart(record.start, campaign.settings.turnStartDay)
      }
      if (isRuleSwitchKey(key)) {
        applyRuleSwitchEffects(context, key)
        // The first report must not name a rule that the campaign has never used.
        if (campaign.phase === 'setup') return
      }
      const setting = SETTINGS[key]
      context.emit(settingChangedEvent, {
        label: setting.label,
        from: formatSetting(setting, from),
        to: formatSetting(setting, value),
      })
    },
  }),

  /** A null `text` restores the row's default text. */
  setWording: defineCommand({
    schema: z.strictObject({ key: z.string(), text: rowTextSchema.nullable() }),
    label: ({ key }, campaign) => `the wording of “${findRow(campaign, key).row.name}”`,
    apply(context, command) {
      const { campaign } = context
      const { table, row } = findRow(campaign, command.key)
      const text = command.text ?? row.text
      if (text === getRowText(campaign, row)) return
      if (text === row.text) delete campaign.textOverrides[row.key]
      else campaign.textOverrides[row.key] = text
      context.emit(rowRewordedEvent, { table, row: row.name, text })
    },
  }),
}

export const houseRuleModule = {
  commands: houseRuleCommands,
  events: [settingChangedEvent, rowRewordedEvent],
} satisfies RuleModule
