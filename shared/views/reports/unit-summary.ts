import type { UnitCard } from '../../engine/force-rules'
import { formatCount } from '../../util/text-format'

/** Whether `unit` has more to show than its name. */
export function isNotableUnit({ lines, portrait, lore, unavailable }: UnitCard): boolean {
  return lines.length > 0 || portrait !== null || lore !== '' || unavailable !== null
}

/** Such as "Intercessors, Blooded, 7 XP, 3 kills". */
export function formatUnitProgress({ name, datasheet, figures, progress, unavailable }: UnitCard): string {
  return [
    datasheet !== name && datasheet,
    figures.find(({ label }) => label === 'Rank')?.text,
    progress?.xp && `${progress.xp} XP`,
    progress?.killCount && formatCount(progress.killCount, 'kill'),
    // A Crusade unit is unavailable for one battle only. A Classic unit can be dead or a prisoner.
    progress === null && unavailable,
  ]
    .filter(Boolean)
    .join(', ')
}

/** The names of the honours and scars of a Crusade unit, or the advances and injuries of a Classic unit. */
export function formatUnitDistinctions({ lines, progress }: UnitCard): string {
  return lines.map(({ label, text }) => (progress ? label : text)).join(' · ')
}
