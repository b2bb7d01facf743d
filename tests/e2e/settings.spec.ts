import type { Page } from '@playwright/test'
import { createSearchIndex } from '@renderer/master/features/settings/search-index'
import { expect, test } from '../support/e2e/app-driver'
import { clickButton, expectAccessible, openScreen, submitField, searchSettings } from '../support/e2e/controls'

function getSearchBox(page: Page) {
  return page.getByRole('combobox', { name: 'Search settings' })
}

test('the search opens a setting in a collapsed group, ready for typing', async ({ app }) => {
  const page = await app.openSample()
  await openScreen(page, 'Settings')
  await getSearchBox(page).fill('xyzzy')
  await expect(page.getByText('No match')).toBeVisible()
  await searchSettings(page, 'fated duel cost')
  const field = page.getByLabel('Fated Duel: cost', { exact: true })
  await expect(field).toBeFocused()
  await expect(field).toBeInViewport()
  await expect(getSearchBox(page)).toHaveValue('')
  await field.fill('3')
  await expectAccessible(page)

  await getSearchBox(page).fill('restore')
  await page.getByRole('option', { name: /^Backups/ }).click()
  await expect(page.getByRole('tab', { name: 'File and backups' })).toHaveAttribute('aria-selected', 'true')
  await expect(page.getByRole('listbox')).toBeHidden()
  expect((await app.readSavedHistory()).campaign.settings.duelCost).toBe(3)
})

test('each section in the search index, and one entry of each page, is on its page', async ({ app }) => {
  const page = await app.openSample()
  const targets = createSearchIndex((await app.readSavedHistory()).campaign).filter(
    ({ textPath }) => textPath.length > 0,
  )
  const groups = Map.groupBy(targets, (entry) => entry.rulesPage ?? entry.selection?.kind ?? entry)
  await openScreen(page, 'Settings')
  for (const entries of groups.values()) {
    const { title, location, textPath } = entries.at(-1)!
    await getSearchBox(page).fill(`${title} ${location}`)
    await page.getByRole('option', { name: title, exact: true }).filter({ hasText: location }).first().click()
    // The highlight is the only animation in a page.
    const readHighlightedText = () =>
      page
        .getByRole('tabpanel')
        .evaluate((panel) => (panel.getAnimations({ subtree: true }).at(-1)?.effect as any)?.target.textContent ?? '')
    await expect.poll(readHighlightedText).toContain(textPath.at(-1))
  }
})

test('a duplicate battle size and an award of 0 are refused at their fields', async ({ app }) => {
  const page = await app.openSample()
  await openScreen(page, 'Settings', 'Scoring')
  await page.getByRole('radio', { name: 'Points for a win, draw or loss' }).check()
  await clickButton(page, 'Add a battle size')
  const band = page.getByRole('group', { name: 'Battle size 2' })
  await submitField(band, 'From battle size', '0')
  await expect(band.getByLabel('From battle size')).toHaveAccessibleDescription(
    'Another row already starts at 0 points.',
  )
  await submitField(band, 'From battle size', '500')
  await expect(band.getByLabel('From battle size')).toHaveAccessibleDescription('')

  await clickButton(page, 'Add an award')
  const award = page.getByRole('group', { name: 'Award 1' })
  await submitField(award, 'Points', '0')
  await expect(award.getByLabel('Points')).toHaveAccessibleDescription('An award cannot be 0.')
  await expect(page.getByText('An award cannot be 0.')).toHaveCount(1)
  const scoring = (await app.readSavedHistory()).campaign.scoring!
  expect(Object.values(scoring.resultBands).map(({ minPoints }) => minPoints)).toEqual([0, 500])
  expect(Object.values(scoring.awards)).toMatchObject([{ points: 1 }])
})
