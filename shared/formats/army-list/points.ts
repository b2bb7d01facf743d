const AMOUNT = String.raw`(\d{1,3}(?:[,. ']\d{3})+|\d+)(?:[.,]0{1,2})?`
const UNIT = String.raw`(?:(?:pts?|points?|punkte?|pkte?|puntos|punti|pontos)(?![\wÀ-ž])\.?|ポイント|포인트)`
/** Regular expression source for an amount and its unit. The amount is the only capture group. */
export const POINTS = String.raw`(?<![\d.,])${AMOUNT} ?${UNIT}`
const POINTS_PATTERN = new RegExp(POINTS, 'i')
const INTEGER_PATTERN = new RegExp(`^${AMOUNT}$`)

/** A non-negative integer with any thousands separator, or null if `text` is anything else. */
export function parseInteger(text: string): number | null {
  const amount = INTEGER_PATTERN.exec(text.normalize('NFKC'))?.[1]
  return amount === undefined ? null : Number(amount.replace(/\D/g, ''))
}

/** The first amount in `text` that is followed by a word for points. */
export function findPoints(text: string): number | null {
  return parseInteger(POINTS_PATTERN.exec(text)?.[1] ?? '')
}

/** The amount on a total line: the numerator of `440 / 1000 pts`, otherwise its points or its first number. */
export function findTotal(text: string): number | null {
  const numerator = text.split('/')[0] ?? ''
  return findPoints(numerator) ?? parseInteger(new RegExp(AMOUNT).exec(numerator)?.[0] ?? '')
}
