import { expect, type Page } from '@playwright/test'
import type { History } from '@shared/history/history'
import { clickButton, openScreen } from './controls'

export const NAMES = ['Ash', 'Blue', 'Cog', 'Dusk', 'Elm', 'Fen', 'Gale', 'Holt', 'Iris', 'Jet', 'Kite', 'Lark']
export const UNUSED_RULES = /Khan|Glory|Fated Duel|Corusil|Spoils|[Ss]cenario|[Oo]bjective/

/** Assigns `teams` in rotation. `codexes` is by player name. */
export async function pastePlayers(
  page: Page,
  playerCount: number,
  teams: string[],
  codexes: Record<string, string> = {},
) {
  await clickButton(page, 'Paste a list…')
  const rows = NAMES.slice(0, playerCount).map((name, index) =>
    [name, teams[index % teams.length], codexes[name]].join('\t'),
  )
  await page.getByLabel('One player on each line').fill(['Player\tTeam\tCodex', ...rows].join('\n'))
  await clickButton(page, 'Use these players')
}

export function openSettingsPage(page: Page, name: string) {
  return openScreen(page, 'Settings', name)
}

export function expectNoOverrides({ entries }: History) {
  const commands = entries.flatMap((entry) => entry.commands)
  expect(commands.filter(({ type }) => /decree|waive/i.test(type))).toEqual([])
}
