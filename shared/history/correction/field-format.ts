import { getForceRules } from '../../game/presets'
import type { Campaign } from '../../model/campaign'
import { formatNumber } from '../../util/text-format'
import { formatHexLabel } from '../../model/hexes'
import { formatBattleTitle } from '../../rules/battles/battles'
import { getAtPath, isContainer, type Path } from './state-diff'

/** Formats the value at `path`, labelled with the keys from `labelStart` onwards. Empty if there is no such value. */
export type FieldFormatter = (path: Path, labelStart: number, mode?: 'raw') => string

/** For keys that do not read well when split into words. An empty label is omitted. */
const FIELD_LABELS: Readonly<Record<string, string>> = {
  args: '',
  crusade: '',
  unitResults: '',
  participations: '',
  bonusTo: 'victor bonus to',
  decreed: 'by decree',
  khan: 'the Khan',
  marked: 'Marked for Greatness',
  scores: 'score',
  xp: 'XP',
}

function getNames(campaign: Campaign): [id: string, name: string][] {
  const named = [
    ...getForceRules(campaign).getUnitRefs(campaign),
    ...Object.values(campaign.armies),
    ...Object.values(campaign.players),
    ...Object.values(campaign.battles).map((battle) => ({ id: battle.id, name: formatBattleTitle(campaign, battle) })),
    ...campaign.map.hexes.map(({ id }) => ({ id, name: formatHexLabel(id) })),
  ]
  return named.map(({ id, name }) => [id, name])
}

function isBlank(value: unknown): boolean {
  return isContainer(value) ? Object.keys(value).length === 0 : !value
}

/** Formats any part of `campaign` without knowing its schema. `other` names the ids that `campaign` lacks. */
export function createFieldFormatter(campaign: Campaign, other: Campaign): FieldFormatter {
  const names = new Map([...getNames(other), ...getNames(campaign)])
  const labels = new Map(Object.entries(FIELD_LABELS))

  const formatKey = (key: string): string =>
    names.get(key) ?? labels.get(key) ?? key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)

  function formatValue(value: unknown): string {
    if (typeof value === 'boolean') return value ? 'yes' : 'no'
    if (typeof value === 'number') return formatNumber(value)
    if (typeof value === 'string' && value !== '') return names.get(value) ?? value
    if (!isContainer(value) || isBlank(value)) return 'none'
    if (Array.isArray(value)) return value.map(formatValue).join(', ')
    const fields = Object.entries(value).filter(([, item]) => !isBlank(item))
    return `(${fields.map(([key, item]) => `${formatKey(key)} ${formatValue(item)}`.trim()).join(', ')})`
  }

  /** A list item is labelled with its unit, or else with its position. */
  function formatLabel(path: Path): string {
    const key = String(path.at(-1))
    if (!Array.isArray(getAtPath(campaign, path.slice(0, -1)))) return formatKey(key)
    const unit = getAtPath(campaign, [...path, 'unit'])
    return unit === undefined ? `no. ${Number(key) + 1}` : formatValue(unit)
  }

  return (path, labelStart, mode) => {
    const value = getAtPath(campaign, path)
    if (value === undefined) return ''
    const label = path
      .map((_, index) => (index < labelStart ? '' : formatLabel(path.slice(0, index + 1))))
      .filter(Boolean)
      .join(', ')
      .replace(/^./, (initial) => initial.toUpperCase())
    const text = mode === 'raw' ? JSON.stringify(value) : formatValue(value)
    return label ? `${label}: ${text}` : text
  }
}
