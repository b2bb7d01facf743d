// `signDisplay` keeps -0 from being formatted with a sign.
const NUMBER_FORMAT = new Intl.NumberFormat('en-GB', { signDisplay: 'negative' })
const LIST_FORMATS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
}

export function formatNumber(value: number): string {
  return NUMBER_FORMAT.format(value)
}

export function formatSignedNumber(value: number): string {
  return value < 0 ? `−${formatNumber(-value)}` : `+${formatNumber(value)}`
}

export function formatCount(amount: number, singular: string, pluralForm = `${singular}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? singular : pluralForm}`
}

export function formatList(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return LIST_FORMATS[conjunction].format(items)
}

/** A comparison key that ignores case, accents, apostrophes and repeated white space. */
export function normalizeName(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’‘`´ʼ]/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
}
