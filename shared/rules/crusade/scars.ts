import type { Campaign } from '../../model/campaign'
import { CODEX_SCAR_PREFIX, type CoreScar, type Scar } from '../../model/crusade'
import { getRowText } from '../../model/settings/definition'
import { findScarByName, SCAR_ROWS } from './tables'

function isCoreScar(scar: Scar): scar is CoreScar {
  return !scar.startsWith(CODEX_SCAR_PREFIX)
}

/** The scar of the core table that has `name`, or else a codex scar. */
export function createScar(name: string): Scar {
  return findScarByName(name) ?? `${CODEX_SCAR_PREFIX}${name}`
}

export function getScarName(scar: Scar): string {
  return isCoreScar(scar) ? SCAR_ROWS[scar].name : scar.slice(CODEX_SCAR_PREFIX.length)
}

export function getScarText(campaign: Campaign, scar: Scar): string {
  if (isCoreScar(scar)) return getRowText(campaign, SCAR_ROWS[scar])
  return campaign.crusade.codexScarTexts?.[scar] ?? 'Battle Scar.'
}

/** Stores a codex scar's effect, so that the campaign does not depend on a catalogue. */
export function saveScarText({ crusade }: Campaign, scar: Scar, text: string): void {
  if (!isCoreScar(scar) && text !== '') (crusade.codexScarTexts ??= {})[scar] = text
}
