import { normalizeName } from '../../util/text-format'

export function containsKeyword(keywords: readonly string[], keyword: string): boolean {
  return keywords.some((each) => normalizeName(each) === normalizeName(keyword))
}
