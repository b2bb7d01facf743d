import { normalizeName } from '../../util/text-format'

/** A comparison key for `name`. List builders disagree on a leading "The", a Legends suffix and punctuation. */
export function normalizeDatasheetName(name: string): string {
  const normalizedName = normalizeName(name)
  return normalizedName.replace(/^the |[[(]legends[\])]|[^\p{L}\p{N}]/gu, '') || normalizedName
}

/** List builders also disagree on "Squad" and on plurals. */
export function getDatasheetKey(name: string): string {
  return normalizeDatasheetName(name).replace(/(?<=.)(squad|s)$/, '')
}
