import { sanitizeName } from '../input/text'
import type { ListedUnit } from './army-list'
import { findPoints, parseInteger, POINTS } from './points'

type EnhancementFields = Pick<ListedUnit, 'enhancement' | 'enhancementIsUpgrade'>

const COST = new RegExp(String.raw`[([] ?\+? ?(?:${POINTS}|\d+) ?[)\]]|(?:[-–—] )?\+? ?${POINTS}`, 'i')
const UPGRADE_SUFFIX = / ?\((?:upgrade|am[ée]lioration|aufwertung|mejora|modernisation)\)/i

/**
 * Parses `Name (Upgrade) (+10 pts)`, where both suffixes are optional, so that every format gives the same name.
 * `character` is the bearer's: any other unit can only have an Upgrade.
 */
export function parseEnhancement(text: string | undefined, character: boolean | null): EnhancementFields {
  if (!text) return { enhancement: null, enhancementIsUpgrade: false }
  const cost = COST.exec(text)?.[0] ?? ''
  const name = sanitizeName(text.replace(cost, '').replace(UPGRADE_SUFFIX, ''))
  return {
    enhancement: name ? { name, points: findPoints(cost) ?? parseInteger(cost.replace(/\D/g, '')) } : null,
    enhancementIsUpgrade: name !== '' && (character === false || UPGRADE_SUFFIX.test(text)),
  }
}
