import type { Page } from '@playwright/test'
import { clickButton, getSidePanel, openScreen, pickBySearch } from './controls'

export function openHomeScreen(page: Page) {
  return page.getByRole('navigation', { name: 'Screens' }).getByRole('button').first().click()
}

/** Fills in the open result form. `winner` is a side's name or `Draw`, and `scores` is by side name. */
export async function enterResult(page: Page, winner: string, scores: Record<string, number> = {}) {
  for (const [name, score] of Object.entries(scores)) await page.getByLabel(`Score of ${name}`).fill(String(score))
  await page.getByRole('radio', { name: winner, exact: true }).check()
  await clickButton(page, 'Record result')
}

interface ExtraGameOptions {
  points?: number
  site?: string
  /** Opens the brief instead of the result form. */
  opensBrief?: boolean
}

/** Adds an extra game between `playerNames`, and opens its result form. */
export async function addExtraGame(
  page: Page,
  playerNames: string[],
  { points, site, opensBrief }: ExtraGameOptions = {},
) {
  await openScreen(page, 'Battles')
  await clickButton(page, 'Record a game')
  const dialog = page.getByRole('dialog', { name: 'Record a game' })
  for (const name of playerNames) await clickButton(dialog, name)
  if (points) await dialog.getByLabel('Points a side').fill(String(points))
  if (site) await pickBySearch(page, 'Site', site)
  await clickButton(dialog, opensBrief ? 'Open the brief' : 'Enter the result')
}

export async function startNextTurn(page: Page) {
  await openHomeScreen(page)
  await clickButton(getSidePanel(page), 'On to the report')
  await clickButton(getSidePanel(page), /^Start turn/)
}
