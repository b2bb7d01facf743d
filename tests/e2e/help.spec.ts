import { expect, test } from '../support/e2e/app-driver'

test('the manual can be searched, and its links lead to other pages', async ({ app }) => {
  const page = await app.openSample()
  await page.getByRole('button', { name: 'Help' }).click()
  await page.getByRole('searchbox', { name: 'Search the manual' }).fill('backups')
  await page
    .getByRole('region', { name: 'Search results' })
    .getByRole('button', { name: /› Backups/ })
    .click()
  await expect(page.getByRole('heading', { name: 'Backups', exact: true })).toBeInViewport()

  await page.getByRole('button', { name: 'Map campaign rules' }).click()
  await page.locator('article a[href="rules-crusade.md"]').first().click()
  await expect(page.getByRole('heading', { name: 'Crusade rules', exact: true })).toBeInViewport()
})
