/** In order of increasing density: font size, tally row height and the level of detail for honours. */
const DENSITIES = [
  [1, 2.1, 'all'],
  [0.94, 1.8, 'all'],
  [0.86, 1.6, 'all'],
  [0.78, 1.45, 'all'],
  [0.86, 1.6, 'names'],
  [0.78, 1.45, 'names'],
  [0.7, 1.4, 'names'],
  [0.64, 1.3, 'names'],
  [0.7, 1.3, 'none'],
  [0.64, 1.25, 'none'],
  [0.61, 1.25, 'none'],
  [0.58, 1.2, 'none'],
] as const

/** Increases the density until the document fits one page. If none fits, it overflows at a readable size. */
export function fitToPage(root: HTMLElement): void {
  const page = root.querySelector<HTMLElement>('[data-one-page]')
  if (!page) return
  const tryDensity = ([size, row, details]: (typeof DENSITIES)[number]): boolean => {
    page.style.cssText = `font-size: ${size}em; --row: ${row}em`
    page.dataset.details = details
    const { height, minHeight } = getComputedStyle(page)
    return parseFloat(height) <= parseFloat(minHeight) + 1
  }
  if (!DENSITIES.some(tryDensity)) tryDensity(DENSITIES[2])
}
